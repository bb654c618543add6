"""Which tracks match a filter. A track with unknown values neither matches nor fails to."""

from collections.abc import Iterable, Iterator
from datetime import datetime, time
from functools import cached_property
from math import inf
from typing import NamedTuple

import numpy as np
from pydantic import AwareDatetime

from mixwright.music.columns import Floats, Ints, Mask
from mixwright.music.library import Library
from mixwright.music.names import fold_artist
from mixwright.spec.fields import FIELDS, CountField, NameField, NumberField
from mixwright.spec.filters import (
    AllOf,
    AnyOf,
    Exactly,
    Filter,
    Flag,
    Is,
    Not,
    Period,
    Range,
    Top,
    Value,
    When,
    leaves,
)
from mixwright.spec.rules import Rule, filter_of

DAY = 86_400


class Ranking(Value):
    top: Top
    members: tuple[str, ...]
    """Track URIs, or artists' names."""


class Basis(Value):
    """What moving rules meant at one moment: the time, and who was in each top N.

    A Run keeps it, so that its tracks can be judged again after the clock and the library have moved on.
    """

    now: AwareDatetime
    rankings: tuple[Ranking, ...] = ()

    @cached_property
    def members(self) -> dict[Top, tuple[str, ...]]:
        return {ranking.top: ranking.members for ranking in self.rankings}


class Truth(NamedTuple):
    yes: Mask
    no: Mask


def settle(rules: Iterable[Rule], library: Library, now: datetime) -> Basis:
    rankings: dict[Top, Ranking] = {}
    for top in dict.fromkeys(top for rule in rules for top in _tops(filter_of(rule))):
        inner = Basis(now=now, rankings=tuple(rankings[each] for each in _tops(top.among)))
        rankings[top] = Ranking(top=top, members=_rank(top, library, inner))
    return Basis(now=now, rankings=tuple(rankings.values()))


def match(filter: Filter, library: Library, basis: Basis) -> Truth:
    match filter:
        case Not():
            inner = match(filter.filter, library, basis)
            return Truth(inner.no, inner.yes)
        case AllOf() | AnyOf():
            yes, no = zip(*(match(part, library, basis) for part in filter.filters), strict=True)
            if isinstance(filter, AllOf):
                return Truth(np.all(yes, axis=0), np.any(no, axis=0))
            return Truth(np.any(yes, axis=0), np.all(no, axis=0))
        case Range():
            low = -inf if filter.min is None else filter.min
            high = inf if filter.max is None else filter.max
            return _between(filter.field, library, low, high, window(filter.during, basis.now))
        case When():
            return _between(filter.field, library, *window(filter.period, basis.now))
        case Flag():
            return _between(filter.field, library, filter.value, filter.value)
        case _:
            named = _named(filter, library, basis)
            return Truth(named, ~named)


def window(period: Period | None, now: datetime) -> tuple[float, float]:
    """A period in Unix seconds, with its days in the time zone of `now`."""
    starts, ends = [-inf], [inf]
    if period and period.since:
        starts.append(datetime.combine(period.since, time.min, now.tzinfo).timestamp())
    if period and period.last_days:
        starts.append(now.timestamp() - period.last_days * DAY)
    if period and period.until:
        ends.append(datetime.combine(period.until, time.max, now.tzinfo).timestamp())
    if period and period.until_days_ago:
        ends.append(now.timestamp() - period.until_days_ago * DAY)
    return max(starts), min(ends)


def values(name: str, library: Library, during: tuple[float, float] = (-inf, inf)) -> Floats:
    """A field as numbers, with NaN for unknown. A name's number is its place in the alphabet."""
    field = FIELDS[name]
    if isinstance(field, CountField):
        events = field.column(library)
        return events.count((events.values >= during[0]) & (events.values <= during[1])).astype(float)
    if isinstance(field, NameField):
        labels = field.column(library)
        places = np.unique(np.array(labels.keys.all, object), return_inverse=True)[1]
        return np.append(places, np.nan)[labels.first]
    return field.column(library)


def missing(name: str, library: Library) -> Mask:
    """The tracks for which a field is unknown."""
    field = FIELDS[name]
    if isinstance(field, NameField):
        return field.column(library).sizes < 1 if field.may_be_missing else np.zeros(len(library), bool)
    if isinstance(field, CountField):
        return np.full(len(library), not len(field.column(library).values))
    return np.isnan(field.column(library))


def artist_codes(names: Iterable[str], library: Library) -> list[int]:
    return library.artists.codes_of(list(map(fold_artist, names)))


def _between(
    name: str, library: Library, low: float, high: float, during: tuple[float, float] = (-inf, inf)
) -> Truth:
    numbers = values(name, library, during)
    yes, no = (numbers >= low) & (numbers <= high), (numbers < low) | (numbers > high)
    field = FIELDS[name]
    if isinstance(field, NumberField) and field.at_most:
        bound = field.at_most(library)
        yes |= (bound <= high) & (low == -inf)
        no |= bound < low
    return Truth(yes, no)


def _named(filter: Is | Exactly | Top, library: Library, basis: Basis) -> Mask:
    if isinstance(filter, Exactly):
        return _with_uris(filter.uris, library)
    if isinstance(filter, Top):
        members = basis.members[filter]
        if filter.per == "artist":
            return library.artists.having(artist_codes(members, library))
        return _with_uris(members, library)
    field = FIELDS[filter.field]
    assert isinstance(field, NameField)
    labels, wanted = field.column(library), [field.fold(value) for value in filter.values]
    if field.match == "phrase":
        codes = [code for phrase in wanted for code in labels.keys.with_phrase(phrase)]
    else:
        codes = labels.codes_of(wanted)
    return np.isin(labels.first, codes) if field.match == "lead" else labels.having(codes)


def _with_uris(uris: Iterable[str], library: Library) -> Mask:
    chosen = np.zeros(len(library), bool)
    chosen[list(library.rows_of(uris).values())] = True
    return chosen


def _tops(filter: Filter | None) -> Iterator[Top]:
    """Inner rankings come first, since the outer ones are drawn from them."""
    for leaf, _ in leaves(filter) if filter else ():
        if isinstance(leaf, Top):
            yield from _tops(leaf.among)
            yield leaf


def _rank(top: Top, library: Library, basis: Basis) -> tuple[str, ...]:
    numbers = values(top.field, library, window(top.during, basis.now))
    counted = isinstance(FIELDS[top.field], CountField)
    eligible = numbers > 0 if counted and not top.lowest else ~np.isnan(numbers)
    if top.among:
        eligible &= match(top.among, library, basis).yes
    direction = 1 if top.lowest else -1
    rows: Ints = np.flatnonzero(eligible)
    rows = rows[np.argsort(direction * numbers[rows], kind="stable")]
    if top.per == "track":
        # N songs, not N copies: the ranking ends where the next song would enter.
        firsts = np.sort(np.unique(library.song[rows], return_index=True)[1])
        end = firsts[top.n] if top.n < len(firsts) else len(rows)
        return tuple(library.uris.at(rows[:end]))
    # Copies share their plays, so one copy speaks for each take.
    rows = rows[np.unique(library.take[rows], return_index=True)[1]]
    artists = library.artists
    credited = np.isin(artists.rows, rows, kind="table")
    codes, amounts = artists.values[credited], numbers[artists.rows[credited]]
    tracks = np.bincount(codes)
    totals = np.bincount(codes, amounts) / (1 if counted or top.field == "liked" else tracks.clip(1))
    ranked = np.argsort(direction * totals, kind="stable")
    return tuple(artists.names[code] for code in ranked[tracks[ranked] > 0].tolist()[: top.n])
