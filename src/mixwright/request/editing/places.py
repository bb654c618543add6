"""Rows that pick tracks of an existing playlist: by number, place, rank or kind."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from mixwright.request.editing.classes import HERE, IN_THE_TITLE, MOVE, REMOVE, SONG, WHAT, WHICH
from mixwright.request.editing.draft import Draft, Impossible
from mixwright.request.grammar.amounts import Amount, point
from mixwright.request.grammar.subjects import Subject, listing, together
from mixwright.request.patterns import OWN_KIND, Row, Table

Places = Callable[[Draft], Sequence[int]]
"""Gives track numbers, counted from 1."""
ONE, HALF = point(1), point(0.5)
_NO_YEAR = 1900
NONE_SUCH = 'No track here is known to be that. Give numbers, as in "replace 3 and 7".'
SEVERAL = "More than one track here is that. Give the number of the one that you mean."


def numbered(*numbers: int) -> Places:
    return lambda draft: [number if number >= 0 else draft.size + 1 + number for number in numbers]


NOWHERE = numbered()


class Kind(NamedTuple):
    """The tracks of an artist, a genre or the like, of which the playlist may have none."""

    subject: Subject
    is_definite: bool = False
    """ "The Drake songs" are those that are here."""
    is_one: bool = False

    def __call__(self, draft: Draft) -> list[int]:
        return draft.matching(self.subject.banned)


def places_of(given: Places | Amount | int) -> Places:
    if callable(given):
        return given
    if isinstance(given, Amount) and not is_track_number(given):
        raise ValueError("not a track number")
    return numbered(given if isinstance(given, int) else int(given.figure))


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


def _beside(given: Places | Amount, step: int = 1) -> Places:
    return lambda draft: [place + step for place in places_of(given)(draft)]


def _every(step: int = 2) -> Places:
    return lambda draft: range(step, draft.size + 1, step)


def _ranked(*given: Amount | tuple[str, bool]) -> Places | None:
    """The values are an extreme, and perhaps a count."""
    count = next((int(each.figure) for each in given if isinstance(each, Amount)), 1)
    field, highest = next(each for each in given if not isinstance(each, Amount))
    return (lambda draft: draft.ranked(field, highest, count)) if field and count else None


def _both(one: Kind, other: Kind) -> Kind | None:
    """ "Kids by MGMT" and "christian rap" are one kind, but two artists side by side are a list."""
    is_one = (one.subject.field, other.subject.field) in (("title", "artist"), ("genre", "genre"))
    return Kind(together(one.subject, other.subject), one.is_definite) if is_one else None


def _dated(year: str, draft: Draft) -> list[int]:
    """The listener may have seen either date."""
    tracks = draft.tracks.items()
    return [at for at, track in tracks if year in (str(track.original_year), str(track.release_date)[:4])]


def _described(given: Places | Amount, is_one: bool = True, is_other: bool = False) -> Places | None:
    """The tracks here that fit a description. A figure in one can only be a year."""
    if isinstance(given, Amount) and given.figure < _NO_YEAR:
        return None
    fitting = partial(_dated, f"{given.figure:.0f}") if isinstance(given, Amount) else given

    def places(draft: Draft) -> list[int]:
        found = [place for place in fitting(draft) if not (is_other and place in draft.spared)]
        if not found or (is_one and found[1:]):
            raise Impossible(SEVERAL if found else NONE_SUCH)
        return found

    return places


def _nth(nth: int, kind: Kind) -> Places:
    """Counted among the tracks of that kind. 0 is the last."""
    return lambda draft: kind(draft)[nth - 1 : nth or None] or [0]


def _row(action: Callable[..., Places | None], *patterns: str) -> Row:
    return Row("; ".join(patterns), "PLACES", action)


_NO_VERB = "!with_NUM|with_PLACES|on_NUM|on_PLACES|with_track|on_track|at|it|over|again|the_whole"
_UNLISTED = "more|fewer|less|extra|PER|ATMOSTAFTER|to|first|last|-_NUM|through|thru"
_MOST = ">SUPERLATIVE|most|least|quickest|quietest|loudest|calmest|mellowest|hardest|saddest|happiest EXTREME"
_WITH = "with|by|from|off|featuring|feat|ft|called|that_has|that_have|that_features|that_says"
_TAKE = "cover|remix|recording|version|feature|verse|duet|collab"
_ALL = "everything|anything|all|SONGS"
PLACES = Table(
    "Places in the playlist",
    Row("any? NUM SONGS; any NUM; NUM of them|these", "COUNT", lambda number: number.in_unit("COUNT")),
    # An edit gives a size some slack anyway.
    Row("ABOUT COUNT|TIME", OWN_KIND, lambda size: size),
    _row(_first, "the? first|top|opening NUM SONGS?"),
    _row(_first, f"the? very? first|top|start|beginning|opener|opening_SONGS|front {SONG}? {_NO_VERB}"),
    _row(_last, "the? last|final|bottom NUM SONGS?; the back >END|of"),
    _row(_last, f"the? very? last|final|end|ending|closer|closing_SONGS|finale|bottom {SONG}? {_NO_VERB}"),
    _row(
        places_of,
        f"the? NTH|ORDINAL {SONG}|spot|slot|place|position?; PLACES of the list|playlist|queue",
        "track|song|number|position|slot|spot|tracks|songs|numbers number? NUM; no|nr|num . NUM",
        "<make NUM >more|less|longer|shorter",
    ),
    _row(lambda place, one: numbered(place) if one == ONE else None, "the? NTH|ORDINAL NUM"),
    _row(lambda back: numbered(-back), f"the? NTH|ORDINAL to|from? the? last|end|bottom {SONG}?"),
    _row(lambda *_: numbered(-2), f"the? penultimate|next_to_last|last_but_NUM {SONG}?"),
    _row(_opening, "the? first half; the? top SHARE"),
    _row(lambda: others(_opening()), "the? second|last|back half"),
    _row(lambda share: others(_opening(point(1 - share.figure))), "the? bottom SHARE"),
    _row(
        lambda: lambda draft: [(draft.size + 1) // 2],
        f"the middle {SONG}; <to|in|into the middle; halfway through|down?",
    ),
    _row(_ranked, f"the NUM? {_MOST} {SONG}|SONGS? {HERE}? !first|last|to; the {_MOST} NUM|COUNT"),
    _row(_ranked, f"{_MOST} {SONG}; whichever {SONG}? is the? {_MOST}"),
    _row(_every, f"all? the? even numbers|numbered_SONGS|SONGS; every other|NTH|ORDINAL {SONG}"),
    _row(lambda: others(_every()), "all? the? odd numbers|numbered_SONGS|SONGS"),
    _row(_beside, f"the {SONG} right|just? after {WHICH}"),
    _row(lambda given: _beside(given, -1), f"the {SONG} right|just? before {WHICH}"),
    Row(f"the? same? ARTISTS of|on|from|at|in|as {WHICH}", "THEIRS", places_of),
    Row(f"whoever sings|sang|did|made|is {WHICH}", "THEIRS", places_of),
    Row(
        "all|all_of|both_of? the|that|those|these KIND; all|any|both KIND",
        "KIND",
        lambda kind: kind._replace(is_definite=True),
    ),
    Row("the NUM KIND", "KIND", lambda _, kind: kind._replace(is_definite=True)),
    Row("KIND by KIND; KIND KIND", "KIND", _both),
    _row(_nth, f"the NTH|ORDINAL KIND {SONG}; the NTH|ORDINAL {SONG} by KIND"),
    _row(partial(_nth, 1), f"the first KIND {SONG}; the first {SONG} by KIND"),
    _row(partial(_nth, 0), f"the last KIND {SONG}; the last {SONG} by KIND"),
    Row(
        "<!a|an|any|each|every|another|different KIND song|track|tune",
        "KIND",
        lambda kind: kind._replace(is_one=True),
    ),
    Row("KIND MUSIC", "KIND", lambda kind: kind),
    _row(_described, f"the|that {SONG} {_WITH} {WHAT} on_it|in_it|{IN_THE_TITLE}?; the|that NUM {SONG}"),
    _row(_described, f"the|that? KIND {_TAKE}; the|that PLACES {SONG}|{_TAKE}"),
    _row(partial(_described, is_one=False), f"the? {_ALL} {_WITH} the_word? PLACES .? {IN_THE_TITLE}"),
    _row(lambda kind: _described(kind, is_other=True), f"the other KIND {SONG}?"),
    Row("KIND AND|,|or KIND", "KIND", lambda one, other: Kind(listing(one.subject, other.subject))),
    _row(lambda end: between(1, end), f"<KEEP|{REMOVE} everything? up to|until {WHICH}"),
    _row(
        between,
        f"{WHICH} -|through|thru {WHICH}; <!{MOVE}|change|swap NUM to NUM; tracks|songs NUM to NUM",
        f"<!{MOVE}|PLACES|NUM everything|all? from {WHICH} to|down_to|through {WHICH}",
    ),
    _row(lambda start: between(start, -1), f"{_ALL}? from {WHICH} on|onward|onwards; {WHICH} onward|onwards"),
    _row(lambda end: others(between(1, end)), f"<!{REMOVE}|of {_ALL} after|past {WHICH}"),
    _row(lambda end: others(between(end, -1)), f"{_ALL} before {WHICH}"),
    _row(
        joined,
        f"{WHICH} AND {WHICH} !{_UNLISTED}; {WHICH} NUM !{_UNLISTED}; <!{REMOVE} {WHICH} or {WHICH}",
        f"<{MOVE} {WHICH} AND {WHICH}",
        f"<!to|at|as|after|before {WHICH} , {WHICH} !{_UNLISTED}|SONGS|is|has|was|can|NEEDS|stays|goes",
    ),
)
