"""Rows that change a playlist as a whole: its order, size, rules and name."""

from collections.abc import Callable

from mixwright.request.editing.classes import (
    ADD,
    GOOD,
    IT,
    REMOVE,
    REPLACE,
    SHUFFLE,
)
from mixwright.request.editing.edits import Edit
from mixwright.request.editing.places import HALF
from mixwright.request.grammar.amounts import point
from mixwright.request.patterns import Row

_TWO = point(2)


def _grow(sign: int) -> Callable[..., Edit]:
    return lambda amount=None: Edit("grow", amount=amount, sign=sign)


ORDERING = (
    Row(
        f"{SHUFFLE} {IT}|REST? up|around?; mix {IT}|REST up; "
        "mix|change|switch up? the order; in? a? random|different order",
        "EDIT",
        Edit("shuffle"),
    ),
    Row(f"reverse|flip|invert {IT}|order? around?; backwards; in? reverse order", "EDIT", Edit("reverse")),
    Row(
        f"group|cluster {IT}? together? by SORTFIELD",
        "EDIT",
        lambda field: Edit("group" if field == "genre" else "sort", field=field),
    ),
)

_SIZE = "COUNT|TIME|SHARE"
SIZING = (
    Row(
        f"{_SIZE} longer; {ADD}? another? NUM|{_SIZE} more|extra|additional; {ADD}? another NUM|{_SIZE}; "
        f"{ADD} NUM|{_SIZE}; extend|lengthen|longer {IT}? by? {_SIZE}? !SONGS|than; "
        "add? a_few|some? more SONGS; add a_few|some? more !KIND; too short; not long enough",
        "EDIT",
        _grow(1),
    ),
    Row(
        f"{_SIZE} shorter; NUM|{_SIZE} fewer|less|too_many|too_long; "
        f"{REMOVE}|shave|minus off? {_SIZE} off?; "
        f"take|knock {_SIZE} off; shorten|shorter|trim {IT}? down? by? {_SIZE}? !SONGS|than; "
        f"cut {IT}? down? by|in {_SIZE}; cut {IT} down; fewer|less|too_many SONGS; too long",
        "EDIT",
        _grow(-1),
    ),
    Row(
        "EDIT ,|- all|of|only|just|make_them KIND",
        "EDIT",
        lambda edit, kind: edit._replace(wanted=kind) if edit.action == "grow" and edit.amount else None,
    ),
    Row("add? NUM more|extra CLOCKUNIT", "EDIT", lambda number, unit: _grow(1)(number.in_unit("TIME", unit))),
    Row("NUM fewer|less CLOCKUNIT", "EDIT", lambda number, unit: _grow(-1)(number.in_unit("TIME", unit))),
    Row(
        f"double {IT}|the_length|the_size|the_number_of_SONGS?; TIMES as long|many",
        "EDIT",
        lambda times=_TWO: _grow(1)(point(times.figure - 1, "SHARE")),
    ),
    Row(
        f"halve {IT}?; SHARE as_long|as_many|the_length",
        "EDIT",
        lambda share=HALF: _grow(-1)(point(1 - share.figure, "SHARE")),
    ),
    Row(
        "make|keep it at? NUM; "
        "NUM|COUNT|TIME is|would_be|will_be plenty|enough; COUNT|TIME is fine|ok|okay|good; "
        ""
        "cut|trim|shorten|extend|bring|get|take|change|bump|reduce|increase "
        f"{IT}? down|up|back? to NUM|COUNT|TIME",
        "EDIT",
        lambda amount: Edit("size", amount=amount),
    ),
)

OTHERS = (
    Row(
        f"try|start again|over; {REPLACE} everything|all|them_all|it_all|the_playlist|the_songs; "
        f"{REMOVE}|{REPLACE} everything|it_all|them_all|all_of_these|all_of_them|all_of_it >END|and; "
        "reroll|regenerate|redo it?; start_over_with? all? different SONGS; start_over_with? all new SONGS; "
        "a? whole? different|new|fresh set|batch|lot|list|playlist of_SONGS?",
        "EDIT",
        Edit("again"),
    ),
    Row(
        "need|needs|want? more|some|something? "
        ">older|newer|more_recent|more_popular|less_popular EXTREME MUSIC?; "
        ">shorter|longer EXTREME SONGS",
        "EDIT",
        lambda extreme: Edit("lean", field=extreme[0], sign=1 if extreme[1] else -1),
    ),
    Row(
        "keep it_all|them_all|everything|all_of_it|all_of_them|what_i_have; "
        f"NOT|without {REMOVE}|take anything|any|any_SONGS out|off?",
        "EDIT",
        Edit("keep all"),
    ),
    Row(
        "any TOPIC is? ok|okay|fine|goes; NOT care about the? TOPIC anymore|any_more?; "
        "RETRACTING NUM|COUNT|one|one_SONGS TOPIC rule|thing|limit?",
        "EDIT",
        lambda *given: Edit("lift", topic=given[-1]),
    ),
    Row(f"CALLIT; rename {IT}? to|as|:?; change|set the name|title to", "EDIT", Edit("name")),
    Row(
        "undo|revert that|it|this|the_last_change|my_last_change?; go back; "
        "change|put|go it? back to? how_it_was|the_way_it_was|what_it_was? before?; "
        ""
        "go_back_to|revert_to|preferred|prefer|restore the previous|old|last|earlier version|playlist|list",
        "EDIT",
        Edit("undo"),
    ),
    Row(
        f"i? love|like it|this|most_of_it; looks|sounds {GOOD}; almost|nearly there|perfect?; not bad; "
        f"REST is|are {GOOD}; keep|leave REST the_same|as_is|alone?; the? same length|size; ugh|meh|yikes; "
        "ok|okay; would|do you mind; whatever you do; should? be about? that long; "
        "last|cover|fill that|that_long|the_whole_way|the_whole_time|the_whole_trip|the_whole_drive; "
        "NOT care|mind|matter which ones|one?; add some >END; actually|wait|no_wait|oh ,? >KEEP; "
        "nothing against KIND; i? like|love|NOT_mind KIND >but|,_but",
        "EDIT",
        Edit("chat"),
    ),
)
