"""Whether two readings say the same, however each nests, splits or rounds its rules.

Where they agree it is the grammar's rule that is enforced, so the slack here never loosens a playlist.
"""

from collections.abc import Hashable, Iterable, Iterator
from datetime import datetime
from math import isinf
from typing import NamedTuple

from mixwright.music.names import fold, fold_artist
from mixwright.spec.filters import Exactly, Filter, Flag, Is, Leaf, Range, Top, When, leaves
from mixwright.spec.matching import DAY, window
from mixwright.spec.rules import Cap, Only, Pin, Quota, Rule, Sorted, Spacing
from mixwright.taste.lexicon import genre_family

# "Under 3 minutes" may end at 179 s or 180. Other fields are vague ("upbeat"), so only direction counts.
_SLACK = {"year": 1, "length": 1, "tempo": 6, "plays": 1, "skips": 1, "key": 0, "mode": 0}
_ANY_FIGURE = float("inf")
_DATE_SLACK = 31 * DAY


class Claim(NamedTuple):
    """What a rule says on one subject: names, or a range."""

    subject: Hashable
    names: frozenset[str] = frozenset()
    bans: bool = False
    low: float | None = None
    high: float | None = None
    slack: float = 0

    def gaps_to(self, other: "Claim") -> list[float]:
        """How far apart the two are, at each end that both give."""
        ends = [(self.low, other.low), (self.high, other.high)]
        return [abs(ours - theirs) for ours, theirs in ends if ours is not None and theirs is not None]

    def is_made_by(self, other: "Claim | None") -> bool:
        if other is None or not (self.names <= other.names if self.bans else self.names == other.names):
            return False
        gaps = self.gaps_to(other)
        return max(gaps) <= self.slack if gaps else self.low is None and self.high is None


def unmatched(rules: Iterable[Rule], others: Iterable[Rule], now: datetime) -> list[Rule]:
    """The rules that say something that the others do not."""
    theirs = claims(others, now)
    return [
        rule
        for rule in rules
        if not all(claim.is_made_by(theirs.get(subject)) for subject, claim in claims([rule], now).items())
    ]


def claims(rules: Iterable[Rule], now: datetime) -> dict[Hashable, Claim]:
    return _merged(claim for rule in rules for claim in _of_rule(rule, now))


def _merged(parts: Iterable[Claim]) -> dict[Hashable, Claim]:
    merged: dict[Hashable, Claim] = {}
    for part in parts:
        known = merged.get(part.subject, part)
        merged[part.subject] = part._replace(
            names=part.names | known.names,
            low=min((end for end in (part.low, known.low) if end is not None), default=None),
            high=max((end for end in (part.high, known.high) if end is not None), default=None),
        )
    return merged


def _of_rule(rule: Rule, now: datetime) -> Iterator[Claim]:
    match rule:
        case Only():
            yield from _of_filter(rule.filter, now)
        case Quota():
            size = rule.max or rule.min or 0
            slack = {"seconds": max(0.05 * size, 150), "share": 0.02}.get(rule.unit, 0)
            subject = rule.unit, _about(rule.filter, now)
            yield Claim(subject, low=rule.min or None, high=rule.max, slack=slack)
        case Cap():
            yield Claim(("cap", rule.per.removeprefix("lead_")), high=rule.max)
        case Pin():
            yield Claim(("pin", rule.position, _about(rule.filter, now)))
        case Spacing():
            yield Claim("spacing", low=rule.gap)
        case Sorted():
            yield Claim("sorted", frozenset({f"{rule.field} {rule.descending}"}))


def _about(filter: Filter | None, now: datetime) -> Hashable:
    parts = _merged(_of_filter(filter, now)).values() if filter else ()
    return frozenset((part.subject, part.names) for part in parts)


def _of_filter(filter: Filter, now: datetime) -> Iterator[Claim]:
    return (_of_leaf(leaf, wanted, now) for leaf, wanted in leaves(filter))


def _of_leaf(leaf: Leaf, wanted: bool, now: datetime) -> Claim:
    match leaf:
        case Is():
            names = frozenset(_usual_name(leaf.field, name) for name in leaf.values)
            return Claim((leaf.field.removeprefix("lead_"), wanted), names, bans=not wanted)
        case Exactly():
            return Claim(("uri", wanted), frozenset(leaf.uris), bans=not wanted)
        case Flag():
            return Claim((leaf.field, wanted == leaf.value))
        case Top():
            return Claim(("top", leaf.field, leaf.per, leaf.lowest, wanted), high=leaf.n)
        case Range():
            return _of_range(
                leaf.field, wanted, leaf.min or None, leaf.max, _SLACK.get(leaf.field, _ANY_FIGURE)
            )
        case When():
            start, end = (None if isinf(at) else at for at in window(leaf.period, now))
            return _of_range(leaf.field, wanted, start, end, _DATE_SLACK)


def _of_range(field: str, wanted: bool, low: float | None, high: float | None, slack: float) -> Claim:
    if not wanted and (low is None or high is None):
        wanted, low, high = True, high, low
    return Claim((field, wanted), low=low, high=high, slack=slack)


def _usual_name(field: str, name: str) -> str:
    return min(genre_family(fold(name)), default=fold(name)) if field == "genre" else fold_artist(name)
