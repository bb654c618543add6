import pytest

from mixwright.services.musicbrainz import MusicBrainz
from mixwright.settings import load_settings
from tests.fakes.catalogue import Catalogue, mbid_of
from tests.fakes.musicbrainz import FakeMusicBrainz


@pytest.fixture
def fake(monkeypatch):
    with FakeMusicBrainz(Catalogue()) as fake:
        monkeypatch.setenv("MIXWRIGHT_MUSICBRAINZ_URL", fake.url)
        for name, spotify_id in {"Moss": "moss", "Fern": "shared", "Reed": "shared"}.items():
            fake.catalogue.artist(name).spotify_id = spotify_id
        yield fake


@pytest.mark.parametrize(("batched", "calls"), [(True, 1), (False, 4)])
def test_a_link_identifies_an_artist_unless_it_is_shared(fake, batched, calls):
    fake.batches_links = batched
    with MusicBrainz(load_settings()) as client:
        found = client.artists(["moss", "shared", "unlinked"])
    assert found == {"moss": mbid_of("Moss"), "shared": None, "unlinked": None}
    assert len(fake.requests) == calls


def test_without_batches_only_a_few_are_asked_and_the_rest_are_no_misses(fake):
    fake.batches_links = False
    with MusicBrainz(load_settings()) as client:
        assert len(client.artists(map(str, range(100)))) == 10


def test_the_contact_is_in_the_user_agent_and_a_malformed_code_is_a_miss(fake, monkeypatch):
    monkeypatch.setenv("MIXWRIGHT_CONTACT", "me@example.org")
    with MusicBrainz(load_settings()) as client:
        assert client.recordings("not/a?code", bool) == []
    assert [request.status for request in fake.requests] == [400]
    assert fake.requests[0].headers["User-Agent"].endswith("( me@example.org )")
