import pytest

from tests.fakes.listenbrainz import listenbrainz
from tests.fakes.spotify_fixtures import spotify  # noqa: F401
from tests.mix.scene import Scene


@pytest.fixture
def empty_scene(spotify, cli, monkeypatch, tmp_path):  # noqa: F811
    with listenbrainz(monkeypatch) as brainz:
        scene = Scene(spotify, brainz, cli, tmp_path)
        scene.start_at_noon()
        yield scene


@pytest.fixture
def scene(empty_scene):
    return empty_scene.populate()
