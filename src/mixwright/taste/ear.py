"""Learning, from the tracks whose genres are known, how some genres sound in this library."""

import numpy as np
from numpy.typing import NDArray

from mixwright.music.columns import Floats, Ints, Mask
from mixwright.music.library import Library

_COLUMNS = (
    *("energy", "valence", "danceability", "acousticness", "instrumentalness", "speechiness", "tempo"),
    *("loudness", "original_year", "duration_ms", "explicit"),
)
_MOST_EXAMPLES = 2000
_RIDGE = 20
_OUTLIER = 3
_NO_SPREAD = 1e-4


class Ear:
    """A ridge regression on each feature and its square. Year and length still serve with no audio."""

    def __init__(self, library: Library, known: Mask) -> None:
        rows = np.flatnonzero(known)
        self._rows = rows[:: len(rows) // _MOST_EXAMPLES + 1]
        self._terms = np.ones((2 * len(_COLUMNS) + 1, len(library)), np.float32)
        plain, squares = self._terms[: len(_COLUMNS)], self._terms[len(_COLUMNS) : -1]
        np.stack([library.numbers[name] for name in _COLUMNS], out=plain)
        _standardise(plain, self._rows)
        np.square(plain, out=squares)
        self._examples = self._terms.take(self._rows, axis=1)
        self._gram = self._examples @ self._examples.T + _RIDGE * np.eye(len(self._terms))

    def predict(self, values: Floats) -> Floats:
        weights = np.linalg.solve(self._gram, self._examples @ values[self._rows].astype(np.float32))
        predicted: Floats = (weights.astype(np.float32) @ self._terms).clip(0, 1).astype(float)
        return predicted


def _standardise(columns: NDArray[np.float32], rows: Ints) -> None:
    """In place, by the mean and spread among `rows`. What is unknown or never varies becomes 0."""
    sample = columns.take(rows, axis=1)
    known = ~np.isnan(sample)
    counts = known.sum(axis=1, keepdims=True).clip(1).astype(np.float32)
    mean = np.where(known, sample, 0).sum(axis=1, keepdims=True) / counts
    spread = np.sqrt((np.where(known, sample - mean, 0) ** 2).sum(axis=1, keepdims=True) / counts)
    columns -= mean
    columns /= np.where(spread > _NO_SPREAD, spread, np.inf)
    columns[np.isnan(columns)] = 0
    columns.clip(-_OUTLIER, _OUTLIER, out=columns)
