"""From the plays that providers recorded to listens: each counted once, and none that was brief."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

import numpy as np

from mixwright.music.library import Library
from mixwright.music.providers import Provider, rank_of
from mixwright.music.track import Span

LISTEN_MS = 30_000
"""Spotify's own threshold for a stream."""

_NEARLY_ALL = 0.9
_USUAL_LONGEST_MS = 600_000
# One history gives minutes only, and a phone's clock may be a little off.
_SLACK_SECONDS = 90
_LONGEST_PAUSE_SECONDS = 3_600
_FURTHEST_SECONDS = 4 * 3_600
# Any other provider's time may be either: Spotify's recent plays are sometimes one and sometimes the other.
_STAMPS_THE_END = {Provider.EXTENDED_HISTORY, Provider.BASIC_HISTORY}
_STAMPS_THE_START = {Provider.LASTFM}


class Log(NamedTuple):
    """One provider's plays of one row."""

    row: int
    provider: str
    times: list[int]
    ms_played: list[int | None]
    skipped: list[int | None]


class _Play(NamedTuple):
    at: int
    row: int
    provider: str
    ms: float
    """How long it played, or else could have."""
    is_listen: bool
    is_skip: bool


class Listens(NamedTuple):
    """Each row's times, in Unix seconds."""

    plays: list[tuple[int, ...]]
    skips: list[tuple[int, ...]]


def listens_of(library: Library, logs: Iterable[Log], spans: Mapping[str, Sequence[Span]]) -> Listens:
    """`spans` are those that each provider covers."""
    song, heard = library.song.tolist(), Listens([()] * len(library), [()] * len(library))
    lengths = np.nan_to_num(library.numbers["duration_ms"], nan=_USUAL_LONGEST_MS).tolist()
    by_song = defaultdict(list)
    for log in logs:
        by_song[song[log.row]].append(log)
    while by_song:
        listens, skips = defaultdict(list), defaultdict(list)
        latest = 0
        for play in _each_once(by_song.popitem()[1], lengths, spans):
            # Copies pool their plays as a set of times, so two in one minute must not share a second.
            latest = max(play.at, latest + 1)
            if play.is_listen:
                listens[play.row].append(latest)
            if play.is_skip:
                skips[play.row].append(latest)
        for column, found in ((heard.plays, listens), (heard.skips, skips)):
            for row, times in found.items():
                column[row] = tuple(times)
    return heard


def _each_once(logs: list[Log], lengths: list[float], spans: Mapping[str, Sequence[Span]]) -> list[_Play]:
    """One song's plays in order. Each play of a better provider accounts for at most one of a worse."""
    kept: list[_Play] = []
    logs.sort(key=lambda log: (rank_of(log.provider), log.provider))
    for _, own in groupby(logs, attrgetter("provider")):
        plays = sorted(play for log in own for play in _plays(log, lengths[log.row]))
        kept = sorted([*kept, *_not_among(plays, kept, spans)]) if kept else plays
    return kept


def _plays(log: Log, length: float) -> Iterator[_Play]:
    enough = min(LISTEN_MS, _NEARLY_ALL * length)
    for at, ms, skipped in zip(log.times, log.ms_played, log.skipped, strict=True):
        heard = length if ms is None else ms
        yield _Play(at, log.row, log.provider, heard, heard >= enough, bool(skipped))


def _not_among(plays: list[_Play], kept: list[_Play], spans: Mapping[str, Sequence[Span]]) -> Iterator[_Play]:
    unclaimed = list(kept)
    for play in plays:
        first = bisect_left(unclaimed, (play.at - _FURTHEST_SECONDS,))
        last = bisect_left(unclaimed, (play.at + _FURTHEST_SECONDS,))
        twin = next((at for at in range(first, last) if _is_same(play, unclaimed[at], spans)), None)
        if twin is None:
            yield play
        else:
            del unclaimed[twin]


def _is_same(play: _Play, kept: _Play, spans: Mapping[str, Sequence[Span]]) -> bool:
    if abs(play.at - kept.at) <= _SLACK_SECONDS:
        return True
    earlier, later = sorted((play, kept))
    if earlier.provider in _STAMPS_THE_END or later.provider in _STAMPS_THE_START:
        return False
    # Had this been another play, a provider that was recording then would hold it too: so it was paused.
    recording = kept.is_listen and any(start <= play.at <= end for start, end in spans.get(kept.provider, ()))
    return later.at - earlier.at <= kept.ms / 1000 + _SLACK_SECONDS + recording * _LONGEST_PAUSE_SECONDS
