"""Rows that drop, replace, add or hold some tracks of a playlist."""

from collections.abc import Callable

from mixwright.request.editing.axes import Aim
from mixwright.request.editing.classes import (
    ADD,
    BAD,
    GOOD,
    HERE,
    REMOVE,
    REPLACE,
    SONG,
    STAYING,
    VERY,
    WHAT,
    WHICH,
)
from mixwright.request.editing.edits import Action, Edit, doing, row
from mixwright.request.editing.places import Kind, Places, between, joined, others, places_of
from mixwright.request.grammar.amounts import Amount

_KEPT: tuple[Action, ...] = ("keep", "hold")
_THEN = ",|AND|but|.|,_but|-?"
_OOPS = "no_wait|wait_no|wait|oops|sorry|no_sorry|i_mean|i_meant|make_that|or_rather"
_IS = "is|are|was|were|feels|feel|sounds|sound|seems|seem"
_OTHER = "else|different|new|other|others|another|better|fresh"
_USE = f"{ADD}|put|play|use|pick|try|find|find_me|get|got|give_me"
_A = "a|some|more|another|a_different|something_by"
_ALL = "everything|all|them_all|it_all|all_of_it|all_of_them"
_DISLIKE = f"DROP|NO|{REMOVE}|NOT_need|NOT_care_for|NOT_keep|NOT_sure_about|NOT_loving|no_on|out_with|minus"
_UNWANTED = (
    "BANNED|out|off|gone|nope|suck|sticks_out_like_a_sore_thumb|NEEDS_go|NEEDS_come_off|NEEDS_come_out|"
    "NOT_it|NOT_do_it_for_me|NOT_doing_it_for_me"
)
_REFILL = (
    "replace|replacement|replacements|refill|refills|backfill|fill|filling|substitute|substitutes|sub|subs"
)
_RENEWING = f"EDIT {_THEN} {REPLACE}|new|start_over_with|start_over_on|start_fresh_on|try_again_with REST"


def _fill(wanted: Kind, given: Places | Amount) -> Edit:
    return Edit("fill", places_of(given), wanted=wanted)


def _fault(given: Places | Amount, aims: tuple[Aim, ...]) -> Edit:
    return Edit("fault", places_of(given), aims=aims)


def _aimed(*actions: Action) -> Callable[..., Edit | None]:
    """Later words that say which way an edit's replacements are to lie."""
    return lambda edit, aims, *_: (
        edit._replace(action=edit.action if edit.aims else "drop", aims=edit.aims + aims)
        if edit.action in actions or edit.aims
        else None
    )


def _after(actions: tuple[Action, ...], action: Action, rest: bool = False) -> Callable[..., Edit | None]:
    """Later words that settle what an edit does, to its own tracks or to the rest."""
    return lambda edit, *_: (
        Edit(action, others(edit.places) if rest else edit.places) if edit.action in actions else None
    )


def _but_not(edit: Edit, other: Places | Amount) -> Edit | None:
    """ "Drop 10, not 9" spares a track, and "keep 3 but not 4" drops one."""
    if edit.action in _KEPT:
        return doing("drop", other, edit.places)
    return doing("drop", edit.places, other) if edit.action == "drop" else None


def _not_dropped(given: Places | Amount) -> Edit:
    """ "Less rap, but don't remove it" holds no track."""
    return Edit("chat") if isinstance(given, Kind) else doing("hold", given)


DROPPING = (
    row(
        "drop",
        f"!not_NUM|not_PLACES {_DISLIKE}|{REPLACE}|try_again_on {WHICH} out|off|again?",
        f"take|throw|kick|leave|pull|get|keep {WHAT} out|outta|off|away of? {HERE}|it|the_list|the_playlist?",
        f"i? want|like {WHAT} gone|out|off; {WHAT} {VERY}|is|are? {_UNWANTED}",
        f"{WHICH} {_IS}? {VERY}? {BAD} !SONGS; not {WHICH} again",
        f"{WHAT} ,|-|:? can|NEEDS? to? be? {REMOVE}|removed|deleted|dropped|replaced|skip >END|and|but",
        f"heard {WHICH} *** too_much|TIMES|times; the only {SONG} i NO|DROP is {WHICH}",
        f"{_ALL} EXCEPT|but {WHICH} is|are {GOOD}; {_ALL}|everythings is|are? {GOOD} EXCEPT|but|bar {WHICH}",
        f"i? like|love|keep {_ALL} EXCEPT|but {WHICH}; {REPLACE} KIND !with|for|to|into",
        f"find|get? a? replacement|replacements for {WHICH}; a? different|new|another|better PLACES",
        f"something|anything|a? {_OTHER} {SONG}|SONGS? for|at|instead_of|in_place_of {WHICH}",
        f"{_ALL} by|from KIND go|goes; the only KIND i_want|i_like|to_keep is|are {WHICH}",
        f"<EDIT ,? but? just not {WHICH}; none of PLACES; PLACES ,|:|- try again",
    ),
    row(
        _after(("drop", "swap", "fill"), "drop"),
        f"EDIT with|for|to? something|anything|someone|a|some? {_OTHER} SONGS|ARTISTS|one|stuff?",
        f"EDIT {_THEN} {_USE} NUM|something|some|a? {_OTHER} ones|one? instead|in_its_place? >END|and|but",
    ),
    row(
        _after(("drop", "same artist"), "same artist"),
        f"EDIT by|from the_same_ARTISTS|them|him|her; EDIT {_THEN} keep? the? same ARTISTS",
        f"EDIT {_THEN} {_USE}? a? {_OTHER} {SONG}|NUM? of_theirs|by_them|from_them",
    ),
    row("same artist", f"a? different {SONG} by|from THEIRS; wrong KIND; a? different|other KIND >END"),
    row(
        lambda given, *other: doing("same artist", given) if given.subject == other[-1].subject else None,
        f"{REPLACE} KIND out? with|for NUM|a|some? different|other|another|new KIND",
    ),
    row("same artist", f"right ARTISTS ,? wrong {SONG} on|at|for {WHICH}"),
    row(_fill, f"{_USE}|give? a? different|another KIND than|instead_of {WHICH}"),
    row("fault", f"{WHICH} {_IS} {VERY}? too !many|much|few|long|short|early|late|soon|far|high|low|close"),
    row(
        "fill",
        f"{REPLACE}|turn {WHAT} out? with|for|to|into !LEAN; <and {WHICH} with|for >KIND",
        f"can|could? {WHAT} can|could|NEEDS? be replaced|swapped out? with|for|by !LEAN",
        f"make {WHICH} >a|an|something|KIND; can|could {WHICH} be >a|an|something|KIND",
    ),
    row(_fill, f"{_USE}|have? {_A}? KIND in? instead_of|in_place_of|rather_than {WHAT}"),
    row(
        _fill,
        f"sub|swap in {_A}? KIND for {WHAT}; rather have KIND than KIND",
        f"{_USE} {_A}? KIND in? where {WHAT} is|was",
    ),
    row(
        lambda given, wanted: _fill(wanted, given),
        f"{REPLACE} {WHICH} out? with|for another|a_different KIND",
        f"instead_of|in_place_of {WHAT} ,? {_USE}? {_A}? KIND",
    ),
    row(
        lambda edit, wanted: _fill(wanted, edit.places) if edit.action == "drop" else None,
        f"EDIT {_THEN} {_USE} {_A}? KIND in|there? instead|in_its_place|in_their_place|there",
    ),
    row(
        _after(("drop",), "cut"),
        f"EDIT {_THEN} without|NOT|no|no_need_to|NOT_bother {_REFILL} it|them|the_gap|the_slot|the_spot?",
        f"EDIT {_THEN} NOT|without add|put anything in_its_place|in_their_place|in?",
        f"EDIT {_THEN} leave the|a|it? gap|gaps|empty; EDIT {_THEN} nothing added|in_its_place",
    ),
    row("drop artist", f"{_DISLIKE} everything|anything|all|SONGS? by|from? THEIRS"),
    row(
        lambda kept: Edit("cut", others(kept)),
        f"only|just KEEP {WHAT}; KEEP only|just {WHAT}; KEEP {WHAT} only; <END PLACES only >END",
        "<!shuffle only|just PLACES; only|just want|need|take PLACES",
        f"{REMOVE} {_ALL} else? EXCEPT|but {WHICH}",
    ),
    row(
        lambda end: Edit("cut", others(between(1, end))),
        f"end|stop|cut|trim it? off? at|after {WHICH}; nothing after|past {WHICH}",
        f"{REMOVE} everything|anything|all after|past {WHICH}",
    ),
    row(
        lambda edit, meant: doing("drop", meant) if edit.action == "drop" else None,
        f"EDIT END? {_OOPS} ,? i_mean|i_meant? {WHICH} >END",
    ),
    row(
        lambda edit, more: Edit("drop", joined(edit.places, more)) if edit.action == "drop" else None,
        f"EDIT END? and? {WHAT} too|as_well >END|and|but; EDIT END and {WHAT} >END",
        f"EDIT END? and? same_for|same_with|same_goes_for|ditto|so_is {WHAT} >END",
    ),
    row(lambda *both: Edit("drop", joined(*both)), f"<END not {WHICH} ,|and? not {WHICH}"),
    row(lambda kind: doing("drop", kind) if kind.is_one else None, f"{REMOVE} KIND"),
    row(_but_not, f"EDIT ,? but? not {WHICH} >END"),
    row("spare", f"<KIND|EDIT|SONGS|TIME|NUM|explicit|, EXCEPT|bar|but_not {WHICH}"),
)

TURNING = (
    row(
        _fault,
        f"{WHAT} {_IS}|gets|get? {VERY}? FAULT; {WHAT} NEEDS|could|can be? {VERY}? something? LEAN",
        f"make {WHAT} {VERY}? something? LEAN",
    ),
    row(
        lambda aims, given: _fault(given, aims),
        f"a|an? LEAN PLACES; something|a? FAULT|LEAN {SONG}|SONGS? in|at|for|towards|near|instead_of {WHICH}",
        f"{_USE} something LEAN where {WHICH} is|was",
    ),
    row(lambda aims: Edit("lean", aims=aims), "FAULT|LEAN SONGS?"),
    # The fault in "no Drake, too slow" is a reason, and no second change.
    row(lambda kind, _: doing("drop", kind), f"NO KIND ,|- its|theyre|hes|shes? {VERY}? FAULT >END"),
    row(_aimed("drop"), f"EDIT {_THEN} because? its|it_is|theyre|they_are|thats? {VERY}? FAULT !overall"),
    row(
        _aimed("drop", "swap", "fill"),
        f"EDIT ,|and|-? with|for|to|{_USE}|i_want|i_need? something {VERY}? LEAN in? there|instead?",
        f"EDIT with|for|to? a|an LEAN {SONG}|NUM; EDIT with|for|to LEAN SONGS",
    ),
    row(_aimed(), f"EDIT ,|and|so? make_it|make_them? {VERY}? LEAN !overall|SONGS"),
)

ADDING = (
    row(
        "add",
        f"KIND in >END|and; {ADD} PLACES; put|throw|stick|get PLACES in|on|{HERE}; {ADD} a|an KIND",
        f"{ADD}? another|one_more KIND; KIND is missing; forgot|i_miss|wheres|what_about|how_about KIND",
        "bring KIND in|into_the_mix too|as_well?",
        f"bring|put|add|get back KIND; bring|put|add|get|want KIND back; no KIND END {ADD} some|a_few >END",
    ),
    row(
        lambda *given: Edit("more artist", given[-1], amount=given[0] if given[1:] else None),
        f"{ADD}? NUM|COUNT? more|another {SONG}|SONGS? by|from|of? THEIRS; {ADD} NUM|COUNT by|from THEIRS",
    ),
    row("more like", f"add|need|give_me? FEW? more MUSIC? LIKE|of that? {WHICH}; add MUSIC LIKE {WHICH}"),
    row(
        lambda by, given: Edit("more like", places_of(given), amount=by),
        f"{ADD} NUM|COUNT LIKE {WHICH}; {ADD}? NUM|COUNT more LIKE {WHICH}",
    ),
    row("more", "go? heavier on KIND; lean harder|more? into KIND; KIND is|are underrepresented"),
    row(
        "less",
        "halve KIND; KIND not so much; less of PLACES",
        "lighter|easier|ease_up|ease_off|cut_back on KIND; KIND is a? bit|too much",
        "a? bit|little|too heavy on KIND; KIND is|are overrepresented",
    ),
    # Only the playlist can say who "more frank" means.
    row(lambda kind: doing("more", kind) if kind.subject.note else None, "<END|and|but more KIND"),
    row("no more", f"without|NOT {ADD} any? more? KIND; <EDIT|, none of them|which KIND"),
)

HOLDING = (
    row(
        "hold",
        f"love|loved|lock|lock_in|save|pin|leave|i_like|yes_to {WHICH}; KEEP|hang_on_to|hold_onto KIND; "
        "love KIND >,_change|,_replace|,_redo|,_swap|and_change|and_replace; KIND is|are great|perfect",
        f"{WHICH} {_IS}? {VERY}? {GOOD}|ok !SONGS; {WHICH} slaps|yes",
        f"{WHAT} can|NEEDS? to? be|is|are? {STAYING}",
        f"{WHICH} NEEDS to? be one_of_them|in_it|{HERE}; make sure {WHICH} is still? in_it|in|{HERE}",
        f"leave|KEEP {WHAT} alone|as_is|in|in_place|where_it_is|where_they_are|no_matter_what|for_sure",
    ),
    row(_not_dropped, f"NOT|never DROP|touch|move|ban|{REMOVE} {WHICH}"),
    row(
        "keep",
        f"KEEP|hang_on_to|hold_onto|hold {WHICH}; only {WHICH} is|are keepers|a_keeper; "
        f"i only like|love {WHICH}",
    ),
    row("renew", f"{REPLACE} {_ALL} EXCEPT|but {WHAT}"),
    row(_after(_KEPT, "renew"), _RENEWING, f"EDIT {_THEN} {_USE}? NUM? {_OTHER} SONGS for_REST? >END"),
    row(
        _after(("keep",), "hold"),
        f"EDIT {_THEN} REST is|are|can? {GOOD}|ok|{STAYING}; EDIT {_THEN} KEEP|leave REST",
    ),
    row(_after(("cut",), "drop"), _RENEWING),
    row(_after(_KEPT, "cut", rest=True), f"EDIT {_THEN} {REMOVE} REST; EDIT {_THEN} REST can go"),
)
