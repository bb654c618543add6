"""What the names of a track, its album and the listener's playlists say about it."""

from collections.abc import Iterable, Mapping

import numpy as np

from mixwright.music.columns import Floats, Ints, Labels, Texts
from mixwright.music.library import Library
from mixwright.taste.signal import Signal, highest

_IN_ALBUM = 0.6
_SPACE = ord(" ")


def title_signal(phrases: Mapping[str, float], library: Library, weight: float) -> Signal:
    in_title, in_album = _Mentions(phrases, library.titles), _Mentions(phrases, library.albums)

    def why(row: int) -> str:
        if phrase := in_title.phrase(row):
            return f'"{phrase}" in the title'
        return f'"{phrase}" in the album\'s name' if (phrase := in_album.phrase(row)) else ""

    return Signal(np.maximum(in_title.values, _IN_ALBUM * in_album.values), weight, why)


def playlist_signal(phrases: Mapping[str, float], library: Library, weight: float) -> Signal:
    """A playlist called "Gym" is the listener's own word on what suits the gym."""
    named = _Mentions(phrases, library.playlists)

    def why(row: int) -> str:
        return f'in your playlist "{library.playlists.names[named.label(row)]}"' if named.values[row] else ""

    return Signal(named.values, weight, why)


def script_signal(scripts: Iterable[range], library: Library, weight: float) -> Signal:
    titles = library.titles
    points = np.frombuffer(titles.keys.block.decode().encode("utf-32-le"), "<u4")
    written = np.any([(points >= script.start) & (points < script.stop) for script in scripts], axis=0)
    values = titles.having(np.flatnonzero(points == 0).searchsorted(np.flatnonzero(written))).astype(float)
    return Signal(values, weight, lambda row: "titled in that script" if values[row] else "")


class _Mentions:
    """For each track, the weight of the weightiest phrase in its labels."""

    def __init__(self, phrases: Mapping[str, float], labels: Labels) -> None:
        self._labels = labels
        self._phrases = sorted(phrases, key=lambda phrase: (phrases[phrase], len(phrase)))
        self._found = np.full(len(labels.keys), -1)
        for place, codes in enumerate(_find(self._phrases, labels.keys)):
            self._found[codes] = place
        weights = np.array([*(phrases[phrase] for phrase in self._phrases), 0])
        self.values: Floats = highest(labels.rows, weights[self._found][labels.values], len(labels.sizes))

    def label(self, row: int) -> int:
        codes = self._labels.of(row)
        return int(codes[self._found[codes].argmax()])

    def phrase(self, row: int) -> str:
        return self._phrases[self._found[self.label(row)]] if self.values[row] else ""


def _find(phrases: list[str], texts: Texts) -> list[Ints]:
    """For each phrase, the folded texts that hold it as whole words. All are narrowed down byte by byte."""
    needles = [phrase.encode(errors="replace") for phrase in phrases]
    data = np.frombuffer(b"\0" + texts.block + bytes(max(map(len, needles), default=0) + 1), np.uint8)
    starts = np.flatnonzero(data[: len(texts.block)] <= _SPACE) + 1
    firsts = data[starts]
    by_first = {first: starts[firsts == first] for first in {needle[0] for needle in needles}}
    found = []
    for needle in needles:
        at = by_first[needle[0]]
        for offset in range(1, len(needle)):
            at = at[data[at + offset] == needle[offset]]
        found.append(texts.starts.searchsorted(at[data[at + len(needle)] <= _SPACE]) - 1)
    return found
