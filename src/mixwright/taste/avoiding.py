"""What counts against a track: things that the listener asked to avoid, and things that spoil a mood."""

from collections.abc import Iterator, Sequence

import numpy as np

from mixwright.music.columns import Floats, Mask
from mixwright.taste.genres import GenreMap
from mixwright.taste.lexicon import Entry
from mixwright.taste.naming import titled
from mixwright.taste.renown import staple_rows
from mixwright.taste.signal import blend
from mixwright.taste.sound import AUDIO, has_audio
from mixwright.taste.suiting import suiting_signals
from mixwright.taste.wishes import Wishes

# The most that each takes off a track's score.
_AVOIDED = 0.85
_SPOILING = 0.25
_EXPLICIT = 0.7

_FAINT, _CLEAR = 0.15, 0.65
_NAMED_IN_TITLE = 0.6
_LEANING = 0.45
_QUIET, _LIVELY = ("sad", "slow"), ("party", "workout")
_UNHAPPY = ("sad", "farewell")


def unavoided(unwanted: Wishes, unliked: Sequence[Mask], genres: GenreMap) -> Floats:
    """The share of its score that each track keeps. Any one thing to avoid is enough."""
    worst = np.zeros(len(genres.library))
    if top := max(unwanted.genres.values(), default=0):
        # With no relatives: whoever shuns rap may well want R&B.
        affinity = genres.affinity({name: weight / top for name, weight in unwanted.genres.items()})
        worst = top * _clearly(genres.signal(affinity, 1).values)
    for part in unwanted.apart():
        if signals := suiting_signals(part, genres):
            worst = np.maximum(worst, part.strength * _clearly(blend(signals)))
    for mood, weight in unwanted.leading_moods().items():
        worst = np.maximum(worst, weight * _plainly(mood, genres))
    for tracks in unliked:
        worst[tracks] = 1
    return 1 - _AVOIDED * worst


def _plainly(mood: Entry, genres: GenreMap) -> Floats:
    """A well-known love song is one however it sounds, and so, most likely, is one called "Love Me"."""
    values = np.where(titled(mood.listed("titles"), genres.library), _NAMED_IN_TITLE, 0.0)
    values[list(staple_rows(mood.listed("staples"), genres).songs)] = 1
    return values


def unspoilt(wishes: Wishes, genres: GenreMap) -> Floats:
    """The same, for what goes without saying: no break-up song on a date, and no swearing for a child."""
    kept = np.ones(len(genres.library))
    for mood, weight in wishes.leading_moods().items():
        for tracks in _spoilers(mood, wishes, genres):
            kept[tracks] *= 1 - _SPOILING * weight
    kept[_opposites(wishes, genres)] *= 1 - _SPOILING
    if any("explicit" in mood.listed("avoid") for mood in wishes.moods):
        kept[genres.library.numbers["explicit"] == 1] *= 1 - _EXPLICIT
    return kept


def _spoilers(mood: Entry, wishes: Wishes, genres: GenreMap) -> Iterator[Mask | list[int]]:
    """Whatever was itself asked for spoils nothing."""
    suited = {name for each in wishes.moods for name in each.suited_genres}
    if not wishes.has_style and (names := set(mood.listed("avoid")) - suited - {"explicit"}):
        yield genres.members(names) & ~genres.members(suited)
    lists = {name for each in wishes.moods for name in each.listed("staples")}
    if names := set(mood.listed("spoilers")) - lists:
        yield list(staple_rows(sorted(names), genres).songs)
    if words := set(mood.listed("against")) - wishes.said.keys():
        yield titled(words, genres.library)


def _opposites(wishes: Wishes, genres: GenreMap) -> list[int]:
    """A famous lament may sound bright, and with no features a ballad would pass for one more anthem."""
    targets, lists = wishes.targets(), set[str]()
    leaning = {
        name: (targets[name].value - AUDIO[name].usual) / AUDIO[name].step
        for name in targets.keys() & AUDIO.keys()
    }
    if leaning.get("valence", 0) >= _LEANING:
        lists.update(_UNHAPPY)
    if abs(pace := leaning.get("energy", 0)) >= _LEANING and not has_audio(genres.library):
        lists.update(_QUIET if pace > 0 else _LIVELY)
    lists -= {name for mood in wishes.moods for name in mood.listed("staples")}
    return list(staple_rows(sorted(lists), genres).songs) if lists else []


def _clearly(values: Floats) -> Floats:
    """A faint likeness to something unwanted costs nothing, and a clear one costs all."""
    clear: Floats = ((values - _FAINT) / (_CLEAR - _FAINT)).clip(0, 1)
    return clear
