"""The shape of a playlist's energy: warm up, peak, cool down."""

from typing import NamedTuple

from mixwright.request.grammar.amounts import Amount
from mixwright.request.patterns import Row, Table


class Shape(NamedTuple):
    """What was said of the energy at each part of the playlist, from 0 to 1."""

    start: float | None = None
    middle: float | None = None
    end: float | None = None
    seconds: float = 0
    """How long this part lasts, if that was said."""
    tag: str = ""
    is_steady: bool = False
    """The energy itself was said to rise or fall, which is an order where the library knows it."""


def _phase(time: Amount, shape: Shape) -> Shape:
    return shape._replace(seconds=time.figure, tag="")


SHAPES = Table(
    "Energy",
    Row(
        "start|beginning|opening|first_half ~ is|was? too LEVEL",
        "SHAPE",
        lambda level: Shape(start=1 - level),
    ),
    Row("PHASE", "SHAPE", lambda phase: Shape(**phase)),
    Row(
        "with|including|incl TIME PHASE; first|last|final TIME PHASE",
        "SHAPE",
        lambda _, phase: Shape(**phase)._replace(tag=""),
    ),
    Row("<END|then NUM to|for PHASE", "SHAPE", lambda _, phase: Shape(**phase)),
    Row("PHASE for the? first|last? NUM !SONGS", "SHAPE", lambda phase, _: Shape(**phase)),
    Row("TIME PHASE", "SHAPE", lambda time, phase: _phase(time, Shape(**phase)) if time.is_point else None),
    Row(
        "start|starts|starting|begin|begins|open|opens|ease off|out? with? LEVEL; "
        "LEVEL start|beginning|opening|at_first; first half LEVEL",
        "SHAPE",
        lambda level: Shape(start=level),
    ),
    Row(
        "end|ends|ending|finish|finishes|close|closes off|out? with? LEVEL note?; "
        "LEVEL end|ending|finish|finale; second|last|back half LEVEL",
        "SHAPE",
        lambda level: Shape(end=level),
    ),
    Row(
        "end|ending|finish|second_half|last_half ~ is|was? too LEVEL",
        "SHAPE",
        lambda level: Shape(end=1 - level),
    ),
    Row("LEVEL middle", "SHAPE", lambda level: Shape(middle=level)),
    Row(
        "LEVEL then|building_to|into LEVEL",
        "SHAPE",
        lambda start, end: Shape(start, None, end) if start != end else None,
    ),
    Row(
        "energy|intensity gradually|slowly|steadily? DIRECTION; DIRECTION|SLOPE energy|intensity",
        "SHAPE",
        lambda down: Shape(down, 0.5, 1 - down, is_steady=True),
    ),
    Row("ramp|ramps|ramping|build|builds|building up? STEPWISE", "SHAPE", Shape(0, 0.5, 1, is_steady=True)),
    Row("first TIME LEVEL", "SHAPE", lambda _, level: Shape(start=level)),
    Row("last|final TIME LEVEL", "SHAPE", lambda _, level: Shape(end=level)),
    loose=True,
)
