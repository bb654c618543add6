"""A listener and their services in memory, for simulations that take the mix's real path many times."""

from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from random import Random
from tempfile import TemporaryDirectory

from mixwright.app.mix.run import run_mix
from mixwright.app.workspace import Workspace
from mixwright.mix.definition import Definition, MixSource
from mixwright.mix.profile import SourceTracks
from mixwright.mix.world import Listing, Neighbour, Recent, World
from mixwright.music.track import Artist, Track
from mixwright.store.mixes import add_mix

NAME = "simulated"
SONGS_OF_AN_ARTIST = 12


def song(artist, title):
    uri = f"mixwright:fictional:{artist}:{title}"
    return Track(uri=uri, title=title, artists=(Artist(artist),), duration_ms=200_000, release_date="2015")


class Services:
    """An artist's name is their key. `neighbours_of`, `tags_of` and `listeners_of` each take one."""

    calls = 0

    def __init__(self, own, neighbours_of, tags_of=lambda _: None, listeners_of=lambda _: None):
        self.liked = [song(artist, "Liked") for artist in own]
        self._neighbours, self._tags, self._listeners = neighbours_of, tags_of, listeners_of

    def sources(self, sources):
        return [SourceTracks("Liked Songs", "broad", "live", self.liked)]

    def recent_plays(self):
        return Recent("live", [])

    def saved(self, uris):
        return []

    def search(self, artist, album=None, page=0):
        return []

    def resolve(self, artist, title, uri):
        return song(artist, title)

    def identify(self, samples):
        return [sample.artist.name for sample in samples]

    def neighbours(self, key):
        return [Neighbour(other, other, score) for other, score in self._neighbours(key).items()]

    def tags(self, keys):
        return {key: self._tags(key) for key in keys}

    def listeners(self, keys):
        return {key: self._listeners(key) for key in keys}

    def songs(self, keys):
        return {key: [Listing(f"Song {number}") for number in range(SONGS_OF_AN_ARTIST)] for key in keys}

    def releases(self, today):
        return []


class Simulation(Workspace):
    fictional = True

    def __init__(self, home, services, seed, definition):
        self.today = datetime(2026, 3, 1, 7, tzinfo=UTC)
        super().__init__(home, lambda: self.today)
        self.world = World(services, services, Random(seed))
        source = MixSource(id="liked", name="Liked Songs", lane="broad")
        with self.store.writing() as db:
            add_mix(db, NAME, Definition(sources=(source,), **definition), None)

    def next_run(self):
        self.today += timedelta(days=1)
        return run_mix(self, NAME, world=self.world).main.run


@contextmanager
def simulation(services, seed=0, **definition):
    with TemporaryDirectory() as home:
        yield Simulation(home, services, seed, definition)
