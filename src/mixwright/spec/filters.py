"""Filters: conditions on one track, as immutable data."""

from collections.abc import Iterator
from datetime import date
from typing import TYPE_CHECKING, Annotated, Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from mixwright.spec.fields import FIELDS, CountField, DateField, FlagField, NameField, NumberField, names_of
from mixwright.spec.fields import Field as AnyField

if TYPE_CHECKING:
    AnyName = str
    NameName = str
    NumberName = str
    DateName = str
    FlagName = str
    RankedName = str
else:
    AnyName = Literal[tuple(FIELDS)]
    NameName = Literal[names_of(NameField)]
    NumberName = Literal[names_of(NumberField, CountField)]
    DateName = Literal[names_of(DateField)]
    FlagName = Literal[names_of(FlagField)]
    RankedName = Literal[(*names_of(NumberField, CountField, DateField), "liked")]


def _require_kind(schema: dict[str, Any]) -> None:
    """Code gets `kind` by default, but JSON must give it."""
    if "const" in schema.get("properties", {}).get("kind", {}):
        schema["required"] = ["kind", *schema.get("required", ())]


def _explained(*kinds: type[AnyField]) -> str:
    def explain(field: AnyField) -> str:
        choices = field.choices if isinstance(field, NameField) else ()
        return f"{field.meaning} ({', '.join(choices)})" if choices else field.meaning

    return " ".join(f"{name}: {explain(FIELDS[name])}." for name in names_of(*kinds))


class Value(BaseModel):
    # Building a schema costs start-up time, so each is built when first used.
    model_config = ConfigDict(
        frozen=True, extra="forbid", allow_inf_nan=False, defer_build=True, json_schema_extra=_require_kind
    )


def check_bounds(low: float | date | None, high: float | date | None) -> None:
    if low is None and high is None:
        raise ValueError("give at least one end of the range")
    if low is not None and high is not None and low > high:  # type: ignore[operator]
        raise ValueError(f"the range starts at {low} but ends at {high}")


class Period(Value):
    """Calendar days, both ends included. The relative ends move with the clock."""

    since: date | None = None
    until: date | None = None
    last_days: int | None = Field(default=None, ge=1, le=40_000, description="Starts this many days ago.")
    until_days_ago: int | None = Field(default=None, ge=1, le=40_000, description="Ends this many days ago.")

    @model_validator(mode="after")
    def _has_an_end(self) -> Self:
        if not (self.last_days or self.until_days_ago):
            check_bounds(self.since, self.until)
        return self


class Is(Value):
    """The track has any of these names: artists, titles, genres and so on. Case and accents are ignored."""

    kind: Literal["is"] = "is"
    field: NameName = Field(description=_explained(NameField))
    values: tuple[str, ...] = Field(min_length=1)

    @model_validator(mode="after")
    def _is_a_choice(self) -> Self:
        field = FIELDS[self.field]
        if isinstance(field, NameField) and field.choices and set(self.values) - set(field.choices):
            raise ValueError(f"a {field.label} is one of: {', '.join(field.choices)}")
        return self


class Exactly(Value):
    """The track is one of these URIs."""

    kind: Literal["uri"] = "uri"
    uris: tuple[str, ...] = Field(min_length=1)


class Range(Value):
    """A number lies between min and max, both included. Length is in seconds."""

    kind: Literal["range"] = "range"
    field: NumberName = Field(description=_explained(NumberField, CountField))
    min: float | None = None
    max: float | None = None
    during: Period | None = Field(default=None, description="For plays and skips: count only this period.")

    @model_validator(mode="after")
    def _is_a_range(self) -> Self:
        check_bounds(self.min, self.max)
        if self.during and not isinstance(FIELDS[self.field], CountField):
            raise ValueError("only plays and skips can be counted during a period")
        return self


class When(Value):
    """A date lies in a period. For "not played lately", which lets never-played tracks in, count plays."""

    kind: Literal["when"] = "when"
    field: DateName
    period: Period


class Flag(Value):
    kind: Literal["flag"] = "flag"
    field: FlagName = Field(description=_explained(FlagField))
    value: bool = True


class Top(Value):
    """The track is among the n highest by a field, or by one of the n artists who are.

    Artists rank by their total of plays, skips or liked songs, and by their mean of any other field.
    """

    kind: Literal["top"] = "top"
    field: RankedName
    n: int = Field(ge=1)
    per: Literal["track", "artist"] = "track"
    lowest: bool = False
    during: Period | None = Field(default=None, description="For plays and skips: count only this period.")
    among: "Filter | None" = Field(default=None, description="Rank only the tracks that match this.")


class Not(Value):
    kind: Literal["not"] = "not"
    filter: "Filter"


class AllOf(Value):
    kind: Literal["all"] = "all"
    filters: "tuple[Filter, ...]" = Field(min_length=1)


class AnyOf(Value):
    kind: Literal["any"] = "any"
    filters: "tuple[Filter, ...]" = Field(min_length=1)


Filter = Annotated[
    Is | Exactly | Range | When | Flag | Top | Not | AllOf | AnyOf, Field(discriminator="kind")
]
Leaf = Is | Exactly | Range | When | Flag | Top

# A finished schema is reused, and an unfinished one is built again inside each model that holds a Filter.
for _model in (Period, Is, Range, When, Flag, Top):
    _model.model_rebuild()


def leaves(filter: Filter, wanted: bool = True) -> Iterator[tuple[Leaf, bool]]:
    """Each simple condition, and whether it is asked for (True) or negated (False)."""
    match filter:
        case Not():
            yield from leaves(filter.filter, not wanted)
        case AllOf() | AnyOf():
            for part in filter.filters:
                yield from leaves(part, wanted)
        case _:
            yield filter, wanted
