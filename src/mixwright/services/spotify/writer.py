"""Every call that changes anything. Only `publish` may import this, and no call is ever sent twice."""

from collections.abc import Callable, Sequence
from datetime import datetime
from typing import Any, NamedTuple

import httpx2

from mixwright.services.spotify.reader import playlist_path
from mixwright.services.spotify.replies import Playlist, parse_playlist
from mixwright.services.spotify.session import Session
from mixwright.settings import Settings

BATCH = 100
TIMEOUT_SECONDS = 10
_CONNECT_SECONDS = 3
_TIMEOUT = httpx2.Timeout(TIMEOUT_SECONDS - _CONNECT_SECONDS, connect=_CONNECT_SECONDS)


class Move(NamedTuple):
    start: int
    length: int
    before: int


class Writer:
    def __init__(self, settings: Settings, now: Callable[[], datetime]) -> None:
        self._session = Session(settings, now)
        # A write never renews the token itself, so that it leaves when the journal says it did.
        self.keep_fresh = self._session.keep_fresh
        self.renew = self._session.renew
        self.close = self._session.close

    def create(self, name: str, description: str) -> Playlist:
        details = {"name": name, "description": description, "public": False, "collaborative": False}
        return parse_playlist(self._session.parse(object, self._send("POST", "/me/playlists", details)))

    def add(self, playlist_id: str, uris: Sequence[str]) -> None:
        self._send("POST", f"{playlist_path(playlist_id)}/items", {"uris": list(uris)})

    def remove(self, playlist_id: str, uris: Sequence[str]) -> None:
        """Removes every copy of each URI."""
        self._send("DELETE", f"{playlist_path(playlist_id)}/items", {"items": [{"uri": uri} for uri in uris]})

    def move(self, playlist_id: str, move: Move) -> None:
        body = {"range_start": move.start, "range_length": move.length, "insert_before": move.before}
        self._send("PUT", f"{playlist_path(playlist_id)}/items", body)

    def _send(self, method: str, path: str, body: dict[str, Any]) -> httpx2.Response:
        return self._session.call(method, path, json=body, timeout=_TIMEOUT)
