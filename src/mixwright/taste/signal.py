"""One kind of evidence about every track, and how several make a score."""

from collections.abc import Callable, Collection, Iterable, Sequence
from typing import NamedTuple, TypeVar

import numpy as np

from mixwright.music.columns import Floats, Ints

T = TypeVar("T")

_MOST_REASONS = 3


class Signal(NamedTuple):
    values: Floats
    """From 0 to 1, for each row."""
    weight: float
    why: Callable[[int], str]
    """The evidence for one row, or "" where there is none worth telling."""
    is_essential: bool = False
    """Whether a track that lacks it is wrong however well the rest suits: "sad rap" has to be rap."""
    is_strict: bool = False
    """Whether a track far from it is wrong, even one by a famous artist in just the right genre."""


class Fit(NamedTuple):
    values: Floats
    """From 0 to 1, for each row of the library."""
    notes: tuple[str, ...]
    evidence: Sequence[Signal]
    taste: Signal
    shortfall: Callable[[Sequence[int], Collection[int]], Iterable[str]] = lambda rows, vouched: ()
    """A note if few of a playlist's rows fit. Those `vouched` for by other evidence count as fitting."""

    def why(self, row: int) -> str:
        """The best evidence about one track, with the listener's taste where there is little else."""
        reasons = dict.fromkeys(filter(None, (signal.why(row) for signal in self.evidence)))
        if len(reasons) < 2:
            reasons.setdefault(self.taste.why(row))
        return "; ".join(list(reasons)[:_MOST_REASONS])


def no_reason(row: int) -> str:
    return ""


def blend(signals: Sequence[Signal]) -> Floats:
    total = np.zeros(len(signals[0].values))
    for signal in signals:
        total += signal.weight * signal.values
    return total / sum(signal.weight for signal in signals)


def filled(numbers: Floats, unknown: float) -> Floats:
    return np.where(np.isnan(numbers), unknown, numbers)


def keep_highest(weights: dict[T, float], key: T, weight: float) -> None:
    weights[key] = max(weight, weights.get(key, 0))


def totals(groups: Ints, amounts: Floats, count: int) -> Floats:
    return np.bincount(groups, amounts, count).astype(np.float64, copy=False)


def highest(groups: Ints, amounts: Floats, count: int) -> Floats:
    """Each group's largest amount, and at least 0."""
    best = np.zeros(count)
    np.maximum.at(best, groups, amounts)
    return best
