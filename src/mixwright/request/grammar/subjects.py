"""What a request talks about: an artist, a decade, a mood, or several of them joined."""

from collections.abc import Callable, Iterable, Iterator
from datetime import timedelta
from typing import NamedTuple

from mixwright.request.grammar.amounts import Amount
from mixwright.spec.fields import FIELDS, CountField
from mixwright.spec.filters import AllOf, AnyOf, Filter, Flag, Is, Not, Period, Range, Top, When

NAMED_FIELDS = frozenset({"artist", "lead_artist", "title", "album", "genre", "playlist", "category"})
PROPER_NAMES = ("artist", "title", "album")
EXPLICIT = Flag(field="explicit")
WHOLE_NUMBER_FIELDS = frozenset(
    {"year", "popularity", "plays", "skips", "track_number", "key", "mode", "credits"}
)


class Subject(NamedTuple):
    field: str
    """The field that it speaks of; "vibe" for a mood."""
    filter: Filter | None = None
    tag: str = ""
    """Its name as a vibe. A subject that has one is no rule when it is merely mentioned."""
    wide: Filter | None = None
    """What a ban covers, where that is more than `filter`: a genre's synonyms too."""
    absent: bool = False
    """It is taken for an artist, but the library has none of that name."""
    may_be_a_mood: bool = False
    """It is taken for a playlist, though its place does not settle that."""
    note: str = ""
    parts: tuple["Subject", ...] = ()
    is_list: bool = False
    """The parts are alternatives, rather than all describing one track."""

    def leaves(self) -> Iterator["Subject"]:
        if not self.parts:
            yield self
        for part in self.parts:
            yield from part.leaves()

    @property
    def members(self) -> tuple["Subject", ...]:
        return self.parts if self.is_list else (self,)

    @property
    def tags(self) -> list[str]:
        return [leaf.tag for leaf in self.leaves() if leaf.tag]

    @property
    def strictly(self) -> Filter | None:
        """The condition under "only" or a quota."""
        return self._condition(lambda leaf: leaf.filter)

    @property
    def loosely(self) -> Filter | None:
        """The condition when it is merely mentioned."""
        return self._condition(lambda leaf: None if leaf.tag else leaf.filter)

    @property
    def banned(self) -> Filter | None:
        if self.is_list:
            return any_of(part.banned for part in self.parts)
        return all_of(part.banned for part in self.parts) if self.parts else self.wide or self.filter

    def of_length(self, count: Amount) -> "Subject":
        """The same ranking, cut off elsewhere."""
        assert isinstance(self.filter, Top)
        return self._replace(field="top", filter=self.filter.model_copy(update={"n": int(count.figure)}))

    def names(self, field: str) -> list[str]:
        filters = [leaf.filter for leaf in self.leaves()]
        return [
            name for each in filters if isinstance(each, Is) and each.field == field for name in each.values
        ]

    def _condition(self, of: Callable[["Subject"], Filter | None]) -> Filter | None:
        conditions = [part._condition(of) for part in self.parts]
        if self.is_list:
            return any_of(conditions) if all(conditions) else None
        return all_of(conditions) if self.parts else of(self)


EVERYTHING = Subject("everything")


def named(field: str, *names: str, tag: str = "") -> Subject:
    return Subject(field, Is(field=field, values=names), tag)


def mood(tag: str) -> Subject:
    return Subject("vibe", tag=tag)


def listing(*subjects: Subject) -> Subject:
    """A describer reaches over the whole list: "2000s emo and pop punk"."""
    first, others = subjects[0], subjects[1:]
    if first.parts and not first.is_list and first.parts[0].field not in NAMED_FIELDS:
        *describers, noun = first.parts
        if all(other.field == noun.field and not other.parts for other in others):
            return Subject(first.field, parts=(*describers, listing(noun, *others)))
    members = tuple(
        {member.filter or member: member for subject in subjects for member in subject.members}.values()
    )
    return Subject(subjects[-1].field, parts=members, is_list=True)


def together(first: Subject, second: Subject) -> Subject:
    """Both at once. A ranking ranks within the other: "my 10 most played Drake songs"."""
    for top, other in ((first, second), (second, first)):
        if isinstance(top.filter, Top) and (among := all_of([top.filter.among, other.strictly])):
            # Of likes, "newest" is about when they were liked.
            field = "added" if (top.filter.field, other.field) == ("year", "liked") else top.filter.field
            return Subject(top.field, top.filter.model_copy(update={"among": among, "field": field}))
    head = first if first.field in NAMED_FIELDS and first.field != "genre" else second
    return Subject(first.field if head.field == "vibe" else head.field, parts=(first, second))


def all_of(filters: Iterable[Filter | None]) -> Filter | None:
    parts = [
        part for each in filters if each for part in (each.filters if isinstance(each, AllOf) else [each])
    ]
    parts = list(dict.fromkeys(parts))
    return AllOf(filters=tuple(parts)) if len(parts) > 1 else next(iter(parts), None)


def any_of(filters: Iterable[Filter | None]) -> Filter | None:
    """Names of one field become one list, and years that touch one range."""
    parts: list[Filter] = []
    for each in filters:
        for part in each.filters if isinstance(each, AnyOf) else [each] if each else []:
            unions = ((at, _union(earlier, part)) for at, earlier in enumerate(parts))
            at, union = next(((at, union) for at, union in unions if union), (len(parts), part))
            parts[at : at + 1] = [union]
    return AnyOf(filters=tuple(parts)) if len(parts) > 1 else next(iter(parts), None)


def _union(first: Filter, second: Filter) -> Filter | None:
    if isinstance(first, Is) and isinstance(second, Is) and first.field == second.field:
        return Is(field=first.field, values=tuple(dict.fromkeys(first.values + second.values)))
    match first, second:
        case (
            Range(field="year", min=float(start), max=float(end)),
            Range(field="year", min=float(other_start), max=float(other_end)),
        ) if max(start, other_start) <= min(end, other_end) + 1:
            return Range(field="year", min=min(start, other_start), max=max(end, other_end))
    return first if first == second else None


def opposite(filter: Filter) -> Filter:
    """The plainest filter that matches what this one does not: "nothing after 2012" is "up to 2012"."""
    match filter:
        case Not():
            return filter.filter
        case Flag():
            return Flag(field=filter.field, value=not filter.value)
        case Range() if filter.min is None or filter.max is None:
            return _outside(filter)
        case Range(min=0, max=0) if isinstance(FIELDS[filter.field], CountField):
            return Range(field=filter.field, min=1, during=filter.during)
        case When(field="added", period=Period(since=None, last_days=None, until_days_ago=None) as period):
            return When(field="added", period=Period(since=period.until and period.until + timedelta(1)))
        case When(field="added", period=Period(until=None, last_days=None, until_days_ago=None) as period):
            return When(field="added", period=Period(until=period.since and period.since - timedelta(1)))
    return Not(filter=filter)


def _outside(range: Range) -> Range:
    step = int(range.field in WHOLE_NUMBER_FIELDS)
    low = None if range.max is None else range.max + step
    high = None if range.min is None else range.min - step
    return Range(field=range.field, min=low, max=high, during=range.during)


def ranged(field: str, amount: Amount, during: Period | None = None, tag: str = "") -> Subject:
    ends = amount.whole() if field in WHOLE_NUMBER_FIELDS else amount
    return Subject(field, Range(field=field, min=ends.low, max=ends.high, during=during), tag)
