"""Rows that pick tracks of an existing playlist: by number, by place or by rank."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from mixwright.request.editing.draft import Draft
from mixwright.request.grammar.amounts import Amount, point
from mixwright.request.patterns import Row, Table

Places = Callable[[Draft], Sequence[int]]
"""Gives track numbers, counted from 1."""
ONE = point(1)
_NO_YEAR = 1900


def numbered(*numbers: int) -> Places:
    return lambda draft: [number if number >= 0 else draft.size + 1 + number for number in numbers]


NOWHERE = numbered()


class Former(NamedTuple):
    """Tracks that have left the playlist, by their numbers in `Draft.departed`. None means the latest."""

    numbers: tuple[int, ...] = ()


def places_of(given: Places | Amount | int) -> Places:
    if callable(given):
        return given
    number = given if isinstance(given, int) else given.figure
    if number % 1 or not 0 <= number < _NO_YEAR:
        raise ValueError("not a track number")
    return numbered(int(number))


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


def _ranked(*given: Amount | tuple[str, bool] | str) -> Places | None:
    """The values are an extreme, and perhaps a count and the field that "highest" lacks."""
    count = next((int(each.figure) for each in given if isinstance(each, Amount)), 1)
    field, highest = next(each for each in given if not isinstance(each, Amount | str))
    named = next((each for each in given if isinstance(each, str)), field)
    return (lambda draft: draft.ranked(named, highest, count)) if named and count else None


WHICH = "PLACES|NUM"
SONG = "song|track|tune|one"
MOVE = "move|put|send|bump|shift|drag|bring|push|make|play|stick"
REMOVE = "drop|remove|delete|cut|lose|ditch|scrap|trim|chop|yeet|get_rid_of"
_NO_VERB = "!with_NUM|with_PLACES|on_NUM|on_PLACES|with_track|on_track|at|it|over|again"
_NEW_THOUGHT = "more|fewer|less|extra|PER|ATMOSTAFTER|to|first|last"
_SUPERLATIVE = (
    ">SUPERLATIVE|most|least|quickest|quietest|loudest|calmest|mellowest|chillest|hardest|saddest|happiest"
)
_HERE = "here|in_here|on_here|in_there|on_there|on_the_list|in_the_list|on_the_playlist|in_the_playlist"
_DROPPED = "dropped|removed|remove|deleted|delete|cut|swapped|replaced|took_out|swapped_out"
PLACES = Table(
    "Places in the playlist",
    Row("NUM SONGS", "COUNT", lambda number: number.in_unit("COUNT")),
    Row(
        f"the? first|top|opening NUM SONGS?; the? first|top|start|beginning|opener|front {SONG}? {_NO_VERB}",
        "PLACES",
        _first,
    ),
    Row(
        f"the? last|final|bottom NUM SONGS?; the? very? last|final|end|ending|closer|bottom "
        f"{SONG}? {_NO_VERB}",
        "PLACES",
        _last,
    ),
    Row(
        f"the? NTH|ORDINAL {SONG}|spot|slot?; track|song|number|position|slot|spot number? NUM",
        "PLACES",
        places_of,
    ),
    Row("the? NTH|ORDINAL NUM", "PLACES", lambda place, one: numbered(place) if one == ONE else None),
    Row(f"the? NTH|ORDINAL to|from? the? last|end {SONG}?", "PLACES", lambda back: numbered(-back)),
    Row(f"the? penultimate|next_to_last {SONG}?", "PLACES", lambda: numbered(-2)),
    Row("the? first half", "PLACES", lambda: lambda draft: range(1, draft.size // 2 + 1)),
    Row(
        "the? second|last|back half",
        "PLACES",
        lambda: lambda draft: range(draft.size // 2 + 1, draft.size + 1),
    ),
    Row("the middle", "PLACES", lambda: lambda draft: [(draft.size + 1) // 2]),
    Row(
        f"the NUM? {_SUPERLATIVE} EXTREME FEATURE? {SONG}|SONGS? {_HERE}? !first|last|to; "
        f"the {_SUPERLATIVE} EXTREME FEATURE? NUM|COUNT {_HERE}?; "
        f"the {SONG}|COUNT with the {_SUPERLATIVE} EXTREME FEATURE; "
        f"the? {_SUPERLATIVE} EXTREME FEATURE? {SONG} {_HERE}?",
        "PLACES",
        _ranked,
    ),
    Row(
        f"the|that|those|what {SONG}|SONGS? that? i|you|we just? {_DROPPED}; the {_DROPPED} {SONG}|SONGS",
        "FORMER",
        Former(),
    ),
    Row("FORMER AND|, FORMER", "FORMER", lambda one, other: Former(one.numbers + other.numbers)),
    Row("tracks|songs|numbers NUM", "PLACES", places_of),
    Row(
        f"{WHICH} -|through|thru {WHICH}; <!{MOVE}|change|swap NUM to NUM; tracks|songs NUM THROUGH NUM",
        "PLACES",
        between,
    ),
    Row(
        f"everything|anything|all|SONGS? from {WHICH} on|onward|onwards",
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
        f"<{MOVE} {WHICH} AND {WHICH}; {WHICH} , {WHICH} !{_NEW_THOUGHT}|is|has|was|can|should",
        "PLACES",
        joined,
    ),
)
