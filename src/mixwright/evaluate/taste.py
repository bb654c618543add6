"""Does the mix's scorer find the artists that unseen listeners really have? Beside popularity and EASE."""

import sys
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from statistics import fmean
from typing import Literal

import numpy as np
from pydantic import BaseModel

from mixwright.app.progress import Report, unreported
from mixwright.errors import MixwrightError
from mixwright.evaluate.intervals import mean
from mixwright.evaluate.listening import FEWEST_ARTISTS, Case, Training, read_hetrec, split
from mixwright.mix.evidence import LONG_REACH, Evidence, Scores, Taste, facts_wanted, lists_wanted
from mixwright.music.columns import Floats, Mask

TOP = 10
FIRST_RUN_LISTS = 25
"""A live run fetches 30 neighbour lists, and keeps a few of those for candidates."""

# Each is the best by nDCG on the seeds that the scorer was tuned on.
_EASE_RIDGE = 100
_DISCOUNTED_RIDGE, _DISCOUNT = 200, 0.3
_GAINS = 1 / np.log2(np.arange(2, TOP + 2))

Ranking = Sequence[int]


class Measures(BaseModel):
    ndcg: float
    ndcg_margin: float
    """Half the width of the 95% interval over listeners."""
    tail_recall: float | None
    """None where no listener hid an artist from the long tail."""


class TasteReport(BaseModel):
    status: Literal["ok"] = "ok"
    seed: int
    training_listeners: int
    unseen_listeners: int
    methods: dict[str, Measures]


def evaluate_taste(folder: Path, seed: int, report: Report = unreported) -> TasteReport:
    training, cases = split(read_hetrec(folder), seed)
    if not cases or not len(training.heard):
        raise MixwrightError(
            f"{folder} has too few listeners with {FEWEST_ARTISTS} or more artists. Use a larger set."
        )
    mix = SimulatedMix(training)
    ours = []
    for case in cases:
        ours.append(mix.rankings(case))
        report("Listeners", len(ours), len(cases))
    rankings = {name: [ranked[name] for ranked in ours] for name in ours[0]} | baselines(training, cases)
    return TasteReport(
        seed=seed,
        training_listeners=len(training.heard),
        unseen_listeners=len(cases),
        methods={name: measure(ranked, cases, training.tail) for name, ranked in rankings.items()},
    )


class SimulatedMix:
    """The live scorer, given only what it asks for: after one run's calls, and once its cache is full."""

    def __init__(self, training: Training) -> None:
        self._training = training
        self._neighbours = cache(lambda artist: training.neighbours(int(artist)))

    def rankings(self, case: Case) -> dict[str, Ranking]:
        # Every method sees the same thing: which artists, and not how often.
        tastes = [Taste("revealed", dict.fromkeys(map(str, case.revealed.tolist()), 1.0))]
        first = self.fetch(tastes, Evidence(), FIRST_RUN_LISTS)
        seeds_listed = self.fetch(tastes, first, max(0, len(case.revealed) - FIRST_RUN_LISTS))
        settled = self.fetch(tastes, seeds_listed, sys.maxsize)
        scores = {
            "mixwright": Scores(tastes, settled),
            "mixwright_far": Scores(tastes, settled, LONG_REACH),
            "mixwright_first_run": Scores(tastes, first),
        }
        return {name: list(map(int, scored.ranked(TOP))) for name, scored in scores.items()}

    def fetch(self, tastes: Sequence[Taste], known: Evidence, list_calls: int) -> Evidence:
        wanted = lists_wanted(tastes, known, list_calls)
        lists = {**known.neighbours, **{artist: self._neighbours(artist) for artist in wanted}}
        artists = [*known.listeners, *facts_wanted(tastes, Evidence(lists))]
        return Evidence(
            lists,
            {artist: tags for artist in artists if (tags := self._training.tags.get(int(artist)))},
            {artist: self._training.listeners.item(int(artist)) for artist in artists},
        )


def baselines(training: Training, cases: Sequence[Case]) -> dict[str, list[Ranking]]:
    revealed = np.zeros((len(cases), len(training.listeners)), bool)
    for row, case in enumerate(cases):
        revealed[row, case.revealed] = True
    discount = np.maximum(training.listeners, 1) ** _DISCOUNT
    return {
        "ease": _top(ease(training.heard, revealed, _EASE_RIDGE), revealed),
        "ease_discounted": _top(ease(training.heard, revealed, _DISCOUNTED_RIDGE) / discount, revealed),
        "popularity": _top(training.listeners.astype(np.float64), revealed),
    }


def ease(heard: Mask, revealed: Mask, ridge: float) -> Floats:
    """EASE's scores (Steck, 2019) for the artists that each row has not revealed.

    It is exact over all artists: by Woodbury's identity only a listener-by-listener matrix is inverted.
    """
    plays = heard.astype(np.float32)
    solved = np.linalg.inv(plays @ plays.T + ridge * np.eye(len(plays))).astype(np.float32) @ plays
    scores = (revealed.astype(np.float32) @ plays.T) @ solved
    return np.asarray(scores / (1 - np.einsum("ua,ua->a", plays, solved)), np.float64)


def measure(rankings: Sequence[Ranking], cases: Sequence[Case], tail: Mask) -> Measures:
    """Means over listeners. A hidden artist whom no training listener has still counts as a miss."""
    ndcgs, recalls = [], []
    for ranking, case in zip(rankings, cases, strict=True):
        hits = np.isin(ranking, case.hidden)
        ndcgs.append(float(_GAINS[: len(hits)] @ hits / _GAINS[: len(case.hidden)].sum()))
        if len(rare := case.hidden[tail[case.hidden]]):
            recalls.append(float(np.isin(rare, ranking).mean()))
    ndcg, recall = mean(ndcgs), fmean(recalls) if recalls else None
    assert ndcg, "there is at least one case"
    return Measures(ndcg=ndcg.value, ndcg_margin=ndcg.high - ndcg.value, tail_recall=recall)


def _top(scores: Floats, revealed: Mask) -> list[Ranking]:
    ranked = np.argsort(np.where(revealed, np.inf, -scores), axis=1, kind="stable")[:, :TOP]
    return list(ranked.tolist())
