"""Why no playlist exists: a minimal set of rules that cannot hold together, with counts."""

from collections.abc import Sequence

from mixwright.assemble.outcome import Infeasible
from mixwright.assemble.pool import Pool
from mixwright.assemble.relaxing import Reach, minimal_conflict, reach, relaxations
from mixwright.music.columns import Mask
from mixwright.spec.describe import describe
from mixwright.spec.filters import Filter
from mixwright.spec.model import Spec
from mixwright.spec.rules import Cap, Only, Pin, Quota, Rule, Sorted
from mixwright.spec.wording import counted, duration


def explain(pool: Pool, spec: Spec, rules: Sequence[Rule]) -> Infeasible:
    """`rules` are the firm ones, and have been proven impossible."""
    conflict = minimal_conflict(pool, rules)
    background = [rule for rule in rules if rule.origin == "always" and rule not in conflict]
    lines = tuple(_line(pool, rule, conflict, background) for rule in conflict)
    return Infeasible(lines or ("The library has no tracks.",), relaxations(pool, spec, rules, conflict))


def _line(pool: Pool, rule: Rule, conflict: Sequence[Rule], background: Sequence[Rule]) -> str:
    others = [other for other in conflict if other is not rule]
    count = _count(pool, rule, others, background)
    standing = " (a standing rule: see `mixwright prefer`)" if rule.origin == "standing" else ""
    return f"{describe(rule)}{standing}{': ' if count else ''}{count}"


def _count(pool: Pool, rule: Rule, others: Sequence[Rule], background: Sequence[Rule]) -> str:
    source = pool.eligible(other for other in (*others, *background) if other.origin == "always")
    left = source & pool.eligible(others)
    match rule:
        case Only() | Pin():
            return _matches(pool, rule.filter, source, left)
        case Quota():
            nearest = None if rule.unit == "share" else reach(pool, rule, [*others, *background])
            parts = [_matches(pool, rule.filter, source, left)] if rule.filter else []
            if nearest and nearest.amount:
                parts.append(_reached(rule, nearest, bool(others)))
            return "; ".join(parts)
        case Cap() if not any(isinstance(other, Quota) and other.filter for other in others):
            groups = set(pool.members(rule.per).of(left.nonzero()[0])[1].tolist())
            return f"the matching tracks cover {counted(len(groups), rule.per.replace('_', ' '))}"
        case Sorted():
            return f"it is known for {counted(pool.songs(left & pool.sortable([rule])), 'song')}"
    return ""


def _matches(pool: Pool, filter: Filter, source: Mask, left: Mask) -> str:
    matching = pool.truth(filter).yes
    alone, together = pool.songs(matching & source), pool.songs(matching & left)
    narrowed = f", {together:,} of them within the other rules here" if together < alone else ""
    return f"{counted(alone, 'song')} {'matches' if alone == 1 else 'match'}{narrowed}"


def _reached(quota: Quota, nearest: Reach, has_company: bool) -> str:
    subject = "the other rules here" if has_company else "your songs"
    if quota.unit == "seconds":
        return f"{subject} {'allow only' if nearest.falls_short else 'need'} about {duration(nearest.amount)}"
    bound = "allow at most" if nearest.falls_short else "need at least"
    return f"{subject} {bound} {counted(nearest.amount, 'track')}"
