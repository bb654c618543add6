"""What is kept of Spotify's replies beside the library."""

import json
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from mixwright.music.providers import Provider
from mixwright.store.database import Connection
from mixwright.store.records import Source, delete_source

PROVIDER = Provider.SPOTIFY
FIRST_FETCH = "first fetch"


class Seen(NamedTuple):
    version: str
    problem: str | None = None


def get_copy(db: Connection, source_id: str) -> str | None:
    row = db.execute("SELECT data FROM spotify_copies WHERE source_id = ?", (source_id,)).fetchone()
    return row[0] if row else None


def copied_sources(db: Connection) -> list[str]:
    return [source_id for (source_id,) in db.execute("SELECT source_id FROM spotify_copies")]


def count_facts(db: Connection) -> int:
    return int(db.execute("SELECT count(*) FROM facts WHERE provider = ?", (PROVIDER,)).fetchone()[0])


def put_copy(db: Connection, source_id: str, data: str) -> None:
    db.execute(
        "INSERT INTO spotify_copies VALUES (?, ?) "
        "ON CONFLICT DO UPDATE SET data = excluded.data WHERE data != excluded.data",
        (source_id, data),
    )


def drop_copies(db: Connection) -> None:
    """Make the next sync read everything again. The library stays as it is until then."""
    db.execute("DELETE FROM spotify_copies")
    db.execute("DELETE FROM spotify_artists")
    db.execute("UPDATE spotify_playlists SET version = ''")
    db.execute("UPDATE sources SET snapshot = NULL WHERE provider = ?", (PROVIDER,))


def seen_playlists(db: Connection) -> dict[str, Seen]:
    return {source_id: Seen(*seen) for source_id, *seen in db.execute("SELECT * FROM spotify_playlists")}


def put_seen(db: Connection, source_id: str, seen: Seen) -> None:
    db.execute("INSERT OR REPLACE INTO spotify_playlists VALUES (?, ?, ?)", (source_id, *seen))


def drop_playlist(db: Connection, source_id: str) -> None:
    delete_source(db, source_id)
    db.execute("DELETE FROM spotify_playlists WHERE source_id = ?", (source_id,))
    db.execute("DELETE FROM spotify_copies WHERE source_id = ?", (source_id,))


def artist_genres(db: Connection) -> dict[str, list[str]]:
    (genres,) = db.execute("SELECT json_group_object(id, json(genres)) FROM spotify_artists").fetchone()
    return dict(json.loads(genres))


def put_artist_genres(db: Connection, genres: Mapping[str, Sequence[str]]) -> None:
    rows = ((artist_id, json.dumps(names)) for artist_id, names in genres.items())
    db.executemany("INSERT OR REPLACE INTO spotify_artists VALUES (?, ?)", rows)


def artists_not_asked(db: Connection) -> list[str]:
    """The IDs of credited artists whose genres are not known yet, the most credited first."""
    rows = db.execute(
        "SELECT json_extract(value, '$[1]') AS artist FROM facts, json_each(data, '$.artists') "
        "WHERE provider = ? AND artist IS NOT NULL AND artist NOT IN (SELECT id FROM spotify_artists) "
        "GROUP BY artist ORDER BY count(*) DESC, artist",
        (PROVIDER,),
    )
    return [artist for (artist,) in rows]


def get_match(db: Connection, uri: str) -> str | None:
    row = db.execute("SELECT data FROM spotify_matches WHERE uri = ?", (uri,)).fetchone()
    return row[0] if row else None


def put_match(db: Connection, uri: str, data: str) -> None:
    db.execute("INSERT OR REPLACE INTO spotify_matches VALUES (?, ?)", (uri, data))


def stored_sources(db: Connection) -> list[Source]:
    """Of every provider: Spotify's first, then the newest."""
    rows = db.execute(
        "SELECT id, provider, kind, name, snapshot FROM sources ORDER BY provider != ?, fetched_at DESC, id",
        (PROVIDER,),
    )
    return list(map(Source._make, rows))


def source_uris(db: Connection, source_id: str) -> list[str] | None:
    """None for a source that is not stored, which is not the same as an empty one."""
    if db.execute("SELECT 1 FROM sources WHERE id = ?", (source_id,)).fetchone() is None:
        return None
    rows = db.execute("SELECT uri FROM source_items WHERE source_id = ? ORDER BY position", (source_id,))
    return [uri for (uri,) in rows]


def mark(db: Connection, name: str) -> bool:
    """Whether this is the first time."""
    query = "INSERT OR IGNORE INTO spotify_marks SELECT ?, coalesce(max(number), 0) FROM runs"
    return db.execute(query, (name,)).rowcount > 0
