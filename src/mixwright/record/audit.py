"""What a mix run records beside its tracks. All of it may be shown, so none of it names a pick's policy."""

from datetime import date
from typing import Literal

from mixwright.spec.filters import Value

Lane = Literal["broad", "focused"]
SourceState = Literal["live", "cached", "unavailable"]
Proposer = Literal["neighbours", "fresh", "deep-cuts", "model", "outside"]


class SourceReport(Value):
    name: str
    state: SourceState
    lane: Lane
    tracks: int


class Fate(Value):
    """What became of one candidate."""

    artist: str
    title: str
    uri: str | None = None
    proposer: Proposer | None = None
    """Left out in a blind trial, as are `score` and `lane`."""
    outcome: Literal["selected", "qualified", "rejected"]
    reason: str
    score: float | None = None
    lane: Lane | None = None
    claimed_quality: float | None = None
    """The proposer's grade of its own candidate. Nothing reads it."""


class Audit(Value):
    """entered = qualified + rejected, and the selected are among the qualified."""

    entered: int = 0
    qualified: int = 0
    selected: int = 0
    rejected: int = 0
    down_weighted_plays: int = 0
    policy_version: int
    calls: int = 0
    """Requests made to read and to choose, before the write."""
    warnings: tuple[str, ...] = ()
    fates: tuple[Fate, ...] = ()


class MixRecord(Value):
    name: str
    day: date
    trial: int | None = None
    sources: tuple[SourceReport, ...] = ()
    audit: Audit
