"""Tracks that count alike in every quota are one class, and a proof need only ask how many of each."""

import numpy as np

from mixwright.assemble.highs import Failure, Matrix, solve_integer
from mixwright.assemble.programme import Programme
from mixwright.music.columns import Ints

_CLASSES_AT_MOST = 100
_NODES = 500


def classes_of(programme: Programme) -> Ints:
    """Each column's class, numbered from 0."""
    classes = np.zeros(len(programme.tracks), np.int64)
    for row in programme.rows:
        kinds = np.unique(row.weights if row.counts else row.weights > 0, return_inverse=True)[1]
        classes = np.unique(classes * (kinds.max() + 1) + kinds, return_inverse=True)[1]
    return classes


def impossible_by_class(programme: Programme, classes: Ints) -> bool:
    """This can prove a programme impossible, but never possible.

    Caps are left out, and a class may have any length between those of its shortest and longest tracks.
    """
    sizes = np.bincount(classes).astype(float)
    if len(sizes) > _CLASSES_AT_MOST:
        return False
    lines = []
    for row in programme.rows:
        least, most = np.full(len(sizes), np.inf), np.full(len(sizes), -np.inf)
        np.minimum.at(least, classes, row.weights)
        np.maximum.at(most, classes, row.weights)
        lines += [(most, row.low, np.inf), (least, -np.inf, row.high)]
    matrix = Matrix.dense(*(np.array(part, float) for part in zip(*lines, strict=True)))
    return solve_integer(matrix, np.zeros(len(sizes)), sizes, sizes > 0, np.inf, _NODES) is Failure.IMPOSSIBLE
