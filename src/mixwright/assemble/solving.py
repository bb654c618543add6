"""Whole tracks from the relaxation: a small core first, then wider ones, with proofs in between."""

import numpy as np

from mixwright.assemble.highs import Failure, Matrix, solve_integer
from mixwright.assemble.pricing import TOLERANCE, Priced, best, relax, write_out
from mixwright.assemble.programme import Programme
from mixwright.music.columns import Floats, Ints

_CORES = (40, 400, 4_000, 20_000)
_NODES = 300
_PROOF_NODES = 5_000
_CLASSES_AT_MOST = 300
_GAP_A_TRACK = 0.002
# Under a half, so that a worth of one a track is maximised exactly.
_GAP_AT_MOST = 0.45


def solve(programme: Programme, worth: Floats, any_will_do: bool = False) -> Ints | Failure:
    """The chosen columns. `worth` is per column."""
    if _plainly_impossible(programme):
        return Failure.IMPOSSIBLE
    priced = relax(programme, worth)
    if isinstance(priced, Failure):
        return priced
    if np.abs(priced.amounts - priced.amounts.round()).max() < TOLERANCE / 100:
        return np.flatnonzero(priced.amounts > 0.5)
    gap = np.inf if any_will_do else min(_GAP_A_TRACK * priced.amounts.sum(), _GAP_AT_MOST)
    for width in _CORES:
        chosen = _solve_core(programme, worth, priced, width, gap)
        if not isinstance(chosen, Failure) or width >= len(worth):
            return chosen
        if width == _CORES[0] and _impossible_by_class(programme):
            return Failure.IMPOSSIBLE
    return Failure.UNDECIDED


def solve_over(
    programme: Programme, worth: Floats, free: Ints, fixed: Ints, gap: float, nodes: int
) -> Ints | Failure:
    """Choose among the `free` columns, given that the `fixed` ones are taken."""
    rows, columns, weights, lows, highs = write_out(programme, np.append(free, fixed)).matrix
    open_ = columns < len(free)
    used = np.bincount(rows[~open_], weights[~open_], len(lows))
    matrix = Matrix(rows[open_], columns[open_], weights[open_], lows - used, highs - used)
    amounts = solve_integer(matrix, worth[free], np.ones(len(free)), np.ones(len(free), bool), gap, nodes)
    return amounts if isinstance(amounts, Failure) else np.sort(np.append(free[amounts > 0.5], fixed))


def _plainly_impossible(programme: Programme) -> bool:
    return any(
        row.low > row.high or (row.low > 0 and row.weights.clip(0).sum() < row.low - TOLERANCE)
        for row in programme.rows
    )


def _solve_core(
    programme: Programme, worth: Floats, priced: Priced, width: int, gap: float
) -> Ints | Failure:
    """Only the columns that the relaxation was least sure of are left open."""
    taken = priced.amounts > 1 - TOLERANCE
    doubt = -np.abs(priced.gains)
    free = (priced.amounts > TOLERANCE) & ~taken
    for side, count in ((taken, max(width // 4, 10)), (~taken, width)):
        columns = np.flatnonzero(side)
        free[columns[best(doubt[columns], width if width >= len(worth) else count)]] = True
    nodes = _PROOF_NODES if free.all() and len(worth) <= _CORES[1] else _NODES
    return solve_over(programme, worth, np.flatnonzero(free), np.flatnonzero(taken & ~free), gap, nodes)


def _impossible_by_class(programme: Programme) -> bool:
    """Tracks that count alike are one class, and only how many are taken from each class is asked.

    Caps are left out, and a class may have any length between its shortest and longest tracks', so this
    can prove a programme impossible but never possible.
    """
    counting = [row for row in programme.rows if row.counts]
    timing = [row for row in programme.rows if not row.counts]
    classes = np.zeros(len(programme.tracks), np.int64)
    for row in counting:
        kinds, kind = np.unique(row.weights, return_inverse=True)
        _, examples, classes = np.unique(classes * len(kinds) + kind, return_index=True, return_inverse=True)
    if len(examples) > _CLASSES_AT_MOST:
        return False
    lines = [(row.weights[examples], row.low, row.high) for row in counting]
    for row in timing:
        shortest, longest = np.full(len(examples), np.inf), np.zeros(len(examples))
        np.minimum.at(shortest, classes, row.weights)
        np.maximum.at(longest, classes, row.weights)
        lines += [(longest, row.low, np.inf), (shortest, -np.inf, row.high)]
    matrix = Matrix.dense(*(np.array(part, float) for part in zip(*lines, strict=True)))
    sizes = np.bincount(classes).astype(float)
    verdict = solve_integer(matrix, np.zeros(len(sizes)), sizes, sizes > 0, np.inf, _PROOF_NODES)
    return verdict is Failure.IMPOSSIBLE
