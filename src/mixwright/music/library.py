"""The column view of many tracks. Row numbers index every column."""

import json
from collections.abc import Iterable, Sequence
from datetime import UTC, datetime
from functools import cached_property
from hashlib import blake2b
from math import isnan
from operator import attrgetter
from typing import Any

import numpy as np

from mixwright.music.columns import Floats, Ints, Labels, Lists, Texts, group_codes
from mixwright.music.kinds import kinds_of
from mixwright.music.names import fold, fold_artist
from mixwright.music.songs import album_key, song_key, take_key
from mixwright.music.titles import Name, parse_album, parse_recording, parse_title
from mixwright.music.track import Artist, Span, Track

_NUMBERS: dict[str, type[float] | type[int] | type[bool]] = {
    **dict.fromkeys(("tempo", "loudness", "energy", "valence", "danceability", "acousticness"), float),
    **dict.fromkeys(("instrumentalness", "liveness", "speechiness"), float),
    **dict.fromkeys(("duration_ms", "popularity", "key", "mode", "disc_number", "track_number"), int),
    **dict.fromkeys(("original_year", "year_at_most"), int),
    **dict.fromkeys(("explicit", "liked", "new"), bool),
}
_TEXTS = ("title", "album", "isrc", "mbid", "release_date", "verdict", "genres", "playlists")


class Library:
    """Tracks in the order given, as `music.songs.complete` left them.

    The store sorts them by URI, so that a result never depends on the order of rows in a file.
    """

    def __init__(self, tracks: Sequence[Track], history: Sequence[Span] = ()) -> None:
        self.history = tuple(history)
        """The spans for which plays are known to be complete."""
        self.uris = Texts(track.uri for track in tracks)
        self.uri_hashes = np.frombuffer(
            b"".join(blake2b(track.uri.encode(), digest_size=8).digest() for track in tracks), "<u8"
        )
        self.numbers: dict[str, Floats] = {
            name: np.array(list(map(attrgetter(name), tracks)), np.float64) for name in _NUMBERS
        }
        """Track's numbers and flags by attribute name, with NaN for unknown."""
        self.numbers["added"] = np.array([t.added and t.added.timestamp() for t in tracks], np.float64)
        self.numbers["edition_year"] = np.array(
            [int(t.release_date[:4]) if t.release_date else None for t in tracks], np.float64
        )
        self.artists = Labels(
            (track.credits for track in tracks),
            key=lambda artist: fold_artist(artist.name),
            name=attrgetter("name"),
            identity=attrgetter("identity"),
        )
        """Every credit, the lead first."""
        self.titles = _spellings((track.title, parse_title(track.title)) for track in tracks)
        self.albums = _spellings((track.album, parse_album(track.album)) for track in tracks)
        self.genres = Labels((track.genres for track in tracks), fold)
        self.playlists = Labels((track.playlists for track in tracks), fold)
        self.versions = Labels((sorted(parse_recording(t.title, t.album).versions) for t in tracks), fold)
        self.kinds = Labels((sorted(kinds_of(track)) for track in tracks), fold)
        self.verdicts = Labels(([str(track.verdict)] if track.verdict else [] for track in tracks), fold)
        self.plays = Lists([track.plays for track in tracks])
        self.skips = Lists([track.skips for track in tracks])
        self.song: Ints = group_codes(map(song_key, tracks))
        self.take: Ints = group_codes(map(take_key, tracks))
        self.album: Ints = group_codes(map(album_key, tracks))
        self._texts = Texts(map(_pack_texts, tracks))

    def __len__(self) -> int:
        return len(self.uris)

    @cached_property
    def row_by_uri(self) -> dict[str, int]:
        return {uri: row for row, uri in enumerate(self.uris.all)}

    def tracks(self, rows: Iterable[int] | None = None) -> list[Track]:
        return [self.track(int(row)) for row in (range(len(self)) if rows is None else rows)]

    def track(self, row: int) -> Track:
        artists, guests, *texts = json.loads(self._texts[row])
        facts: dict[str, Any] = {
            name: tuple(text) if isinstance(text, list) else text
            for name, text in zip(_TEXTS, texts, strict=True)
        }
        for name, kind in _NUMBERS.items():
            if not isnan(value := self.numbers[name].item(row)):
                facts[name] = kind(value)
        added = self.numbers["added"].item(row)
        return Track(
            uri=self.uris[row],
            artists=tuple(Artist(*artist) for artist in artists),
            guests=tuple(Artist(*guest) for guest in guests),
            added=None if isnan(added) else datetime.fromtimestamp(added, UTC),
            plays=tuple(self.plays.of(row).tolist()),
            skips=tuple(self.skips.of(row).tolist()),
            **facts,
        )


def _spellings(names: Iterable[tuple[str, Name]]) -> Labels:
    """Label each track with its name in full, without edition labels, and without any label."""
    return Labels(
        ([(name.base, text), (name.bare, text), (fold(text), text)] if text else [] for text, name in names),
        key=lambda label: label[0],
        name=lambda label: _shorten(*label),
    )


def _shorten(key: str, text: str) -> str:
    """The start of `text` that folds to `key`, so that a label's name always finds that label again."""
    if fold(text) == key:
        return text
    starts = (text[:end].rstrip() for end, character in enumerate(text) if character in " ([（")
    return next((start for start in starts if fold(start) == key), key)


def _pack_texts(track: Track) -> str:
    credits = [[(artist.name, artist.id) for artist in group] for group in (track.artists, track.guests)]
    return json.dumps([*credits, *attrgetter(*_TEXTS)(track)])
