"""From a model's demands to rules. Code finds the names and sets the tolerances."""

from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Literal, TypeVar

from mixwright.llm.draft import Condition, Demand
from mixwright.music.library import Library
from mixwright.music.names import fold
from mixwright.request.catalogue import Catalogue, resolve
from mixwright.spec.fields import FIELDS, CountField, DateField, FlagField, NameField
from mixwright.spec.filters import AllOf, AnyOf, Filter, Flag, Is, Not, Period, Range, Top, When, leaves
from mixwright.spec.rules import Cap, Only, Pin, Quota, Rule, Sorted, Spacing, filter_of, lasting

T = TypeVar("T")

_LOOKED_UP = {"lead_artist": "artist", **{name: name for name in ("artist", "title", "album", "playlist")}}
_EXACT_SECONDS = 30
_TEMPO_TOLERANCE = 0.03


def rules_of(demand: Demand, library: Library) -> list[Rule]:
    """Raises ValueError, whose message names nothing from the library, if the demand makes no sense."""
    words = demand.words.strip()
    if demand.kind in ("ascending", "descending"):
        field = _needed(demand.where, "where")[0].field
        return [Sorted(field=field, descending=demand.kind == "descending", words=words)]
    filters = [_filter(condition, library) for condition in demand.where]
    whole = _joined(filters, demand.any)
    match demand.kind:
        case "only":
            parts = [whole] if whole and demand.any else filters
            return [Only(filter=part, words=words) for part in _needed(parts, "where")]
        case "per_artist" | "per_album":
            per: Literal["artist", "album"] = "artist" if demand.kind == "per_artist" else "album"
            return [Cap(per=per, max=_whole(demand.n or demand.max), exempt=_exempt(filters), words=words)]
        case "gap":
            return [Spacing(gap=_whole(demand.n or demand.min), exempt=_exempt(filters), words=words)]
        case "position":
            return [Pin(position=_whole(demand.n), filter=_needed(whole, "where"), words=words)]
        case "all":
            return [Quota(unit="all", filter=whole, words=words)]
        case _:
            return [_quota(demand, whole, words)]


def absent_names(rule: Rule, library: Library) -> Iterator[tuple[str, bool]]:
    """Each name in a rule that the library lacks, and whether the rule needs it or only keeps it down."""
    filter = filter_of(rule)
    is_ceiling = isinstance(rule, Quota) and rule.unit != "all" and not rule.min
    for leaf, wanted in leaves(filter, not is_ceiling) if filter else ():
        if isinstance(leaf, Is) and leaf.field in _LOOKED_UP:
            yield from (
                (name, wanted) for name in leaf.values if not resolve(_LOOKED_UP[leaf.field], name, library)
            )


def _quota(demand: Demand, filter: Filter | None, words: str) -> Quota:
    low, high = demand.min, demand.max
    if low is None and high is None:
        low = high = _needed(demand.n, "n, min or max") if demand.n != 0 else 0
    if demand.kind == "share":
        return Quota(unit="share", min=low, max=high, filter=filter, words=words)
    if filter is None and high is not None and high < 1:
        raise ValueError("a playlist has at least one track")
    if demand.kind == "count":
        return Quota(min=low and _whole(low), max=high and _whole(high), filter=filter, words=words)
    if low and low == high:
        exactly = demand.min is not None
        about = lasting(low * 60, _EXACT_SECONDS if exactly else None, words)
        return about.model_copy(update={"filter": filter})
    return Quota(unit="seconds", min=low and low * 60, max=high and high * 60, filter=filter, words=words)


def _filter(condition: Condition, library: Library) -> Filter:
    name, field = condition.field, FIELDS[condition.field]
    period = _period(condition)
    if name == "last_played" and period and not (condition.top or condition.top_artists):
        # Counting plays lets in the tracks that were never played, which have no last play to compare.
        return _filter(condition.model_copy(update={"field": "plays", "min": 1, "max": None}), library)
    during = period if isinstance(field, CountField) else None
    filter: Filter
    if n := condition.top or condition.top_artists:
        filter = Top(
            field=name, n=abs(n), lowest=n < 0, per="track" if condition.top else "artist", during=during
        )
    elif isinstance(field, FlagField):
        return Flag(field=name, value=not condition.negate)
    elif isinstance(field, NameField):
        filter = Is(field=name, values=_names(condition, library))
    elif isinstance(field, DateField):
        filter = When(field=name, period=_needed(period, "since, until or days"))
    else:
        filter = _range(condition, during)
    if condition.negate and isinstance(filter, Range) and during and (filter.min, filter.max) == (1, None):
        return Range(field=name, max=0, during=during)
    return Not(filter=filter) if condition.negate else filter


def _range(condition: Condition, during: Period | None) -> Range:
    low, high = condition.min, condition.max
    if condition.field == "tempo" and low and low == high:
        low, high = low * (1 - _TEMPO_TOLERANCE), low * (1 + _TEMPO_TOLERANCE)
    if during and low is None and high is None:
        low = 1
    return Range(field=condition.field, min=low, max=high, during=during)


def _period(condition: Condition) -> Period | None:
    if not (condition.since or condition.until or condition.days):
        return None
    return Period(since=condition.since, until=condition.until, last_days=condition.days or None)


def _names(condition: Condition, library: Library) -> tuple[str, ...]:
    """A name that the library lacks stays as written, so that its rule still binds."""
    given = [_needed(name.strip(), "names") for name in _needed(condition.names, "names")]
    found: Iterable[Iterable[str]] = [given]
    if condition.field == "genre":
        catalogue = Catalogue(library)
        found = map(catalogue.genre_and_kin if condition.negate else catalogue.genre, map(fold, given))
    elif field := _LOOKED_UP.get(condition.field):
        found = (resolve(field, name, library) or (name,) for name in given)
    return tuple(dict.fromkeys(chain.from_iterable(found)))


def _joined(filters: list[Filter], either: bool) -> Filter | None:
    if len(filters) < 2:
        return filters[0] if filters else None
    return AnyOf(filters=tuple(filters)) if either else AllOf(filters=tuple(filters))


def _exempt(filters: list[Filter]) -> tuple[str, ...]:
    banned = [filter.filter for filter in filters if isinstance(filter, Not)]
    artists = [filter for filter in banned if isinstance(filter, Is) and filter.field == "artist"]
    if len(artists) < len(filters):
        raise ValueError("here `where` may only negate artists; to limit one artist, use count")
    return tuple(name for filter in artists for name in filter.values)


def _whole(number: float | None) -> int:
    if number is None or number != int(number):
        raise ValueError("it needs a whole number")
    return int(number)


def _needed(value: T | None, what: str) -> T:
    if not value:
        raise ValueError(f"it needs {what}")
    return value
