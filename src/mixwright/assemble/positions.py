"""The last resort for Place rules: a column for each track in each place. It is exact, but only for few."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import inf

import numpy as np

from mixwright.assemble.highs import Failure
from mixwright.assemble.placing import Selection
from mixwright.assemble.pool import Pool
from mixwright.assemble.pricing import best
from mixwright.assemble.programme import (
    ANYWHERE,
    Groups,
    Programme,
    Row,
    Sizes,
    cap_groups,
    columns_of,
    pinned_slots,
    quota_rows,
)
from mixwright.assemble.solving import solve_over
from mixwright.music.columns import Floats, Ints
from mixwright.spec.rules import Rule, Sorted, Spacing

_COLUMNS = 600
_NODES = 100


def place_exactly(pool: Pool, rules: Sequence[Rule], size: int, worth: Floats) -> Selection | Failure:
    """Where the pool is too large, only its best tracks are tried, and a failure then proves nothing."""
    if size * size > _COLUMNS:
        return Failure.UNDECIDED
    slots = np.full(size, ANYWHERE)
    eligible = pool.eligible(rules)
    allowed = [eligible & pool.sortable(rules) for _ in range(size)]
    for number, slot in enumerate(pinned_slots(pool, rules, Sizes(size, size)), 1):
        for place in slot.places:
            slots[place], allowed[place] = number, eligible & slot.allowed
    if not all(mask.any() for mask in allowed):
        return Failure.IMPOSSIBLE
    tracks, places = columns_of(allowed)
    programme_size = len(tracks)
    shortlist = np.concatenate(
        [
            (here := np.flatnonzero(places == p))[best(worth[tracks[here]], _COLUMNS // size)]
            for p in range(size)
        ]
    )
    tracks, places = tracks[shortlist], places[shortlist]
    rows = (
        *quota_rows(pool, rules, Sizes(size, size), tracks),
        *(Row((places == place).astype(float), 1, 1) for place in range(size)),
        *_sorted_rows(pool, rules, tracks, places, np.flatnonzero(slots == ANYWHERE)),
    )
    groups = (*cap_groups(pool, rules, repeats=True), *_spacing_groups(pool, rules, places, size))
    columns = np.arange(len(tracks))
    chosen = solve_over(
        Programme(tracks, places, rows, groups), worth[tracks], columns, columns[:0], inf, _NODES
    )
    if isinstance(chosen, Failure):
        return chosen if len(tracks) == programme_size else Failure.UNDECIDED
    return Selection(tracks[chosen], slots)


def _sorted_rows(pool: Pool, rules: Sequence[Rule], tracks: Ints, places: Ints, free: Ints) -> Iterator[Row]:
    for rule in (rule for rule in rules if isinstance(rule, Sorted)):
        ranks = np.unique(pool.sort_key(rule)[tracks], return_inverse=True)[1].astype(float)
        for earlier, later in pairwise(free):
            yield Row(ranks * (places == later) - ranks * (places == earlier), 0, inf)


def _spacing_groups(pool: Pool, rules: Sequence[Rule], places: Ints, size: int) -> Iterator[Groups]:
    for rule in (rule for rule in rules if isinstance(rule, Spacing)):
        once = pool.limits("artist", 1, rule.exempt)
        for start in range(max(size - rule.gap, 1)):
            yield Groups(pool.members("artist"), once, (places >= start) & (places <= start + rule.gap))
