"""Rows that change a playlist as a whole: its order, size, rules and name."""

from collections.abc import Callable

from mixwright.request.editing.classes import (
    ADD,
    GOOD,
    IT,
    REMOVE,
    REPLACE,
    SHUFFLE,
    WHICH,
)
from mixwright.request.editing.edits import Edit
from mixwright.request.editing.places import HALF, others
from mixwright.request.grammar.amounts import point
from mixwright.request.patterns import Row

_TWO = point(2)


def _grow(sign: int) -> Callable[..., Edit]:
    return lambda amount=None: Edit("grow", amount=amount, sign=sign)


ORDERING = (
    Row(
        f"{SHUFFLE} {IT}|REST? up|around?; mix {IT}|REST up|around; "
        "mix|change|switch up? the order; in? a? random|different order",
        "EDIT",
        Edit("shuffle"),
    ),
    Row(
        f"reverse|flip|invert {IT}|order? around|over|upside_down?; turn {IT} around|upside_down; backwards; "
        "in? reverse|opposite order; back to front; the other way around|round",
        "EDIT",
        Edit("reverse"),
    ),
    Row(f"{SHUFFLE} only|just? PLACES", "EDIT", lambda places: Edit("shuffle", places)),
    Row(f"{SHUFFLE} everything|all EXCEPT|but {WHICH}", "EDIT", lambda held: Edit("shuffle", others(held))),
    Row("reverse only|just? PLACES", "EDIT", lambda places: Edit("reverse", places)),
    Row(
        f"group|cluster {IT}? together? by SORTFIELD; keep|put each SORTFIELD together",
        "EDIT",
        lambda field: Edit("group" if field == "genre" else "sort", field=field),
    ),
)

_RESIZE = "cut|trim|shorten|shrink|reduce|extend|increase|grow|stretch|fill|pad|top|round|up|go"
_SIZE = "COUNT|TIME|SHARE"
SIZING = (
    Row(
        f"{_SIZE} longer; {ADD}? another? NUM|{_SIZE} more|extra|additional; {ADD}? another NUM|{_SIZE}; "
        f"{ADD} NUM|{_SIZE}; extend|lengthen|stretch|longer {IT}? by? {_SIZE}? !SONGS|than; "
        "add? a_few|some? more SONGS; add a_few|some|a_handful|a_bunch|several? more !KIND; "
        "a few|handful more >END; too short; not long enough",
        "EDIT",
        _grow(1),
    ),
    Row(
        f"{_SIZE} shorter; NUM|{_SIZE} fewer|less|too_many|too_long; "
        f"{REMOVE}|shave|minus off? {_SIZE} off?; "
        f"take|knock {_SIZE} off; shorten|shorter|shrink|reduce|trim {IT}? down? by? {_SIZE}? !SONGS|than; "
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
    Row(f"{ADD} a|another song|track", "EDIT", _grow(1)(point(1, "COUNT"))),
    Row(
        f"halve {IT}?; SHARE as_long|as_many|the_length|the_size|of_this; cut|trim {IT}? down? to SHARE",
        "EDIT",
        lambda share=HALF: _grow(-1)(point(1 - share.figure, "SHARE")),
    ),
    Row(
        "make|keep it at? NUM; "
        "NUM|COUNT|TIME is|would_be|will_be plenty|enough; COUNT|TIME is fine|ok|okay|good; "
        f"{_RESIZE}|bring|get|bump|take|change "
        f"{IT}? back? down|up|out? to NUM|COUNT|TIME",
        "EDIT",
        lambda amount: Edit("size", amount=amount),
    ),
)

OTHERS = (
    Row(
        "try|start again|over|from_scratch|fresh; "
        f"{REPLACE} everything|all|them_all|it_all|the_playlist|the_songs; "
        f"{REMOVE}|{REPLACE} everything|it_all|them_all|all_of_these|all_of_them|all_of_it >END|and; "
        "reroll|regenerate|redo it?; start_over_with? all? different SONGS; start_over_with? all new SONGS; "
        f"none of these|them|this >END; give_me NUM|COUNT? others|different_ones >END; "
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
        "these|they|everything|it can? all? stay|stays; "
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
    Row(
        f"CALLIT; name|call|title this|that one|playlist; rename {IT}? to|as|:?; "
        "change|set the name|title to",
        "EDIT",
        Edit("name"),
    ),
    Row(
        "undo|revert that|it|this|the_last_change|my_last_change?; go back; take that|it back; "
        "change|put|go it? back to? how_it_was|the_way_it_was|what_it_was? before?; "
        "go_back_to|revert_to|preferred|prefer|restore the previous|old|last|earlier version|playlist|list",
        "EDIT",
        Edit("undo"),
    ),
    Row(
        f"i? love|like it|this|most_of_it; looks|sounds {GOOD}; almost|nearly there|perfect?; not bad; "
        f"REST is|are {GOOD}; keep|leave REST the_same|as_is|alone?; the? same length|size; ugh|meh|yikes; "
        "no changes|change; alright; this|its|thats is? close; "
        "find|get|pick replacements|a_replacement >END; "
        "then REST as_is|in_order?; no more than that; "
        "ok|okay; would|do you mind; whatever you do; should? be about? that long; "
        "last|cover|fill that|that_long|the_whole_way|the_whole_time|the_whole_trip|the_whole_drive; "
        "NOT care|mind|matter which ones|one?; add some >END; actually|wait|no_wait|oh ,? >KEEP; "
        "nothing against KIND; i? like|love|NOT_mind KIND >but|,_but",
        "EDIT",
        Edit("chat"),
    ),
)
