"""Changes that make an impossible request possible. Each is solved against the whole Spec."""

from collections.abc import Iterator, Sequence
from math import ceil, floor
from typing import NamedTuple

import numpy as np

from mixwright.assemble.defaults import is_size, plan_in
from mixwright.assemble.highs import Failure
from mixwright.assemble.placing import Selection
from mixwright.assemble.pool import Pool
from mixwright.assemble.programme import sizes_allowed
from mixwright.assemble.search import exists, extreme
from mixwright.errors import MixwrightError
from mixwright.record.run import Relaxation
from mixwright.spec.describe import describe
from mixwright.spec.filters import Range
from mixwright.spec.model import Spec
from mixwright.spec.rules import Cap, Only, Quota, Rule, Spacing

_OFFERED = 4
_MANY_RULES = 16
_MOST_DROPPED = 8
_STEPS = (1, 2, 3, 5, 10, 20, 50)
_WIDENED_BY = {"year": 1, "tempo": 2, "length": 15, "popularity": 2}
_MINUTE = 60


class Reach(NamedTuple):
    """How near the other rules let a quota come to its range."""

    amount: float
    falls_short: bool


class _Change(NamedTuple):
    text: str
    spec: Spec


def minimal_conflict(pool: Pool, rules: Sequence[Rule]) -> list[Rule]:
    """Delete each rule that the proof does not need, those that the user did not state first."""
    needed = dict(enumerate(rules))

    def delete(indexes: list[int]) -> None:
        """Among many rules, whole runs of them go in one search."""
        if exists(pool, [rule for at, rule in needed.items() if at not in indexes]) is Failure.IMPOSSIBLE:
            for index in indexes:
                del needed[index]
        elif len(indexes) > 1:
            for index in indexes:
                delete([index])

    order = sorted(needed, key=lambda index: (rules[index].origin == "stated", -index))
    run = 1 + len(order) // _MANY_RULES
    for start in range(0, len(order), run):
        delete(order[start : start + run])
    return list(needed.values())


def reach(pool: Pool, quota: Quota, others: Sequence[Rule]) -> Reach | None:
    truth = pool.truth(quota.filter)
    timed = quota.unit == "seconds"
    amounts = np.nan_to_num(pool.seconds) if timed else np.ones(len(pool))
    known = [quota.model_copy(update={"min": 0, "max": None})]
    for sign, counted, end in ((1, truth.yes, quota.min), (-1, ~truth.no, quota.max)):
        if end is None or (sign > 0 and not end):
            continue
        # Stopping at the far end of the range finds a gap in what is reachable, too.
        bounded = [quota.model_copy(update={"min": 0})] if sign > 0 and quota.max is not None else known
        level = end if quota.unit == "share" and len(set(sizes_allowed(others))) > 1 else 0
        worth = sign * (counted * amounts - level) / (_MINUTE if timed else 1)
        if isinstance(found := extreme(pool, [*others, *bounded], worth), Selection):
            total = float((counted * amounts)[found.rows].sum())
            low, high = quota.bounds(len(found.rows))
            if total < low or total > high:
                return Reach(total / len(found.rows) if quota.unit == "share" else total, total < low)
    return None


def relaxations(
    pool: Pool, spec: Spec, rules: Sequence[Rule], conflict: Sequence[Rule]
) -> tuple[Relaxation, ...]:
    relaxer = _Relaxer(pool, [rule for rule in rules if rule.origin == "standing"])
    changes = relaxer.single(spec, rules, conflict) or relaxer.several(spec, rules, conflict)
    return tuple(Relaxation(text=text[0].upper() + text[1:], spec=changed) for text, changed in changes)


class _Relaxer:
    def __init__(self, pool: Pool, standing: Sequence[Rule]) -> None:
        self.pool, self.standing = pool, standing

    def single(self, spec: Spec, rules: Sequence[Rule], conflict: Sequence[Rule]) -> list[_Change]:
        """For each rule of the conflict, the mildest change to it alone that is enough. Drops come last."""
        changes = []
        if spec.source != "library" and any(r.origin == "always" and isinstance(r, Only) for r in conflict):
            wider = spec.model_copy(update={"source": "library"})
            changes += [_Change("draw on your whole library", wider)] if self._works(wider) else []
        for index in _changeable(spec, rules, conflict):
            if len(changes) < _OFFERED and self._works((dropped := _drop(spec, index, rules[index])).spec):
                milder = self._milder(spec, rules, index)
                changes.append(next((change for change in milder if self._works(change.spec)), dropped))
        return sorted(changes, key=lambda change: len(change.spec.rules) < len(spec.rules))

    def several(self, spec: Spec, rules: Sequence[Rule], conflict: Sequence[Rule]) -> list[_Change]:
        """Separate faults need a change each: drop a rule from each conflict until one change is enough."""
        texts: list[str] = []
        while len(texts) < _MOST_DROPPED and (indexes := _changeable(spec, rules, conflict)):
            text, spec = _drop(spec, indexes[-1], rules[indexes[-1]])
            texts.append(text)
            rules = self._firm(spec)
            if exists(self.pool, rules) is not Failure.IMPOSSIBLE:
                break
            conflict = minimal_conflict(self.pool, rules)
            if last := self.single(spec, rules, conflict):
                return [_Change(", and ".join([*texts, change.text]), change.spec) for change in last]
        return []

    def _firm(self, spec: Spec) -> list[Rule]:
        return [rule for rule in plan_in(self.pool, spec, self.standing) if rule.origin != "default"]

    def _works(self, spec: Spec) -> bool:
        """Defaults give way, so the firm rules decide."""
        try:
            return isinstance(exists(self.pool, self._firm(spec)), Selection)
        except MixwrightError:
            return False

    def _milder(self, spec: Spec, rules: Sequence[Rule], index: int) -> Iterator[_Change]:
        rule = rules[index]
        for looser in self._looser(rule, [*rules[:index], *rules[index + 1 :]]):
            changed = (*spec.rules[:index], looser.model_copy(update={"words": ""}), *spec.rules[index + 1 :])
            text = f"change '{describe(rule)}' to '{describe(looser)}'"
            yield _Change(text, spec.model_copy(update={"rules": changed}))

    def _looser(self, rule: Rule, others: Sequence[Rule]) -> Iterator[Rule]:
        match rule:
            case Quota():
                if nearest := reach(self.pool, rule, others):
                    yield from _moved_to(rule, nearest)
            case Cap():
                yield from (rule.model_copy(update={"max": rule.max + step}) for step in _STEPS)
            case Spacing():
                gaps = sorted({*(rule.gap - step for step in _STEPS), *_STEPS}, reverse=True)
                yield from (rule.model_copy(update={"gap": gap}) for gap in gaps if 0 < gap < rule.gap)
            case Only(filter=Range() as narrow) if narrow.field in _WIDENED_BY:
                for step in _STEPS[:5]:
                    yield rule.model_copy(
                        update={"filter": _widened(narrow, step * _WIDENED_BY[narrow.field])}
                    )


def _changeable(spec: Spec, rules: Sequence[Rule], conflict: Sequence[Rule]) -> list[int]:
    """Where the conflict's rules stand in the Spec, sizes first."""
    indexes = [index for index in range(len(spec.rules)) if rules[index] in conflict]
    return sorted(indexes, key=lambda index: not is_size(rules[index]))


def _drop(spec: Spec, index: int, rule: Rule) -> _Change:
    rest = (*spec.rules[:index], *spec.rules[index + 1 :])
    return _Change(f"drop '{describe(rule)}'", spec.model_copy(update={"rules": rest}))


def _moved_to(quota: Quota, nearest: Reach) -> Iterator[Quota]:
    """The quota, as open or as closed as it was, around the nearest round figure that can be had."""
    step = {"seconds": _MINUTE, "share": 0.01}.get(quota.unit, 1)
    steps = round(nearest.amount / step, 6)
    low, high = round(floor(steps) * step, 2), round(ceil(steps) * step, 2)
    if high:
        ends = {"min": low if quota.min else None, "max": None if quota.max is None else high}
        if any(ends.values()):
            yield quota.model_copy(update={**ends, "aim": None})


def _widened(narrow: Range, by: float) -> Range:
    low = None if narrow.min is None else max(narrow.min - by, 0)
    return narrow.model_copy(update={"min": low, "max": None if narrow.max is None else narrow.max + by})
