"""One call to HiGHS. It runs on one thread under node limits, so that a result can be repeated."""

from enum import Enum
from typing import NamedTuple

import highspy
import numpy as np

from mixwright.music.columns import Floats, Ints, Mask

_OPTIONS: dict[str, bool | int | float | str] = {
    "output_flag": False,
    "threads": 1,
    "mip_rel_gap": 0.0,
    # On programmes this small, each of these costs more than it saves.
    "mip_heuristic_run_feasibility_jump": False,
    "mip_heuristic_run_root_reduced_cost": False,
    "mip_heuristic_run_rins": False,
    "mip_heuristic_run_rens": False,
    "mip_detect_symmetry": False,
    "mip_allow_restart": False,
}


class Failure(Enum):
    IMPOSSIBLE = "proven to have no solution"
    UNDECIDED = "a limit was reached"


class Matrix(NamedTuple):
    """Rows with their bounds; entry i puts `weights[i]` at `rows[i]`, `columns[i]`."""

    rows: Ints
    columns: Ints
    weights: Floats
    lows: Floats
    highs: Floats

    @classmethod
    def dense(cls, weights: Floats, lows: Floats, highs: Floats) -> "Matrix":
        rows, columns = np.nonzero(weights)
        return cls(rows, columns, weights[rows, columns], lows, highs)


class Relaxed(NamedTuple):
    amounts: Floats
    duals: Floats


def solve_relaxed(matrix: Matrix, worth: Floats, most: Floats) -> Relaxed | None:
    highs = _load(matrix, worth, most, np.zeros(len(worth), bool))
    highs.setOptionValue("presolve", "off")
    highs.run()
    if highs.getModelStatus() != highspy.HighsModelStatus.kOptimal:
        return None
    solution = highs.getSolution()
    return Relaxed(np.array(solution.col_value), np.array(solution.row_dual))


def solve_integer(
    matrix: Matrix, worth: Floats, most: Floats, whole: Mask, gap: float, nodes: int
) -> Floats | Failure:
    """Amounts worth within `gap` of the best, or the best met within `nodes`."""
    highs = _load(matrix, worth, most, whole)
    highs.setOptionValue("mip_abs_gap", gap)
    highs.setOptionValue("mip_max_nodes", nodes)
    highs.run()
    if highs.getModelStatus() == highspy.HighsModelStatus.kInfeasible:
        return Failure.IMPOSSIBLE
    if highs.getInfo().primal_solution_status != int(highspy.SolutionStatus.kSolutionStatusFeasible):
        return Failure.UNDECIDED
    return np.array(highs.getSolution().col_value)


def _load(matrix: Matrix, worth: Floats, most: Floats, whole: Mask) -> highspy.Highs:
    highs = highspy.Highs()  # type: ignore[no-untyped-call]
    for option, value in _OPTIONS.items():
        highs.setOptionValue(option, value)
    order = np.argsort(matrix.columns, kind="stable")
    highs.passModel(
        len(worth),
        len(matrix.lows),
        len(order),
        int(highspy.MatrixFormat.kColwise),
        int(highspy.ObjSense.kMaximize),
        0.0,
        worth,
        np.zeros(len(worth)),
        most,
        matrix.lows,
        matrix.highs,
        matrix.columns[order].searchsorted(np.arange(len(worth))).astype(np.int32),
        matrix.rows[order].astype(np.int32),
        matrix.weights[order],
        whole.astype(np.int32),
    )
    return highs
