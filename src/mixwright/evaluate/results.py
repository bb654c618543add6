"""What an evaluation keeps: each arm's answers, unscored, in a file of their own beside the store."""

from pathlib import Path
from typing import Literal

from pydantic import AwareDatetime, ValidationError

from mixwright.app.workspace import Workspace
from mixwright.errors import MixwrightError
from mixwright.music.track import Track
from mixwright.record.usage import ModelUsage
from mixwright.spec.filters import Value
from mixwright.spec.matching import Basis
from mixwright.spec.rules import Rule

Arm = Literal["solver", "greedy", "curator", "one_shot"]
Expected = Literal["ok", "infeasible", "unclear"]
ARMS: tuple[Arm, ...] = ("solver", "greedy", "curator", "one_shot")


class Answer(Value):
    status: Literal["ok", "infeasible", "unclear", "undecided", "error"]
    tracks: tuple[Track, ...] = ()
    first: tuple[Track, ...] | None = None
    """The first attempt, where the arm went on to make others."""
    seconds: float = 0
    usage: ModelUsage | None = None
    detail: str = ""


class Understanding(Value):
    """How the words were read, and the worst playlist that the reading lets through."""

    rules: tuple[Rule, ...]
    answer: Answer
    worst: tuple[Track, ...] = ()
    shut_out: float = 0
    """Of the tracks that the expected rules allow, the share that the reading does not."""


class CaseResult(Value):
    id: str
    words: str
    expect: Expected
    rules: tuple[Rule, ...]
    """The expected rules, ready for the validator."""
    basis: Basis
    reading: Understanding
    answers: dict[Arm, Answer]
    """Empty where the right answer is `unclear`, which is the reader's to give."""


class Evaluation(Value):
    id: str
    created_at: AwareDatetime
    version: str
    library: str
    case_set: str
    seed: int
    not_run: dict[Arm, str]
    """Why, for each arm that did not run."""
    skipped: dict[str, str]
    """Why, for each case that did not run or does not fit this library."""
    cases: tuple[CaseResult, ...]


def folder_of(workspace: Workspace) -> Path:
    return workspace.settings.home / ("demo" if workspace.fictional else "") / "evaluations"


def save_evaluation(workspace: Workspace, evaluation: Evaluation) -> Path:
    path = folder_of(workspace) / f"{evaluation.id}.json"
    path.parent.mkdir(parents=True, exist_ok=True)
    unfinished = path.with_suffix(".part")
    unfinished.write_text(evaluation.model_dump_json(exclude_none=True), encoding="utf-8")
    return unfinished.replace(path)


def load_evaluation(workspace: Workspace, name: str = "last") -> Evaluation:
    """By ID, or the newest for "last". IDs begin with their time, so they sort by it."""
    stored = {path.stem: path for path in sorted(folder_of(workspace).glob("*.json"))}
    path = stored.get(max(stored, default="") if name == "last" else name)
    if path is None:
        demo = " --demo" if workspace.fictional else ""
        raise MixwrightError(
            f'There is no stored evaluation "{name}". Make one with: mixwright eval requests{demo} '
            "(those made with --demo are kept apart, and are found with --demo)."
        )
    try:
        return Evaluation.model_validate_json(path.read_bytes())
    except ValidationError as error:
        raise MixwrightError(f"{path} is damaged. Delete it, then run `mixwright eval requests`.") from error
