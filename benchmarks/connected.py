"""Time the commands that call services, against the loopback fakes.

The fakes run in this process and their work is included. Waits for rate limits are skipped.
"""

import io
import sys
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import redirect_stdout
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from pytest import MonkeyPatch

from mixwright import Workspace
from mixwright.cli.main import main
from tests.builders import track
from tests.fakes.catalogue import Catalogue
from tests.fakes.listenbrainz import listenbrainz
from tests.fakes.musicbrainz import FakeMusicBrainz
from tests.fakes.reccobeats import FakeReccoBeats
from tests.fakes.server import SkippedWaits
from tests.fakes.spotify import FakeSpotify
from tests.fakes.spotify_fixtures import sign_in

STEPS = {
    "first sync": ["sync"],
    "sync, nothing changed": ["sync"],
    "enrich": ["enrich"],
    "enrich again": ["enrich"],
    "": ["mix", "create", "daily", "--source", "liked"],
    "first mix run": ["mix", "run", "daily", "--dry-run"],
    "next mix run": ["mix", "run", "daily"],
}


def populate(home: Path, spotify: FakeSpotify, catalogue: Catalogue) -> None:
    """The library's tracks are liked, and every artist has 40 of 400 unheard artists as neighbours."""
    draw, liked = Random(0), [each for each in Workspace(home).library().tracks() if each.link]
    strangers = [f"Stranger {number}" for number in range(400)]
    unheard = [track(f"Song {n} of {name}", name, year=2025) for name in strangers for n in range(3)]
    spotify.like(*liked)
    spotify.add(*unheard)
    genres = defaultdict(set)
    for each in (*liked, *unheard):
        catalogue.track(each, listeners=500, features={"tempo": 120, "energy": 0.5})
        genres[each.artists[0].name].update(each.genres)
    for name, tags in genres.items():
        neighbours = {other: 1000 - 20 * place for place, other in enumerate(draw.sample(strangers[:60], 40))}
        catalogue.artist(name, tags=sorted(tags) or ["pop"], listeners=5000, neighbours=neighbours)


def time_connected(library_home: Path) -> Iterator[tuple[str, float, int]]:
    """Each step's name, seconds and calls, for an account that likes this library."""
    with (
        TemporaryDirectory() as home,
        MonkeyPatch.context() as patch,
        FakeSpotify() as spotify,
        listenbrainz(patch) as brainz,
        FakeMusicBrainz(brainz.catalogue) as musicbrainz,
        FakeReccoBeats(brainz.catalogue) as reccobeats,
    ):
        SkippedWaits(patch)
        patch.setattr("mixwright.publish.link.sleep", lambda seconds: None)
        addresses = {"MIXWRIGHT_MUSICBRAINZ_URL": musicbrainz.url, "MIXWRIGHT_RECCOBEATS_URL": reccobeats.url}
        for name, value in {**spotify.environment, **addresses, "MIXWRIGHT_HOME": home}.items():
            patch.setenv(name, value)
        populate(library_home, spotify, brainz.catalogue)
        sign_in(spotify, Path(home))
        servers = spotify, brainz.main, brainz.labs, musicbrainz, reccobeats
        for name, arguments in STEPS.items():
            started = time.perf_counter()
            with redirect_stdout(io.StringIO()) as output:
                if main([*arguments, "--json"]):
                    sys.exit(f"{arguments} failed: {output.getvalue()}")
            if name:
                yield name, time.perf_counter() - started, sum(len(server.requests) for server in servers)
            for server in servers:
                server.requests.clear()
