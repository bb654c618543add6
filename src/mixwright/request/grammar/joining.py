"""How two subjects become one: as a list, or as one describing the other."""

from collections.abc import Callable

from mixwright.request.grammar.amounts import point
from mixwright.request.grammar.subjects import NAMED_FIELDS, Subject, listing, opposite, ranged, together
from mixwright.spec.filters import Range, Top, When

_DESCRIBING = ("year", "explicit", "liked", "new", "vibe", "genre", "version", "tempo", "length", "top")


def is_alike(first: Subject, second: Subject, joiner: str) -> bool:
    """Whether the second continues a list that the first began."""
    fields = {first.field, second.field}
    if joiner == "or":
        return True
    if fields == {"year"}:
        return all(
            isinstance(s.filter, Range) and s.filter.min and s.filter.max
            for s in (*first.members[-1:], second)
            if not s.parts
        )
    if fields == {"top"}:
        return all(isinstance(s.filter, Top) and s.filter.among for s in (*first.members, second))
    if len(fields) == 1:
        return first.field in (*NAMED_FIELDS, "version", "vibe")
    return fields <= {"artist", "title"} or (joiner == "and" and fields <= NAMED_FIELDS)


def joined(joiner: str) -> Callable[..., Subject | None]:
    def join(first: Subject, *others: Subject) -> Subject | None:
        return listing(first, *others) if is_alike(first, others[-1], joiner) else None

    return join


def described(first: Subject, second: Subject) -> Subject | None:
    """An adjective and its noun: "90s rock", "explicit Drake"."""
    is_noun = second.field in (*NAMED_FIELDS, "vibe", "version") or first.field in ("top", "liked")
    if first.field == "artist" and second.field == "version":
        return together(first, second)
    if first.field == second.field == "genre" or (first.field == "explicit" and second.field == "vibe"):
        return None
    if (
        second.field == "title"
        and isinstance(first.filter, Range)
        and None in (first.filter.min, first.filter.max)
    ):
        return None
    if second.field == "version" and first.field in ("explicit", "tempo", "length"):
        return None
    return together(first, second) if first.field in _DESCRIBING and is_noun else None


def glossed(first: Subject, second: Subject) -> Subject | None:
    """ "Short (under 2 minutes)": the figure says what the word meant."""
    is_figure = isinstance(second.filter, Range | When) and not second.tag
    is_same = first.field == second.field or (first.field == "vibe" and second.field in ("tempo", "length"))
    return (
        second
        if is_figure and is_same and second.filter and first.filter != opposite(second.filter)
        else None
    )


def ranked_within(first: Subject, second: Subject) -> Subject | None:
    """ "My 15 most played from the 2000s" are fifteen."""
    return together(first, second) if isinstance(first.filter, Top) and first.filter.per == "track" else None


def ranked_within_either(top: Subject, one: Subject, other: Subject) -> Subject | None:
    return ranked_within(top, listing(one, other)) if one.field == other.field else None


def ranked_after(first: Subject, second: Subject) -> Subject | None:
    """ "Drake's 12 most popular", "gym top 25 by plays"."""
    is_of_it = first.field in ("artist", "album", "playlist") and second.field == "top"
    return together(second, first) if is_of_it or (first.field, second.field) == ("top", "year") else None


def ranked_in_each(top: Subject, groups: Subject) -> Subject | None:
    """ "My three most played each from Drake and Future"."""
    is_ranking = top.field == "top" and groups.is_list and groups.strictly
    return listing(*(together(top, each) for each in groups.members)) if is_ranking else None


def each_year(years: Subject) -> Subject | None:
    """ "One song from each year of the 2010s"."""
    span = years.filter
    if not (isinstance(span, Range) and span.field == "year" and span.min and span.max):
        return None
    every = range(int(span.min), int(span.max) + 1)
    return listing(*(ranged("year", point(year)) for year in every)) if len(every) > 1 else None


def bracketed(first: Subject, second: Subject) -> Subject | None:
    """ "Gym songs by my top five artists" are by those five, whoever tops gym."""
    if isinstance(second.filter, Top) and second.filter.per == "artist":
        return Subject(first.field, parts=(first, second))
    return together(first, second) if first.field != second.field else None


def lacking(subject: Subject, other: Subject) -> Subject | None:
    """ "Drake songs that don't have Future on them"."""
    return together(subject, Subject(other.field, opposite(other.banned))) if other.banned else None


def both_artists(first: Subject, second: Subject) -> Subject | None:
    return jointly(listing(first, second)) if first.field == second.field == "artist" else None


def both_playlists(first: Subject, second: Subject) -> Subject | None:
    return (
        listing(first, second)._replace(is_list=False) if first.field == second.field == "playlist" else None
    )


def jointly(artists: Subject) -> Subject | None:
    """ "Drake and Future together"."""
    return artists._replace(is_list=artists.field != "artist") if artists.is_list else None
