"""The songs that are no discovery, recognised under any ID."""

from collections.abc import Iterable, Iterator

import numpy as np

from mixwright.music.library import Library
from mixwright.music.names import fold_artist
from mixwright.music.titles import parse_title
from mixwright.music.track import Track
from mixwright.spec.matching import artist_codes


class Known:
    def __init__(self, library: Library, whole_library: bool = False) -> None:
        """Of the library, what was played or liked is known. Its playlists may hold another mix's picks."""
        self._library = library
        self._whole = whole_library
        self._reasons: dict[str, str] = {}
        self._artists_read: set[str] = set()

    def add(self, tracks: Iterable[Track], reason: str) -> None:
        """The first reason given for a song stands."""
        for track in tracks:
            for mark in marks(track):
                self._reasons.setdefault(mark, reason)

    def reason(self, track: Track) -> str | None:
        for artist in track.credits:
            self._read_artist(artist.name)
        return next((self._reasons[mark] for mark in marks(track) if mark in self._reasons), None)

    def _read_artist(self, name: str) -> None:
        if name in self._artists_read:
            return
        self._artists_read.add(name)
        if codes := artist_codes([name], self._library):
            tracks = self._library.tracks(np.flatnonzero(self._library.artists.having(codes)))
            self.add((track for track in tracks if track.liked), "it is already in Liked Songs")
            self.add((track for track in tracks if track.plays or track.skips), "it has been played")
            self.add(tracks if self._whole else (), "it is already in the library")


def marks(track: Track) -> Iterator[str]:
    """Two tracks that share one of these are one song, in whatever order their artists are credited."""
    yield from filter(None, (track.uri, track.isrc))
    title = parse_title(track.title).base
    yield from (f"{fold_artist(artist.name)}\t{title}" for artist in track.credits)
