"""A fictional catalogue and listening history around the demo library, so that a mix can run offline."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from datetime import date, datetime, timedelta
from random import Random

from mixwright.demo.library import Maker, fictional_history
from mixwright.demo.words import SCENES
from mixwright.mix.definition import MixSource
from mixwright.mix.plays import Heard
from mixwright.mix.profile import Sample, SourceTracks
from mixwright.mix.world import Listing, Neighbour, Recent, Release
from mixwright.music.names import fold, fold_artist
from mixwright.music.track import Track

DEMO_SOURCES = (
    MixSource(id="liked", name="Liked Songs", lane="broad"),
    MixSource(id="Road Trip", name="Road Trip", lane="broad"),
    MixSource(id="Gym", name="Gym", lane="focused"),
)
_RECENT_PLAYS = 50
_NEIGHBOURS_IN_A_SCENE = 16
_NEIGHBOURS_ELSEWHERE = 4
_SEARCH_PAGE = 10


class FictionalWorld:
    """Both the account and the open data. An artist's key is their folded name."""

    calls = 0

    def __init__(self, now: datetime) -> None:
        self._now = now
        maker = Maker(fictional_history(now.date()))
        heard = [list(maker.scene(scene)) for scene in SCENES]
        unheard = [self._unheard(list(maker.scene(s)), own) for s, own in zip(SCENES, heard, strict=True)]
        self._library = [track for scene in heard for track in scene]
        self._own = set(map(_key, self._library))
        self.catalogue: dict[str, list[Track]] = defaultdict(list)
        """Every track, heard or not, by its lead artist's key."""
        self._scenes: dict[str, list[str]] = {}
        for scene in map(list.__add__, heard, unheard):
            for track in sorted(scene, key=lambda track: -(track.popularity or 0)):
                self.catalogue[_key(track)].append(track)
            artists = sorted(set(map(_key, scene)))
            self._scenes |= dict.fromkeys(artists, artists)

    def sources(self, sources: Sequence[MixSource]) -> list[SourceTracks]:
        return [SourceTracks(one.name, one.lane, "live", self._listed(one.id)) for one in sources]

    def recent_plays(self) -> Recent:
        """An evening's listening, with a few tracks that the next one followed within seconds."""
        random, at, plays = Random(self._now.toordinal()), self._now, []
        latest = sorted(self._library, key=lambda track: max(track.plays, default=0), reverse=True)
        for track in latest[:_RECENT_PLAYS]:
            gap = random.uniform(3, 25) if random.random() < 0.12 else (track.duration_ms or 0) / 1000
            at -= timedelta(seconds=gap)
            plays.append(Heard(track, at))
        return Recent("live", plays)

    def playlist(self, playlist_id: str) -> Sequence[Track]:
        return self._listed(playlist_id)

    def saved(self, uris: Sequence[str]) -> list[str]:
        return [track.uri for track in self._listed("liked") if track.uri in uris]

    def search(self, artist: str, album: str | None = None, page: int = 0) -> list[Track]:
        songs = self.catalogue.get(fold_artist(artist), ())
        found = [track for track in songs if album in (None, track.album) and _playable(track)]
        return found[page * _SEARCH_PAGE :][:_SEARCH_PAGE]

    def resolve(self, artist: str, title: str, uri: str | None) -> Track | str:
        for track in self.catalogue.get(fold_artist(artist), ()):
            if fold(track.title) == fold(title) and uri in (None, track.uri):
                return track if _playable(track) else "it is in the catalogue but not playable"
        return "not found in the fictional catalogue"

    def identify(self, samples: Sequence[Sample]) -> list[str | None]:
        keys = (fold_artist(sample.artist.name) for sample in samples)
        return [key if key in self.catalogue else None for key in keys]

    def neighbours(self, key: str) -> list[Neighbour]:
        random, scene = Random(key), self._scenes[key]
        close = random.sample(scene, min(len(scene), _NEIGHBOURS_IN_A_SCENE))
        # Artists with a listener in common have others in common too.
        close.sort(key=lambda other: random.random() - 0.5 * (key in self._own and other in self._own))
        others = dict.fromkeys([*close, *random.sample(sorted(self.catalogue), _NEIGHBOURS_ELSEWHERE)])
        return [
            Neighbour(other, self.catalogue[other][0].artists[0].name, round(3000 * 0.85**place))
            for place, other in enumerate(others)
            if other != key
        ]

    def tags(self, keys: Sequence[str]) -> dict[str, dict[str, int]]:
        return {key: dict(zip(self.catalogue[key][0].genres, (9, 4), strict=False)) for key in keys}

    def listeners(self, keys: Sequence[str]) -> dict[str, int]:
        return {key: round(10 ** Random(key).uniform(3, 5)) for key in keys}

    def songs(self, keys: Sequence[str]) -> dict[str, list[Listing]]:
        return {
            key: [Listing(track.title, genres=track.genres) for track in self.catalogue[key]] for key in keys
        }

    def releases(self, today: date) -> list[Release]:
        newest = max(track.release_date or "" for track in self._library)[:4]
        tracks = (track for songs in self.catalogue.values() for track in songs if not track.added)
        return [Release(_key(t), t.album) for t in tracks if (t.release_date or "") >= f"{newest}-09"]

    def with_features(self, tracks: Sequence[Track]) -> list[Track]:
        return list(tracks)

    def _listed(self, name: str) -> list[Track]:
        return [
            track for track in self._library if (track.liked if name == "liked" else name in track.playlists)
        ]

    @staticmethod
    def _unheard(tracks: Sequence[Track], own: Sequence[Track]) -> list[Track]:
        """Every sixth is given to one of the listener's own artists, as a deep cut."""
        unheard = [replace(track, liked=False, added=None, playlists=(), plays=()) for track in tracks]
        for place in range(0, len(unheard), 6):
            theirs = own[place % len(own)]
            if len(unheard[place].artists) == 1:
                unheard[place] = replace(unheard[place], artists=theirs.artists[:1], genres=theirs.genres)
        return unheard


def _key(track: Track) -> str:
    return fold_artist(track.artists[0].name)


def _playable(track: Track) -> bool:
    return not track.uri.endswith(("0", "1"))
