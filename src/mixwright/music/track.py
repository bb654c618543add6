"""One track and one play. None always means unknown, never zero."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from hashlib import blake2b
from typing import Literal, NamedTuple

from mixwright.music.names import fold, fold_artist

Verdict = Literal["like", "dislike", "knew"]

FRACTIONS = (
    "energy",
    "valence",
    "danceability",
    "acousticness",
    "instrumentalness",
    "liveness",
    "speechiness",
)
"""The audio features that run from 0 to 1."""

SPOTIFY_TRACK = "spotify:track:"
KNOWN_BY_NAME = "mixwright:name:"

_LINK = re.compile(r"(?:spotify:track:|(?:https?://)?open\.spotify\.com/(?:[\w-]+/)?track/)(\w+)(?:\?.*)?")
_BARE_ID = re.compile(r"[0-9A-Za-z]{22}")


@dataclass(frozen=True, slots=True)
class Artist:
    """One credit on a track."""

    name: str
    id: str | None = None

    @property
    def identity(self) -> str:
        """Credits with one folded name are one artist, unless their Spotify IDs differ."""
        return self.id or fold_artist(self.name)


@dataclass(frozen=True, slots=True, kw_only=True)
class Track:
    """One recording on one release, and what the listener did with it."""

    uri: str
    title: str
    artists: tuple[Artist, ...]
    album: str = ""
    isrc: str | None = None
    mbid: str | None = None
    release_date: str | None = None
    """The date of this edition: YYYY, YYYY-MM or YYYY-MM-DD."""
    original_year: int | None = None
    disc_number: int | None = None
    track_number: int | None = None
    duration_ms: int | None = None
    explicit: bool | None = None
    popularity: int | None = None
    genres: tuple[str, ...] = ()
    tempo: float | None = None
    key: int | None = None
    mode: int | None = None
    loudness: float | None = None
    energy: float | None = None
    valence: float | None = None
    danceability: float | None = None
    acousticness: float | None = None
    instrumentalness: float | None = None
    liveness: float | None = None
    speechiness: float | None = None

    # What the listener did with it.
    liked: bool = False
    new: bool = False
    """A discovery: not in the listener's library."""
    added: datetime | None = None
    playlists: tuple[str, ...] = ()
    plays: tuple[int, ...] = ()
    """When it was listened to, in Unix seconds."""
    skips: tuple[int, ...] = ()
    """When an export itself recorded a skip, in Unix seconds."""
    verdict: Verdict | None = None

    # Worked out from the other tracks of the library by `music.songs.complete`.
    guests: tuple[Artist, ...] = ()
    """Artists that only the title credits."""
    year_at_most: int | None = None
    """Set in place of `original_year` where only a remaster's date is known."""

    @property
    def credits(self) -> tuple[Artist, ...]:
        return self.artists + self.guests

    @property
    def artist_line(self) -> str:
        return ", ".join(artist.name for artist in self.artists)

    @property
    def spotify_id(self) -> str:
        """Empty for a track that has none."""
        return self.uri.removeprefix(SPOTIFY_TRACK) if self.uri.startswith(SPOTIFY_TRACK) else ""

    @property
    def link(self) -> str | None:
        return f"https://open.spotify.com/track/{self.spotify_id}" if self.spotify_id else None


class Play(NamedTuple):
    """One play as its provider recorded it."""

    uri: str
    at: int
    """Unix seconds."""
    ms_played: int | None = None
    skipped: bool | None = None


class Span(NamedTuple):
    """A stretch of time in Unix seconds, both ends included."""

    start: int
    end: int


def merge_spans(spans: Iterable[Span], gap: int = 0) -> list[Span]:
    """Sorted, with those that overlap or lie within `gap` seconds of each other made one."""
    merged: list[Span] = []
    for span in sorted(spans):
        if merged and span.start <= merged[-1].end + gap:
            merged[-1] = Span(merged[-1].start, max(merged[-1].end, span.end))
        else:
            merged.append(span)
    return merged


def spotify_uri(text: str) -> str | None:
    """The URI of a track given by URI, link or bare ID."""
    if found := _LINK.fullmatch(text):
        return SPOTIFY_TRACK + found[1]
    return SPOTIFY_TRACK + text if _BARE_ID.fullmatch(text) else None


def name_uri(artist: str, title: str) -> str:
    """The stable stand-in URI of a track that arrived with no Spotify ID."""
    name = f"{fold_artist(artist)}\n{fold(title)}"
    return KNOWN_BY_NAME + blake2b(name.encode(), digest_size=10).hexdigest()
