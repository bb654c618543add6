"""About 3,000 fictional tracks with the quirks of a real library: guests, remasters, live takes and gaps."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import UTC, date, datetime, time
from random import Random

from mixwright.demo import words
from mixwright.demo.words import SCENES, Scene
from mixwright.music.library import Library
from mixwright.music.songs import complete
from mixwright.music.track import Artist, Span, Track

FICTIONAL_TRACK = "mixwright:fictional:"
_SEED = 7
_DAY = 86_400
_HISTORY_DAYS = 540
_FIRST_LIKE = datetime(2016, 1, 1, tzinfo=UTC)
_LAST_LIKE = datetime(2026, 12, 20, tzinfo=UTC)


def fictional_library(today: date) -> Library:
    return Library(complete(fictional_tracks(today)), [fictional_history(today)])


def fictional_history(today: date) -> Span:
    midnight = int(datetime.combine(today, time.min, UTC).timestamp())
    return Span(midnight - _HISTORY_DAYS * _DAY, midnight)


def fictional_tracks(today: date) -> list[Track]:
    """The same tracks on every day, sorted by URI. Only their plays move, to end on `today`."""
    maker = Maker(fictional_history(today))
    return sorted((track for scene in SCENES for track in maker.scene(scene)), key=lambda track: track.uri)


class Maker:
    def __init__(self, history: Span) -> None:
        self.random = Random(_SEED)
        self.history = history
        self.taken: set[str] = set()

    def scene(self, scene: Scene) -> Iterator[Track]:
        artists = [Artist(self._name(words.ARTIST_SHAPES)) for _ in range(scene.artists)]
        for rank, artist in enumerate(artists):
            tagged = rank < 3 or self.random.random() < 0.85
            genres = (scene.genres[0], self.random.choice(scene.genres[1:])) if tagged else ()
            # A few favourites hold much of a real library.
            fondness = 1 / (1 + rank) ** 0.7
            debut = self.random.randint(*scene.years)
            for _ in range(1 + round(3 * fondness)):
                year = min(debut + self.random.randint(0, 7), scene.years[1])
                album = Track(
                    uri="",
                    title="",
                    artists=(artist,),
                    album=self._name(words.TITLE_SHAPES),
                    release_date=f"{year}-{self.random.randint(1, 11):02}-{self.random.randint(1, 28):02}",
                    genres=genres,
                )
                for number in range(1, self.random.randint(3, 6) + round(7 * fondness)):
                    song = self._song(replace(album, track_number=number), scene, artists, fondness)
                    yield from self._copies(song, year)

    def _song(self, album: Track, scene: Scene, peers: list[Artist], fondness: float) -> Track:
        chance, gauss = self.random.random, self.random.gauss
        title, artists = self._name(words.TITLE_SHAPES), album.artists
        if chance() < 0.04 + scene.explicit / 3 and (guest := self.random.choice(peers)) not in artists:
            title, artists = f"{title} (feat. {guest.name})", (*artists, guest)
        released = datetime.fromisoformat(f"{album.release_date}T00:00Z")
        earliest = max(released, _FIRST_LIKE)
        energy = self._near(scene.energy)
        song = replace(
            album,
            uri=self._uri(),
            title=title,
            artists=artists,
            duration_ms=max(70_000, round(gauss(scene.seconds, scene.seconds / 5) * 1000)),
            explicit=chance() < scene.explicit,
            popularity=round(100 * self._near(0.3 + 0.35 * fondness)),
            tempo=round(gauss(scene.tempo, 3 if scene.instrumentalness >= 0.5 else 14), 1),
            key=self.random.randrange(12),
            mode=int(chance() < 0.6),
            loudness=round(-20 + 16 * energy, 1),
            energy=energy,
            valence=self._near(scene.valence, 0.18),
            danceability=self._near(scene.danceability),
            acousticness=self._near(scene.acousticness),
            instrumentalness=self._near(scene.instrumentalness),
            liveness=self._near(0.15, 0.05),
            speechiness=self._near(0.05 + scene.explicit / 4, 0.03),
            liked=chance() < 0.94,
            added=(earliest + (_LAST_LIKE - earliest) * chance()).replace(microsecond=0),
            plays=self._plays(fondness),
        )
        return replace(song, playlists=self._playlists(song))

    def _copies(self, song: Track, year: int) -> Iterator[Track]:
        yield song
        chance = self.random.random()
        if chance < 0.1 and year < 2000:
            label, later = "2019 Remaster", 2019
        elif chance < 0.035:
            label, later = self.random.choice(["Live", "Acoustic", "Night Shift Remix"]), year
        else:
            return
        title = f"{song.title} - {label}"
        added = max(song.added or _FIRST_LIKE, datetime(later, 12, 1, tzinfo=UTC))
        yield replace(song, uri=self._uri(), title=title, release_date=str(later), added=added, plays=())

    def _playlists(self, song: Track) -> tuple[str, ...]:
        energy, valence = song.energy or 0, song.valence or 0
        suited = {"Gym": energy > 0.85, "Sleep": energy < 0.15, "Road Trip": valence > 0.7 and energy > 0.6}
        names = tuple(name for name, suits in suited.items() if suits and self.random.random() < 0.4)
        return names if names or song.liked else ("Maybe Later",)

    def _plays(self, fondness: float) -> tuple[int, ...]:
        """A song has its season: plays cluster around one moment."""
        if self.random.random() < 0.3:
            return ()
        start, end = self.history
        peak = self.random.random() * (end - start)
        count = round(self.random.expovariate(1 / (2 + 10 * fondness)))
        offsets = (round(self.random.gauss(peak, 40 * _DAY)) for _ in range(count))
        return tuple(sorted(start + offset for offset in offsets if 0 <= offset <= end - start))

    def _near(self, centre: float, spread: float = 0.11) -> float:
        return round(min(0.99, max(0.01, self.random.gauss(centre, spread))), 3)

    def _uri(self) -> str:
        return f"{FICTIONAL_TRACK}{self.random.getrandbits(64):016x}"

    def _name(self, shapes: tuple[str, ...]) -> str:
        pick = self.random.choice
        while True:
            noun, other = self.random.sample(words.NOUNS, 2)
            name = pick(shapes).format(
                adjective=pick(words.ADJECTIVES),
                noun=noun,
                other=other,
                verb=pick(words.VERBS),
                place=pick(words.PLACES),
                first=pick(words.FIRST_NAMES),
                last=pick(words.LAST_NAMES),
            )
            if name not in self.taken:
                self.taken.add(name)
                return name
