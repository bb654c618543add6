import json
import os
from dataclasses import dataclass
from itertools import count

import pytest
from hypothesis import HealthCheck, settings

from mixwright.app.workspace import Workspace
from mixwright.cli.main import main

settings.register_profile(
    "quick", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("quick")

SERVICES = [
    "SPOTIFY_API",
    "SPOTIFY_ACCOUNTS",
    "LISTENBRAINZ",
    "LISTENBRAINZ_LABS",
    "MUSICBRAINZ",
    "RECCOBEATS",
]


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has a data folder of its own, and no service has an address until a fake gives it one."""
    for name in list(os.environ):
        if name.startswith(("MIXWRIGHT_", "ANTHROPIC_", "OPENAI_", "OLLAMA_")):
            monkeypatch.delenv(name)
    for service in SERVICES:
        monkeypatch.setenv(f"MIXWRIGHT_{service}_URL", "unset://")
    monkeypatch.setenv("MIXWRIGHT_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def repeatable_seeds(monkeypatch):
    """Runs with no --seed still differ, but alike on every run of a test."""
    monkeypatch.setattr("mixwright.app.make.new_seed", count(1).__next__)


@pytest.fixture
def workspace(home):
    return Workspace(home)


@pytest.fixture
def set_clock(monkeypatch):
    """Fix the time that commands see."""
    return lambda now: monkeypatch.setattr("mixwright.app.workspace.local_now", lambda: now)


@dataclass
class Result:
    code: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


@pytest.fixture
def cli(capsys):
    """Run a command through the real entry point."""

    def run(*arguments):
        capsys.readouterr()
        code = main([str(argument) for argument in arguments])
        return Result(code, *capsys.readouterr())

    return run
