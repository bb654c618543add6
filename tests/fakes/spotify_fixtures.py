"""Fixtures for any area's conftest: `from tests.fakes.spotify_fixtures import spotify`."""

from datetime import UTC, datetime, timedelta

import pytest

from mixwright.services import http
from mixwright.services.spotify.tokens import Login, Tokens
from mixwright.settings import load_settings
from tests.fakes.server import SkippedWaits
from tests.fakes.spotify import FakeSpotify
from tests.fakes.spotify_accounts import CLIENT_ID, clock
from tests.fakes.spotify_data import ME


@pytest.fixture
def spotify(home, monkeypatch):
    """A running fake, with the data folder signed in to it. Ask for it before `workspace`.

    Waits pass at once, and move the clock of both sides.
    """
    SkippedWaits(monkeypatch)
    monkeypatch.setattr("mixwright.publish.link.sleep", lambda seconds: http.sleep(seconds))
    monkeypatch.setattr("mixwright.app.workspace.local_now", lambda: datetime.fromtimestamp(clock(), UTC))
    with FakeSpotify() as fake:
        for name, value in fake.environment.items():
            monkeypatch.setenv(name, value)
        sign_in(fake, home)
        yield fake


def sign_in(fake, home, consented_at=None):
    now, grant = datetime.fromtimestamp(fake.now(), UTC), fake.grant()
    login = Login(
        client_id=CLIENT_ID,
        access_token=grant["access_token"],
        refresh_token=grant["refresh_token"],
        scope=grant["scope"],
        expires_at=now + timedelta(hours=1),
        consented_at=consented_at or now,
        user_id=ME,
        account_id="account-1",
        display_name="A Listener",
    )
    Tokens(load_settings(home)).keep(login)
