"""The statistics of verdicts: an interval for a like rate, and a test that may be read at any time."""

from collections.abc import Sequence
from math import exp, lgamma, log, sqrt
from typing import NamedTuple

DECISIVE = 20
"""Two equal policies ever reach this e-value in at most one trial in twenty (Ville's inequality)."""
_PRIOR = 4
_Z = 1.96


class Comparison(NamedTuple):
    pairs: int
    first_ahead: int
    """Pairs in which only the first policy's pick was liked."""
    second_ahead: int
    e_value: float

    @property
    def decided(self) -> bool:
        return self.e_value >= DECISIVE


def compare(pairs: Sequence[tuple[bool, bool]]) -> Comparison:
    """Each pair says whether each policy's pick was liked. The count stops at the pair that decides."""
    state = Comparison(0, 0, 0, 1.0)
    for one, other in pairs:
        ahead, behind = state.first_ahead + (one > other), state.second_ahead + (other > one)
        state = Comparison(state.pairs + 1, ahead, behind, e_value(ahead, behind))
        if state.decided:
            break
    return state


def e_value(wins: int, losses: int) -> float:
    """How much likelier the split is under a Beta(4, 4) mixture of coins than under a fair one."""
    mixture = _log_beta(_PRIOR + wins, _PRIOR + losses) - _log_beta(_PRIOR, _PRIOR)
    return exp(mixture + (wins + losses) * log(2))


def wilson(hits: int, total: int) -> tuple[float, float]:
    """The 95% interval of a share."""
    centre = (hits + _Z**2 / 2) / (total + _Z**2)
    spread = _Z * sqrt(hits * (total - hits) / total + _Z**2 / 4) / (total + _Z**2)
    return max(0.0, centre - spread), min(1.0, centre + spread)


def _log_beta(a: float, b: float) -> float:
    return lgamma(a) + lgamma(b) - lgamma(a + b)
