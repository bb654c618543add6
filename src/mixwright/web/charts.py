"""Where a chart's marks go, in per cent of its width and of its height from the top."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import NamedTuple
from zlib import crc32

from mixwright.app.mix.status import Week
from mixwright.record.run import Run
from mixwright.spec.fields import FIELDS
from mixwright.spec.model import Feature

_MOST_DOTS = 80
_COVER_BARS = 9
_COVER_COLOURS = 6
_WEEKS = 26


class Dot(NamedTuple):
    x: float
    y: float
    number: int
    label: str


class Curve(NamedTuple):
    """One feature along a playlist, from the playlist's lowest value to its highest, as an Arc is."""

    feature: Feature
    label: str
    low: str
    high: str
    stretches: list[str]
    """Each is the points of one line. A track with no value breaks the line."""
    dots: list[Dot]
    arc: str | None
    unknown: int


class Cover(NamedTuple):
    colour: int
    heights: list[int]


class WeekMark(NamedTuple):
    week: Week
    x: float
    y: float
    top: float
    bottom: float


def curves(run: Run) -> list[Curve]:
    """Energy, tempo and the arc's own feature, where at least one track has a value."""
    arc = run.spec.arc
    features: list[Feature] = [arc.feature if arc else "energy", "energy", "tempo"]
    return [curve for feature in dict.fromkeys(features) if (curve := _curve(run, feature))]


def cover(run: Run) -> Cover:
    """An ornament, drawn from the tracks' energy where that is known."""
    tracks = run.tracks
    sampled = [tracks[bar * len(tracks) // _COVER_BARS] for bar in range(_COVER_BARS) if tracks]
    levels = [crc32(one.uri.encode()) / 2**32 if one.energy is None else one.energy for one in sampled]
    return Cover(run.seed % _COVER_COLOURS, [round(10 + 52 * level) for level in levels])


def week_marks(weeks: Sequence[Week]) -> list[WeekMark]:
    """A week with no likes or dislikes leaves a gap: silence is not a rate of zero."""
    first = weeks[-_WEEKS:][0].starts
    count = (weeks[-1].starts - first).days // 7 + 1
    marks = []
    for week in weeks[-_WEEKS:]:
        if week.like_rate.rate is not None and week.like_rate.interval:
            low, high = week.like_rate.interval
            x = round(100 * ((week.starts - first).days // 7 + 0.5) / count, 2)
            marks.append(WeekMark(week, x, _down(week.like_rate.rate), _down(high), _down(low)))
    return marks


def points(marks: Iterable[Dot | WeekMark]) -> str:
    return " ".join(f"{mark.x},{mark.y}" for mark in marks)


def _curve(run: Run, feature: Feature) -> Curve | None:
    tracks, arc = run.tracks, run.spec.arc
    values = [getattr(track, "original_year" if feature == "year" else feature) for track in tracks]
    known = [value for value in values if value is not None]
    if not known:
        return None
    low, high = min(known), max(known)
    figure = "{:.2f}".format if high <= 1 else "{:.0f}".format
    dots = [
        None
        if value is None
        else Dot(
            _along(place, len(values)),
            _down((value - low) / (high - low) if high > low else 0.5),
            place + 1,
            f"{tracks[place].title}: {figure(value)}",
        )
        for place, value in enumerate(values)
    ]
    wished = arc.points if arc and arc.feature == feature else ()
    return Curve(
        feature=feature,
        label=FIELDS[feature].label,
        low=figure(low),
        high=figure(high),
        stretches=[points(filter(None, group)) for is_known, group in groupby(dots, bool) if is_known],
        dots=list(filter(None, dots)) if len(known) <= _MOST_DOTS else [],
        arc=" ".join(f"{_along(at, len(wished))},{_down(height)}" for at, height in enumerate(wished))
        or None,
        unknown=len(values) - len(known),
    )


def _along(place: int, count: int) -> float:
    return round(100 * place / (count - 1), 2) if count > 1 else 50


def _down(share: float) -> float:
    return round(100 * (1 - share), 2)
