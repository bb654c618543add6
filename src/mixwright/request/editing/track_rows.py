"""Rows that drop, replace, hold or move some tracks of a playlist."""

from collections.abc import Callable

from mixwright.request.editing.classes import (
    ADD,
    BAD,
    DISLIKE,
    GOOD,
    HERE,
    MOVE,
    OTHER,
    REMOVE,
    REPLACE,
    RESTORE,
    SONG,
    THAT,
    UNWANTED,
    VERY,
    WHAT,
    WHICH,
)
from mixwright.request.editing.edits import Action, Edit
from mixwright.request.editing.places import (
    ONE,
    Former,
    Kind,
    Places,
    between,
    joined,
    numbered,
    others,
    places_of,
)
from mixwright.request.grammar.amounts import Amount
from mixwright.request.patterns import Row


def _of(action: Action) -> Callable[..., Edit]:
    return lambda *given: Edit(action, *map(places_of, given))  # type: ignore[arg-type]


def _to(place: int) -> Callable[[Places | Amount], Edit]:
    return lambda given: Edit("move", places_of(given), numbered(place))


def _nudge(sign: int) -> Callable[..., Edit]:
    return lambda given, by=ONE: Edit("nudge", places_of(given), amount=by, sign=sign)


def _fill(given: Places | Amount, wanted: Kind) -> Edit:
    return Edit("fill", places_of(given), wanted=wanted)


def _restore(given: Places | Amount | Former) -> Edit:
    return Edit("restore", former=given) if isinstance(given, Former) else Edit("restore", places_of(given))


def _after(actions: tuple[Action, ...], action: Action, rest: bool = False) -> Callable[..., Edit | None]:
    """Later words that settle what an edit does, to its own tracks or to the rest."""
    return lambda edit, *_: (
        Edit(action, others(edit.places) if rest else edit.places) if edit.action in actions else None
    )


_THEN = ",|AND|but|.|,_but|-?"
_IS = "is|are|was|were|feels|feel|sounds|sound|seems|seem"
_OUT = "out|outta|off|away of_here|of_there|of_it|the_list|the_playlist|of_the_list|of_the_playlist|here?"
DROPPING = (
    Row(
        f"!not_NUM|not_PLACES {DISLIKE}|{REMOVE}|{REPLACE} {WHICH} out|off|again?; "
        f"take|throw|kick|leave|pull|get|keep {WHAT} {_OUT}; i? want {WHAT} gone|out|off; "
        f"{WHAT} {VERY}|is|are? {UNWANTED}; {WHICH} {_IS}? {VERY}? {BAD} !SONGS; not {WHICH} again|though; "
        f"heard {WHICH} way? too_many_times|too_much|enough; PLACES {_IS} {VERY}? too long|short; "
        f"everything|all EXCEPT|but {WHICH} is|are {GOOD}; "
        f"all|everything is|are? {GOOD} EXCEPT|but|bar {WHICH}; {REPLACE} KIND !with|for|to|into; "
        f"{REPLACE} KIND with|for {OTHER}|something_else|someone_else ARTISTS|MUSIC?; "
        f"i? like|love|keep everything|all|them_all|it_all|all_of_it|all_of_them EXCEPT|but {WHICH}; "
        f"find|get? a? replacement|replacements for {WHICH}; a? different|new|another|better PLACES; "
        f"something|anything|a? {OTHER} {SONG}|SONGS? for|at|instead_of|in_place_of {WHICH}",
        "EDIT",
        _of("drop"),
    ),
    Row(
        f"EDIT with|for|to? something|anything|a|some? {OTHER} SONGS|one|stuff?; "
        f"EDIT {_THEN} {ADD}|give_me|find|find_me|pick|get NUM|something|some|a? {OTHER} ones|one? "
        "instead|in_their_place|in_its_place? >END|and|but",
        "EDIT",
        _after(("drop", "swap", "fill"), "drop"),
    ),
    Row(
        "EDIT by|from the_same_ARTISTS|them|him|her; "
        f"EDIT {_THEN} keep the? same? ARTISTS; EDIT {_THEN} same ARTISTS",
        "EDIT",
        _after(("drop",), "same artist"),
    ),
    Row(
        f"same ARTISTS for {WHICH} {_THEN} a? {OTHER} {SONG}; a? different {SONG} by|from THEIRS",
        "EDIT",
        _of("same artist"),
    ),
    Row(f"{WHICH} {_IS} {VERY}? too !many|much|few|long|short", "EDIT", _of("fault")),
    Row(
        f"{REPLACE}|turn {WHICH} out? with|for|to|into; make {WHICH} >a|an|something|KIND",
        "EDIT",
        _of("fill"),
    ),
    Row(
        f"EDIT {_THEN} then? make|fill|{REPLACE} REST with|for? !END|and|but|{OTHER}",
        "EDIT",
        _after(("keep", "hold"), "fill", rest=True),
    ),
    Row(
        f"EDIT {_THEN} fill|refill|replace {THAT}|the_gap|the_gaps|the_space? back? up|in? with",
        "EDIT",
        _after(("drop",), "fill"),
    ),
    Row(
        f"{ADD}|put|play|use? a_different|another|a|some|something_by? KIND in? "
        f"instead_of|in_place_of|where {WHICH} is|was?",
        "EDIT",
        lambda wanted, given: _fill(given, wanted),
    ),
    Row(
        f"EDIT {_THEN} {ADD}|put|play|use a|some|something_by? KIND in|there? "
        "instead|in_its_place|in_their_place|there",
        "EDIT",
        lambda edit, wanted: _fill(edit.places, wanted) if edit.action == "drop" else None,
    ),
    Row(
        f"EDIT {_THEN} without|NOT|no|no_need_to replace|replacement|replacements it|them?",
        "EDIT",
        _after(("drop",), "cut"),
    ),
    Row(
        f"{DISLIKE}|{REMOVE} everything|anything|all|SONGS? by|from? THEIRS",
        "EDIT",
        _of("drop artist"),
    ),
    Row(
        f"only|just KEEP {WHAT}; KEEP only|just {WHAT}; KEEP {WHAT} only; only|just PLACES; "
        f"i? only|just want|need {WHICH}; {REMOVE} everything|all EXCEPT|but {WHICH}",
        "EDIT",
        lambda kept: Edit("cut", others(kept)),
    ),
    Row(
        f"end|stop|cut it? off? at|after {WHICH}; {REMOVE} everything|anything|all after|past {WHICH}",
        "EDIT",
        lambda end: Edit("cut", others(between(1, end))),
    ),
    Row(
        f"EDIT ,? no_wait|wait_no|oops|sorry|i_mean|i_meant ,? i_mean|i_meant? {WHICH} >END",
        "EDIT",
        lambda edit, meant: Edit("drop", places_of(meant)) if edit.action == "drop" else None,
    ),
    Row("KIND not so much; less|fewer of? PLACES; lighter|easier on KIND", "EDIT", _of("less")),
    Row(f"without|NOT {ADD} any? more? KIND", "EDIT", _of("no more")),
    Row(
        f"<KIND|EDIT|SONGS|explicit|, EXCEPT|bar|but_not {WHICH}",
        "EDIT",
        _of("spare"),
    ),
)

_LOST = f"{WHICH}|FORMER"
_BRING = "bring|put|add|get|give_me"
ADDING = (
    Row(
        f"{ADD}? NUM|COUNT? more|another {SONG}|SONGS? by|from|of? THEIRS; {ADD} NUM|COUNT by|from THEIRS",
        "EDIT",
        lambda *given: Edit("more artist", given[-1], amount=given[0] if given[1:] else None),
    ),
    Row(
        f"add? more SONGS|stuff|music? LIKE|of {WHICH}; add SONGS|stuff|music LIKE {WHICH}",
        "EDIT",
        _of("more like"),
    ),
    Row(
        f"KIND in >END|and; {ADD} PLACES; put|throw|stick|get PLACES in|on|{HERE}; "
        f"{ADD}? another|one_more KIND; "
        f"{ADD}? a|NUM|COUNT {SONG}? each by|from|of KIND; "
        "forgot|missed|missing|wheres|what_about|how_about KIND",
        "EDIT",
        lambda *given: Edit("add", given[-1], amount=given[0] if given[1:] else None),
    ),
    Row("heavier on KIND", "EDIT", _of("more")),
    Row(
        f"{_BRING} back {_LOST}; {_BRING}|want|have {_LOST} back in|on|where_it_was?; "
        f"{RESTORE} {_LOST}; keep FORMER; undo the? drop|removal|remove of? {_LOST}",
        "EDIT",
        _restore,
    ),
    Row("bring it|them|that|those back", "EDIT", Edit("restore", former=Former())),
)

HOLDING = (
    Row(
        f"love|loved|lock|lock_in|save|pin|i_like|yes_to {WHICH}; "
        f"NOT|never DROP|touch|move|{REMOVE} {WHICH}; "
        f"{WHICH} {_IS}? {VERY}? {GOOD}|ok|okay !SONGS; {WHICH} can|NEEDS? to? stay|stays|slaps; "
        f"leave|keep|lock {WHAT} alone|as_is|in|in_place|where_it_is|where_they_are; "
        f"KEEP {WHAT} no_matter_what|for_sure; KEEP KIND; KIND is|are great|perfect",
        "EDIT",
        _of("hold"),
    ),
    Row(f"KEEP {WHICH}", "EDIT", _of("keep")),
    Row(
        f"EDIT {_THEN} {REPLACE}|new REST; EDIT {_THEN} give_me|find? {OTHER} SONGS for REST",
        "EDIT",
        _after(("keep", "hold"), "renew"),
    ),
    Row(f"{REPLACE} everything|all EXCEPT|but {WHAT}", "EDIT", _of("renew")),
    Row(
        f"EDIT {_THEN} {REMOVE} REST; EDIT {_THEN} REST can go",
        "EDIT",
        _after(("keep", "hold"), "cut", rest=True),
    ),
)

_SPOTS = "spot|spots|place|places|slot|slots|position|positions"
_SHOULD = "should_go|should_come|should_be|goes|comes"
MOVING = (
    Row(
        f"swap|switch|exchange|flip {WHICH} around|round?; {WHICH} should? swap|switch|trade|change places",
        "EDIT",
        _of("swap"),
    ),
    Row(f"swap|switch|exchange {WHICH} with|for {WHICH}", "EDIT", lambda *both: Edit("swap", joined(*both))),
    Row(
        f"{MOVE}|{ADD}|KEEP {WHAT} up|down|back|in|somewhere? to|at|in|as|on|for|until|into {WHICH}; "
        f"{MOVE}|{ADD}|KEEP {WHAT} PLACES; "
        f"can|could {WHAT} be|go|come somewhere? to|at|in? {WHICH}; "
        f"{WHAT} should|must be|go|come somewhere? to|at|in? {WHICH}; {WHICH} to|at|as? PLACES",
        "EDIT",
        _of("move"),
    ),
    Row("KIND PLACES ,? and? then REST", "EDIT", _of("move")),
    Row(
        f"{MOVE}|{ADD}? {WHAT} in? between PLACES",
        "EDIT",
        lambda given, pair: Edit("after", places_of(given), lambda draft: sorted(pair(draft))[:1]),
    ),
    Row(f"{MOVE}|keep|group|bunch {WHAT} together|next_to_each_other|back_to_back", "EDIT", _of("gather")),
    Row("space|spread|break out|up KIND; space|spread|break KIND|PLACES out|up|apart", "EDIT", _of("spread")),
    Row(f"FIRST {WHICH}", "EDIT", _to(1)),
    Row(f"LAST {WHICH}", "EDIT", _to(-1)),
    Row(
        f"{MOVE}|{ADD}? {WHAT} in? {_SHOULD}? right|just|straight? before|above|ahead_of {WHICH}",
        "EDIT",
        _of("before"),
    ),
    Row(
        f"{MOVE}|{ADD}? {WHAT} in? {_SHOULD}? right|just|straight? after|below|behind|next_to {WHICH}",
        "EDIT",
        _of("after"),
    ),
    Row(f"{MOVE} {WHAT} up|higher|earlier by? NUM|one? {_SPOTS}?", "EDIT", _nudge(-1)),
    Row(f"{MOVE} {WHAT} down|lower|later by? NUM|one? {_SPOTS}?", "EDIT", _nudge(1)),
)
