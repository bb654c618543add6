"""The independent scorer: how well an artist fits the sources, from evidence that no proposer controls.

Artists are known by any stable key, such as an MBID.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from math import hypot
from statistics import median
from typing import NamedTuple

USUAL_REACH = 0.3
LONG_REACH = 0.45
DEFAULT_GATE = 0.2


class Taste(NamedTuple):
    """One source: a weight for each of its artists. Only the weights' proportions matter."""

    name: str
    weights: Mapping[str, float]


@dataclass(frozen=True)
class Evidence:
    """What the open services said. Any part may lack any artist."""

    neighbours: Mapping[str, Mapping[str, float]] = field(default_factory=dict)
    tags: Mapping[str, Mapping[str, float]] = field(default_factory=dict)
    listeners: Mapping[str, int] = field(default_factory=dict)
    names: Mapping[str, str] = field(default_factory=dict)


class Score(NamedTuple):
    value: float
    by_source: tuple[float, ...]
    familiar: bool
    why: str


class Scores:
    def __init__(self, tastes: Sequence[Taste], evidence: Evidence, reach: float = USUAL_REACH) -> None:
        self._tastes, self._evidence = tastes, evidence
        self._values = [_values(taste.weights, evidence, reach) for taste in tastes]

    def value(self, artist: str) -> float:
        return max((values.get(artist, 0) for values in self._values), default=0)

    def ranked(self, count: int) -> list[str]:
        new = {a for values in self._values for a in values} - {a for t in self._tastes for a in t.weights}
        return sorted(new, key=lambda artist: (-self.value(artist), artist))[:count]

    def of(self, artist: str) -> Score:
        by_source = tuple(values.get(artist, 0) for values in self._values)
        if not any(by_source):
            return Score(0, by_source, False, "")
        taste = self._tastes[by_source.index(max(by_source))]
        if artist in taste.weights:
            return Score(max(by_source), by_source, True, f"by an artist in {taste.name}")
        seeds = [seed for seed in taste.weights if artist in self._evidence.neighbours.get(seed, ())]
        names = ", ".join(self._evidence.names.get(seed, seed) for seed in seeds[:2])
        return Score(max(by_source), by_source, False, f"shares listeners with {names} in {taste.name}")


def lists_wanted(tastes: Sequence[Taste], evidence: Evidence, count: int) -> list[str]:
    places = sorted(
        (place, artist)
        for taste in tastes
        for place, artist in enumerate(sorted(taste.weights, key=lambda a: (-taste.weights[a], a)))
    )
    return list(dict.fromkeys(a for _, a in places if a not in evidence.neighbours))[:count]


def facts_wanted(tastes: Sequence[Taste], evidence: Evidence) -> list[str]:
    seeds = [a for taste in tastes for a in taste.weights if a in evidence.neighbours]
    return list(dict.fromkeys([*seeds, *Scores(tastes, Evidence(evidence.neighbours)).ranked(300)]))


def _values(weights: Mapping[str, float], evidence: Evidence, reach: float) -> dict[str, float]:
    length = hypot(*(weights[seed] for seed in weights if evidence.neighbours.get(seed)))
    support: dict[str, float] = defaultdict(float)
    for seed, weight in weights.items():
        neighbours = evidence.neighbours.get(seed, {})
        top = max(neighbours.values(), default=0)
        for artist, score in neighbours.items():
            support[artist] += weight / length * score / top
    usual = median(_known(weights, evidence.listeners) or [1])
    raw = {a: s * (usual / (evidence.listeners.get(a) or usual)) ** reach for a, s in support.items()}
    heaviest = max(weights.values(), default=0)
    return {a: r / (r + 0.5) for a, r in raw.items()} | {a: 0.8 * w / heaviest for a, w in weights.items()}


def _known(artists: Iterable[str], listeners: Mapping[str, int]) -> list[int]:
    return [listeners[artist] for artist in artists if listeners.get(artist)]
