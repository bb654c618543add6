"""One listener's settings, store and clock: the first argument of every use case."""

from collections.abc import Callable
from datetime import datetime
from pathlib import Path

from mixwright.music.library import Library
from mixwright.settings import load_settings
from mixwright.store.cache import load_library
from mixwright.store.database import Store


def local_now() -> datetime:
    return datetime.now().astimezone()


class Workspace:
    def __init__(self, home: Path | str | None = None, clock: Callable[[], datetime] | None = None) -> None:
        """With no `home`, the data folder is MIXWRIGHT_HOME or the system's place for application data."""
        self.settings = load_settings(home)
        self.store = Store(self.settings.home)
        self.now = clock or local_now
        self.fictional = False

    def library(self) -> Library:
        """The library as it is now, whichever process last changed it."""
        return load_library(self.store)
