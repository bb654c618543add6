"""Setting the gate for one listener: hide some of their artists, and see what tells them from decoys."""

from collections.abc import Sequence
from dataclasses import replace
from math import log
from typing import NamedTuple

import numpy as np

from mixwright.mix.evidence import DEFAULT_GATE, USUAL_REACH, Evidence, Scores, Taste

FOLDS = 5
FEWEST_ARTISTS = 15
DECOYS_PASSING = 0.2
LOWEST_GATE = DEFAULT_GATE / 2
HIGHEST_GATE = 0.7


class Calibration(NamedTuple):
    gate: float
    hidden: int
    """How many of the listener's artists were hidden and scored, each beside one decoy."""
    auc: float
    """How often a hidden artist outscores a decoy. Chance is 0.5."""
    popularity_auc: float
    """The same for listener counts alone: near 0.5 when the decoys are well matched."""
    hidden_passing: float
    decoys_passing: float


def calibrate(
    tastes: Sequence[Taste], evidence: Evidence, reach: float = USUAL_REACH, seed: int = 0
) -> Calibration | None:
    """Hide each fifth of the artists in turn. None where too few have a listener count and a decoy."""
    pairs = match_decoys(tastes, evidence, seed)
    if len(pairs) < FEWEST_ARTISTS:
        return None
    scored = []
    for fold in range(FOLDS):
        hidden = {artist: pairs[artist] for artist in list(pairs)[fold::FOLDS]}
        shown = [Taste(t.name, {a: w for a, w in t.weights.items() if a not in hidden}) for t in tastes]
        # We hold the hidden artists' lists only because they are the listener's, which would give them away.
        judged = {*hidden, *hidden.values()}
        lists = {artist: listed for artist, listed in evidence.neighbours.items() if artist not in judged}
        scores = Scores(shown, replace(evidence, neighbours=lists), reach)
        scored += [(scores.value(artist), scores.value(decoy)) for artist, decoy in hidden.items()]
    mine, decoys = np.array(scored).T
    # A gate at the decoys' own score would pass every decoy that ties with it.
    above_decoys = np.quantile(decoys, 1 - DECOYS_PASSING, method="higher") + 0.001
    # Where decoys fit as well as the listener's own artists, they are no reason to shut both out.
    below_mine = np.median(mine) - 0.001
    gate = round(float(np.clip(min(above_decoys, below_mine), LOWEST_GATE, HIGHEST_GATE)), 3)
    counts = [[evidence.listeners[artist] for artist in side] for side in (pairs, pairs.values())]
    return Calibration(
        gate=gate,
        hidden=len(pairs),
        auc=auc(mine.tolist(), decoys.tolist()),
        popularity_auc=auc(*counts),
        hidden_passing=float(np.mean(mine >= gate)),
        decoys_passing=float(np.mean(decoys >= gate)),
    )


def auc(higher: Sequence[float], lower: Sequence[float]) -> float:
    """The share of pairs in the expected order. A tie counts half."""
    ordered = np.sort(lower)
    beaten = ordered.searchsorted(higher, "left") + ordered.searchsorted(higher, "right")
    return float(beaten.mean() / 2 / len(ordered))


def match_decoys(tastes: Sequence[Taste], evidence: Evidence, seed: int = 0) -> dict[str, str]:
    """For each artist of the sources, in random order, the outsider with the nearest listener count.

    A decoy serves once, and only within a factor of two. A fair test needs the decoys' tags too.
    """
    random = np.random.default_rng(seed)
    own = {artist for taste in tastes for artist in taste.weights}
    artists, others = sorted(own & evidence.listeners.keys()), sorted(evidence.listeners.keys() - own)
    random.shuffle(artists)
    random.shuffle(others)
    free = np.log1p([evidence.listeners[other] for other in others])
    pairs = {}
    for artist in artists[: len(others)]:
        distances = np.abs(free - np.log1p(evidence.listeners[artist]))
        nearest = int(distances.argmin())
        if distances[nearest] <= log(2):
            pairs[artist] = others[nearest]
            free[nearest] = np.inf
    return pairs
