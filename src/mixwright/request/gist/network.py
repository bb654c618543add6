"""A small convolutional network that tells from an outline which kinds of rule it holds.

`scripts/fit_gist.py` writes its file.
"""

from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

FILE = Path(__file__).parent / "network.npy"
WINDOW = 5
PADDING, UNKNOWN = 0, 1
"""Codes of no word, and of one that the examples lack."""

Array = NDArray[Any]


class Layers(NamedTuple):
    """In each matrix but the first, the last row is the bias."""

    words: Array
    windows: Array
    mixing: Array
    kinds: Array


class Pass(NamedTuple):
    """What each layer gave for a batch. Fitting needs all of it."""

    windows: Array
    phrases: Array
    pooled: Array
    mixed: Array
    odds: Array
    """The log-odds of each kind."""


def padded(codes: Array) -> Array:
    return np.pad(codes, ((0, 0), (WINDOW // 2, WINDOW // 2)), constant_values=PADDING)


def forward(layers: Layers, vectors: Array) -> Pass:
    """`vectors` holds a vector for each padded word of each outline."""
    length = vectors.shape[1] - WINDOW + 1
    windows = np.concatenate([vectors[:, at : at + length] for at in range(WINDOW)], axis=2)
    phrases = _through(layers.windows, windows)
    pooled = phrases.max(axis=1).clip(0)
    mixed = _through(layers.mixing, pooled).clip(0)
    return Pass(windows, phrases, pooled, mixed, _through(layers.kinds, mixed))


def _through(matrix: Array, inputs: Array) -> Array:
    flat = inputs.reshape(-1, inputs.shape[-1]) @ matrix[:-1] + matrix[-1]
    return np.asarray(flat).reshape(*inputs.shape[:-1], -1)


class Network:
    def __init__(self, words: list[str], kinds: list[str], layers: Layers) -> None:
        self.words, self.kinds, self.layers = words, kinds, layers
        self._codes = {word: code for code, word in enumerate(words, UNKNOWN + 1)}

    def codes(self, words: Iterable[str]) -> list[int]:
        return [self._codes.get(word, UNKNOWN) for word in words]

    def odds(self, words: Iterable[str]) -> dict[str, float]:
        vectors = self.layers.words[padded(np.array([self.codes(words)]))].astype(np.float32)
        return dict(zip(self.kinds, forward(self.layers, vectors).odds[0].tolist(), strict=True))

    def save(self, path: Path) -> None:
        with path.open("wb") as file:
            for names in (self.words, self.kinds):
                np.save(file, np.frombuffer("\n".join(names).encode(), np.uint8))
            for layer in self.layers:
                np.save(file, layer.astype(np.float16))


@cache
def load(path: Path = FILE) -> Network:
    with path.open("rb") as file:
        words, kinds = (np.load(file).tobytes().decode().split("\n") for _ in range(2))
        return Network(words, kinds, Layers(*(np.load(file) for _ in Layers._fields)))
