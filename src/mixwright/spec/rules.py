"""The four kinds of hard rule: Only, Quota, Cap and Place."""

from math import ceil, floor, inf
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from mixwright.spec.filters import AnyName, Filter, Value, check_bounds

Origin = Literal["stated", "standing", "default", "always"]
_ROUNDING_ERROR = 1e-9


class _Rule(Value):
    words: str = Field(default="", description="The user's words that this rule came from.")
    origin: Origin = Field(
        default="stated",
        description='Leave as "stated". Only a "default" rule gives way when it cannot hold.',
    )


class Only(_Rule):
    """Every track matches the filter. A ban is Only(Not(...))."""

    kind: Literal["only"] = "only"
    filter: Filter


class Quota(_Rule):
    """The matching tracks, their seconds or their share (0 to 1) lie between min and max, both included.

    With no filter this is the playlist's size. The unit "all" asks for every eligible song that matches.
    """

    kind: Literal["quota"] = "quota"
    unit: Literal["tracks", "seconds", "share", "all"] = "tracks"
    min: float | None = Field(default=None, ge=0)
    max: float | None = Field(default=None, ge=0)
    filter: Filter | None = None
    aim: float | None = Field(
        default=None, ge=0, description="The figure to come close to, within the range."
    )

    @model_validator(mode="after")
    def _is_a_range(self) -> Self:
        if self.unit != "all":
            check_bounds(self.min, self.max)
        if self.unit == "share" and (self.filter is None or max(self.min or 0, self.max or 0) > 1):
            raise ValueError("a share needs a filter, and lies between 0 and 1")
        return self

    def bounds(self, size: int) -> tuple[float, float]:
        """The range in tracks or seconds, for a playlist of `size` tracks.

        An exact share is rounded either way, but not down to none; an open one is never crossed.
        """
        if self.unit != "share":
            return self.min or 0, inf if self.max is None else self.max
        low, high = (self.min or 0) * size, (1 if self.max is None else self.max) * size
        if self.min == self.max:
            return max(floor(low + _ROUNDING_ERROR), int(low > 0)), ceil(high - _ROUNDING_ERROR)
        return ceil(low - _ROUNDING_ERROR), floor(high + _ROUNDING_ERROR)


class Cap(_Rule):
    """At most this many tracks per artist (every credit counts), lead artist, album or song."""

    kind: Literal["cap"] = "cap"
    per: Literal["artist", "lead_artist", "album", "song"] = "artist"
    max: int = Field(ge=1)
    exempt: tuple[str, ...] = Field(default=(), description="Artists that an artist cap does not hold for.")


class Pin(_Rule):
    """The track at a position matches the filter. 1 is the first track and -1 the last."""

    kind: Literal["pin"] = "pin"
    position: int
    filter: Filter

    @model_validator(mode="after")
    def _is_a_position(self) -> Self:
        if self.position == 0:
            raise ValueError("positions count from 1, or back from -1")
        return self


class Spacing(_Rule):
    """At least `gap` other tracks lie between two by one artist."""

    kind: Literal["spacing"] = "spacing"
    gap: int = Field(default=1, ge=1)
    exempt: tuple[str, ...] = Field(default=(), description="Artists that it does not hold for.")


class Sorted(_Rule):
    """The tracks are in order of a field. Pinned positions stand outside that order."""

    kind: Literal["sorted"] = "sorted"
    field: AnyName
    descending: bool = False


Place = Pin | Spacing | Sorted
Rule = Annotated[Only | Quota | Cap | Pin | Spacing | Sorted, Field(discriminator="kind")]


def filter_of(rule: Rule) -> Filter | None:
    return rule.filter if isinstance(rule, Only | Quota | Pin) else None


def lasting(seconds: float, give_or_take: float | None = None, words: str = "") -> Quota:
    """A playlist of about this length: 4% either way, and at least 2 minutes, unless told otherwise."""
    slack = max(0.04 * seconds, 120) if give_or_take is None else give_or_take
    return Quota(unit="seconds", min=max(0, seconds - slack), max=seconds + slack, aim=seconds, words=words)
