"""What one file held, and the rules that every reader applies to a row."""

import re
import unicodedata
from collections import Counter
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from mixwright import limits
from mixwright.errors import MixwrightError, Refused
from mixwright.music.providers import Provider
from mixwright.music.songs import stand_in_uri
from mixwright.music.track import Artist, Play, Track, spotify_uri

PLAYS_IN_A_FILE = 5_000_000

_SPOKEN = re.compile(r"(?:spotify:|spotify\.com/)(?:episode|show|audiobook|chapter)[:/]")
_SURROGATES = re.compile("[\ud800-\udfff]")


class NotAnExport(MixwrightError):
    """The file is of another kind, rather than a damaged export."""


class Reason(StrEnum):
    """Why a row was left out."""

    SPOKEN = "podcast episode or audiobook"
    NO_TITLE = "no title, as when Spotify has withdrawn a track"
    NO_ARTIST = "no artist"
    NO_TIME = "a play with no time"
    NOT_A_TRACK = "a saved album, artist or show, not a track"
    RAGGED = "more cells than the header has columns"


class TrackList(NamedTuple):
    name: str | None
    """None where the file does not name its list."""
    tracks: list[Track]
    liked: bool = False


@dataclass
class Export:
    format: str
    provider: Provider
    """Whose word the tracks' facts are."""
    recorder: Provider | None = None
    """Who recorded the plays, if not `provider`."""
    lists: list[TrackList] = field(default_factory=list)
    plays: list[Play] = field(default_factory=list)
    played: dict[tuple[str, ...], Track] = field(default_factory=dict)
    whole_history: bool = True
    """Between its first and last play, it holds all that were made."""
    left_out: Counter[Reason] = field(default_factory=Counter)
    notes: list[str] = field(default_factory=list)

    @property
    def tracks(self) -> list[Track]:
        """Those in its lists."""
        return [track for listed in self.lists for track in listed.tracks]

    def admit(self, link: str, title: str, artist: str, album: str) -> str | None:
        """The URI of a row's track, or None after counting why the row is left out."""
        if _SPOKEN.search(link):
            reason = Reason.SPOKEN
        elif not title or (title, artist) in _PLACEHOLDERS:
            reason = Reason.NO_TITLE
        elif not artist:
            reason = Reason.NO_ARTIST
        else:
            return spotify_uri(link) or stand_in_uri(artist, title, album)
        self.left_out[reason] += 1
        return None

    def sketch(self, link: str, title: str, artist: str, album: str) -> Track | None:
        """A track of which only these names are known."""
        title, artist, album = clean(title), clean(artist), clean(album)
        uri = self.admit(link, title, artist, album)
        return Track(uri=uri, title=title, artists=(Artist(artist),), album=album) if uri else None

    def add_play(
        self,
        names: tuple[str, ...],
        at: int | None,
        ms_played: int | None = None,
        skipped: bool | None = None,
    ) -> None:
        """`names` are the arguments of `sketch`."""
        if at is None:
            self.left_out[Reason.NO_TIME] += 1
        elif track := self.played.get(names) or self.sketch(*names):
            self.played[names] = track
            self.plays.append(Play(track.uri, at, ms_played, skipped))
            if len(self.plays) > PLAYS_IN_A_FILE:
                raise too_many("plays", PLAYS_IN_A_FILE)


_PLACEHOLDERS = {("undefined", "undefined"), ("Unknown Track", "Unknown Artist")}


def too_many(what: str = "tracks", limit: int = limits.LIBRARY_TRACKS) -> Refused:
    return Refused(f"it holds more than {limit:,} {what}, which is the limit. Split it into smaller files.")


def clean(text: str) -> str:
    """One line, with single plain spaces and each accent joined to its letter."""
    if not text.isascii():
        text = unicodedata.normalize("NFC", _SURROGATES.sub("\ufffd", text))
    return " ".join(text.replace("\0", "").split())
