import pytest

from tests.fakes.models import Answer
from tests.fakes.spotify_fixtures import spotify  # noqa: F401
from tests.mix.conftest import empty_scene, scene  # noqa: F401
from tests.mix.scene import FIT, NEAR, OWN, fate, noted


def named(artist, title):
    return {"artist": artist, "title": title, "year": 2015, "fit": FIT}


@pytest.mark.parametrize("sharing", [False, True])
def test_a_mixs_brief_goes_to_the_model_and_its_proposals_are_checked(scene, model, monkeypatch, sharing):  # noqa: F811
    monkeypatch.setenv("MIXWRIGHT_SHARE_LIBRARY", str(sharing))
    real = scene.songs[NEAR[0]][3]
    model.script(Answer({"songs": [named(NEAR[0], real.title), named(NEAR[1], "Never Recorded")]}))
    scene.create("--brief", "jangly guitars")
    run = scene.run()
    (turn,) = model.turns
    assert "jangly guitars" in turn.prompt
    assert any(artist in turn.text for artist in OWN) == sharing
    assert "Never Recorded" not in [each["title"] for each in run["tracks"]]
    assert fate(run, "Never Recorded")["proposer"] == fate(run, real.title)["proposer"] == "model"
    assert run["usage"]["requests"] == 1


def test_a_mix_goes_on_without_a_broken_model(scene, model):  # noqa: F811
    model.script(Answer('{"songs": ['))
    scene.create("--brief", "jangly guitars")
    run = scene.run()
    assert run["tracks"]
    assert noted(run, "Made without the model")
