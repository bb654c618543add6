"""The parts of ListenBrainz's replies that we read."""

from mixwright.services.replies import Row


class Lookup(Row):
    index: int = -1
    recording_mbid: str = ""
    recording_name: str = ""
    artist_credit_name: str = ""
    artist_mbids: tuple[str, ...] = ()


class Similar(Row):
    artist_mbid: str = ""
    name: str = ""
    score: float = 0


class Tag(Row):
    tag: str
    count: int = 1
    genre_mbid: str = ""


class Tags(Row):
    recording: tuple[Tag, ...] = ()
    release_group: tuple[Tag, ...] = ()
    artist: tuple[Tag, ...] = ()


class Artist(Row):
    artist_mbid: str = ""
    name: str = ""
    tag: Tags = Tags()


class Credit(Row):
    name: str = ""
    artists: tuple[Artist, ...] = ()


class Release(Row):
    name: str = ""
    year: int | str = ""


class Recording(Row):
    name: str = ""
    isrcs: tuple[str, ...] = ()
    length: int | None = None
    first_release_date: str = ""


class Metadata(Row):
    recording: Recording = Recording()
    artist: Credit = Credit()
    release: Release = Release()
    tag: Tags = Tags()


class Counts(Row):
    recording_mbid: str = ""
    artist_mbid: str = ""
    similar_artist_mbid: str = ""
    total_listen_count: int = 0
    total_user_count: int | None = None


class SpotifyIds(Row):
    recording_mbid: str = ""
    spotify_track_ids: tuple[str, ...] = ()


class FreshRelease(Row):
    artist_credit_name: str = ""
    artist_mbids: tuple[str, ...] = ()
    release_name: str = ""
    release_date: str = ""


class FreshReleases(Row):
    releases: list[FreshRelease]


class Fresh(Row):
    payload: FreshReleases
