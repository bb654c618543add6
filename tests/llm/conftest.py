import pytest

from tests.builders import stock
from tests.fakes.models import KEY, FakeModel
from tests.llm.scripts import HAIKU, listener_tracks


@pytest.fixture
def model(monkeypatch):
    """Haiku, served by a fake on loopback."""
    with FakeModel() as fake:
        monkeypatch.setenv("MIXWRIGHT_MODEL", HAIKU)
        monkeypatch.setenv("MIXWRIGHT_MODEL_URL", fake.url)
        monkeypatch.setenv("ANTHROPIC_API_KEY", KEY)
        monkeypatch.setenv("OPENAI_API_KEY", KEY)
        yield fake


@pytest.fixture(params=[HAIKU, "openai:gpt-5-mini", "llama-cpp:local"])
def any_model(request, model, monkeypatch):
    monkeypatch.setenv("MIXWRIGHT_MODEL", request.param)
    return model


@pytest.fixture
def shared(monkeypatch):
    monkeypatch.setenv("MIXWRIGHT_SHARE_LIBRARY", "true")


@pytest.fixture
def library(workspace):
    tracks = listener_tracks()
    stock(workspace, tracks)
    stock(workspace, tracks[:9], playlist="Secret Cellar")
    return tracks
