"""The made-up music that the fakes of the open services know about."""

from dataclasses import dataclass, field
from uuid import NAMESPACE_URL, uuid5


def mbid_of(*names):
    return str(uuid5(NAMESPACE_URL, repr(names)))


@dataclass
class KnownArtist:
    mbid: str
    name: str
    tags: dict = field(default_factory=dict)
    """Votes by tag."""
    listeners: int | None = None
    neighbours: dict = field(default_factory=dict)
    """Scores by MBID."""
    recordings: list = field(default_factory=list)
    spotify_id: str | None = None


@dataclass
class KnownRecording:
    mbid: str
    title: str
    artists: list
    album: str = ""
    first_release_date: str | None = None
    duration_ms: int | None = None
    isrcs: tuple = ()
    spotify_ids: tuple = ()
    tags: dict = field(default_factory=dict)
    listeners: int | None = None
    features: dict = field(default_factory=dict)

    @property
    def credit(self):
        lead, *guests = [artist.name for artist in self.artists]
        return f"{lead} feat. {' & '.join(guests)}" if guests else lead


class Catalogue:
    def __init__(self):
        self.artists = {}
        self.recordings = {}
        self.by_spotify_id = {}
        self.releases = []
        self.not_genres = {"seen live", "favourites"}

    def artist(self, name, *, tags=None, listeners=None, neighbours=None):
        """Add or update one. `tags` are names or {name: votes}; `neighbours` are {name: score}."""
        artist = self.artists.setdefault(mbid_of(name), KnownArtist(mbid_of(name), name))
        if tags is not None:
            artist.tags = _votes(tags)
        if listeners is not None:
            artist.listeners = listeners
        artist.neighbours |= {self.artist(other).mbid: score for other, score in (neighbours or {}).items()}
        return artist

    def recording(self, title, *artists, tags=(), **facts):
        credits = [self.artist(name) for name in artists]
        mbid = mbid_of(title, artists, facts.get("album"))
        recording = KnownRecording(mbid, title, credits, tags=_votes(tags), **facts)
        if mbid not in self.recordings:
            credits[0].recordings.append(recording)
            self.by_spotify_id |= dict.fromkeys(recording.spotify_ids, recording)
        return self.recordings.setdefault(mbid, recording)

    def track(self, track, **facts):
        """Know one of our Tracks, and map it and its artists to their Spotify IDs."""
        for artist in track.artists:
            self.artist(artist.name).spotify_id = artist.id
        known = {
            "album": track.album,
            "first_release_date": track.release_date,
            "duration_ms": track.duration_ms,
            "isrcs": (track.isrc,) if track.isrc else (),
            "spotify_ids": (track.uri.rpartition(":")[2],) if track.link else (),
            "tags": track.genres,
        }
        return self.recording(track.title, *(artist.name for artist in track.artists), **{**known, **facts})

    def release(self, artist, name, date, kind="Album"):
        """Announce a fresh release; `date` is YYYY-MM-DD."""
        self.releases.append(
            {
                "artist_credit_name": artist,
                "artist_mbids": [self.artist(artist).mbid],
                "release_name": name,
                "release_date": date,
                "release_mbid": mbid_of("release", artist, name),
                "release_group_mbid": mbid_of("group", artist, name),
                "release_group_primary_type": kind,
            }
        )


def _votes(tags):
    return dict(tags) if isinstance(tags, dict) else dict.fromkeys(tags, 1)
