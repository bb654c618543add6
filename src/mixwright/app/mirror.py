"""Bringing one of Spotify's lists into the library. `sync` and the mixes both come through here."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from mixwright.app.workspace import Workspace
from mixwright.music.track import Play, Span, Track
from mixwright.publish.copies import digest_of, keep_copy, kept_copy
from mixwright.services.spotify import lists
from mixwright.services.spotify.lists import Copy, Progress, unreported
from mixwright.services.spotify.reader import Reader
from mixwright.services.spotify.replies import Entry
from mixwright.store import records, spotify
from mixwright.store.database import Connection
from mixwright.store.records import Source
from mixwright.store.spotify import PROVIDER

LIKED = Source("spotify:liked", PROVIDER, "liked", "Liked Songs")
RECENT = "spotify:recent"


def mirror_likes(workspace: Workspace, reader: Reader, progress: Progress = unreported) -> None:
    with kept_copy(workspace.store, LIKED.id) as copy:
        lists.read_likes(reader, copy, progress)
    _put_copy(workspace, LIKED, copy)


def mirror_playlist(
    workspace: Workspace, reader: Reader, source_id: str, progress: Progress = unreported
) -> None:
    with kept_copy(workspace.store, source_id) as copy:
        playlist = lists.read_playlist(reader, source_id.rpartition(":")[2], copy, progress)
    _put_copy(workspace, Source(source_id, PROVIDER, "playlist", playlist.name), copy)


def mirror_plays(workspace: Workspace, reader: Reader) -> list[Entry]:
    """Spotify gives the last 50 plays, so history is complete only from the oldest of them until now."""
    entries, now = reader.recent_plays(), workspace.now()
    plays = [Play(e.track.uri, int(e.time.timestamp())) for e in entries if e.track and e.time]
    times = [play.at for play in plays]
    complete = Span(min(times), max(*times, int(now.timestamp()))) if times else None
    with workspace.store.writing() as db:
        records.put_facts(db, PROVIDER, with_genres(db, (e.track for e in entries if e.track)), now)
        spotify.mark(db, spotify.FIRST_FETCH)
        records.add_plays(db, PROVIDER, plays, complete)
        keep_copy(db, RECENT, Copy(entries, whole=True))
    return entries


def put_source(workspace: Workspace, source: Source, tracks: Sequence[Track]) -> None:
    with workspace.store.writing() as db:
        _replace(workspace, db, source, tracks)


def with_genres(db: Connection, tracks: Iterable[Track]) -> list[Track]:
    """Genres belong to an artist's ID, so two artists with one name keep their own."""
    genres = spotify.artist_genres(db)
    tagged = []
    for track in tracks:
        found = dict.fromkeys(genre for artist in track.artists for genre in genres.get(artist.id or "", ()))
        tagged.append(replace(track, genres=tuple(found)) if found else track)
    return tagged


def _put_copy(workspace: Workspace, source: Source, copy: Copy) -> None:
    """A source's snapshot says what it was made from. They are written together, so no crash parts them."""
    with workspace.store.writing() as db:
        source = source._replace(snapshot=digest_of(f"{copy.digest} {spotify.artist_genres(db)}"))
        if source not in spotify.stored_sources(db):
            _replace(workspace, db, source, copy.tracks)


def _replace(workspace: Workspace, db: Connection, source: Source, tracks: Sequence[Track]) -> None:
    spotify.mark(db, spotify.FIRST_FETCH)
    records.replace_source(db, source, with_genres(db, tracks), workspace.now())
