"""Checking the set-up with read-only calls, and seeing which optional fields this app is sent."""

from collections.abc import Callable, Iterable
from typing import Literal

from mixwright.app.sources import connect
from mixwright.app.workspace import Workspace
from mixwright.errors import MixwrightError
from mixwright.music.track import Track
from mixwright.services.spotify.reader import Reader
from mixwright.services.spotify.replies import Playlist, field, parse_entry, parse_playlist
from mixwright.services.spotify.signin import SCOPES
from mixwright.spec.filters import Value
from mixwright.spec.wording import counted


class Finding(Value):
    name: str
    passed: bool
    found: str


class Diagnosis(Value):
    status: Literal["ok", "error"]
    message: str | None
    checks: tuple[Finding, ...]
    fields: dict[str, bool | None]
    """Whether each optional field arrives. None where nothing was seen that could have held it."""
    notes: tuple[str, ...]


def doctor(workspace: Workspace) -> Diagnosis:
    """Nothing that it reads from Spotify is stored."""
    exam = _Exam()
    exam.check(
        "Data folder", lambda: f"{workspace.settings.home}, {counted(len(workspace.library()), 'track')}"
    )
    warning = None
    if exam.check("Login", lambda: _check_login(workspace)):
        with connect(workspace) as reader:
            exam.probe(reader)
            warning = reader.login.warning(workspace.now())
    failed = [check.found for check in exam.checks if not check.passed]
    return Diagnosis(
        status="error" if failed else "ok",
        message=failed[0] if failed else None,
        checks=tuple(exam.checks),
        fields=exam.fields(),
        notes=tuple(filter(None, (warning, *exam.notes))),
    )


def _check_login(workspace: Workspace) -> str:
    with connect(workspace) as reader:
        login = reader.login
    if login.scope and (lacking := [scope for scope in SCOPES if scope not in login.scope.split()]):
        raise MixwrightError(f"The login lacks {', '.join(lacking)}. Sign in again with: mixwright login")
    return f"lasts until about {login.consent_ends:%Y-%m-%d}"


class _Exam:
    def __init__(self) -> None:
        self.checks: list[Finding] = []
        self.notes: list[str] = []
        self._tracks: list[Track] = []
        self._artists: list[object] = []
        self._playlists: list[Playlist] = []
        self._stamps: list[str | None] = []

    def check(self, name: str, test: Callable[[], str]) -> bool:
        try:
            self.checks.append(Finding(name=name, passed=True, found=test()))
        except MixwrightError as error:
            self.checks.append(Finding(name=name, passed=False, found=str(error)))
        return self.checks[-1].passed

    def probe(self, reader: Reader) -> None:
        if not self.check("Account", lambda: reader.account().display_name):
            return
        self.check("Liked Songs", lambda: self._likes(reader))
        self.check("Playlists", lambda: self._own_playlist(reader))
        self.check("Recent plays", lambda: counted(len(reader.recent_plays()), "play"))
        self.check("Top items", lambda: self._top(reader))
        self.check("Search", lambda: self._search(reader))
        if ids := [artist.id for track in self._tracks for artist in track.artists if artist.id]:
            try:
                self._artists += filter(None, reader.artists(ids[:1]))
            except MixwrightError:
                self.notes.append(
                    "This app cannot look artists up, so genres must come from mixwright enrich."
                )

    def fields(self) -> dict[str, bool | None]:
        return {
            "track popularity": _arrives(track.popularity for track in self._tracks),
            "track isrc": _arrives(track.isrc for track in self._tracks),
            "album release_date": _arrives(track.release_date for track in self._tracks),
            "artist genres": _arrives(field(artist, "genres", list) for artist in self._artists),
            "artist popularity": _arrives(field(artist, "popularity", int) for artist in self._artists),
            "artist followers": _arrives(field(artist, "followers", dict) for artist in self._artists),
            "playlist collaborative": _arrives(playlist.collaborative for playlist in self._playlists),
            "playlist added_at": _arrives(self._stamps),
        }

    def _likes(self, reader: Reader) -> str:
        page = reader.likes_page(0)
        self._tracks += [entry.track for entry in map(parse_entry, page.items) if entry.track]
        return counted(page.total or len(page.items), "song")

    def _own_playlist(self, reader: Reader) -> str:
        page = reader.playlists_page(0)
        self._playlists = [parse_playlist(item) for item in page.items if item]
        if own := max(filter(reader.owns, self._playlists), key=lambda one: bool(one.total), default=None):
            self._stamps = [parse_entry(item).stamp for item in reader.items_page(own.id, 0).items]
        return counted(page.total or len(page.items), "playlist")

    def _top(self, reader: Reader) -> str:
        self._artists += filter(None, reader.top_artists())
        return counted(len(self._artists), "artist")

    def _search(self, reader: Reader) -> str:
        found = reader.search_tracks("love")
        self._tracks += [track for track, _ in found]
        return counted(len(found), "result")


def _arrives(values: Iterable[object]) -> bool | None:
    return max((value is not None for value in values), default=None)
