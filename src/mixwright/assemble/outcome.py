"""The three ways that assembling ends."""

from dataclasses import dataclass

from mixwright.record.run import Relaxation
from mixwright.spec.rules import Rule


@dataclass(frozen=True)
class Assembled:
    rows: tuple[int, ...]
    defaults: tuple[Rule, ...]
    """The default rules that these rows obey, as far as they gave way."""
    notes: tuple[str, ...] = ()


@dataclass(frozen=True)
class Infeasible:
    conflict: tuple[str, ...]
    relaxations: tuple[Relaxation, ...]


@dataclass(frozen=True)
class Undecided:
    reason: str


Outcome = Assembled | Infeasible | Undecided
