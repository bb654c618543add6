"""What a mix asks of the world outside. The real services answer it, and so does the demo."""

from collections.abc import Sequence
from datetime import date
from random import Random
from typing import NamedTuple, Protocol

from mixwright.mix.definition import MixSource
from mixwright.mix.plays import Heard
from mixwright.mix.profile import Sample, SourceTracks
from mixwright.music.track import Track
from mixwright.record.audit import SourceState


class Neighbour(NamedTuple):
    key: str
    name: str
    score: float


class Listing(NamedTuple):
    """A song by name, not yet known to be playable."""

    title: str
    year: int | None = None
    genres: Sequence[str] = ()
    uri: str | None = None


class Release(NamedTuple):
    artist_key: str
    name: str


class Recent(NamedTuple):
    state: SourceState
    plays: Sequence[Heard]
    """Newest first."""


class OpenData(Protocol):
    """Evidence that no proposer controls. Artists go by the service's own keys. Any call may fail."""

    @property
    def calls(self) -> int: ...

    def identify(self, samples: Sequence[Sample]) -> list[str | None]:
        """Each one's key, in order."""

    def neighbours(self, key: str) -> list[Neighbour]: ...

    def tags(self, keys: Sequence[str]) -> dict[str, dict[str, int]]: ...

    def listeners(self, keys: Sequence[str]) -> dict[str, int]: ...

    def songs(self, keys: Sequence[str]) -> dict[str, list[Listing]]:
        """Each artist's songs, the most played first."""

    def releases(self, today: date) -> list[Release]: ...

    def with_features(self, tracks: Sequence[Track]) -> list[Track]:
        """The same tracks, with tempo and the other audio features where they are known."""


class Account(Protocol):
    """The listener's streaming service, read only."""

    @property
    def calls(self) -> int: ...

    def sources(self, sources: Sequence[MixSource]) -> list[SourceTracks]: ...

    def recent_plays(self) -> Recent: ...

    def playlist(self, playlist_id: str) -> Sequence[Track]: ...

    def saved(self, uris: Sequence[str]) -> list[str]:
        """Those that are in Liked Songs."""

    def search(self, artist: str, album: str | None = None, page: int = 0) -> list[Track]:
        """Playable originals credited to that name."""

    def resolve(self, artist: str, title: str, uri: str | None) -> Track | str:
        """The playable original, or why there is none."""


class World(NamedTuple):
    account: Account
    data: OpenData
    coin: Random
    """For blind trials. It is not drawn from a Run's seed, which is shown."""

    @property
    def calls(self) -> int:
        return self.account.calls + self.data.calls
