"""What the stored history can and cannot say about a request's rules."""

from collections.abc import Iterator, Sequence
from datetime import UTC, datetime, timedelta
from math import inf
from typing import NamedTuple

import numpy as np

from mixwright.music.library import Library
from mixwright.music.track import Span
from mixwright.record.run import Unread
from mixwright.spec.describe import describe
from mixwright.spec.fields import FIELDS
from mixwright.spec.filters import Filter, Range, Top, When, leaves
from mixwright.spec.matching import DAY, window
from mixwright.spec.rules import Rule, Sorted, filter_of

_HISTORY_FIELDS = ("plays", "skips", "last_played")
# A day or two without music is no sign that a history has stopped.
_QUIET_SECONDS = 2 * DAY
_UNVOUCHED_SECONDS = 7 * DAY
_SILENT_SECONDS = 90 * DAY
_SILENCES_SHOWN = 2
_LAST_SECOND = datetime(9999, 12, 30, tzinfo=UTC).timestamp()
_EXTEND = "Import Spotify's extended streaming history"
_UPDATE = "Import a newer export or run `mixwright sync`"


class Findings(NamedTuple):
    unread: tuple[Unread, ...]
    notes: tuple[str, ...]


class _Need(NamedTuple):
    """The history that a condition reads, in Unix seconds."""

    field: str
    start: float = -inf
    end: float = inf
    and_since: bool = False
    """A play after `end` would change the answer too."""


def history_findings(rules: Sequence[Rule], library: Library, now: datetime) -> Findings:
    """The rules that the history cannot check at all, and what to disclose about the others."""
    unread: list[Unread] = []
    notes: list[str] = []
    for rule in rules:
        if needs := list(_needs(rule, now)):
            history = _History(library, now)
            if reason := next(filter(None, map(history.why_not, needs)), None):
                unread.append(Unread(words=rule.words or describe(rule), reason=reason))
            else:
                notes += [note for need in needs for note in history.disclose(need)]
    return Findings(tuple(unread), tuple(dict.fromkeys(notes)))


def _needs(rule: Rule, now: datetime) -> Iterator[_Need]:
    if isinstance(rule, Sorted) and rule.field in _HISTORY_FIELDS:
        yield _Need(rule.field)
    yield from _filter_needs(filter_of(rule), now)


def _filter_needs(filter: Filter | None, now: datetime) -> Iterator[_Need]:
    for leaf, _ in leaves(filter) if filter else ():
        if isinstance(leaf, Top):
            yield from _filter_needs(leaf.among, now)
        if isinstance(leaf, Range | Top) and leaf.field in _HISTORY_FIELDS:
            yield _Need(leaf.field, *window(leaf.during, now))
        elif isinstance(leaf, When) and leaf.field in _HISTORY_FIELDS:
            start, end = window(leaf.period, now)
            # "Last played before May" is a claim about the time since May.
            yield _Need(leaf.field, end) if start == -inf else _Need(leaf.field, start, end, and_since=True)


class _History:
    def __init__(self, library: Library, now: datetime) -> None:
        self._library = library
        self._now = now
        self._times = np.concatenate([library.plays.values, library.skips.values])

    @property
    def _whole(self) -> Span:
        """Plays count even where no provider vouches that they are all there were."""
        ends = [
            self._times.min(),
            self._times.max(),
            *(end for span in self._library.history for end in span),
        ]
        return Span(int(min(ends)), int(max(ends)))

    def why_not(self, need: _Need) -> str | None:
        events = self._library.skips if need.field == "skips" else self._library.plays
        if not len(events.values):
            what = "skips" if need.field == "skips" else "plays"
            return (
                f"No {what} are stored, so this cannot be checked. To get them, {FIELDS[need.field].remedy}."
            )
        first, last = self._whole
        if last < need.start:
            return (
                f"Your history ends too early for this: it ends on {self._day(last)}, and the period "
                f"asked for starts on {self._day(need.start)}. {_UPDATE}, or name an earlier period."
            )
        if first > need.end:
            return (
                f"Your history starts too late for this: it starts on {self._day(first)}, and the period "
                f"asked for ends on {self._day(need.end)}. {_EXTEND}, or name a later period."
            )
        covered = any(span.start <= need.end and span.end >= need.start for span in self._library.history)
        if not covered and not np.any((self._times >= need.start) & (self._times <= need.end)):
            return (
                f"Your history has a gap from {self._day(need.start)} to {self._day(need.end)}, the period "
                f"asked for. {_EXTEND}, or name another period."
            )
        return None

    def disclose(self, need: _Need) -> Iterator[str]:
        first, last = self._whole
        end = min(inf if need.and_since else need.end, self._now.timestamp())
        yield f"Your history covers {self._day(first)} to {self._day(last)}."
        if -inf < need.start < first - _QUIET_SECONDS:
            yield (
                f"It is shorter than this request needs: plays from {self._day(need.start)} until it "
                f"starts on {self._day(first)} are unknown."
            )
        if last + _QUIET_SECONDS < end:
            days = int(self._now.timestamp() - last) // DAY
            yield f"It ends on {self._day(last)}, {days:,} days ago, so later plays are unknown. {_UPDATE}."
        for silence in self._silences(need.start, end):
            yield f"It holds no plays between {self._day(silence.start)} and {self._day(silence.end)}."
        if need.field == "skips":
            skips = self._library.skips.values
            yield f"Its recorded skips run from {self._day(skips.min())} to {self._day(skips.max())}."

    def _silences(self, start: float, end: float) -> list[Span]:
        """The longest stretches without a play: very long ones, and those between two histories."""
        times = np.sort(self._times)
        gaps = np.flatnonzero(
            (np.diff(times) > _UNVOUCHED_SECONDS) & (times[1:] > start) & (times[:-1] < end)
        )
        silences = [
            gap
            for gap in map(Span, times[gaps].tolist(), times[gaps + 1].tolist())
            if gap.end - gap.start > _SILENT_SECONDS
            or not any(span.start <= gap.start and gap.end <= span.end for span in self._library.history)
        ]
        return sorted(sorted(silences, key=lambda gap: gap.start - gap.end)[:_SILENCES_SHOWN])

    def _day(self, seconds: float) -> str:
        # Windows has no timestamps past the year 3000, so the date is counted out from the epoch.
        since = timedelta(seconds=min(max(float(seconds), 0), _LAST_SECOND))
        day = (datetime.fromtimestamp(0, UTC) + since).astimezone(self._now.tzinfo)
        return f"{day.day} {day:%B %Y}"
