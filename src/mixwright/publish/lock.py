"""Writes are serial, across processes too."""

from collections.abc import Iterator
from contextlib import contextmanager

from filelock import FileLock, Timeout

from mixwright.errors import MixwrightError
from mixwright.store.database import Store

_PATIENCE_SECONDS = 900


@contextmanager
def write_lock(store: Store) -> Iterator[None]:
    """One lock for every target: a playlist still to be created has no name to lock by."""
    store.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    try:
        with FileLock(store.folder / "publish.lock", timeout=_PATIENCE_SECONDS):
            yield
    except Timeout:
        raise MixwrightError(
            "Another mixwright is still writing to Spotify. Let it finish, then retry."
        ) from None
