"""The Run: one immutable outcome of `make`, `refine` or `mix run`."""

from typing import Literal

from pydantic import AwareDatetime

from mixwright.errors import Refused
from mixwright.music.track import Track
from mixwright.record.audit import MixRecord
from mixwright.record.usage import ModelUsage
from mixwright.spec.filters import Value
from mixwright.spec.matching import Basis
from mixwright.spec.model import Spec
from mixwright.spec.rules import Rule
from mixwright.spec.validator import Check

Status = Literal["ok", "infeasible", "unclear", "undecided"]


class Pick(Value):
    track: Track
    why: str


class Relaxation(Value):
    """A change that makes an infeasible request possible. Its Spec has been solved."""

    text: str
    spec: Spec


class Unread(Value):
    """Words that may hold a rule but were not understood, or that the library has no data to check."""

    words: str
    reason: str
    """Why, and a wording or a step that works. It names nothing from the library that was not typed."""
    options: tuple[str, ...] = ()
    """Names in the library that the words could mean."""

    @property
    def advice(self) -> str:
        return f"{self.reason} It could be: {'; '.join(self.options)}." if self.options else self.reason


class Changes(Value):
    """How a refined Run differs from its parent."""

    added: tuple[str, ...]
    """URIs."""
    removed: tuple[Track, ...]


class Run(Value):
    id: str
    created_at: AwareDatetime
    status: Status
    words: str
    seed: int
    spec: Spec
    """The request as it was read."""
    rules: tuple[Rule, ...] = ()
    """All that the tracks obey: the Spec's rules, the standing ones, and the defaults that held."""
    basis: Basis
    picks: tuple[Pick, ...] = ()
    checks: tuple[Check, ...] = ()
    notes: tuple[str, ...] = ()
    conflict: tuple[str, ...] = ()
    relaxations: tuple[Relaxation, ...] = ()
    unread: tuple[Unread, ...] = ()
    parent_id: str | None = None
    """The Run that this one refines."""
    changes: Changes | None = None
    export_key: str | None = None
    """Names the export that `make --from` drew on in place of the library."""
    fictional: bool = False
    """Made from the demo library, whose tracks do not exist."""
    mix: MixRecord | None = None
    usage: ModelUsage | None = None

    @property
    def tracks(self) -> list[Track]:
        return [pick.track for pick in self.picks]

    @property
    def duration_ms(self) -> int:
        return sum(pick.track.duration_ms or 0 for pick in self.picks)

    @property
    def conflict_heading(self) -> str:
        proven = self.status == "infeasible"
        return f"{'No playlist can' if proven else 'The songs that were found cannot'} obey all of this"

    @property
    def name(self) -> str:
        return self.spec.name or " ".join(self.words.split())[:100] or f"mixwright {self.id}"


def require_playlist(run: Run) -> Run:
    if run.status != "ok":
        raise Refused(
            f"Run {run.id} is {run.status} and has no playlist. See why with: mixwright show {run.id}"
        )
    return run
