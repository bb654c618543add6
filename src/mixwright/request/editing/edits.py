"""Rows that speak of an existing playlist's tracks, order and size. Only `refine` uses them."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from mixwright.request.editing.places import (
    MOVE,
    NOWHERE,
    ONE,
    REMOVE,
    SONG,
    WHICH,
    Former,
    Places,
    between,
    joined,
    numbered,
    others,
    places_of,
)
from mixwright.request.grammar.amounts import Amount, point
from mixwright.request.patterns import Row, Table

Action = Literal[
    "drop", "cut", "fill", "trade", "drop artist", "more artist", "more like", "hold", "keep", "renew",
    "swap", "move", "before", "after", "nudge", "shuffle", "reverse", "grow", "size", "again", "name", "undo",
    "chat", "reason", "fault", "same artist", "lift", "restore",
]  # fmt: skip
_TWO, _HALF = point(2), point(0.5)


class Edit(NamedTuple):
    action: Action
    places: Places = NOWHERE
    to: Places = NOWHERE
    amount: Amount | None = None
    sign: int = 1
    topic: str = ""
    former: Former | None = None


def _of(action: Action) -> Callable[..., Edit]:
    return lambda *given: Edit(action, *map(places_of, given))  # type: ignore[arg-type]


def _to(place: int) -> Callable[[Places | Amount], Edit]:
    return lambda given: Edit("move", places_of(given), numbered(place))


def _nudge(sign: int) -> Callable[..., Edit]:
    return lambda given, by=ONE: Edit("nudge", places_of(given), amount=by, sign=sign)


def _grow(sign: int) -> Callable[..., Edit]:
    return lambda amount=None: Edit("grow", amount=amount, sign=sign)


def _restored(given: Places | Amount | Former) -> Edit:
    return Edit("restore", former=given) if isinstance(given, Former) else Edit("restore", places_of(given))


def _after(actions: tuple[Action, ...], action: Action, rest: bool = False) -> Callable[[Edit], Edit | None]:
    """Later words that settle what an edit does, to its own tracks or to the rest."""
    return lambda edit: (
        Edit(action, others(edit.places) if rest else edit.places) if edit.action in actions else None
    )


_IT = "it|this|them|things|everything|them_all|it_all|the_playlist|the_list|the_order|the_songs|the_tracks"
_REPLACE = "replace|swap|switch|change|redo|reroll|regenerate|refresh|swap_out|switch_out|change_out|sub_out"
_ADD = "add|+|throw_in|tack_on|toss_in"
_OTHER = "else|different|new|other|others|another|better"
_BAD = "bad|boring|awful|terrible|wrong|meh|annoying|out_of_place|mid|trash|weak|overplayed"
_GOOD = "good|great|perfect|fine|awesome|amazing"
_TAKE_IT_OUT = "take_it_off|take_it_out|take_them_off|take_them_out|DROP_it|DROP_them|DROP_that|DROP_those"
_VERY = "so|really|kinda|way|far|much|a_bit|a_little"
_SIZE = "COUNT|TIME|SHARE"
_SPOTS = "spot|spots|place|places|slot|slots|position|positions"
_BRING = "bring|put|add|get|give_me"
_LOST = f"{WHICH}|FORMER"
EDITS = Table(
    "Changes to a playlist",
    Row(
        f"swap|switch|exchange|flip {WHICH} around|round?; {WHICH} should? swap|switch|trade|change places",
        "EDIT",
        _of("swap"),
    ),
    Row(
        f"!not_NUM|not_PLACES DROP|NO|{REMOVE}|{_REPLACE} {WHICH} out|off?; "
        f"take|throw|kick|leave|pull|get {WHICH} out|off of_here|of_there?; find|get? a? replacement for {WHICH}; "
        f"{WHICH} BANNED|out|have_to_go; {WHICH} is|are {_VERY}? {_BAD}; "
        f"heard {WHICH} way? too_many_times|too_much|enough; PLACES is|are {_VERY}? too long|short; "
        f"a? different|new|another|better PLACES; everything|all EXCEPT|but {WHICH} is|are {_GOOD}; "
        f"not {WHICH} again; {WHICH} reminds me of *** , {_TAKE_IT_OUT}; "
        f"something|anything|a? {_OTHER} {SONG}? for|at|instead_of|in_place_of {WHICH}",
        "EDIT",
        _of("drop"),
    ),
    Row(
        f"EDIT with|for|to? something|anything|a|some? {_OTHER} SONGS|one|stuff?",
        "EDIT",
        _after(("drop", "swap", "fill"), "drop"),
    ),
    Row("EDIT by|from the? same ARTISTS", "EDIT", _after(("drop",), "same artist")),
    Row(
        f"EDIT END? so|please? {_REPLACE}|{REMOVE} it|them|that|those; EDIT END? so|please? {_TAKE_IT_OUT}",
        "EDIT",
        _after(("drop",), "drop"),
    ),
    Row(f"{WHICH} is|are {_VERY}? too !many|much|few|long|short", "EDIT", _of("fault")),
    Row(
        f"EDIT ,? no_wait|wait_no|oops|sorry|i_mean|i_meant ,? i_mean|i_meant? {WHICH} >END",
        "EDIT",
        lambda edit, meant: Edit("drop", places_of(meant)) if edit.action == "drop" else None,
    ),
    Row(f"{_REPLACE} {WHICH} out? with|for|to", "EDIT", _of("fill")),
    Row(_REPLACE, "EDIT", Edit("trade")),
    Row(
        "EDIT ,|AND|but? without|NOT|no replacing|replace|replacement|replacements it|them?",
        "EDIT",
        _after(("drop",), "cut"),
    ),
    Row(
        f"DROP|NO everything|anything|SONGS? by|from? the? ARTISTS of|on|from|at|in {WHICH}; "
        f"DROP|NO everything|anything|SONGS? by|from? whoever sings|sang|did|made|is {WHICH}",
        "EDIT",
        _of("drop artist"),
    ),
    Row(f"more SONGS? by|from|of? the? ARTISTS of|on|from|at|in {WHICH}", "EDIT", _of("more artist")),
    Row(
        f"add? more SONGS|stuff|music? LIKE {WHICH}; add SONGS|stuff|music LIKE {WHICH}",
        "EDIT",
        _of("more like"),
    ),
    Row(
        f"love|loved|lock|lock_in|save|pin|i_like|NOT_DROP|NOT_touch|NOT_move {WHICH}; {WHICH} is|are {_GOOD}; "
        f"{WHICH} can|must? stay|stays|slaps; "
        f"leave|keep|lock {WHICH} alone|as_is|in|in_place|where_it_is|where_they_are|no_matter_what|for_sure",
        "EDIT",
        _of("hold"),
    ),
    Row(f"KEEP {WHICH}", "EDIT", _of("keep")),
    Row("EDIT END? NOT touch|move|DROP it|them|that|those", "EDIT", _after(("keep", "hold"), "hold")),
    Row(
        f"EDIT ,|AND|but|.? {_REPLACE}|new REST; EDIT ,|AND|but|.? give_me|find? {_OTHER} SONGS for REST",
        "EDIT",
        _after(("keep", "hold"), "renew"),
    ),
    Row(f"{_REPLACE} everything|all EXCEPT|but {WHICH}", "EDIT", _of("renew")),
    Row(f"EDIT ,|AND|but|.? {REMOVE} REST", "EDIT", _after(("keep", "hold"), "cut", rest=True)),
    Row(
        f"only|just KEEP {WHICH}; KEEP only|just {WHICH}; KEEP {WHICH} only; only|just PLACES; "
        f"{REMOVE} everything|all EXCEPT|but {WHICH}",
        "EDIT",
        lambda kept: Edit("cut", others(kept)),
    ),
    Row(
        f"end|stop|cut it? off? at|after {WHICH}; {REMOVE} everything|anything|all after|past {WHICH}",
        "EDIT",
        lambda end: Edit("cut", others(between(1, end))),
    ),
    Row(f"swap|switch|exchange {WHICH} with|for {WHICH}", "EDIT", lambda *both: Edit("swap", joined(*both))),
    Row(
        f"{MOVE} {WHICH} up|down|back|somewhere? to|at|in|as|on? {WHICH}; can|could {WHICH} be|go|come {WHICH}; "
        f"{WHICH} should|must be|go|come {WHICH}; {WHICH} to|at? PLACES",
        "EDIT",
        _of("move"),
    ),
    Row(f"FIRST {WHICH}", "EDIT", _to(1)),
    Row(f"LAST {WHICH}", "EDIT", _to(-1)),
    Row(
        f"{MOVE}? {WHICH} should_go|should_come? right|just? before|above|ahead_of {WHICH}",
        "EDIT",
        _of("before"),
    ),
    Row(
        f"{MOVE}? {WHICH} should_go|should_come? right|just? after|below|behind {WHICH}", "EDIT", _of("after")
    ),
    Row(f"{MOVE} {WHICH} up|higher|earlier by? NUM|one? {_SPOTS}?", "EDIT", _nudge(-1)),
    Row(f"{MOVE} {WHICH} down|lower|later by? NUM|one? {_SPOTS}?", "EDIT", _nudge(1)),
    Row(
        f"shuffle|reshuffle|randomize|randomise|scramble|reorder {_IT}? up|around?; mix {_IT} up; "
        "mix|change|switch up? the order; in? a? random|different order",
        "EDIT",
        Edit("shuffle"),
    ),
    Row(f"reverse|flip|invert {_IT}|order? around?; backwards; in? reverse order", "EDIT", Edit("reverse")),
    Row(
        f"{_SIZE} longer; {_ADD}? another? NUM|{_SIZE} more|extra|additional; {_ADD}? another NUM|{_SIZE}; "
        f"{_ADD} NUM|{_SIZE}; extend|lengthen|longer {_IT}? by? {_SIZE}? !SONGS|than; "
        "add? a_few|some? more SONGS !SUBJECT; add a_few|some? more; too short; not long enough",
        "EDIT",
        _grow(1),
    ),
    Row(
        f"{_SIZE} shorter; NUM|{_SIZE} fewer|less|too_many|too_long; "
        f"{REMOVE}|shave|take_off|take_out|minus off? {_SIZE} off?; "
        f"take|knock {_SIZE} off; shorten|shorter|trim {_IT}? down? by? {_SIZE}? !SONGS|than; "
        f"cut {_IT}? down? by|in {_SIZE}; "
        f"cut {_IT} down; fewer|less|too_many SONGS; too long",
        "EDIT",
        _grow(-1),
    ),
    Row("add? NUM more|extra CLOCKUNIT", "EDIT", lambda number, unit: _grow(1)(number.in_unit("TIME", unit))),
    Row("NUM fewer|less CLOCKUNIT", "EDIT", lambda number, unit: _grow(-1)(number.in_unit("TIME", unit))),
    Row(
        f"double {_IT}|the_length?; TIMES as long|many",
        "EDIT",
        lambda times=_TWO: _grow(1)(point(times.figure - 1, "SHARE")),
    ),
    Row(
        f"halve {_IT}?; SHARE as_long|as_many|the_length",
        "EDIT",
        lambda share=_HALF: _grow(-1)(point(1 - share.figure, "SHARE")),
    ),
    Row(
        f"make it NUM; cut|trim|shorten|extend|bring|get|take|change|bump|reduce|increase "
        f"{_IT}? down|up|back? to NUM|COUNT|TIME",
        "EDIT",
        lambda amount: Edit("size", amount=amount),
    ),
    Row(
        f"try|start again|over; {_REPLACE} everything|all|them_all|it_all|the_playlist|the_songs; "
        f"reroll|regenerate|redo it?; all|totally|completely? different SONGS; "
        "no|nah? start over with all|totally|completely? different|new SONGS; "
        "all new SONGS",
        "EDIT",
        Edit("again"),
    ),
    Row(
        "any TOPIC is? ok|okay|fine|goes; NOT care about the? TOPIC anymore|any_more?; "
        "RETRACTING NUM|COUNT|one|one_SONGS TOPIC rule|thing|limit?",
        "EDIT",
        lambda *given: Edit("lift", topic=given[-1]),
    ),
    Row(f"CALLIT; rename {_IT}? to|as|:?; change|set the name|title to", "EDIT", Edit("name")),
    Row(
        f"{_BRING} back {_LOST}; {_BRING}|want {_LOST} back in|on|where_it_was?; "
        f"restore|undrop|readd|re_add|reinstate {_LOST}; keep FORMER; "
        f"undo the? drop|dropping|removal|removing of? {_LOST}",
        "EDIT",
        _restored,
    ),
    Row(
        "undo|revert that|it|this|the_last_change|my_last_change?; go back; change|put it back; "
        "go_back_to|revert_to|preferred|prefer|restore the previous|old|last|earlier version|playlist|list",
        "EDIT",
        Edit("undo"),
    ),
    Row(
        f"love|like it|this; looks|sounds {_GOOD}; almost|nearly there|perfect?; not bad; "
        f"REST is|are {_GOOD}; ugh|meh|yikes",
        "EDIT",
        Edit("chat"),
    ),
)
