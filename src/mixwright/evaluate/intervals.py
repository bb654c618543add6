"""Estimates with 95% intervals. Where there is nothing to measure, there is no estimate."""

from collections.abc import Sequence
from math import sqrt
from statistics import NormalDist, fmean, stdev

from mixwright.mix import sequential
from mixwright.spec.filters import Value

_Z = NormalDist().inv_cdf(0.975)


class Estimate(Value):
    value: float
    low: float
    high: float
    n: int

    @property
    def percent(self) -> str:
        return f"{self.value:.0%} ({self.low:.0%} to {self.high:.0%})"


def wilson(successes: int, trials: int) -> Estimate | None:
    """A proportion, with Wilson's score interval."""
    if not trials:
        return None
    low, high = sequential.wilson(successes, trials)
    return Estimate(value=successes / trials, low=low, high=high, n=trials)


def mean(values: Sequence[float]) -> Estimate | None:
    """A mean, with the normal interval from its standard error. One value gives an interval of no width."""
    if not values:
        return None
    centre = fmean(values)
    half = _Z * stdev(values) / sqrt(len(values)) if len(values) > 1 else 0
    return Estimate(value=centre, low=centre - half, high=centre + half, n=len(values))
