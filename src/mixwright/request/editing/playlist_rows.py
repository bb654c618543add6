"""Rows that change a playlist's order, size, rules or name."""

from collections.abc import Callable

from mixwright.request.editing.classes import ADD, GOOD, MOVE, REMOVE, REPLACE, SHUFFLE, WHAT, WHICH
from mixwright.request.editing.edits import Edit, doing, row
from mixwright.request.editing.places import HALF, ONE, Kind, Places, joined, others, places_of
from mixwright.request.grammar.amounts import LONG_SONG_SECONDS, Amount, point
from mixwright.request.grammar.stretches import one_year

_IT = (
    "it|this|them|things|everything|them_all|it_all|the_playlist|the_list|the_order|the_songs|the_tracks|"
    "the_whole_thing|the_whole_playlist|the_whole_list|this_playlist|the_whole_order"
)
_LINKS = 5 * (
    "is|feels_like|NEEDS|would|could|can|will|to|be|go|goes|moves|come|comes|stays|make|makes|belongs|work|"
    "fit|a|the|great|good|perfect|better|up|down|back|over|right|way|all|both|somewhere|as|at|in|on|for|"
    "until|til|till|into|near? "
)
"""The words between a track and where it is to go: "13 would make a great finale"."""
_GOES = "in? should_go|should_come|should_be|goes|comes? right|just|straight?"
_SPOTS = "spot|spots|place|places|slot|slots|position|positions"
_TOGETHER = "together|next_to_each_other|back_to_back"
_MOST_EACH = 100
_SIZE = "COUNT|TIME|SHARE"
_RESIZE = (
    "cut|trim|shorten|shrink|reduce|extend|increase|stretch|fill|pad|top|round|up|go|bring|get|bump|take"
)


def _to(place: int) -> Callable[[Places | Amount], Edit | None]:
    """ "Start with rap" is a rule, but "start with the rap" moves the tracks that are here."""
    return lambda given: (
        None if isinstance(given, Kind) and not given.is_definite else doing("move", given, place)
    )


def _nudge(sign: int) -> Callable[..., Edit]:
    return lambda given, by=ONE: Edit("nudge", places_of(given), amount=by, sign=sign)


def _grow(sign: int) -> Callable[..., Edit]:
    """The values are perhaps an amount, and perhaps the unit of time that came apart from it."""
    return lambda by=None, unit=0: Edit("grow", amount=by.in_unit("TIME", unit) if unit else by, sign=sign)


MOVING = (
    row(
        "swap",
        f"swap|switch|exchange|flip the? positions_of|places_of|order_of? {WHICH} around|round|over?",
        f"swap|switch|trade {_SPOTS} :|of|for? {WHICH}; swap|switch {WHICH} with each other",
        f"{WHICH} should|can? swap|switch|trade|change {_SPOTS}|around?",
    ),
    row(
        lambda *both: Edit("swap", joined(*both)),
        f"swap|switch|exchange {WHICH} with|for {WHICH}; {WHICH} < to {WHICH}",
    ),
    row(
        "move",
        f"{MOVE}|{ADD}|KEEP {WHAT} up|down|back|in|somewhere? to|at|in|as|on|for|until|into {WHICH}",
        f"{MOVE}|{ADD}|KEEP|can|could a|an? {WHAT} {_LINKS}PLACES; {WHICH} {_LINKS}PLACES",
        "PLACES at|up_to|down_to NUM",
        "KIND PLACES >then|,_then",
        f"<!NUM|COUNT|EDIT KIND >NEEDS|would|can|to|at|as|goes|belongs {_LINKS}PLACES; "
        f"{WHAT} NEEDS be|go|come to|at|in? NUM",
    ),
    row(lambda *each: doing("move", joined(*each), 1), f"{WHAT} ,? then {WHAT} >END|then"),
    row(
        lambda *each: doing("move", joined(*each[:3]), each[3]),
        f"{WHAT} ,? then {WHAT} ,? then {WHAT} to|at PLACES",
    ),
    row(
        lambda edit, more: edit._replace(places=joined(edit.places, more)) if edit.action == "move" else None,
        f"EDIT ,? and? then|followed_by {WHAT} >END|then|and",
    ),
    row(_to(1), f"FIRST {WHAT}"),
    row(_to(-1), f"LAST {WHAT}"),
    row("before", f"{MOVE}|{ADD}? {WHAT} {_GOES} before|above|ahead_of {WHICH}"),
    row("after", f"{MOVE}|{ADD}? {WHAT} {_GOES} after|below|under|behind|next_to|follow|follows {WHICH}"),
    row("gather", f"{MOVE}|keep|group? {WHAT} {_TOGETHER}"),
    row(_nudge(-1), f"{MOVE} {WHAT} a_bit|a_little? up|higher|earlier|sooner by? NUM|one|a? {_SPOTS}?"),
    row(_nudge(1), f"{MOVE} {WHAT} a_bit|a_little? down|lower|later by? NUM|one|a? {_SPOTS}?"),
)

ORDERING = (
    row(
        "shuffle",
        f"{SHUFFLE} {_IT}|REST? up|around?; mix {_IT}|REST up|around; {SHUFFLE} only|just? PLACES",
        "mix|change|switch up? the order; same_SONGS? in? a? random|different order",
    ),
    row(lambda held: Edit("shuffle", others(held)), f"{SHUFFLE} everything|all EXCEPT|but {WHICH}"),
    row(
        "reverse",
        f"reverse|flip|invert {_IT}|order? around|over|upside_down|backwards?; reverse only|just? PLACES",
        "backwards; in? reverse|opposite order; back to front; the other way around|round",
    ),
    row(
        lambda field: Edit("group" if field == "genre" else "sort", topic=field),
        f"group {_IT}? by SORTFIELD; keep|put|group each|every SORTFIELD SONGS? {_TOGETHER}",
    ),
)

SIZING = (
    row(
        _grow(1),
        f"{_SIZE} longer; {ADD}? another? NUM|{_SIZE} more|extra|additional; {ADD}? another NUM|{_SIZE}",
        f"{ADD} NUM|{_SIZE}; <END plus NUM|COUNT|TIME; add? NUM more|extra CLOCKUNIT; too short",
        f"extend|lengthen|stretch|longer {_IT}? by? {_SIZE}? !SONGS|than; add? a_few|some? more SONGS",
        "add FEW|some? more !KIND; FEW more >END; not long enough",
    ),
    row(
        _grow(-1),
        f"{_SIZE} shorter; NUM|{_SIZE} fewer|less|too_many|too_long; NUM fewer|less CLOCKUNIT; too long",
        f"{REMOVE}|shave|minus off? {_SIZE} off?; take|knock {_SIZE} off|out; fewer|less|too_many SONGS",
        f"shorten|shorter|shrink|reduce|trim|prune|tighten {_IT}? down? by? {_SIZE}? !SONGS|than",
        f"cut {_IT}? down? by|in {_SIZE}; cut {_IT} down; {REMOVE} FEW SONGS? >END",
    ),
    row(
        lambda edit, kind: edit._replace(wanted=kind) if edit.action == "grow" and edit.amount else None,
        "EDIT ,|- all|of|only|just|make_them KIND",
    ),
    row(lambda: _grow(1)(ONE), f"{ADD} a|another song|track"),
    row(
        lambda times=None: _grow(1)(point(times.figure - 1 if times else 1, "SHARE")),
        f"double {_IT}|the_length|the_size|the_number_of_SONGS?; TIMES as long|many",
    ),
    row(
        lambda share=HALF: _grow(-1)(point(1 - share.figure, "SHARE")),
        f"halve {_IT}?; SHARE as_long|as_many|the_length|the_size; SHARE of_this >END",
        f" cut|trim {_IT}? down? to SHARE",
    ),
    row(
        lambda amount: None if amount.kind == "NUM" and one_year(amount) else Edit("size", amount=amount),
        "make|keep it at? NUM; only|just want|need NUM >END",
        "leave_it|stay|stick at NUM|COUNT; <so its|theres NUM; <, making NUM",
        "NUM|COUNT|TIME is|would_be plenty|enough; COUNT|TIME is fine|ok|okay|good",
        f"{_RESIZE}|chop|change|knock|push|expand|grow|pare {_IT}? back? down|up|out? to NUM|COUNT|TIME",
    ),
)

OTHERS = (
    row(
        "again",
        "try|start again|over|from_scratch|fresh; <END none of these|them|this >END",
        f"{REMOVE}|{REPLACE} everything|it_all|them_all|all_of_these|all_of_them|all_of_it >END|and",
        f"{REPLACE} everything|all|the_playlist|the_songs !after|before",
        "reroll|regenerate|redo it?; start_over_with? all? different SONGS; start_over_with? all new SONGS",
        "a? whole? different|new|fresh set|batch|lot|list|playlist of_SONGS?",
    ),
    row(
        "keep all",
        "keep|leave it_all|them_all|everything|what_i_have|it_as_it_is; these|they can? all? stay",
        f"NOT|without {REMOVE}|take anything|any|any_SONGS|any_of_these out|off?",
    ),
    row(
        lambda *given: Edit("lift", topic=given[-1]),
        "any TOPIC is? ok|okay|fine|goes; NOT care about the? TOPIC anymore|any_more?",
        "RETRACTING NUM|COUNT|one|one_SONGS? TOPIC rule|thing|limit?",
    ),
    row(
        lambda time: Edit("lift", topic="length" if time.figure <= LONG_SONG_SECONDS else "size"),
        "RETRACTING TIME limit|rule|cap|max",
    ),
    row(lambda *_: Edit("lift", topic="size"), "NOT care about? the? TIME|COUNT anymore|any_more?"),
    row(
        lambda *_: Edit("lift", topic="year"),
        "any decade|era is? ok|okay|fine|goes; NOT all? have|need to be all? from? the? DECADE",
        "RETRACTING DECADE rule|thing|limit",
    ),
    row(
        lambda most: Edit("cap", amount=most) if 1 <= most.figure <= _MOST_EACH else None,
        f"{_RESIZE}|raise|lower|change|set the? per? artist cap|limit up|down? to NUM",
    ),
    row(
        "name",
        f"CALLIT; name this one; rename {_IT}? to|as|:?; change|set the name|title to",
        "the? name|title NEEDS be",
    ),
    row(
        "undo",
        "undo|revert that|it|this|the_last_change|my_last_change?; go back; take|bring that|it back",
        "change|put|go it? back to? how_it_was|the_way_it_was|what_it_was? before?",
        "go_back_to|revert_to|preferred|prefer|restore the previous|old|last|earlier version|playlist|list",
    ),
    row(
        lambda *_: Edit("chat"),
        f"i? love|like it|this|most_of_it; looks|sounds {GOOD}; almost|nearly there|perfect?; not bad",
        f"REST is|are {GOOD}; keep|leave|then REST the_same|as_is|alone?; the? same length|size",
        "the? same idea|vibe|mood|rules|number_of_SONGS; stop|end it? there; match|fill that|it >END",
        "<END ugh|meh|yikes|ok|okay|alright; find replacements >END; last|cover that|that_long|the_whole_way",
        "REST can? stay|stays",
        "if its no_trouble|ok|okay|possible|not_too_much_trouble; it was better before; no changes",
        "if you|i have|got|can|find any|some|NUM? >END",
        "i|ive? never heard of them|him|her|it|PLACES",
        "nothing against KIND; i? like|love|NOT_mind KIND >but|,_but|just|,_just",
    ),
)
