"""What a mix has offered, and what the listener said of it."""

from datetime import date
from typing import Literal, NamedTuple

from mixwright.mix.definition import Arm
from mixwright.music.track import Track, Verdict

Via = Literal["owner", "relayed", "saved"]
PlaylistVerdict = Literal["good", "bad"]


class Rating(NamedTuple):
    track: Track
    verdict: Verdict
    via: Via
    number: int
    """Its place in the order of first rating."""


class Offer(NamedTuple):
    """A pick that reached a playlist. It holds its arm, so it never leaves `app`."""

    track: Track
    day: date
    rating: Rating | None
    number: int
    mix: str
    run_id: str
    version: int
    trial: int | None
    playlist: int
    why: str
    genre: str
    arm: Arm


class Choice(NamedTuple):
    """A pick before it is written."""

    track: Track
    why: str
    genre: str
    arm: Arm
