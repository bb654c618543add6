"""Pairs of playlists, drawn from a stored evaluation."""

import secrets
from collections.abc import Iterator, Sequence
from statistics import fmean

from mixwright.app.workspace import Workspace
from mixwright.errors import MixwrightError
from mixwright.evaluate.results import Answer, Arm, Evaluation, load_evaluation
from mixwright.record.pairs import Entrant, Pair, Song
from mixwright.store.pairs import add_pairs, all_pairs

_MOST_TELLING_FIRST: tuple[Arm, ...] = ("curator", "one_shot", "solver", "greedy")


def pair_up(workspace: Workspace, result_id: str = "last", arms: Sequence[str] = ()) -> list[Pair]:
    """One stored pair for each case in which the two arms made different playlists."""
    evaluation = load_evaluation(workspace, result_id)
    drawn = list(_draw(evaluation, _two_arms(evaluation, arms)))
    if not drawn:
        raise MixwrightError(
            "Those arms made no two different playlists to compare. Name others with --arms."
        )
    with workspace.store.writing() as db:
        add_pairs(db, drawn)
        return [
            pair for pair in all_pairs(db) if (pair.result_id, pair.arms) == (evaluation.id, drawn[0].arms)
        ]


def _two_arms(evaluation: Evaluation, wanted: Sequence[str]) -> list[Arm]:
    answered = {arm for case in evaluation.cases for arm, answer in case.answers.items() if answer.tracks}
    ran = [arm for arm in _MOST_TELLING_FIRST if arm in answered]
    chosen = [arm for arm in ran if arm in wanted] if wanted else ran[:2]
    if len(chosen) != 2:
        raise MixwrightError(
            f"Name two different arms with --arms. In {evaluation.id}, playlists were made by: "
            f"{', '.join(ran) or 'none'}."
        )
    return chosen


def _draw(evaluation: Evaluation, arms: Sequence[Arm]) -> Iterator[Pair]:
    for case in evaluation.cases:
        entrants = [_entrant(arm, case.answers[arm]) for arm in arms if arm in case.answers]
        if len({entrant.songs for entrant in entrants if entrant.songs}) == 2:
            a, b = entrants[:: secrets.choice((1, -1))]
            yield Pair(result_id=evaluation.id, case_id=case.id, words=case.words, a=a, b=b)


def _entrant(arm: Arm, answer: Answer) -> Entrant:
    known = [track.popularity for track in answer.tracks if track.popularity is not None]
    return Entrant(
        arm=arm,
        songs=tuple(Song(title=track.title, artists=track.artist_line) for track in answer.tracks),
        popularity=fmean(known) if known else None,
    )
