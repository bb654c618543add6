"""The Spec: hard rules, soft intent and where the tracks may come from."""

from typing import Annotated, Literal

from pydantic import Field

from mixwright import limits
from mixwright.spec.filters import Value
from mixwright.spec.rules import Rule

Source = Literal["liked", "library", "adjacent", "discovery"]
Feature = Literal[
    "energy",
    "valence",
    "danceability",
    "acousticness",
    "instrumentalness",
    "speechiness",
    "tempo",
    "popularity",
    "year",
]
Fraction = Annotated[float, Field(ge=0, le=1)]


class Vibe(Value):
    """Soft intent. It ranks tracks and never rules one out."""

    tags: dict[str, Fraction] = Field(
        default={}, description="Genres, moods, activities and settings, each with a weight from 0 to 1."
    )
    avoid: dict[str, Fraction] = Field(default={}, description="The same, to steer away from.")
    features: dict[Feature, float] = Field(
        default={}, description="Targets: tempo in BPM, popularity 0 to 100, a year, and the others 0 to 1."
    )
    like: tuple[str, ...] = Field(default=(), description="Artists that it should sound like.")
    like_songs: tuple[str, ...] = Field(default=(), description="Titles that it should sound like.")
    unlike: tuple[str, ...] = Field(default=(), description="Artists to have less of.")


class Arc(Value):
    """How a feature should move from start to end: (0, 1, 0) warms up, peaks and cools down."""

    feature: Feature = "energy"
    points: tuple[Fraction, ...] = Field(
        min_length=2,
        max_length=20,
        description="Evenly spaced; 0 is the playlist's lowest and 1 its highest.",
    )


class Spec(Value):
    """What a playlist must obey and what it should feel like. Defaults fill whatever is left unsaid."""

    rules: tuple[Rule, ...] = Field(default=(), max_length=limits.SPEC_RULES)
    vibe: Vibe = Field(default_factory=Vibe)
    arc: Arc | None = None
    source: Source | None = Field(
        default=None,
        description="liked: Liked Songs. library: all that the listener has. adjacent: mostly theirs, a few "
        "new. discovery: new songs. Unset: Liked Songs, or the library where there are none.",
    )
    name: str | None = Field(default=None, max_length=100, description="The playlist's name.")
