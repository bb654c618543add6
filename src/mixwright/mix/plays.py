"""How much a recent play says about taste. A timestamp can lower that; it can never make it negative."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from mixwright.music.track import Track

_CLOSE_SECONDS = 30
_LEAST_WEIGHT = 0.25
_SHORT_TRACK_SECONDS = 60


class Heard(NamedTuple):
    track: Track
    at: datetime


class WeighedPlay(NamedTuple):
    track: Track
    at: datetime
    multiplier: float


def weigh_plays(plays: Sequence[Heard]) -> list[WeighedPlay]:
    """`plays` are newest first, as Spotify gave them. Sorting would hide a fault in their order."""
    return [
        WeighedPlay(*play, _multiplier(play, plays[place - 1]) if place else 1.0)
        for place, play in enumerate(plays)
    ]


def _multiplier(play: Heard, later: Heard) -> float:
    gap = (later.at - play.at).total_seconds()
    seconds = (play.track.duration_ms or 0) / 1000
    # A nearly complete play keeps full weight too: 80% of a track over 60 s is past the 30 s already.
    if not 0 < gap < _CLOSE_SECONDS or seconds <= _SHORT_TRACK_SECONDS:
        return 1.0
    return _LEAST_WEIGHT + (1 - _LEAST_WEIGHT) * gap / _CLOSE_SECONDS
