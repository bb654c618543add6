"""Within the ranges that the rules allow, come close to the figures that they name."""

from collections.abc import Iterator, Sequence
from math import ceil, floor, inf
from typing import NamedTuple

import numpy as np

from mixwright.assemble.defaults import SIZE, is_size
from mixwright.assemble.flow import arc_heights
from mixwright.assemble.highs import Failure
from mixwright.assemble.placing import Selection
from mixwright.assemble.pool import OUT_OF_REACH, Pool
from mixwright.assemble.pricing import best
from mixwright.assemble.programme import sizes_allowed
from mixwright.assemble.search import extreme
from mixwright.music.columns import Floats
from mixwright.spec.filters import Range
from mixwright.spec.model import Arc
from mixwright.spec.rules import Quota, Rule

CLOSE_SECONDS = 30
_ARC_ENDS = 0.25
_ARC_SPREADS = 1.6
_ARC_NEEDS_TRACKS = 5


class Aim(NamedTuple):
    """The playlist's size, in tracks or in seconds."""

    amount: float
    timed: bool
    tracks: int
    """About how many tracks that is."""

    def within(self, slack: float) -> Quota:
        low = max(self.amount - slack, 0)
        return Quota(unit="seconds" if self.timed else "tracks", min=low, max=self.amount + slack)

    @property
    def closely(self) -> Quota:
        return self.within(CLOSE_SECONDS / 2 if self.timed else 0)


def aim_of(pool: Pool, rules: Sequence[Rule]) -> Aim:
    sizes = [rule for rule in rules if isinstance(rule, Quota) and is_size(rule)]
    counts = [rule for rule in sizes if rule.unit == "tracks"]
    least, most = sizes_allowed([rule for rule in rules if rule.origin != "default"])
    if times := [rule for rule in sizes if rule.unit == "seconds"]:
        seconds = _figure(times)
        natural = round(seconds / pool.usual_seconds(pool.eligible(rules)))
        tracks = max(min(natural, most), least)
        # "20 songs, under 2 hours" is not a call for six-minute songs.
        is_only_a_limit = not any(rule.min for rule in times) or all(rule.max is None for rule in times)
        if not (is_only_a_limit and counts and tracks != natural):
            return Aim(seconds, True, tracks)
    else:
        tracks = max(min(ceil(_figure(counts)) if counts else SIZE, most), least)
    return Aim(tracks, False, tracks)


def _figure(quotas: Sequence[Quota]) -> float:
    low = max(quota.min or 0 for quota in quotas)
    high = min(inf if quota.max is None else quota.max for quota in quotas)
    implied = low if high == inf else (low + high) / 2 if low else high
    return min(max(next((quota.aim for quota in quotas if quota.aim), implied), low), high, OUT_OF_REACH)


def fallbacks(pool: Pool, rules: Sequence[Rule], aim: Aim) -> Iterator[Quota]:
    """Sizes to try in turn, the nearest to the aim first."""
    yield aim.closely
    amounts = np.nan_to_num(pool.seconds) / CLOSE_SECONDS if aim.timed else np.ones(len(pool))
    unit = aim.closely.unit
    if aim.timed:
        yield aim.within(CLOSE_SECONDS)
    nearest = []
    for sign, side in ((1, Quota(unit=unit, max=aim.amount)), (-1, Quota(unit=unit, min=aim.amount))):
        found = extreme(pool, [*rules, side], sign * amounts)
        if not isinstance(found, Failure):
            nearest.append(abs(_amount(pool, found, aim) - aim.amount))
    if nearest:
        yield aim.within(min(nearest) + (CLOSE_SECONDS if aim.timed else 0))


def _amount(pool: Pool, selection: Selection, aim: Aim) -> float:
    return float(pool.seconds[selection.rows].sum()) if aim.timed else len(selection.rows)


def part_aims(rules: Sequence[Rule]) -> Iterator[Quota]:
    """Narrow ranges for the quotas on part of the playlist that name a figure to come close to."""
    for rule in rules:
        if isinstance(rule, Quota) and rule.filter and rule.aim is not None:
            slack = CLOSE_SECONDS if rule.unit == "seconds" else 0
            low, high = max(rule.aim - slack, 0), rule.aim + slack
            if rule.unit == "tracks":
                low, high = floor(low), ceil(high)
            yield rule.model_copy(update={"min": low, "max": high})


def arc_range(pool: Pool, rules: Sequence[Rule], arc: Arc, fit: Floats, size: int) -> Iterator[Quota]:
    """Enough low, middling and high tracks for the arc to be heard, near the level of the best fits."""
    numbers = pool.values(arc.feature)
    rows = np.flatnonzero(pool.eligible(rules) & ~np.isnan(numbers))
    if size < _ARC_NEEDS_TRACKS or len(rows) < 2 * size:
        return
    lowest, highest = _without_tails(numbers[rows], 0.1)
    low, high = _without_tails(numbers[rows[best(fit[rows], 6 * size)]], 0.2)
    width = max(high - low, min(_ARC_SPREADS * numbers[rows].std(), highest - lowest))
    low = max(min((low + high - width) / 2, max(highest, high) - width), min(lowest, low))
    high = low + width
    heights = arc_heights(arc, size)
    bands = (
        (heights <= _ARC_ENDS, Range(field=arc.feature, max=low)),
        (heights >= 1 - _ARC_ENDS, Range(field=arc.feature, min=high)),
        (abs(heights - 0.5) < 0.5 - _ARC_ENDS, Range(field=arc.feature, min=low, max=high)),
    )
    for places, band in bands:
        if places.any() and width:
            yield Quota(min=ceil(0.6 * places.sum()), filter=band)


def _without_tails(numbers: Floats, tail: float) -> tuple[float, float]:
    # np.quantile would import numpy.ma, which costs more than assembling.
    ranked, cut = np.sort(numbers), int(tail * len(numbers))
    return float(ranked[cut]), float(ranked[-1 - cut])
