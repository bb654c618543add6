"""A small listener on the fake services, with neighbours to discover."""

import json
from datetime import UTC, datetime

from mixwright.services import http
from tests.builders import track

OWN = ["Alder Row", "Birch Lane", "Cedar Hall", "Dogwood Choir", "Elm Street Union", "Fir Coast"]
NEAR = [
    f"{word} Signal"
    for word in "Amber Brass Cobalt Dusk Ember Flint Garnet Hazel Ivory Jade Kelp Lilac".split()
]
FIT = "the same jangling guitars as their favourites"


class Scene:
    def __init__(self, spotify, brainz, cli, folder):
        self.spotify, self.brainz, self.cli, self.folder = spotify, brainz, cli, folder
        self.songs = {}

    @property
    def now(self):
        return datetime.fromtimestamp(self.spotify.now(), UTC)

    def artist(self, name, songs=4, year=2015, neighbours=None, tags=("indie",), listeners=5000):
        """An artist whom Spotify and ListenBrainz both know. Gives their songs."""
        self.brainz.catalogue.artist(name, tags=tags, listeners=listeners, neighbours=neighbours)
        return [self.song(f"{name.split()[0]} Song {number}", name, year=year) for number in range(songs)]

    def song(self, title, *artists, year=2015, **facts):
        song = track(title, *artists, year=year, **{"album": f"{title} (Single)", **facts})
        self.spotify.add(song)
        self.brainz.catalogue.track(song, listeners=1000 - len(self.songs.get(artists[0], ())))
        self.songs.setdefault(artists[0], []).append(song)
        return song

    def link(self, seed, **scores):
        self.brainz.catalogue.artist(seed, neighbours=scores)

    def populate(self, songs=4):
        """Each own artist has four liked songs and two unheard, and every one of NEAR as a neighbour."""
        for name in NEAR:
            self.artist(name, songs)
        for name in OWN:
            scores = {other: 1000 - 60 * place for place, other in enumerate(NEAR)}
            self.spotify.like(*self.artist(name, 6, neighbours=scores)[:4])
        return self

    def create(self, *options, name="daily", holding=()):
        self.target = self.spotify.playlist(f"{name} picks", holding)
        sources = () if "--source" in options else ("--source", "liked")
        result = self.cli("mix", "create", name, *sources, "--target", self.target.id, *options)
        assert result.code == 0, result.err
        return self.target

    def attempt(self, candidates=None, *options, name="daily"):
        if candidates is not None:
            path = self.folder / "candidates.json"
            path.write_text(json.dumps(candidates))
            options = (*options, "--candidates", path)
        return self.cli("mix", "run", name, *options, "--json")

    def run(self, candidates=None, *options, name="daily"):
        result = self.attempt(candidates, *options, name=name)
        assert result.code == 0, result.err
        return result.json

    def run_days(self, days, name="daily"):
        runs = []
        for _ in range(days):
            runs.append(self.run(name=name))
            self.next_day()
        return runs

    def next_day(self, days=1):
        http.sleep(86_400 * days)

    def start_at_noon(self):
        """Waits move the clock, and must not carry a test past midnight."""
        http.sleep((43_200 - self.spotify.now()) % 86_400)

    def calls(self):
        servers = self.spotify, self.brainz.main, self.brainz.labs
        count = sum(len(server.requests) for server in servers)
        for server in servers:
            server.requests.clear()
        return count


def proposal(song, **claims):
    named = {"artist": song.artists[0].name, "title": song.title}
    return {**named, "fit": FIT, "rationale": "a cornerstone of that guitar sound", **claims}


def uris(result):
    return [one["uri"] for one in result["tracks"]]


def artists(result):
    return [one["artists"][0] for one in result["tracks"]]


def fate(result, title):
    return next(one for one in result["audit"]["fates"] if one["title"] == title)


def states(result):
    return {source["name"]: source["state"] for source in result["sources"]}


def noted(result, words):
    return any(words in note for note in result["notes"])
