"""Small made-up tracks and libraries."""

from datetime import UTC, datetime
from hashlib import blake2b

from mixwright.music.library import Library
from mixwright.music.songs import complete
from mixwright.music.track import Artist, Track
from mixwright.store.records import Source, replace_source

NOW = datetime(2026, 7, 15, 12, tzinfo=UTC)


def track(title, *artists, seconds=200, year=None, **facts):
    """A liked track whose URI follows from its title, artists and album."""
    credits = tuple(Artist(name) if isinstance(name, str) else name for name in artists or [f"{title} Band"])
    digest = blake2b(repr((title, credits, facts.get("album"))).encode(), digest_size=11).hexdigest()
    usual = {
        "uri": f"spotify:track:{digest}",
        "duration_ms": seconds and round(seconds * 1000),
        "release_date": year and str(year),
        "liked": True,
    }
    return Track(title=title, artists=credits, **{**usual, **facts})


def library_of(tracks, history=()):
    return Library(complete(sorted(tracks, key=lambda track: track.uri)), history)


def stock(workspace, tracks, playlist=None):
    """Put tracks in the store as Liked Songs, or as a playlist."""
    kind = "playlist" if playlist else "liked"
    source = Source(f"test:{playlist or kind}", "test", kind, playlist or "Liked Songs")
    with workspace.store.writing() as db:
        replace_source(db, source, tracks, NOW)
