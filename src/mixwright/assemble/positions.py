"""The last resort for Place rules: a programme with a column for each track in each place."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import inf

import numpy as np

from mixwright.assemble.highs import Failure
from mixwright.assemble.placing import Placing, Selection, distinct_sorts
from mixwright.assemble.pool import Pool
from mixwright.assemble.pricing import best
from mixwright.assemble.programme import (
    ANYWHERE,
    Groups,
    Programme,
    Row,
    Sizes,
    cap_groups,
    pinned_slots,
    quota_rows,
)
from mixwright.assemble.solving import solve, solve_over
from mixwright.music.columns import Floats, Ints, Mask
from mixwright.spec.rules import Rule, Sorted, Spacing

_COLUMNS = 600
_NODES = 100
_BANDED_TRACKS = 150
_BANDED_COLUMNS = 30_000
_CHAINED_TRACKS = 400


class Positions:
    def __init__(self, pool: Pool, rules: Sequence[Rule], size: int, worth: Floats) -> None:
        self.pool, self.rules, self.size, self.worth = pool, rules, size, worth
        self.sorts = distinct_sorts(rules)
        self.spacings = [rule for rule in rules if isinstance(rule, Spacing)]
        eligible = pool.eligible(rules)
        self.slots = np.full(size, ANYWHERE)
        self.sortable = np.flatnonzero(eligible & pool.sortable(rules))
        self.candidates = [self.sortable] * size
        for number, slot in enumerate(pinned_slots(pool, rules, Sizes(size, size)), 1):
            for place in slot.places:
                self.slots[place], self.candidates[place] = number, np.flatnonzero(eligible & slot.allowed)
        self.free = np.flatnonzero(self.slots == ANYWHERE)

    def exactly(self) -> Selection | Failure:
        """Where the pool is too large, only its best tracks are tried, and a failure then proves nothing."""
        if not all(map(len, self.candidates)):
            return Failure.IMPOSSIBLE
        if self.size**2 > _COLUMNS:
            return Failure.UNDECIDED
        programme = self._programme(self.candidates, _COLUMNS, self.sorts)
        columns = np.arange(len(programme.tracks))
        chosen = solve_over(programme, self.worth[programme.tracks], columns, columns[:0], inf, _NODES)
        if isinstance(chosen, Failure):
            return chosen if len(columns) == sum(map(len, self.candidates)) else Failure.UNDECIDED
        return Selection(programme.tracks[chosen], self.slots)

    def in_bands(self, near: Selection) -> Selection | None:
        """Give each place its own stretch of the sorted pool, which leaves only Spacing to be solved."""
        if not self.sorts or not len(self.free) or self.size > _BANDED_TRACKS:
            return None
        keys = (self.pool.indifferent, *map(self.pool.sort_key, reversed(self.sorts)))
        ranked = self.sortable[np.lexsort([key[self.sortable] for key in keys])]
        for cuts in self._cuts(ranked, near.rows[near.slots == ANYWHERE]):
            candidates = list(self.candidates)
            for place, band in zip(self.free, np.split(ranked, cuts), strict=True):
                candidates[place] = band
            programme = self._programme(candidates, _BANDED_COLUMNS, self.sorts[1:])
            chosen = solve(programme, self.worth[programme.tracks])
            if not isinstance(chosen, Failure):
                return Selection(programme.tracks[chosen], self.slots)
        return None

    def _cuts(self, ranked: Ints, chosen: Ints) -> Iterator[Ints]:
        """Around a well-spaced chain; else with equal shares of the busiest artist, or of all tracks."""
        busiest = int(np.bincount(self.pool.members("artist").of(chosen)[1], minlength=1).argmax())
        theirs = self.pool.library.artists.having([busiest])[ranked]
        worth = self.worth[ranked] + 2 * np.isin(ranked, chosen, kind="table")
        for at in (self._chain(ranked, worth, theirs), np.flatnonzero(theirs), np.arange(len(ranked))):
            if len(at):
                between = np.arange(1, len(self.free)) * len(at) / len(self.free) - 0.5
                yield np.interp(between, np.arange(len(at)), at).astype(np.int64) + 1

    def _chain(self, ranked: Ints, worth: Floats, wanted: Mask) -> Ints:
        """Indexes of well-spaced tracks, one for each free place. Empty if none is found.

        For each length and last track only the best chain is kept, which is exact for a gap of one.
        """
        some = best(worth + wanted, _CHAINED_TRACKS)
        placing = Placing(self.pool, self.spacings, Selection(ranked[some], np.full(len(some), ANYWHERE)))
        chains, totals = np.arange(len(some))[:, None], worth[some]
        needs = placing.needs_between(chains[:, 0])
        for _ in self.free[1:]:
            may_follow = np.less.outer(chains[:, -1], np.arange(len(some)))
            for back in range(1, min(placing.reach, chains.shape[1]) + 1):
                may_follow &= needs[chains[:, -back]] < back
            options = np.where(may_follow, totals[:, None], -inf)
            chains = np.column_stack([chains[options.argmax(axis=0)], np.arange(len(some))])
            totals = options.max(axis=0) + worth[some]
        found: Ints = some[chains[totals.argmax()]]
        return found if np.isfinite(totals.max()) else found[:0]

    def _programme(self, candidates: Sequence[Ints], columns: int, sorts: Sequence[Sorted]) -> Programme:
        shortlists = [rows[best(self.worth[rows], columns // self.size)] for rows in candidates]
        tracks = np.concatenate(shortlists)
        places = np.repeat(np.arange(self.size), list(map(len, shortlists)))
        rows = (
            *quota_rows(self.pool, self.rules, Sizes(self.size, self.size), tracks),
            *(Row((places == place).astype(float), 1, 1) for place in range(self.size)),
            *(row for rule in sorts for row in self._sorted_rows(rule, tracks, places)),
        )
        groups = (*cap_groups(self.pool, self.rules, repeats=True), *self._spacing_groups(places))
        return Programme(tracks, places, rows, groups)

    def _sorted_rows(self, rule: Sorted, tracks: Ints, places: Ints) -> Iterator[Row]:
        ranks = np.unique(self.pool.sort_key(rule)[tracks], return_inverse=True)[1].astype(float)
        for earlier, later in pairwise(self.free):
            yield Row(ranks * (places == later) - ranks * (places == earlier), 0, inf, counts=False)

    def _spacing_groups(self, places: Ints) -> Iterator[Groups]:
        for rule in self.spacings:
            once = self.pool.limits("artist", 1, rule.exempt)
            for start in range(max(self.size - rule.gap, 1)):
                yield Groups(
                    self.pool.members("artist"), once, (places >= start) & (places - start <= rule.gap)
                )
