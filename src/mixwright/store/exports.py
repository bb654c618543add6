"""Storing what files held, so that the order in which they are imported does not matter."""

import json
from collections.abc import Iterable, Sequence
from datetime import datetime
from functools import cache, cached_property
from operator import attrgetter
from typing import Literal, NamedTuple
from zlib import crc32

from pydantic_core import to_json

from mixwright.music.names import fold
from mixwright.music.providers import Provider
from mixwright.music.track import Track
from mixwright.spec.matching import DAY
from mixwright.store.database import Connection
from mixwright.store.records import Item, Source, changing_library, delete_source, facts_of, replace_items

# These give no dates, but always the whole list.
_UNDATED_SNAPSHOTS = {Provider.DOWNLOAD, Provider.TUNEMYMUSIC}
_STILL_HELD = 0.5
# Not all, since Spotify gives a few tracks new IDs.
_HELD_BEFORE = 0.9


class Family(NamedTuple):
    """The lists that go by one name. They are exports of one list, or different lists to be joined."""

    kind: Literal["liked", "playlist"]
    folded_name: str

    @property
    def key(self) -> str:
        return f"{self.kind}:{self.folded_name}"


def family_of(kind: Literal["liked", "playlist"], name: str) -> Family:
    return Family(kind, fold(name))


class Version:
    """A list as one file held it."""

    def __init__(self, id: str, provider: str, name: str, saved_at: int, items: list[Item]) -> None:
        self.id, self.provider, self.name, self.saved_at, self.items = id, provider, name, saved_at, items
        self.newest = max((item.added_at or 0 for item in items), default=0)

    @cached_property
    def entries(self) -> set[tuple[str, int]]:
        """Each track with the day it was added, which two listeners who like one song do not share."""
        return {(uri, (added_at or 0) // DAY) for uri, added_at in self.items}

    def supersedes(self, old: "Version") -> bool:
        """Whether this is a later export of the same list."""
        if (self.newest, self.saved_at) <= (old.newest, old.saved_at):
            return False
        kept = len(self.entries & old.entries)
        if not self.newest:
            comparable = self.provider == old.provider and self.provider in _UNDATED_SNAPSHOTS
        else:
            # A list gains only songs with later dates.
            backdated = {uri for uri, added_at in self.items if (added_at or 0) <= old.newest}
            comparable = kept >= _HELD_BEFORE * len(backdated)
        return comparable and kept >= _STILL_HELD * len(old.entries)


def put_exported_facts(
    db: Connection, provider: str, tracks: Iterable[Track], newest: int, saved_at: int
) -> None:
    shape = cache(lambda names: crc32(" ".join(names).encode()))
    rows = (
        (
            track.uri,
            provider,
            newest,
            saved_at,
            to_json(facts := facts_of(track)).decode(),
            shape(tuple(facts)),
        )
        for track in sorted(tracks, key=attrgetter("uri"))
    )
    with changing_library(db):
        db.executemany(
            "INSERT INTO exported_facts (uri, provider, newest, saved_at, data, shape) "
            "VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE "
            "SET newest = excluded.newest, saved_at = excluded.saved_at, data = excluded.data "
            "WHERE (excluded.newest, excluded.saved_at, excluded.data) > (newest, saved_at, data)",
            rows,
        )


def put_version(db: Connection, family: Family, version: Version) -> None:
    """It replaces the version with its ID. `settle_family` then brings the sources up to date."""
    db.execute(
        "INSERT OR REPLACE INTO exported_lists VALUES (?, ?, ?, ?, ?, ?)",
        (version.id, family.key, version.provider, version.name, version.saved_at, json.dumps(version.items)),
    )


def drop_versions(db: Connection, family: Family) -> None:
    for (source_id,) in db.execute(
        "SELECT id FROM exported_lists WHERE family = ?", (family.key,)
    ).fetchall():
        delete_source(db, source_id)
    db.execute("DELETE FROM exported_lists WHERE family = ?", (family.key,))


def settle_family(db: Connection, family: Family, now: datetime) -> Sequence[Version]:
    """Make a source of each version that no other supersedes, and give those."""
    stored = db.execute(
        "SELECT id, provider, name, saved_at, items FROM exported_lists WHERE family = ? ORDER BY id",
        (family.key,),
    )
    versions = [
        Version(id, provider, name, saved_at, list(map(Item._make, json.loads(items))))
        for id, provider, name, saved_at, items in stored
    ]
    current: list[Version] = []
    for version in versions:
        is_copy = any(version.items == other.items for other in current)
        if is_copy or any(other.items != version.items and other.supersedes(version) for other in versions):
            delete_source(db, version.id)
        else:
            replace_items(
                db, Source(version.id, version.provider, family.kind, version.name), version.items, now
            )
            current.append(version)
    return current


def family_uris(db: Connection, family: Family) -> set[str]:
    rows = db.execute(
        "SELECT uri FROM exported_lists JOIN source_items ON source_id = id WHERE family = ?", (family.key,)
    )
    return {uri for (uri,) in rows}


def has_synced_likes(db: Connection) -> bool:
    query = "SELECT 1 FROM sources WHERE provider = ? AND kind = 'liked'"
    return db.execute(query, (Provider.SPOTIFY,)).fetchone() is not None
