"""What the listener should be told about how a vibe was ranked."""

from collections.abc import Collection, Iterable, Iterator, Sequence

import numpy as np

from mixwright.music.columns import Mask
from mixwright.music.library import Library
from mixwright.taste.examples import Example
from mixwright.taste.genres import GenreMap
from mixwright.taste.signal import Signal
from mixwright.taste.sound import AUDIO, closeness, has_audio
from mixwright.taste.wishes import Wishes

_ENOUGH_FITTING = 0.6
_HAS_THE_ESSENTIAL = 0.4
_SOUNDS_RIGHT = 0.6
_MOST_QUOTED = 6


def word_notes(wanted: Wishes, unwanted: Wishes, examples: Sequence[Example]) -> Iterator[str]:
    for typed, meant in (wanted.respelled | unwanted.respelled).items():
        yield f'Took "{typed}" to mean "{meant}".'
    if unknown := wanted.unknown | unwanted.unknown:
        yield f"Not a known mood or genre, so matched only against names and titles: {_quoted(unknown)}."
    if missing := [example.name for example in examples if not example.is_known]:
        yield f"Not in your library, so no use as an example: {', '.join(missing[:_MOST_QUOTED])}."


def data_notes(wishes: Wishes, library: Library) -> Iterator[str]:
    if AUDIO.keys() & wishes.targets().keys() and not has_audio(library):
        yield (
            "Most tracks have no audio features, so their mood was guessed from genres, artists and titles. "
            "`mixwright enrich` can add them."
        )


def shortfall_notes(
    wishes: Wishes,
    examples: Sequence[Example],
    evidence: Sequence[Signal],
    genres: GenreMap,
    rows: Sequence[int],
    vouched: Collection[int],
) -> Iterator[str]:
    """A vibe rules nothing out, so a playlist fills up even where the library or the rules leave little."""
    if not (wishes.is_known or wishes.has_examples):
        return
    fitting = _fitting(wishes, evidence, genres, list(rows))
    count = sum(fits or row in vouched for row, fits in zip(rows, fitting.tolist(), strict=True))
    if count < _ENOUGH_FITTING * len(rows):
        asked = [phrase for phrase in wishes.said if phrase not in wishes.unknown]
        asked += ["like " + example.name.strip('"') for example in examples if example.is_known]
        found = {0: "No track here is", 1: "Only 1 track here is"}.get(count, f"Only {count} tracks here are")
        yield (
            f"{found} known to fit {_quoted(asked, ' and ') or 'the vibe'}, so the nearest fill in. "
            "Your library or the rules leave few that do."
        )


def _fitting(wishes: Wishes, evidence: Sequence[Signal], genres: GenreMap, rows: list[int]) -> Mask:
    """A track has to have each essential, and to sound right or, failing features, to have some reason."""
    near = np.full(len(rows), np.nan)
    if audio := {name: target for name, target in wishes.targets().items() if name in AUDIO}:
        near = closeness(audio, {name: genres.library.numbers[name][rows] for name in audio})
    fits: Mask = np.isnan(near) | (near >= _SOUNDS_RIGHT)
    essentials = [signal for signal in evidence if signal.is_essential]
    for signal in essentials:
        fits &= signal.values[rows] >= _HAS_THE_ESSENTIAL
    if wishes.genres:
        fits &= genres.members(wishes.genres)[rows]
    for place in () if essentials else np.flatnonzero(np.isnan(near)).tolist():
        fits[place] = any(signal.why(rows[place]) for signal in evidence)
    return fits


def _quoted(phrases: Iterable[str], between: str = ", ") -> str:
    quoted = [f'"{phrase}"' for phrase in phrases]
    return between.join(quoted[:_MOST_QUOTED]) + (" and more" if len(quoted) > _MOST_QUOTED else "")
