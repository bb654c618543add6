"""Two arms' playlists for one request, and who preferred which."""

from typing import Literal

from mixwright.spec.filters import Value

Side = Literal["a", "b", "tie"]


class Song(Value):
    """All that a judge is shown of a track. A link or a length could give its arm away."""

    title: str
    artists: str


class Entrant(Value):
    arm: str
    songs: tuple[Song, ...]
    popularity: float | None
    """The mean, over the tracks that have one."""


class Judgement(Value):
    """The model's preference in each order of showing. Sides are the pair's own, whichever came first."""

    model: str
    a_first: Side
    b_first: Side

    @property
    def side(self) -> Side:
        """A preference that does not survive the swap is none."""
        return self.a_first if self.a_first == self.b_first else "tie"


class Pair(Value):
    number: int = 0
    """Given by the store."""
    result_id: str
    case_id: str
    words: str
    a: Entrant
    """Which arm is A is drawn by lot."""
    b: Entrant
    judge: Judgement | None = None
    owner: Side | None = None

    @property
    def arms(self) -> tuple[str, ...]:
        return tuple(sorted((self.a.arm, self.b.arm)))

    def arm_on(self, side: Side) -> str:
        return {"a": self.a.arm, "b": self.b.arm, "tie": "tie"}[side]
