"""The validator. It sees the rules and the tracks, and nothing of how they were chosen."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

import numpy as np

from mixwright.music.library import Library
from mixwright.music.track import Track
from mixwright.spec.describe import describe
from mixwright.spec.fields import FIELDS
from mixwright.spec.filters import Value
from mixwright.spec.matching import Basis, artist_codes, match, values
from mixwright.spec.rules import Cap, Only, Origin, Pin, Quota, Rule, Sorted, Spacing
from mixwright.spec.wording import counted, duration, first_few

_NAMED_AT_MOST = 5


class Check(Value):
    rule: str
    passed: bool
    found: str
    """Figures only: it names nothing from the library, so it may be shown to a model."""
    violation: str | None = None
    """What was found, what is allowed and what would fix it. It names tracks and artists."""
    words: str = ""
    origin: Origin = "stated"


class _Finding(NamedTuple):
    found: str
    violation: str | None = None


def validate(rules: Sequence[Rule], tracks: Sequence[Track], basis: Basis) -> tuple[Check, ...]:
    """One check for each rule, in order. A Quota of "all" must first be turned into a count."""
    playlist = _Playlist(tracks, rules, basis)
    findings = map(playlist.judge, rules)
    return tuple(
        Check(
            rule=describe(rule),
            passed=violation is None,
            found=found,
            violation=violation,
            words=rule.words,
            origin=rule.origin,
        )
        for rule, (found, violation) in zip(rules, findings, strict=True)
    )


def violations(checks: Sequence[Check]) -> list[str]:
    return [check.violation for check in checks if check.violation]


class _Playlist:
    def __init__(self, tracks: Sequence[Track], rules: Sequence[Rule], basis: Basis) -> None:
        self.tracks = tracks
        self.size = len(tracks)
        self.columns = Library(tracks)
        self.basis = basis
        self.pinned = {self._index(rule) for rule in rules if isinstance(rule, Pin)}

    def judge(self, rule: Rule) -> _Finding:
        match rule:
            case Only():
                return self._only(rule)
            case Quota():
                return self._quota(rule)
            case Cap():
                return self._cap(rule)
            case Pin():
                return self._pin(rule)
            case Spacing():
                return self._spacing(rule)
            case Sorted():
                return self._sorted(rule)

    def _only(self, rule: Only) -> _Finding:
        breaking = np.flatnonzero(~match(rule.filter, self.columns, self.basis).yes).tolist()
        if not breaking:
            return _Finding(f"holds for all {self.size:,}")
        return _Finding(
            f"fails for {len(breaking):,} of {self.size:,}",
            f"{self._name(breaking)} cannot be shown to obey '{describe(rule)}': replace {len(breaking)}",
        )

    def _quota(self, rule: Quota) -> _Finding:
        if rule.unit == "all":
            raise ValueError("a Quota of 'all' means nothing without the library that it counts")
        surely = perhaps = np.ones(self.size, bool)
        if rule.filter:
            truth = match(rule.filter, self.columns, self.basis)
            surely, perhaps = truth.yes, ~truth.no
        low, high = rule.bounds(self.size)
        if rule.unit == "seconds":
            lengths = self.columns.numbers["duration_ms"]
            if unknown := np.flatnonzero(perhaps & np.isnan(lengths)).tolist():
                return _Finding("unknown", f"The length of {self._name(unknown)} is unknown: replace it")
            least, most = lengths[surely].sum() / 1000, lengths[perhaps].sum() / 1000
        else:
            least, most = surely.sum(), perhaps.sum()
        show = _time if rule.unit == "seconds" else _tracks
        found = f"{least:,} of {self.size:,}" if rule.filter and rule.unit != "seconds" else show(least)
        if least < low:
            return _Finding(found, f"Found {found}, the rule is '{describe(rule)}': add {show(low - least)}")
        if most > high:
            fix = f"remove {show(most - high)}"
            return _Finding(show(most), f"Found {show(most)}, the rule is '{describe(rule)}': {fix}")
        return _Finding(found)

    def _cap(self, rule: Cap) -> _Finding:
        members: dict[int, list[int]] = {}
        for index, groups in enumerate(self._groups(rule.per, rule.exempt)):
            for group in groups:
                members.setdefault(group, []).append(index)
        over = [
            f"{self._group_name(rule.per, group, indexes[0])} is on {len(indexes)} tracks, "
            f"the limit is {rule.max}: remove {len(indexes) - rule.max}"
            for group, indexes in members.items()
            if len(indexes) > rule.max
        ]
        most = max(map(len, members.values()), default=0)
        return _Finding(f"the most is {most}", "; ".join(over[:_NAMED_AT_MOST]) or None)

    def _pin(self, rule: Pin) -> _Finding:
        index = self._index(rule)
        if not 0 <= index < self.size:
            return _Finding("too short", f"'{describe(rule)}' needs {abs(rule.position)} tracks: add more")
        if match(rule.filter, self.columns, self.basis).yes[index]:
            return _Finding(f"track {index + 1} matches")
        return _Finding(
            f"track {index + 1} does not match",
            f"{self._name([index])} breaks '{describe(rule)}': put a matching track there",
        )

    def _spacing(self, rule: Spacing) -> _Finding:
        latest: dict[int, int] = {}
        returns = []
        for index, artists in enumerate(self._groups("artist", rule.exempt)):
            returns += [(index - latest[code] - 1, index, code) for code in artists if code in latest]
            latest.update(dict.fromkeys(artists, index))
        if not returns:
            return _Finding("no artist comes back")
        gap, index, code = min(returns)
        found = f"the closest are {counted(gap, 'track')} apart"
        if gap >= rule.gap:
            return _Finding(found)
        return _Finding(
            found,
            f"{self.columns.artists.names[code]} is on tracks {index - gap} and {index + 1}, with {gap} "
            f"between them; at least {rule.gap} must be: move or replace track {index + 1}",
        )

    def _sorted(self, rule: Sorted) -> _Finding:
        free = np.array([index for index in range(self.size) if index not in self.pinned], int)
        numbers = values(rule.field, self.columns)[free] * (-1 if rule.descending else 1)
        if unknown := free[np.isnan(numbers)].tolist():
            label = FIELDS[rule.field].label
            return _Finding("unknown", f"The {label} of {self._name(unknown)} is unknown: replace it")
        if early := free[1:][np.diff(numbers) < 0].tolist():
            return _Finding(
                f"{len(early)} out of order",
                f"{self._name(early)} breaks '{describe(rule)}': move it earlier",
            )
        return _Finding("in order")

    def _groups(self, per: str, exempt: Sequence[str]) -> list[list[int]]:
        if per in ("album", "song"):
            return [[group] for group in getattr(self.columns, per).tolist()]
        free = set(artist_codes(exempt, self.columns))
        credits = (self.columns.artists.of(index).tolist() for index in range(self.size))
        return [
            [c for c in codes[: 1 if per == "lead_artist" else None] if c not in free] for codes in credits
        ]

    def _group_name(self, per: str, group: int, index: int) -> str:
        if per in ("album", "song"):
            track = self.tracks[index]
            if per == "album" and not track.album:
                return f'The unknown album of "{track.title}"'
            return f'The {per} "{track.album if per == "album" else track.title}"'
        return self.columns.artists.names[group]

    def _index(self, pin: Pin) -> int:
        return pin.position - 1 if pin.position > 0 else self.size + pin.position

    def _name(self, indexes: Sequence[int]) -> str:
        return first_few([f'track {i + 1} ("{self.tracks[i].title}")' for i in indexes], _NAMED_AT_MOST)


def _time(seconds: float) -> str:
    return duration(max(seconds, 1)) if seconds else duration(0)


def _tracks(number: float) -> str:
    return counted(ceil(number), "track")
