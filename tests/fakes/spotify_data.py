"""What the fake Spotify holds, and the JSON that it is sent as."""

import re
from dataclasses import dataclass, field
from datetime import UTC, datetime
from hashlib import blake2b
from itertools import count

from mixwright.music.names import fold
from mixwright.music.track import Track

ME = "listener"

# Entries that are not catalogue tracks. Pass them wherever a list of tracks is taken.
NULL_ITEM = None
LOCAL_FILE = {
    "type": "track",
    "id": None,
    "uri": "spotify:local:Garage+Band:Tapes:First+Take:181",
    "name": "First Take",
    "is_local": True,
    "duration_ms": {"totalMilliseconds": 181_000},
    "artists": [{"id": None, "name": "Garage Band", "uri": None}],
    "album": {"id": None, "name": "Tapes", "release_date": None},
    "external_ids": {},
}
EPISODE = {
    "type": "episode",
    "track": True,
    "id": "e" * 22,
    "uri": "spotify:episode:" + "e" * 22,
    "name": "Episode 12",
    "duration_ms": 3_600_000,
    "artists": [{"name": None}],
    "album": {"name": "A Show", "release_date": None},
}
WITHDRAWN = {
    "type": "track",
    "id": "w" * 22,
    "uri": "spotify:track:" + "w" * 22,
    "name": "",
    "duration_ms": 0,
    "artists": [{"id": "v" * 22, "name": ""}],
    "album": {"name": "", "release_date": "0000"},
}

_serials = count()


@dataclass(eq=False)
class Slot:
    item: Track | dict | None
    added_at: float | None
    by_app: bool = False
    """Added through the API. Spotify does not tell this; tests do."""
    serial: int = field(default_factory=_serials.__next__)

    @property
    def uri(self):
        return self.item.uri if isinstance(self.item, Track) else self.item and self.item["uri"]


@dataclass(eq=False)
class FakePlaylist:
    id: str
    name: str
    owner: str = ME
    collaborative: bool | str | None = False
    """"absent" leaves the key out."""
    public: bool = False
    description: str | None = ""
    followed: bool = True
    items_status: int = 200
    """403 or 404 for a playlist that is listed but whose items this app may not read."""
    slots: list[Slot] = field(default_factory=list)
    edits: list[float] = field(default_factory=list)
    """When it changed. The snapshot counts these."""

    @property
    def uri(self):
        return f"spotify:playlist:{self.id}"

    @property
    def link(self):
        return f"https://open.spotify.com/playlist/{self.id}?si=abc123"

    @property
    def uris(self):
        return [slot.uri for slot in self.slots]


def next_serial():
    return next(_serials)


def spotify_id(text):
    return blake2b(text.encode(), digest_size=11).hexdigest()


def artist_id(artist):
    return artist.id or spotify_id(fold(artist.name))


def timestamp(seconds, precision="seconds"):
    if seconds is None:
        return None
    return datetime.fromtimestamp(seconds, UTC).isoformat(timespec=precision).replace("+00:00", "Z")


def artist_json(artist):
    identifier = artist_id(artist)
    return {"id": identifier, "name": artist.name, "uri": f"spotify:artist:{identifier}", "type": "artist"}


def track_json(track, playable=True):
    identifier, album = track.uri.rpartition(":")[2], spotify_id(track.album + track.artist_line)
    artists = list(map(artist_json, track.artists))
    return {
        "id": identifier,
        "uri": track.uri,
        "type": "track",
        "name": track.title,
        "duration_ms": track.duration_ms or 0,
        "explicit": bool(track.explicit),
        "is_local": False,
        "disc_number": track.disc_number or 1,
        "track_number": track.track_number or 1,
        "artists": artists,
        "album": {
            "id": album,
            "uri": f"spotify:album:{album}",
            "name": track.album,
            "album_type": "album",
            "artists": artists,
            "images": [],
            "release_date": track.release_date or "0000",
        },
        "external_ids": {"isrc": track.isrc} if track.isrc else {},
        "external_urls": {"spotify": f"https://open.spotify.com/track/{identifier}"},
        **({} if playable else {"is_playable": False, "restrictions": {"reason": "market"}}),
    }


def searchable(track):
    names = {
        "track": track.title,
        "artist": track.artist_line,
        "album": track.album,
        "isrc": track.isrc or "",
    }
    words = {name: set(fold(text).split()) for name, text in names.items()}
    return {**words, "": set().union(*words.values())}


def search_terms(query):
    """Pairs of a filter's name, or "", and its words. None where Spotify is known to find nothing."""
    terms = re.findall(r'(?:(track|artist|album|isrc):)?("[^"]*"|\S+)', query)
    if " OR " in query or any(name and "'" in text for name, text in terms):
        return None
    return [(name, {word for word in fold(text).split() if word.isalnum()}) for name, text in terms]
