"""MusicBrainz: recordings by ISRC, one code and one second a call."""

from collections.abc import Callable
from urllib.parse import quote

from pydantic import Field

from mixwright.services.http import Http, Rejected
from mixwright.services.recordings import Recording, well_voted, year_of
from mixwright.services.replies import Row
from mixwright.settings import Settings

_PAUSE = 1.0


class _Artist(Row):
    id: str = ""
    name: str = ""


class _Credit(Row):
    name: str = ""
    joinphrase: str = ""
    artist: _Artist = _Artist()


class _Tag(Row):
    name: str
    count: int = 1


class _Recording(Row):
    id: str
    title: str = ""
    length: int | None = None
    first_release_date: str = Field("", alias="first-release-date")
    credits: list[_Credit] = Field([], alias="artist-credit")
    tags: tuple[_Tag, ...] = ()


class _Isrc(Row):
    recordings: list[_Recording]


class MusicBrainz(Http):
    def __init__(self, settings: Settings) -> None:
        super().__init__("MusicBrainz", settings.musicbrainz_url, pause=_PAUSE, contact=settings.contact)
        self._hold(_PAUSE)  # The limit is per address, and another run may have just ended.

    def recordings(self, isrc: str, is_genre: Callable[[str], bool]) -> list[Recording]:
        """All that carry the code; labels do reuse codes. Its tags are free text, hence `is_genre`."""
        params = {"inc": "artist-credits tags", "fmt": "json"}
        try:
            reply = self.get(_Isrc, f"/isrc/{quote(isrc, safe='')}", params=params)
        except Rejected as error:
            if error.code in (400, 404):
                return []
            raise
        return [_recording(row, isrc, is_genre) for row in reply.recordings]


def _recording(row: _Recording, isrc: str, is_genre: Callable[[str], bool]) -> Recording:
    return Recording(
        mbid=row.id,
        title=row.title,
        credit="".join(credit.name + credit.joinphrase for credit in row.credits),
        artists=tuple(credit.artist.name or credit.name for credit in row.credits),
        artist_mbids=tuple(credit.artist.id for credit in row.credits),
        album="",
        year=year_of(row.first_release_date),
        album_year=None,
        duration_ms=row.length or None,
        isrcs=(isrc,),
        genres=tuple(well_voted({tag.name: tag.count for tag in row.tags if is_genre(tag.name)})),
    )
