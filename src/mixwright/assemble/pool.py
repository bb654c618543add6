"""The library as the solver asks about it. Each filter is matched once, however many searches follow."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np

from mixwright.music.columns import Floats, Ints, Mask
from mixwright.music.library import Library
from mixwright.spec.filters import Filter
from mixwright.spec.matching import Basis, Truth, artist_codes, match, values
from mixwright.spec.rules import Only, Quota, Rule, Sorted

OUT_OF_REACH = 10**10
"""More tracks or seconds than any playlist has."""

_USUAL_SECONDS = 210.0


class Members(NamedTuple):
    """The groups that each track is in: those of track i are `groups[starts[i]:starts[i + 1]]`."""

    starts: Ints
    groups: Ints

    @classmethod
    def one_each(cls, groups: Ints) -> "Members":
        return cls(np.arange(len(groups) + 1), groups)

    @property
    def group_count(self) -> int:
        return int(self.groups.max(initial=-1)) + 1

    def of(self, rows: Ints) -> tuple[Ints, Ints]:
        """Every membership of these tracks, as an index into `rows` and a group."""
        sizes = self.starts[rows + 1] - self.starts[rows]
        owners = np.repeat(np.arange(len(rows)), sizes)
        offsets = np.arange(len(owners)) - (sizes.cumsum() - sizes)[owners]
        return owners, self.groups[self.starts[rows][owners] + offsets]

    def totals(self, per_group: Floats) -> Floats:
        running = np.append(0.0, per_group[self.groups].cumsum())
        return np.diff(running[self.starts])


class Pool:
    def __init__(self, library: Library, basis: Basis) -> None:
        self.library = library
        self.basis = basis
        self.seconds: Floats = library.numbers["duration_ms"] / 1000
        everything = np.ones(len(library), bool)
        self._truths: dict[Filter | None, Truth] = {None: Truth(everything, ~everything)}
        self._values: dict[str, Floats] = {}

    def __len__(self) -> int:
        return len(self.seconds)

    def truth(self, filter: Filter | None) -> Truth:
        if filter is not None and filter not in self._truths:
            self._truths[filter] = match(filter, self.library, self.basis)
        return self._truths[filter]

    def eligible(self, rules: Iterable[Rule]) -> Mask:
        """The tracks that no rule shuts out. A default shuts out only those known to break it."""
        allowed = np.ones(len(self), bool)
        for rule in rules:
            if isinstance(rule, Only):
                truth = self.truth(rule.filter)
                allowed &= ~truth.no if rule.origin == "default" else truth.yes
            elif isinstance(rule, Quota) and rule.unit == "seconds":
                allowed &= self.truth(rule.filter).no | ~np.isnan(self.seconds)
        return allowed

    def sortable(self, rules: Iterable[Rule]) -> Mask:
        known = np.ones(len(self), bool)
        for rule in rules:
            if isinstance(rule, Sorted):
                known &= ~np.isnan(self.sort_key(rule))
        return known

    def sort_key(self, rule: Sorted) -> Floats:
        return -self.values(rule.field) if rule.descending else self.values(rule.field)

    def values(self, field: str) -> Floats:
        if field not in self._values:
            self._values[field] = values(field, self.library)
        return self._values[field]

    def members(self, per: str) -> Members:
        artists = self.library.artists
        if per == "artist":
            return Members(artists.starts, artists.values)
        if per == "lead_artist":
            credited = artists.sizes > 0
            return Members(np.append(0, credited.cumsum()), artists.first[credited])
        return Members.one_each(self.library.album if per == "album" else self.library.song)

    def limits(self, per: str, most: float, exempt: Sequence[str] = ()) -> Floats:
        """How many tracks each group of `members(per)` may have."""
        most = float(most) if most < OUT_OF_REACH else np.inf
        if per in ("album", "song"):
            return np.full(self.members(per).group_count, most)
        limits = np.full(len(self.library.artists.keys), most)
        limits[artist_codes(exempt, self.library)] = np.inf
        return limits

    def songs(self, tracks: Mask) -> int:
        return int(np.count_nonzero(np.bincount(self.library.song[tracks])))

    def usual_seconds(self, tracks: Mask) -> float:
        known = self.seconds[tracks & (self.seconds > 0)]
        return float(known.mean()) if len(known) else _USUAL_SECONDS

    def draw(self, seed: int) -> Floats:
        """A number from 0 to 1 for each song, fixed by the seed and the song's URIs (SplitMix64)."""
        mixed = self.library.song_hashes + np.uint64(seed * 0x9E3779B97F4A7C15 % 2**64)
        for shift, factor in ((30, 0xBF58476D1CE4E5B9), (27, 0x94D049BB133111EB)):
            mixed = (mixed ^ (mixed >> np.uint64(shift))) * np.uint64(factor)
        fractions: Floats = (mixed >> np.uint64(11)).astype(np.float64) / 2**53
        return fractions[self.library.song]

    @cached_property
    def indifferent(self) -> Floats:
        """Worth for searches that only ask whether a playlist exists. Exact ties would slow them."""
        return self.draw(0)
