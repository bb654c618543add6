"""The linear relaxation, solved on a few columns while the rest are priced with its duals."""

from typing import NamedTuple

import numpy as np

from mixwright.assemble.highs import Failure, Matrix, solve_relaxed
from mixwright.assemble.programme import Programme
from mixwright.music.columns import Floats, Ints

TOLERANCE = 1e-6
_BATCH = 200
_ROUNDS = 60
_PENALTY = 1e3


class Written(NamedTuple):
    matrix: Matrix
    groups: list[Ints]
    """For each family of the programme, the groups that got a row. Their rows follow the plain ones."""


class Priced(NamedTuple):
    amounts: Floats
    gains: Floats
    """Reduced costs: what one more of each column would add."""


def write_out(programme: Programme, columns: Ints) -> Written:
    """The programme over some of its columns."""
    parts = [
        Matrix.dense(
            np.array([row.weights[columns] for row in programme.rows]),
            np.array([row.low for row in programme.rows], float),
            np.array([row.high for row in programme.rows], float),
        )
    ]
    written, height = [], len(programme.rows)
    for members, limits, within in programme.groups:
        counted = np.arange(len(columns)) if within is None else np.flatnonzero(within[columns])
        owners, groups = members.of(programme.tracks[columns[counted]])
        crowded = np.bincount(groups, minlength=len(limits)) > limits
        binding, entries = np.flatnonzero(crowded), crowded[groups]
        rows = height + binding.searchsorted(groups[entries])
        lows = np.full(len(binding), -np.inf)
        parts.append(Matrix(rows, counted[owners[entries]], np.ones(len(rows)), lows, limits[binding]))
        written.append(binding)
        height += len(binding)
    return Written(Matrix(*map(np.concatenate, zip(*parts, strict=True))), written)


def best(scores: Floats, count: int) -> Ints:
    """The indexes of the highest scores, in ascending order of index."""
    if count >= len(scores):
        return np.arange(len(scores))
    return np.sort(np.argpartition(-scores, count)[:count])


def relax(programme: Programme, worth: Floats) -> Priced | Failure:
    """The optimum over all columns. Rows may be missed at a penalty, so that every round has duals."""
    if any(row.low > min(row.high, row.weights.clip(0).sum() + TOLERANCE) for row in programme.rows):
        return Failure.IMPOSSIBLE
    batch = _BATCH + 2 * _expected_size(programme)
    inside = np.zeros(len(worth), bool)
    inside[best(worth, batch)] = True
    for row in programme.rows[1:]:
        if row.low > 0:
            helpful = np.flatnonzero(row.weights > 0)
            inside[helpful[best(worth[helpful], _BATCH // 4)]] = True
    scale = 1.0
    for _ in range(_ROUNDS):
        solved = _solve_over(programme, np.flatnonzero(inside), worth * scale)
        if solved is None:
            break
        priced, missed = solved
        entering = np.flatnonzero((priced.gains > TOLERANCE) & ~inside)
        if missed < TOLERANCE and not (scale and len(entering)):
            return priced
        if len(entering):
            ranked = priced.gains[entering] + (1 - scale) * TOLERANCE * worth[entering]
            inside[entering[best(ranked, max(batch, int(inside.sum()) // 2))]] = True
        elif scale:
            # A miss might only be cheaper than its cure. With nothing else at stake, it is a proof.
            scale = 0.0
        else:
            return Failure.IMPOSSIBLE
    return Failure.UNDECIDED


def _expected_size(programme: Programme) -> int:
    return int(max(row.low for row in programme.rows))


def _solve_over(programme: Programme, columns: Ints, worth: Floats) -> tuple[Priced, float] | None:
    """The optimum over these columns, and by how much it misses the rows."""
    matrix, written = write_out(programme, columns)
    plain, width = len(programme.rows), len(columns)
    elastic = matrix._replace(
        rows=np.append(matrix.rows, np.tile(np.arange(plain), 2)),
        columns=np.append(matrix.columns, width + np.arange(2 * plain)),
        weights=np.append(matrix.weights, np.repeat([1.0, -1.0], plain)),
    )
    solved = solve_relaxed(
        elastic,
        np.append(worth[columns], np.full(2 * plain, -_PENALTY)),
        np.append(np.ones(width), np.full(2 * plain, np.inf)),
    )
    if solved is None:
        return None
    gains = worth.copy()
    for row, dual in zip(programme.rows, solved.duals, strict=False):
        if dual:
            gains -= dual * row.weights
    at = plain
    for (members, limits, within), groups in zip(programme.groups, written, strict=True):
        duals, at = solved.duals[at : at + len(groups)], at + len(groups)
        if duals.any():
            prices = members.totals(np.bincount(groups, duals, len(limits)).astype(float))[programme.tracks]
            gains -= prices if within is None else prices * within
    amounts = np.zeros(len(worth))
    amounts[columns] = solved.amounts[:width]
    return Priced(amounts, gains), float(solved.amounts[width:].sum())
