"""Rows that pick tracks of an existing playlist: by number, place, rank or kind."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from mixwright.request.editing.classes import (
    DROPPED,
    HERE,
    MOVE,
    REMOVE,
    SONG,
    WHICH,
)
from mixwright.request.editing.draft import Draft
from mixwright.request.grammar.amounts import Amount, point
from mixwright.request.grammar.subjects import Subject, listing
from mixwright.request.patterns import Row, Table

Places = Callable[[Draft], Sequence[int]]
"""Gives track numbers, counted from 1."""
ONE, HALF = point(1), point(0.5)
_NO_YEAR = 1900


def numbered(*numbers: int) -> Places:
    return lambda draft: [number if number >= 0 else draft.size + 1 + number for number in numbers]


NOWHERE = numbered()


class Former(NamedTuple):
    """Tracks that have left the playlist, by their numbers in `Draft.departed`. None means the latest."""

    numbers: tuple[int, ...] = ()


class Kind(NamedTuple):
    """The tracks of an artist, a genre or the like, of which the playlist may have none."""

    subject: Subject
    is_definite: bool = False
    """ "The Drake songs" are those that are here."""

    def __call__(self, draft: Draft) -> list[int]:
        return draft.matching(self.subject.banned)


def places_of(given: Places | Amount | int) -> Places:
    if callable(given):
        return given
    number = point(given) if isinstance(given, int) else given
    if not is_track_number(number):
        raise ValueError("not a track number")
    return numbered(int(number.figure))


def is_track_number(number: Amount) -> bool:
    return not number.figure % 1 and 0 <= number.figure < _NO_YEAR


def between(first: Places | Amount | int, last: Places | Amount | int) -> Places:
    start, end = places_of(first), places_of(last)
    return lambda draft: range(min(start(draft), default=0), max(end(draft), default=0) + 1)


def _first(count: Amount = ONE) -> Places:
    return between(1, count)


def _last(count: Amount = ONE) -> Places:
    first = _first(count)
    return lambda draft: [draft.size + 1 - place for place in reversed(first(draft))]


def joined(*given: Places | Amount) -> Places:
    parts = list(map(places_of, given))
    return lambda draft: list(dict.fromkeys(place for part in parts for place in part(draft)))


def others(given: Places | Amount) -> Places:
    """A number that the playlist lacks stays in, so that it is reported."""
    places = places_of(given)
    return lambda draft: sorted(set(range(1, draft.size + 1)) ^ set(places(draft)))


def _opening(share: Amount = HALF) -> Places:
    return lambda draft: range(1, int(draft.size * share.figure) + 1)


def _closing(share: Amount = HALF) -> Places:
    return others(_opening(point(1 - share.figure)))


def _middle() -> Places:
    return lambda draft: [(draft.size + 1) // 2]


def _beside(*steps: int) -> Callable[[Places | Amount], Places]:
    return lambda given: lambda draft: [place + step for place in places_of(given)(draft) for step in steps]


def _alternate(start: int) -> Callable[[], Places]:
    return lambda: lambda draft: range(start, draft.size + 1, 2)


def _ranked(*given: Amount | tuple[str, bool] | str) -> Places | None:
    """The values are an extreme, and perhaps a count and the field that "highest" lacks."""
    count = next((int(each.figure) for each in given if isinstance(each, Amount)), 1)
    field, highest = next(each for each in given if not isinstance(each, Amount | str))
    named = next((each for each in given if isinstance(each, str)), field)
    return (lambda draft: draft.ranked(named, highest, count)) if named and count else None


_NO_VERB = "!with_NUM|with_PLACES|on_NUM|on_PLACES|with_track|on_track|at|it|over|again|the_whole"
_NEW_THOUGHT = "more|fewer|less|extra|PER|ATMOSTAFTER|to|first|last"
_SUPERLATIVE = (
    ">SUPERLATIVE|most|least|quickest|quietest|loudest|calmest|mellowest|chillest|hardest|saddest|happiest"
)
PLACES = Table(
    "Places in the playlist",
    Row("NUM SONGS; NUM of them|these|the_SONGS", "COUNT", lambda number: number.in_unit("COUNT")),
    Row(
        f"the? first|top|opening NUM SONGS?; the? first|top|start|beginning|opener|front {SONG}? {_NO_VERB}",
        "PLACES",
        _first,
    ),
    Row(
        f"the? last|final|bottom NUM SONGS?; the? very? last|final|end|ending|closer|finale|bottom "
        f"{SONG}? {_NO_VERB}",
        "PLACES",
        _last,
    ),
    Row(
        f"the? NTH|ORDINAL {SONG}|spot|slot|place|position?; "
        "track|song|number|position|slot|spot number? NUM",
        "PLACES",
        places_of,
    ),
    Row("the? NTH|ORDINAL NUM", "PLACES", lambda place, one: numbered(place) if one == ONE else None),
    Row(f"the? NTH|ORDINAL to|from? the? last|end|bottom {SONG}?", "PLACES", lambda back: numbered(-back)),
    Row(f"the? penultimate|next_to_last {SONG}?", "PLACES", lambda: numbered(-2)),
    Row("the? first half; the? top|opening SHARE", "PLACES", _opening),
    Row("the? second|last|back half; the? bottom|final SHARE", "PLACES", _closing),
    Row(f"the {SONG} in the middle; the middle {SONG}", "PLACES", _middle),
    Row("the back >END|of; last of all", "PLACES", _last),
    Row("PLACES of the list|playlist|queue", "PLACES", lambda places: places),
    Row(
        f"{WHICH} AND the {SONG} right|just? after it|that? >END|and|but",
        "PLACES",
        _beside(0, 1),
    ),
    Row(f"{WHICH} AND the {SONG} right|just? before it|that? >END|and|but", "PLACES", _beside(-1, 0)),
    Row("the middle|halfway_point; halfway through|down?", "PLACES", _middle),
    Row(
        f"the NUM? {_SUPERLATIVE} EXTREME FEATURE? {SONG}|SONGS? {HERE}? !first|last|to; "
        f"the {_SUPERLATIVE} EXTREME FEATURE? NUM|COUNT {HERE}?; "
        f"the {SONG}|COUNT with the {_SUPERLATIVE} EXTREME FEATURE; "
        f"the? {_SUPERLATIVE} EXTREME FEATURE? {SONG} {HERE}?; "
        f"whichever|whatever|the {SONG}? is|thats|that_is the? {_SUPERLATIVE} EXTREME FEATURE?",
        "PLACES",
        _ranked,
    ),
    Row(
        f"the|that|those|what {SONG}|SONGS? that? i|you|we just? {DROPPED}; the {DROPPED} {SONG}|SONGS",
        "FORMER",
        Former(),
    ),
    Row("all? the? odd numbers|numbered_SONGS|SONGS", "PLACES", _alternate(1)),
    Row(f"all? the? even numbers|numbered_SONGS|SONGS; every other|second {SONG}", "PLACES", _alternate(2)),
    Row(f"the {SONG} right|just? after {WHICH}", "PLACES", _beside(1)),
    Row(f"the {SONG} right|just? before {WHICH}", "PLACES", _beside(-1)),
    Row(f"the SONGS|COUNT on? either|each side of {WHICH}", "PLACES", _beside(-1, 1)),
    Row(
        f"the? same? ARTISTS of|on|from|at|in|as {WHICH}; whoever|who sings|sang|did|does|made|is {WHICH}",
        "THEIRS",
        places_of,
    ),
    Row("all|all_of? the KIND; all|any KIND", "KIND", lambda kind: kind._replace(is_definite=True)),
    Row("KIND MUSIC|one", "KIND", lambda kind: kind),
    Row("KIND AND|,|or KIND", "KIND", lambda *kinds: Kind(listing(*(kind.subject for kind in kinds)))),
    Row("FORMER AND|, FORMER", "FORMER", lambda one, other: Former(one.numbers + other.numbers)),
    Row("tracks|songs|numbers NUM; no|nr|num . NUM", "PLACES", places_of),
    Row(f"<KEEP|{REMOVE} everything? up to|until {WHICH}", "PLACES", lambda end: between(1, end)),
    Row(
        f"{WHICH} -|through|thru {WHICH}; "
        f"<!{MOVE}|PLACES|NUM everything|all? from {WHICH} to|down_to|through {WHICH}; "
        f"<!{MOVE}|change|swap NUM to NUM; tracks|songs NUM THROUGH NUM",
        "PLACES",
        between,
    ),
    Row(
        f"everything|anything|all|SONGS? from {WHICH} on|onward|onwards; {WHICH} onward|onwards",
        "PLACES",
        lambda start: between(start, numbered(-1)),
    ),
    Row(
        f"<!{REMOVE}|of everything|anything|all|SONGS after|past {WHICH}",
        "PLACES",
        lambda end: others(between(1, end)),
    ),
    Row(
        f"everything|anything|all|SONGS before {WHICH}",
        "PLACES",
        lambda end: others(between(end, numbered(-1))),
    ),
    Row(
        f"{WHICH} AND {WHICH} !{_NEW_THOUGHT}; {WHICH} NUM !{_NEW_THOUGHT}; <!{REMOVE} {WHICH} or {WHICH}; "
        f"<{MOVE} {WHICH} AND {WHICH}; {WHICH} , {WHICH} !{_NEW_THOUGHT}|SONGS|is|has|was|can|should",
        "PLACES",
        joined,
    ),
)
