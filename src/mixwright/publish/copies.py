"""Kept copies of Spotify's lists, which the writer shares with everything that reads them."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from pydantic import TypeAdapter, ValidationError

from mixwright.services.spotify.lists import Copy
from mixwright.store import spotify
from mixwright.store.database import Connection, Store

_CODEC = TypeAdapter(Copy)


def load_copy(db: Connection, source_id: str) -> Copy:
    # A copy only saves calls, so one that no longer parses is read again.
    with suppress(ValidationError):
        return _CODEC.validate_json(spotify.get_copy(db, source_id) or "{}")
    return Copy()


def keep_copy(db: Connection, source_id: str, copy: Copy) -> None:
    spotify.put_copy(db, source_id, _CODEC.dump_json(copy, exclude_defaults=True).decode())


@contextmanager
def kept_copy(store: Store, source_id: str) -> Iterator[Copy]:
    """Whatever the block reads into the copy is kept, even if it then fails."""
    with store.reading() as db:
        copy = load_copy(db, source_id)
    try:
        yield copy
    finally:
        if copy != Copy():
            with store.writing() as db:
                keep_copy(db, source_id, copy)
