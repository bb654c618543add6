"""Writing what providers say: facts, sources, plays and the spans that they cover."""

import json
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import fields
from datetime import datetime
from typing import Literal, NamedTuple

from mixwright.music.track import Play, Span, Track
from mixwright.store.database import Connection

_NAMES = [field.name for field in fields(Track)]
_CATALOGUE_FACTS = _NAMES[_NAMES.index("album") : _NAMES.index("liked")]


class Source(NamedTuple):
    id: str
    provider: str
    kind: Literal["liked", "playlist", "top"]
    name: str
    snapshot: str | None = None


@contextmanager
def changing_library(db: Connection) -> Iterator[None]:
    """Wrap every write that the library is built from, so that no cache of it is ever stale."""
    before = db.total_changes
    yield
    if db.total_changes != before:
        db.execute("UPDATE library_revision SET token = randomblob(16)")


def put_facts(db: Connection, provider: str, tracks: Iterable[Track], now: datetime) -> None:
    rows = ((track.uri, provider, int(now.timestamp()), _encode(track)) for track in tracks)
    with changing_library(db):
        db.executemany(
            "INSERT INTO facts VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE "
            "SET data = excluded.data, fetched_at = excluded.fetched_at WHERE data IS NOT excluded.data",
            rows,
        )


def replace_source(db: Connection, source: Source, tracks: Sequence[Track], now: datetime) -> None:
    """Swap a source's whole list, with each track's `added`, and store the tracks' facts."""
    put_facts(db, source.provider, tracks, now)
    items = [(track.uri, track.added and int(track.added.timestamp())) for track in tracks]
    stored = db.execute("SELECT id, provider, kind, name, snapshot FROM sources WHERE id = ?", (source.id,))
    held = db.execute(
        "SELECT uri, added_at FROM source_items WHERE source_id = ? ORDER BY position", (source.id,)
    )
    if stored.fetchone() == source and held.fetchall() == items:
        return
    with changing_library(db):
        db.execute("DELETE FROM sources WHERE id = ?", (source.id,))
        db.execute("INSERT INTO sources VALUES (?, ?, ?, ?, ?, ?)", (*source, int(now.timestamp())))
        db.executemany(
            "INSERT INTO source_items VALUES (?, ?, ?, ?)",
            ((source.id, position, *item) for position, item in enumerate(items)),
        )


def add_plays(db: Connection, provider: str, plays: Iterable[Play], complete: Span | None) -> None:
    with changing_library(db):
        db.executemany(
            "INSERT OR IGNORE INTO plays VALUES (?, ?, ?, ?, ?)",
            ((play.uri, play.at, provider, play.ms_played, play.skipped) for play in plays),
        )
        if complete:
            db.execute("INSERT OR IGNORE INTO history VALUES (?, ?, ?)", (provider, *complete))


def _encode(track: Track) -> str:
    known = {
        name: value for name in _CATALOGUE_FACTS if (value := getattr(track, name)) not in (None, "", ())
    }
    artists = [(artist.name, artist.id) for artist in track.artists]
    return json.dumps({"title": track.title, "artists": artists, **known}, separators=(",", ":"))
