"""Kept copies of Spotify's lists, which the writer shares with everything that reads them."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import lru_cache
from hashlib import sha256

from pydantic import TypeAdapter, ValidationError

from mixwright.services.spotify.lists import Copy
from mixwright.store import spotify
from mixwright.store.database import Connection, Store

_CODEC = TypeAdapter(Copy)


def load_copy(db: Connection, source_id: str) -> Copy:
    return _apart(_parse(spotify.get_copy(db, source_id) or "{}"))


def keep_copy(db: Connection, source_id: str, copy: Copy) -> None:
    text = _CODEC.dump_json(copy, exclude_defaults=True, exclude={"digest"}).decode()
    spotify.put_copy(db, source_id, text)
    copy.digest = digest_of(text)


@contextmanager
def kept_copy(store: Store, source_id: str) -> Iterator[Copy]:
    """Whatever the block reads into the copy is kept, even if it then fails."""
    with store.reading() as db:
        before = load_copy(db, source_id)
    copy = _apart(before)
    try:
        yield copy
    finally:
        if copy not in (before, Copy()):
            with store.writing() as db:
                keep_copy(db, source_id, copy)


def digest_of(text: str) -> str:
    return sha256(text.encode()).hexdigest()


@lru_cache(maxsize=1)
def _parse(text: str) -> Copy:
    """A mix loads its target twice running: to choose, and to write."""
    # A copy only saves calls, so one that no longer parses is read again.
    with suppress(ValidationError):
        return replace(_CODEC.validate_json(text), digest=digest_of(text))
    return Copy()


def _apart(copy: Copy) -> Copy:
    return replace(copy, entries=list(copy.entries))
