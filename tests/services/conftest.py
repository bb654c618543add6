import pytest

from tests.fakes.server import SkippedWaits


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    return SkippedWaits(monkeypatch)
