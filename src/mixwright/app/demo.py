"""The demo listener, whose runs are kept apart from the user's own."""

from collections.abc import Callable
from datetime import datetime
from pathlib import Path

from mixwright.app.workspace import Workspace
from mixwright.music.library import Library
from mixwright.store.cache import cached_library
from mixwright.store.database import Store


class DemoWorkspace(Workspace):
    fictional = True

    def __init__(self, home: Path | str | None = None, clock: Callable[[], datetime] | None = None) -> None:
        super().__init__(home, clock)
        self.store = Store(self.settings.home / "demo")

    def library(self) -> Library:
        today = self.now().date()

        def build() -> Library:
            from mixwright.demo.library import fictional_library

            return fictional_library(today)

        return cached_library(self.store, today.isoformat().encode(), build)


def demo_workspace(home: Path | str | None = None) -> Workspace:
    """A fictional library of about 3,000 tracks. Its runs go in a folder of their own inside `home`."""
    return DemoWorkspace(home)
