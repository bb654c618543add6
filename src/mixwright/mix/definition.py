"""What the owner defines: a mix, its policy and a trial."""

from datetime import date
from typing import Literal, NamedTuple

from pydantic import Field

from mixwright.record.audit import Lane
from mixwright.spec.filters import Value
from mixwright.spec.rules import Rule

USUAL_CAP = 6
LARGEST_CAP = 10
LARGEST_NUDGE = 0.2

Reach = Literal["near", "far"]
OwnProposer = Literal["neighbours", "fresh", "deep-cuts", "model"]
Shape = Literal["beside", "instead", "blind"]
Arm = Literal["standing", "challenger"]


class Policy(Value):
    """How a mix chooses. Every change makes a new version."""

    reach: Reach = "near"
    gate: float | None = Field(default=None, gt=0, le=1)
    """The least evidence that qualifies. Unset, the default gate applies."""
    proposers: tuple[OwnProposer, ...] = ("neighbours", "fresh", "deep-cuts", "model")
    recent_weight: float = Field(default=LARGEST_NUDGE, ge=0, le=LARGEST_NUDGE)
    verdict_weight: float = Field(default=LARGEST_NUDGE, ge=0, le=LARGEST_NUDGE)


class MixSource(Value):
    id: str
    name: str
    lane: Lane


class Definition(Value):
    """The part of a mix that a trial freezes."""

    sources: tuple[MixSource, ...]
    cap: int = Field(default=USUAL_CAP, ge=1, le=LARGEST_CAP)
    rules: tuple[Rule, ...] = ()
    brief: str = ""
    policy: Policy = Field(default_factory=Policy)


class Mix(NamedTuple):
    name: str
    definition: Definition
    version: int
    target: str | None
    """A playlist ID, or None until the first write creates the playlist."""
    paused: str | None
    """Why nothing may be written for it, by a trial either."""


class Trial(NamedTuple):
    number: int
    mix: str
    shape: Shape
    policy: Policy
    against: int
    """The version of the mix that it challenges."""
    cap: int
    runs: int
    completed: int
    target: str | None
    """Its own playlist, if it runs beside the mix."""
    started: date
    ended: str | None
    """Why it is over."""
