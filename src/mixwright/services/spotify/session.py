"""Calls with the listener's token, and the memory of what Spotify has told us to stop asking."""

from collections.abc import Callable
from contextlib import suppress
from datetime import datetime, timedelta
from pathlib import Path
from typing import Any

import httpx2
from pydantic import AwareDatetime, TypeAdapter

from mixwright.services.http import LONGEST_WAIT, Budget, Http, RateLimited, Rejected
from mixwright.services.spotify.errors import Blocked, LoginNeeded
from mixwright.services.spotify.tokens import Login, Tokens, write_privately
from mixwright.settings import Settings

_EVERYTHING = "all"
# Quotas are kept in buckets of endpoints. Their borders are unpublished, so these are our own.
_FAMILIES = {
    "/me/player": "recent plays",
    "/me/top": "top items",
    "/me/playlists": "playlists",
    "/playlists": "playlists",
    "/me/tracks": "Liked Songs",
    "/search": "search",
    "/me": "account",
    "": "catalogue",
}
_UNSTATED_WAIT = 3600
_LONGEST_BLOCK = 7 * 86_400
_UNTIL = TypeAdapter(dict[str, AwareDatetime])
_STEPS = {
    403: "Check that your account is listed under User Management in your Spotify app, that the app's "
    "owner has Premium, and that this is yours to use; mixwright doctor tests the set-up.",
    404: "It does not exist, or personal apps may not see it. Check the name or link.",
}


class Blocks:
    """Until when each family of endpoints is to be left alone, across processes."""

    def __init__(self, home: Path) -> None:
        self.path = home / "spotify-blocked.json"

    def standing(self, now: datetime) -> dict[str, datetime]:
        with suppress(FileNotFoundError, ValueError):
            stored = _UNTIL.validate_json(self.path.read_bytes())
            return {family: until for family, until in stored.items() if until > now}
        return {}

    def check(self, family: str, now: datetime) -> None:
        standing = self.standing(now)
        if until := standing.get(_EVERYTHING):
            raise _blocked("Spotify's rate limit was reached and it asked for a long wait", until, now)
        if until := standing.get(family):
            raise _blocked(f"Spotify's quota for {family} is used up", until, now)

    def add(self, family: str, seconds: float, now: datetime) -> None:
        until = now + timedelta(seconds=min(max(seconds, 1), _LONGEST_BLOCK))
        write_privately(self.path, _UNTIL.dump_json({**self.standing(now), family: until}).decode())


class Session(Http):
    def __init__(
        self,
        settings: Settings,
        now: Callable[[], datetime],
        budget: Budget | None = None,
        login: Login | None = None,
    ) -> None:
        super().__init__("Spotify", settings.spotify_api_url, budget=budget)
        self._tokens = Tokens(settings)
        self._blocks = Blocks(settings.home)
        self._now = now
        self._family = _EVERYTHING
        self.login = login or self._tokens.load()

    def read(self, path: str, **params: str | int) -> Any:
        try:
            response = self.call("GET", path, params=params)
        except Rejected as error:
            if error.code != 401:
                raise
            self.renew()
            try:
                response = self.call("GET", path, params=params)
            except Rejected as again:
                if again.code == 401:
                    raise LoginNeeded(str(again)) from None
                raise
        return self.parse(object, response)

    def call(self, method: str, path: str, **options: Any) -> httpx2.Response:
        self._family = next(family for start, family in _FAMILIES.items() if path.startswith(start))
        self._blocks.check(self._family, self._now())
        if method == "GET":
            self.keep_fresh()
        token = {"Authorization": f"Bearer {self.login.access_token}"}
        return self.request(method, path, headers=token, **options)

    def keep_fresh(self) -> None:
        if self.login.expires_at <= self._now():
            self.renew()

    def renew(self) -> None:
        self.login = self._tokens.renew(self.login, self._now())

    def _rejection(self, response: httpx2.Response) -> Rejected:
        error = super()._rejection(response)
        if isinstance(error, RateLimited):
            self._stop_if_long(error)
        elif error.code == 401:
            return Rejected(
                "Spotify does not accept the login. Sign in again with: mixwright login", response
            )
        elif 400 <= error.code < 500:
            step = _STEPS.get(
                error.code, "Run mixwright doctor, and upgrade mixwright if the API has changed."
            )
            return Rejected(f"Spotify refused the request (HTTP {error.code}). {step}", response)
        return error

    def _stop_if_long(self, error: RateLimited) -> None:
        now, wait = self._now(), error.retry_after
        if b"QUOTA_EXCEEDED" in error.response.content:
            self._blocks.add(self._family, _UNSTATED_WAIT if wait is None else wait, now)
        elif wait and wait > LONGEST_WAIT:
            self._blocks.add(_EVERYTHING, wait, now)
        self._blocks.check(self._family, now)


def _blocked(cause: str, until: datetime, now: datetime) -> Blocked:
    when = f"{until.astimezone(now.tzinfo):%Y-%m-%d %H:%M %Z}".strip()
    return Blocked(f"{cause}. Nothing was lost: run the same command again after {when} to carry on.")
