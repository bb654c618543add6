"""Rows that drop, replace, add or hold some tracks of a playlist."""

from collections.abc import Callable

from mixwright.request.editing.classes import (
    ADD,
    BAD,
    DISLIKE,
    DROPPED,
    GOOD,
    HERE,
    OTHER,
    REMOVE,
    REPLACE,
    RESTORE,
    SHUFFLE,
    SONG,
    THAT,
    UNWANTED,
    VERY,
    WHAT,
    WHICH,
)
from mixwright.request.editing.edits import Action, Edit, doing
from mixwright.request.editing.places import (
    Former,
    Kind,
    Places,
    between,
    others,
    places_of,
)
from mixwright.request.grammar.amounts import Amount
from mixwright.request.patterns import Row


def _fill(given: Places | Amount, wanted: Kind) -> Edit:
    return Edit("fill", places_of(given), wanted=wanted)


def _restore(given: Places | Amount | Former) -> Edit:
    return Edit("restore", former=given) if isinstance(given, Former) else Edit("restore", places_of(given))


def _after(actions: tuple[Action, ...], action: Action, rest: bool = False) -> Callable[..., Edit | None]:
    """Later words that settle what an edit does, to its own tracks or to the rest."""
    return lambda edit, *_: (
        Edit(action, others(edit.places) if rest else edit.places) if edit.action in actions else None
    )


def _but_not(edit: Edit, other: Places | Amount) -> Edit | None:
    """ "Drop 10, not 9" spares a track, and "keep 3 but not 4" drops one."""
    if edit.action in ("keep", "hold"):
        return Edit("drop", places_of(other), edit.places)
    return edit._replace(to=places_of(other)) if edit.action == "drop" else None


def _not_dropped(given: Places | Amount) -> Edit:
    """ "Less rap, but don't remove it" holds no track."""
    return Edit("chat") if isinstance(given, Kind) else Edit("hold", places_of(given))


_THEN = ",|AND|but|.|,_but|-?"
_IS = "is|are|was|were|feels|feel|sounds|sound|seems|seem"
_OUT = "out|outta|off|away of_here|of_there|of_it|the_list|the_playlist|of_the_list|of_the_playlist|here?"
DROPPING = (
    Row(
        f"!not_NUM|not_PLACES {DISLIKE}|{REMOVE}|{REPLACE} {WHICH} out|off|again?; "
        f"take|throw|kick|leave|pull|get|keep {WHAT} {_OUT}; i? want {WHAT} gone|out|off; "
        f"{WHAT} {VERY}|is|are? {UNWANTED}; the only {SONG} i NO|DROP is {WHICH}; "
        f"{WHICH} {_IS}? {VERY}? {BAD} !SONGS; not {WHICH} again|though; "
        f"{WHAT} ,|-|:? can|should|NEEDS? to? be|get? {REMOVE}|{DROPPED}|skip|pass >END|and|but; "
        f"heard {WHICH} way? too_many_times|too_much|enough; PLACES {_IS} {VERY}? too long|short; "
        f"everything|all EXCEPT|but {WHICH} is|are {GOOD}; "
        f"all|everything is|are? {GOOD} EXCEPT|but|bar {WHICH}; {REPLACE} KIND !with|for|to|into; "
        f"{REPLACE} KIND with|for {OTHER}|something_else|someone_else ARTISTS|MUSIC?; "
        f"i? like|love|keep everything|all|them_all|it_all|all_of_it|all_of_them EXCEPT|but {WHICH}; "
        f"find|get? a? replacement|replacements for {WHICH}; a? different|new|another|better PLACES; "
        f"something|anything|a? {OTHER} {SONG}|SONGS? for|at|instead_of|in_place_of {WHICH}",
        "EDIT",
        doing("drop"),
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
        f"EDIT {_THEN} {ADD}|pick|try|find|use|give_me? a? {OTHER} one|{SONG}? of_theirs|by_them|from_them; "
        f"EDIT {_THEN} keep the? same? ARTISTS; EDIT {_THEN} same ARTISTS",
        "EDIT",
        _after(("drop", "same artist"), "same artist"),
    ),
    Row(
        f"same ARTISTS for {WHICH} {_THEN} a? {OTHER} {SONG}; a? different {SONG} by|from THEIRS; "
        "wrong KIND; a? different KIND >END",
        "EDIT",
        doing("same artist"),
    ),
    Row(
        f"{WHICH} {_IS} {VERY}? too !many|much|few|long|short|early|late|soon|far|high|low|close",
        "EDIT",
        doing("fault"),
    ),
    Row(
        f"{REPLACE}|turn {WHICH} out? with|for|to|into; make {WHICH} >a|an|something|KIND",
        "EDIT",
        doing("fill"),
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
        f"EDIT {_THEN} without|NOT|no|no_need_to replace|replacement|replacements it|them?; "
        f"EDIT {_THEN} NOT|without add anything; EDIT {_THEN} leave the|a? gap|gaps",
        "EDIT",
        _after(("drop",), "cut"),
    ),
    Row(
        f"{DISLIKE}|{REMOVE} everything|anything|all|SONGS? by|from? THEIRS",
        "EDIT",
        doing("drop artist"),
    ),
    Row(
        f"only|just KEEP {WHAT}; KEEP only|just {WHAT}; KEEP {WHAT} only; "
        f"<!{SHUFFLE} only|just PLACES; <END PLACES only >END; "
        f"i? only|just want|need {WHICH}; {REMOVE} everything|all else? EXCEPT|but {WHICH}; "
        f"only|just these|those :? {WHICH}",
        "EDIT",
        lambda kept: Edit("cut", others(kept)),
    ),
    Row(
        f"end|stop|cut|trim it? off? at|after {WHICH}; nothing after|past {WHICH}; "
        f"{REMOVE} everything|anything|all after|past {WHICH}",
        "EDIT",
        lambda end: Edit("cut", others(between(1, end))),
    ),
    Row(
        f"EDIT ,? no_wait|wait_no|oops|sorry|i_mean|i_meant ,? i_mean|i_meant? {WHICH} >END",
        "EDIT",
        lambda edit, meant: Edit("drop", places_of(meant)) if edit.action == "drop" else None,
    ),
    Row(f"EDIT ,? but? not {WHICH} >END", "EDIT", _but_not),
    Row(
        "KIND not so much; less|fewer of? PLACES; lighter|easier|ease_up on KIND; "
        "KIND is|are a? bit|little|too? much",
        "EDIT",
        doing("less"),
    ),
    Row(f"without|NOT {ADD} any? more? KIND; <EDIT|, none of them|which KIND", "EDIT", doing("no more")),
    Row(
        f"the only KIND i_want|i_like|i_need|to_keep|allowed is|are {WHICH}",
        "EDIT",
        lambda kind, spared: Edit("drop", kind, places_of(spared)),
    ),
    Row(
        f"{ADD}|put|play|use|have|rather_have? more|some? KIND in? instead_of|in_place_of|rather_than KIND; "
        "rather have KIND than KIND",
        "EDIT",
        lambda wanted, kind: Edit("trade", kind, wanted=wanted),
    ),
    Row(
        f"instead_of|in_place_of {WHAT} ,? {ADD}|put|play|use|give_me? more|some|a? KIND",
        "EDIT",
        lambda given, wanted: Edit(
            "trade" if isinstance(given, Kind) else "fill", places_of(given), wanted=wanted
        ),
    ),
    Row(
        f"<KIND|EDIT|SONGS|explicit|, EXCEPT|bar|but_not {WHICH}",
        "EDIT",
        doing("spare"),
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
        f"add|give_me? a_few|some? more SONGS|stuff|music? LIKE|of that? {WHICH}; "
        f"add SONGS|stuff|music LIKE {WHICH}",
        "EDIT",
        doing("more like"),
    ),
    Row(
        f"KIND in >END|and; {ADD} PLACES; put|throw|stick|get PLACES in|on|{HERE}; "
        f"{ADD}? another|one_more KIND; {ADD} a|an KIND; KIND is missing; i miss KIND; "
        f"{ADD}? a|NUM|COUNT {SONG}? each by|from|of KIND; "
        "forgot|missed|missing|wheres|what_about|how_about KIND",
        "EDIT",
        lambda *given: Edit("add", given[-1], amount=given[0] if given[1:] else None),
    ),
    Row("heavier on KIND", "EDIT", doing("more")),
    Row(
        f"{_BRING} back {_LOST}; {_BRING}|want|have {_LOST} back in|on|where_it_was?; "
        f"{RESTORE} {_LOST}; keep FORMER; undo the? drop|removal|remove of? {_LOST}",
        "EDIT",
        _restore,
    ),
    Row("bring it|them|that|those back", "EDIT", Edit("restore", former=Former())),
)

_RENEW = f"{REPLACE}|new|start_over_with|start_over_on|try_again_with|try_again_on"
HOLDING = (
    Row(
        f"love|loved|lock|lock_in|save|pin|i_like|yes_to {WHICH}; "
        f"{WHICH} {_IS}? {VERY}? {GOOD}|ok|okay !SONGS; "
        f"{WHICH} can|NEEDS? to? stay|stays|slaps|survives|yes; "
        f"leave|keep|lock {WHAT} alone|as_is|in|in_place|where_it_is|where_they_are; "
        f"KEEP {WHAT} no_matter_what|for_sure; KEEP KIND; KIND is|are great|perfect",
        "EDIT",
        doing("hold"),
    ),
    Row(f"NOT|never DROP|touch|move|{REMOVE} {WHICH}", "EDIT", _not_dropped),
    Row(f"KEEP|hang_on_to|hold_onto|hold {WHICH}", "EDIT", doing("keep")),
    Row(
        f"EDIT {_THEN} {_RENEW} REST; EDIT {_THEN} give_me|find? {OTHER} SONGS for REST",
        "EDIT",
        _after(("keep", "hold"), "renew"),
    ),
    Row(f"EDIT {_THEN} {_RENEW} REST", "EDIT", _after(("cut",), "drop")),
    Row(f"{REPLACE} everything|all EXCEPT|but {WHAT}", "EDIT", doing("renew")),
    Row(
        f"EDIT {_THEN} {REMOVE} REST; EDIT {_THEN} REST can go",
        "EDIT",
        _after(("keep", "hold"), "cut", rest=True),
    ),
)
