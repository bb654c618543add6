"""A small recurrent network that tells from an outline which kinds of rule it holds, and each word's role.

`scripts/fit_gist.py` writes its file.
"""

from collections.abc import Sequence, Set
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

FILE = Path(__file__).parent / "network.npy"
UNKNOWN = "?"

Array = NDArray[Any]


class Layers(NamedTuple):
    """In each matrix after the first two, the last row is the bias."""

    words: Array
    marks: Array
    lower: Array
    upper: Array
    """Two LSTMs, each a matrix for reading forwards and one for backwards. The state's rows come first."""
    mixing: Array
    kinds: Array
    roles: Array


class Network(NamedTuple):
    words: list[str]
    marks: list[str]
    kinds: list[str]
    roles: list[str]
    layers: Layers

    def odds(self, words: Sequence[str], marks: Sequence[Set[str]], kinds: Set[str]) -> tuple[Array, Array]:
        """The log-odds of each kind, and of each role at each word.

        `marks` say what the grammar made of each word, and `kinds` are those of its reading.
        """
        layers = self.layers
        codes = [self.words.index(word if word in self.words else UNKNOWN) for word in words]
        marked = np.array([[mark in each for mark in self.marks] for each in marks], np.float32)
        found = np.array([[kind in kinds for kind in self.kinds]] * len(words), np.float32)
        states = _both_ways(layers.lower, layers.words[codes] + marked @ layers.marks)
        states += _both_ways(layers.upper, states)
        mixed = _through(layers.mixing, states, found).clip(0)
        pooled = mixed.max(axis=0, keepdims=True)
        return _through(layers.kinds, pooled, found[:1])[0], _through(layers.roles, mixed, marked)

    def save(self, path: Path) -> None:
        with path.open("wb") as file:
            for names in self[:-1]:
                np.save(file, np.frombuffer("\n".join(names).encode(), np.uint8))
            for layer in self.layers:
                np.save(file, layer.astype(np.float16))


def _through(matrix: Array, *inputs: Array) -> Array:
    return np.asarray(np.concatenate(inputs, axis=-1) @ matrix[..., :-1, :] + matrix[..., -1:, :])


def _both_ways(matrices: Array, inputs: Array) -> Array:
    width = matrices.shape[-1] // 4
    given = _through(matrices[:, width:], np.stack([inputs, inputs[::-1]]))
    states = np.zeros((2, len(inputs) + 1, width), np.float32)
    memory = np.zeros((2, 1, width), np.float32)
    for at in range(len(inputs)):
        gates = given[:, at : at + 1] + states[:, at : at + 1] @ matrices[:, :width]
        take, keep, _, show = np.split((1 + np.tanh(gates / 2)) / 2, 4, axis=-1)
        memory = keep * memory + take * np.tanh(gates[..., 2 * width : 3 * width])
        states[:, at + 1 : at + 2] = show * np.tanh(memory)
    return np.hstack([states[0, 1:], states[1, :0:-1]])


@cache
def load(path: Path = FILE) -> Network:
    with path.open("rb") as file:
        words, marks, kinds, roles = (np.load(file).tobytes().decode().split("\n") for _ in range(4))
        vectors, *matrices = (np.load(file) for _ in Layers._fields)
    return Network(
        words, marks, kinds, roles, Layers(vectors, *(each.astype(np.float32) for each in matrices))
    )
