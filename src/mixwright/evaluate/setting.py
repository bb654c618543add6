"""What every arm is given for one case, in a workspace that leaves no trace in the listener's."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from mixwright.app.reading import new_meter
from mixwright.app.workspace import Workspace
from mixwright.assemble.defaults import plan, wants_new_tracks
from mixwright.music.columns import Floats
from mixwright.music.library import Library
from mixwright.spec.matching import Basis, settle
from mixwright.spec.model import Spec
from mixwright.spec.rules import Rule
from mixwright.store.database import Store
from mixwright.taste.score import score


class _Sandbox(Workspace):
    """The listener's library and settings at one moment, with an empty store: no standing rules, no runs."""

    def __init__(self, real: Workspace, folder: Path, use_model: bool) -> None:
        now = real.now()
        super().__init__(folder, lambda: now)
        self.settings = real.settings.model_copy(
            update={"home": folder} | ({} if use_model else {"model": None})
        )
        self.store = Store(folder)
        self.fictional = real.fictional
        self._library = real.library()

    def library(self) -> Library:
        return self._library


@contextmanager
def sandbox(workspace: Workspace, use_model: bool) -> Iterator[Workspace]:
    with TemporaryDirectory(prefix="mixwright-") as folder:
        yield _Sandbox(workspace, Path(folder), use_model)


@dataclass(frozen=True)
class Setting:
    workspace: Workspace
    words: str
    spec: Spec
    rules: tuple[Rule, ...]
    """The Spec's rules as planned, with the defaults."""
    library: Library
    fit: Floats
    basis: Basis
    seed: int

    @property
    def expected(self) -> tuple[Rule, ...]:
        return self.rules[: len(self.spec.rules)]


def set_up(workspace: Workspace, words: str, spec: Spec, seed: int) -> Setting:
    library, now = workspace.library(), workspace.now()
    if wants_new_tracks(spec):
        from mixwright.app.discovery import discover

        library = discover(workspace, words, spec, library, new_meter(workspace)).library
    basis = settle(spec.rules, library, now)
    fit = score(spec.vibe, library, now).values
    return Setting(workspace, words, spec, plan(spec, (), library, basis), library, fit, basis, seed)
