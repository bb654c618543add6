"""The owner's blinded labelling. Nothing here shows an arm, or what the judge thought."""

from collections.abc import Sequence

from mixwright.app.workspace import Workspace
from mixwright.errors import MixwrightError
from mixwright.evaluate.judge_pairs import pair_up
from mixwright.record.pairs import Side, Song
from mixwright.spec.filters import Value
from mixwright.store.pairs import all_pairs, set_label


class BlindPair(Value):
    number: int
    words: str
    a: tuple[Song, ...]
    b: tuple[Song, ...]


class Labelling(Value):
    labelled: int
    waiting: tuple[BlindPair, ...]


def labelling(workspace: Workspace, result_id: str = "last", arms: Sequence[str] = ()) -> Labelling:
    """The pairs of a stored evaluation that have no label yet. It needs no model."""
    pairs = pair_up(workspace, result_id, arms)
    waiting = tuple(
        BlindPair(number=pair.number, words=pair.words, a=pair.a.songs, b=pair.b.songs)
        for pair in pairs
        if pair.owner is None
    )
    return Labelling(labelled=len(pairs) - len(waiting), waiting=waiting)


def label_pair(workspace: Workspace, number: int, side: Side) -> None:
    """Store a label at once, in place of any earlier one."""
    with workspace.store.writing() as db:
        if all(pair.number != number for pair in all_pairs(db)):
            raise MixwrightError(f"There is no pair {number}. List them with: mixwright eval label --json")
        set_label(db, number, side)
