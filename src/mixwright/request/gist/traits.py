"""What the network can tell of a reading: its kinds of rule, and the part that each name and figure plays.

Readings that mean the same have the same traits, however their rules are put.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from mixwright.request.gist.outline import Word
from mixwright.request.gist.plain import plainly_put
from mixwright.request.grammar.amounts import Amount
from mixwright.request.grammar.subjects import Subject
from mixwright.spec.filters import AllOf, AnyOf, Exactly, Filter, Flag, Is, Leaf, Range, Top, When, leaves
from mixwright.spec.rules import Cap, Only, Pin, Quota, Rule, Sorted, filter_of

UNCHECKABLE = "uncheckable"
NAME_ROLES = ("only", "no", "whole", "part", "first", "last", "placed")
FIGURE_ROLES = ("size", "quota", "rank")
_ENDS = {1: "first", -1: "last"}
_SIZES = {"seconds": "time", "tracks": "count", "all": "every"}
_UNITS = {"NUM": "tracks", "COUNT": "tracks", "TIMES": "tracks", "TIME": "seconds", "SHARE": "share"}
_FIELDS = {"lead_artist": "artist", "last_played": "plays"}
_NEAR = {"tracks": 1, "seconds": 1, "share": 0.01}

Trait = str | tuple[int, str]
"""A kind of rule, or a role of the word at that place in the outline."""


class _Condition(NamedTuple):
    leaf: Leaf
    role: str
    details: tuple[str, ...] = ()

    @property
    def field(self) -> str:
        return (
            "top" if isinstance(self.leaf, Top | Exactly) else _FIELDS.get(self.leaf.field, self.leaf.field)
        )


def traits_of(rules: Sequence[Rule], outlined: Sequence[Word] = ()) -> set[Trait]:
    rules = plainly_put(rules)
    conditions = [each for rule in rules for each in _conditions(filter_of(rule), _role(rule))]
    conditions = [each for each in conditions if not _only_credits_a_work(each.leaf, outlined)]
    wholes = [each.leaf for each in conditions if each.role == "whole"]
    conditions = [each for each in conditions if each.role != "only" or each.leaf not in wholes]
    traits: set[Trait] = {kind for rule in rules for kind in _kinds(rule)}
    for each in conditions:
        traits.update((each.field, f"{each.role} {each.field}", *(f"{each.field} {d}" for d in each.details)))
    sources = [rule.filter for rule in rules if isinstance(rule, Only)]
    traits.update(_joins(AllOf.model_construct(filters=tuple(sources)), conditions))
    for at, word in enumerate(outlined):
        if isinstance(word.about, Subject):
            traits.update((at, each.role) for each in conditions if _names(each.leaf, word.about))
        elif word.about:
            traits.update((at, role) for role in _figure_roles(word.about, rules, conditions))
    return traits


def _role(rule: Rule) -> str:
    if isinstance(rule, Quota):
        return "whole" if rule.unit == "all" else "part"
    return _ENDS.get(rule.position, "placed") if isinstance(rule, Pin) else "only"


def _kinds(rule: Rule) -> Iterator[str]:
    match rule:
        case Quota(filter=None):
            yield from ("size", _SIZES[rule.unit])
            if len(bounds := _bounds((rule.min or 0) > 1, rule.max)) == 1:
                yield f"size {bounds[0]}"
        case Quota(unit="all") | Pin():
            yield _role(rule)
        case Quota():
            most = None if (rule.unit, rule.max) == ("share", 1) else rule.max
            yield from ("part", *(f"part {each}" for each in _bounds(rule.min, most)))
        case Cap():
            yield f"cap {_FIELDS.get(rule.per, rule.per)}"
        case Sorted():
            yield from ("sorted", f"sorted {rule.field}", f"sorted {'down' if rule.descending else 'up'}")
        case _ if not isinstance(rule, Only):
            yield "spacing"


def _bounds(low: object, high: object) -> tuple[str, ...]:
    return ("floor",) * bool(low) + ("ceiling",) * (high is not None)


def _conditions(filter: Filter | None, role: str) -> Iterator[_Condition]:
    """An open range counts as wanted either way round: "nothing before 2000" is "since 2000"."""
    for leaf, is_wanted in leaves(filter) if filter else ():
        details: tuple[str, ...] = ()
        if isinstance(leaf, Exactly) or (isinstance(leaf, Flag) and leaf.field == "liked"):
            continue
        if isinstance(leaf, Flag):
            is_wanted = is_wanted == leaf.value
        elif isinstance(leaf, Top):
            details = (leaf.field, f"{leaf.per}s", *["lowest"] * leaf.lowest, *["within"] * _is_within(leaf))
            yield from _conditions(leaf.among, role)
        elif isinstance(leaf, Range | When):
            details = _ends(leaf)
            if not is_wanted and len(details) == 1:
                is_wanted, details = True, ("ceiling",) if details == ("floor",) else ("floor",)
            details += ("during",) * (leaf.field == "last_played" or bool(getattr(leaf, "during", None)))
        yield _Condition(leaf, "no" if role == "only" and not is_wanted else role, details)


def _is_within(ranking: Top) -> bool:
    return any(_conditions(ranking.among, "only"))


def _ends(leaf: Range | When) -> tuple[str, ...]:
    if isinstance(leaf, Range):
        return _bounds(leaf.min, leaf.max)
    return _bounds(
        leaf.period.since or leaf.period.last_days, leaf.period.until or leaf.period.until_days_ago
    )


def _joins(filter: Filter, conditions: list[_Condition]) -> Iterator[str]:
    """Whether tracks need "either" of two unlike things, or "both" of two artists or playlists."""
    if not isinstance(filter, AllOf | AnyOf):
        return
    wanted = [leaf for leaf, _ in leaves(filter)]
    fields = [each.field for each in conditions if each.role == "only" and each.leaf in wanted]
    named = [part.field for part in filter.filters if isinstance(part, Is)]
    if isinstance(filter, AllOf) and max(named.count("artist"), named.count("playlist")) > 1:
        yield "both"
    if isinstance(filter, AnyOf) and len(set(fields)) > 1:
        yield "either"
    yield from (join for part in filter.filters for join in _joins(part, conditions))


def _only_credits_a_work(leaf: Leaf, outlined: Sequence[Word]) -> bool:
    """In "Hello by Adele", the artist only says which song."""
    names = [word.about for word in outlined if isinstance(word.about, Subject)]
    is_credit = any(_names(leaf, part) for name in names for part in name.parts if part.field == "artist")
    return is_credit and not any(_names(leaf, name) for name in names)


def _names(leaf: Leaf, name: Subject) -> bool:
    return (
        isinstance(leaf, Is) and leaf.field == name.field and bool({*leaf.values} & {*name.names(name.field)})
    )


def _figure_roles(amount: Amount, rules: Sequence[Rule], conditions: list[_Condition]) -> Iterator[str]:
    unit = _UNITS.get(amount.kind)
    for rule in rules:
        if isinstance(rule, Quota) and rule.unit == unit and _holds(rule, amount):
            yield "quota" if rule.filter else "size"
    if unit == "tracks" and any(isinstance(c.leaf, Top) and c.leaf.n == amount.figure for c in conditions):
        yield "rank"


def _holds(quota: Quota, amount: Amount) -> bool:
    low, high = quota.min or quota.max or 0, quota.min or 0 if quota.max is None else quota.max
    slack = _NEAR[quota.unit] * amount.strict
    return low - slack <= amount.figure <= high + slack
