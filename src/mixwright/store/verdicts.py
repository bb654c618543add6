"""Verdicts on songs and on whole playlists."""

import json
from datetime import datetime
from typing import NamedTuple

from mixwright.mix.history import PlaylistVerdict, Rating, Via
from mixwright.music.songs import song_key
from mixwright.music.track import Artist, Track, Verdict
from mixwright.store.database import Connection
from mixwright.store.records import changing_library


class Judged(NamedTuple):
    verdict: PlaylistVerdict
    via: Via
    last_offer: int


def pack_artists(track: Track) -> str:
    return json.dumps([(artist.name, artist.id) for artist in track.artists])


def unpack_track(uri: str, title: str, artists: str, isrc: str | None) -> Track:
    return Track(uri=uri, title=title, artists=tuple(Artist(*one) for one in json.loads(artists)), isrc=isrc)


def put_verdict(db: Connection, track: Track, verdict: Verdict, via: Via, now: datetime) -> None:
    """A save never overrules what the listener said."""
    row = (song_key(track), track.uri, track.title, pack_artists(track), track.isrc)
    with changing_library(db):
        db.execute(
            "INSERT INTO verdicts (song, uri, title, artists, isrc, verdict, via, at) "
            "VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE "
            "SET verdict = excluded.verdict, via = excluded.via, at = excluded.at WHERE excluded.via != 'saved'",
            (*row, verdict, via, int(now.timestamp())),
        )


def clear_verdict(db: Connection, track: Track) -> None:
    with changing_library(db):
        db.execute("DELETE FROM verdicts WHERE song = ?", (song_key(track),))


def all_ratings(db: Connection) -> list[Rating]:
    rows = db.execute("SELECT uri, title, artists, isrc, verdict, via, number FROM verdicts ORDER BY number")
    return [Rating(unpack_track(*row[:4]), *row[4:]) for row in rows]


def put_playlist_verdict(
    db: Connection, mix: str | None, run_id: str | None, verdict: PlaylistVerdict, via: Via, now: datetime
) -> None:
    db.execute(
        "INSERT INTO playlist_verdicts (mix, run_id, verdict, via, at, last_offer) "
        "SELECT ?, ?, ?, ?, ?, coalesce(max(number), 0) FROM offers",
        (mix, run_id, verdict, via, int(now.timestamp())),
    )


def playlist_verdict(db: Connection, mix: str | None, run_id: str | None = None) -> Judged | None:
    """The latest verdict on a mix, or on a Run."""
    found = db.execute(
        "SELECT verdict, via, last_offer FROM playlist_verdicts WHERE mix IS ? AND run_id IS ? "
        "ORDER BY number DESC",
        (mix, run_id),
    ).fetchone()
    return found and Judged(*found)
