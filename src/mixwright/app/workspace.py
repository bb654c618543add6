"""One listener's settings, store and clock: the first argument of every use case."""

from collections.abc import Callable
from copy import copy
from datetime import datetime
from pathlib import Path
from typing import Self

from mixwright.music.library import Library
from mixwright.settings import load_settings
from mixwright.store.cache import load_library
from mixwright.store.database import Store


def local_now() -> datetime:
    return datetime.now().astimezone()


class Workspace:
    fictional = False

    def __init__(self, home: Path | str | None = None, clock: Callable[[], datetime] | None = None) -> None:
        """With no `home`, the data folder is MIXWRIGHT_HOME or the system's place for application data."""
        self.settings = load_settings(home)
        self.store = Store(self.settings.home)
        self.now = clock or local_now
        self.export_key: str | None = None

    def library(self) -> Library:
        """The library as it is now, whichever process last changed it."""
        return load_library(Store(self.export_folder(self.export_key)) if self.export_key else self.store)

    def export_folder(self, key: str) -> Path:
        return self.settings.home / "exports" / key

    def drawing_on(self, export_key: str | None) -> Self:
        """The same listener, with one export standing in for the library."""
        other = copy(self)
        other.export_key = export_key
        return other
