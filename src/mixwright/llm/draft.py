"""What the model reader is told and what it returns.

A Draft is flatter than a Spec, whose schema alone would cost more than a whole request should. It has no
origins, tolerances or URIs: those are for code to decide.
"""

from datetime import date
from typing import Annotated, Literal, get_args

from pydantic.fields import FieldInfo

from mixwright.llm.shape import Omittable, Shape
from mixwright.spec.fields import FIELDS, NameField
from mixwright.spec.filters import AnyName
from mixwright.spec.model import Feature, Source

MAX_TOKENS = 1500
SOURCES: dict[str, Source] = {source: source for source in get_args(Source)}

_CHOICES = "; ".join(
    f"{name}: {', '.join(field.choices)}"
    for name, field in FIELDS.items()
    if isinstance(field, NameField) and field.choices
)
INSTRUCTIONS = f"""\
Translate a playlist request, in any language, for a solver. You cannot see the listener's library.

rules: each hard demand, and no others. words = the shortest exact quote that states it. Give n for one \
figure, else min and/or max ("exactly": both); add no tolerance. Kinds:
- only: every track meets `where` (a ban: negate)
- count, minutes, share (0-1): of the playlist, or of tracks meeting `where`. \
"With X": count, min 1. "Mostly": share, min 0.6. "Lots of": min 0.25
- all: every track meeting `where`
- per_artist, per_album: at most n each
- position: track n (-1 is last) meets `where`
- gap: n tracks between two by one artist
- ascending, descending: by the field in `where`
- liked, library, adjacent (a few new), discovery (all new): the source, if stated
`where`: all must hold, or one if any=true. names: any of them, as officially spelt ({_CHOICES}). length \
is in seconds, popularity 0-100, audio features 0-1. A flag is true unless negated. added and plays take \
since, until or days (the last N; "lately" is 30). top, top_artists: the N highest, or lowest if negative.
Decades are rules. A genre is a rule only with "only", "no" or a quota. Moods and "like X" never are.

uncheckable: quote each demand that these cannot test (lyrics, instruments, gender). Never approximate or \
omit one.
asides: quote names and numbers that demand nothing ("my 30th").

Then describe the music as an expert would, in English, even from a vague request.
tags: 6-10 Spotify genres, broad and specific, weighted 0-1.
avoid: up to 4 genres that would jar.
targets: 2-4 features that matter (tempo in BPM).
like: 10-12 well-known artists typical of such a playlist, any they named first.
unlike: artists they want less of.
arc: energy from start to end, 0-1, only if asked."""

Kind = Literal[
    "only",
    "count",
    "minutes",
    "share",
    "all",
    "per_artist",
    "per_album",
    "position",
    "gap",
    "ascending",
    "descending",
    "liked",
    "library",
    "adjacent",
    "discovery",
]


def _up_to(count: int) -> FieldInfo:
    """Stops a small local model from listing for ever. A longer list is let in, to save a repair."""
    return FieldInfo(json_schema_extra={"maxItems": count})


class Condition(Shape):
    field: AnyName
    names: tuple[str, ...] = ()
    min: Omittable[float] = None
    max: Omittable[float] = None
    since: Omittable[date] = None
    until: Omittable[date] = None
    days: Omittable[int] = None
    top: Omittable[int] = None
    top_artists: Omittable[int] = None
    negate: bool = False


class Demand(Shape):
    words: str
    kind: Kind
    n: Omittable[float] = None
    min: Omittable[float] = None
    max: Omittable[float] = None
    where: tuple[Condition, ...] = ()
    any: bool = False


class Tag(Shape):
    tag: str
    weight: float


class Target(Shape):
    feature: Feature
    value: float


class Draft(Shape):
    in_english: bool
    rules: tuple[Demand, ...]
    uncheckable: tuple[str, ...]
    asides: tuple[str, ...] = ()
    tags: Annotated[tuple[Tag, ...], _up_to(10)]
    avoid: Annotated[tuple[str, ...], _up_to(4)] = ()
    targets: Annotated[tuple[Target, ...], _up_to(4)]
    like: Annotated[tuple[str, ...], _up_to(12)]
    unlike: Annotated[tuple[str, ...], _up_to(12)] = ()
    arc: Annotated[tuple[float, ...], _up_to(8)] = ()

    @property
    def is_timeless(self) -> bool:
        """False if anything in it may have been worked out from today's date, as "last summer" is."""
        conditions = [condition for demand in self.rules for condition in demand.where]
        dated = any(c.field == "year" or c.since or c.until or c.days for c in conditions)
        return not dated and all(target.feature != "year" for target in self.targets)


def prompt(words: str, today: date) -> str:
    return f"Today is {today}.\nRequest: {words}"
