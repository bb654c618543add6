import pytest

from mixwright.app.sources import connect
from mixwright.app.workspace import Workspace
from mixwright.services import http
from tests.fakes.spotify_fixtures import spotify  # noqa: F401
from tests.spotify.support import store_run


@pytest.fixture
def workspace(spotify, home):  # noqa: F811
    return Workspace(home)


@pytest.fixture
def stored(spotify, workspace):  # noqa: F811
    """Store a Run of exactly these tracks, which Spotify knows, and give its ID."""

    def store(tracks, **details):
        spotify.add(*(track for track in tracks if track.link))
        return store_run(workspace, tracks, **details)

    return store


@pytest.fixture
def wait(spotify):  # noqa: F811
    """Let seconds pass, for mixwright and the fake alike."""
    return http.sleep


@pytest.fixture
def reader(workspace):
    with connect(workspace) as reader:
        yield reader
