"""Erasing what came from Spotify, wherever it has spread. What was imported stays."""

from collections.abc import Sequence
from typing import NamedTuple

from mixwright.store.database import Connection
from mixwright.store.records import changing_library, erase_provider
from mixwright.store.spotify import FIRST_FETCH, PROVIDER

_OWN_TABLES = ("spotify_copies", "spotify_playlists", "spotify_artists", "spotify_matches", "spotify_marks")
# A Run copies its tracks. It holds Spotify's data if it drew on a library that did, or on its search.
_ERASE_RUNS = """
WITH RECURSIVE holding (id) AS (
    SELECT id FROM runs WHERE json_extract(data, '$.mix') IS NOT NULL
        OR (json_extract(data, '$.export_key') IS NULL
            AND number > (SELECT newest_run FROM spotify_marks WHERE name = ?))
        OR EXISTS (SELECT 1 FROM json_each(data, '$.picks') WHERE json_extract(value, '$.track.new'))
    UNION
    SELECT runs.id FROM runs JOIN holding ON json_extract(data, '$.parent_id') = holding.id
)
DELETE FROM runs WHERE id IN holding RETURNING id
"""


class Erased(NamedTuple):
    tracks: int
    plays: int
    runs: int
    mixes: int
    verdicts: int


def uris_only_from_spotify(db: Connection) -> set[str]:
    query = "SELECT uri FROM facts WHERE provider = ? EXCEPT SELECT uri FROM exported_facts"
    return {uri for (uri,) in db.execute(query, (PROVIDER,))}


def erase_spotify(db: Connection, evaluations: Sequence[str]) -> Erased:
    tracks, plays = (
        db.execute(f"SELECT count(*) FROM {table} WHERE provider = ?", (PROVIDER,)).fetchone()[0]
        for table in ("facts", "plays")
    )
    with changing_library(db):
        runs = db.execute(_ERASE_RUNS, (FIRST_FETCH,)).fetchall()
        mixes = db.execute("DELETE FROM mixes").rowcount
        db.execute("DELETE FROM playlist_verdicts WHERE run_id NOT IN (SELECT id FROM runs)")
        verdicts = db.execute(
            "DELETE FROM verdicts WHERE uri NOT IN (SELECT uri FROM exported_facts)"
        ).rowcount
        db.executemany("DELETE FROM pairs WHERE result_id = ?", [(name,) for name in evaluations])
        for table in (*_OWN_TABLES, "saves", "creations", "lookups"):
            db.execute(f"DELETE FROM {table}")
        erase_provider(db, PROVIDER)
    return Erased(tracks, plays, len(runs), mixes, verdicts)


def count_spotify(db: Connection) -> Erased:
    """What `erase_spotify` would erase. It is done and taken back, so the two cannot differ."""
    db.execute("SAVEPOINT rehearsal")
    erased = erase_spotify(db, ())
    db.execute("ROLLBACK TO rehearsal")
    return erased
