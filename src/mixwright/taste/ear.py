"""Learning, from the tracks whose genres are known, how some genres sound in this library."""

import numpy as np
from numpy.typing import NDArray

from mixwright.music.columns import Floats, Mask
from mixwright.music.library import Library

_COLUMNS = (
    *("energy", "valence", "danceability", "acousticness", "instrumentalness", "speechiness", "tempo"),
    *("loudness", "original_year", "duration_ms", "explicit"),
)
_MOST_EXAMPLES = 4000
_RIDGE = 20
_OUTLIER = 3


class Ear:
    """A ridge regression on each feature and its square. Year and length still serve with no audio."""

    def __init__(self, library: Library, known: Mask) -> None:
        rows = np.flatnonzero(known)
        self._rows = rows[:: len(rows) // _MOST_EXAMPLES + 1]
        self._terms = np.zeros((2 * len(_COLUMNS) + 1, len(library)), np.float32)
        self._terms[-1] = 1
        for place, name in enumerate(_COLUMNS):
            self._standardise(library.numbers[name], self._terms[2 * place])
            np.square(self._terms[2 * place], out=self._terms[2 * place + 1])
        self._examples = self._terms[:, self._rows].astype(float)
        self._gram = self._examples @ self._examples.T + _RIDGE * np.eye(len(self._terms))

    def predict(self, values: Floats) -> Floats:
        weights = np.linalg.solve(self._gram, self._examples @ values[self._rows])
        predicted: Floats = (weights.astype(np.float32) @ self._terms).clip(0, 1).astype(float)
        return predicted

    def _standardise(self, column: Floats, into: NDArray[np.float32]) -> None:
        sample = column[self._rows]
        sample = sample[~np.isnan(sample)]
        if len(sample) and (spread := sample.std()):
            into[:] = (column - sample.mean()) / spread
            into[np.isnan(into)] = 0
            into.clip(-_OUTLIER, _OUTLIER, out=into)
