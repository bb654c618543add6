"""Why no playlist exists: a minimal set of rules that cannot hold together, with counts."""

from collections.abc import Sequence

from mixwright.assemble.outcome import Infeasible
from mixwright.assemble.pool import Pool
from mixwright.assemble.relaxing import Reach, minimal_conflict, reach, relaxations
from mixwright.spec.describe import describe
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
    source = pool.eligible(background)
    left = source & pool.eligible(others)
    match rule:
        case Only() | Pin():
            matching = pool.truth(rule.filter).yes
            alone, together = pool.songs(matching & source), pool.songs(matching & left)
            narrowed = f", {together:,} of them within the other rules here" if together < alone else ""
            return f"{counted(alone, 'song')} {'matches' if alone == 1 else 'match'}{narrowed}"
        case Quota():
            nearest = reach(pool, rule, [*others, *background])
            return _reached(rule, nearest, bool(others)) if nearest else ""
        case Cap():
            groups = set(pool.members(rule.per).of(left.nonzero()[0])[1].tolist())
            return f"the matching tracks cover {counted(len(groups), rule.per.replace('_', ' '))}"
        case Sorted():
            return f"it is known for {counted(pool.songs(left & pool.sortable([rule])), 'song')}"
    return ""


def _reached(quota: Quota, nearest: Reach, has_company: bool) -> str:
    amounts = {
        "seconds": duration(nearest.amount),
        "share": f"{nearest.amount:.0%}",
        "tracks": counted(nearest.amount, "track"),
    }
    subject = "the other rules here" if has_company else "your songs"
    return f"{subject} {'allow at most' if nearest.falls_short else 'need at least'} {amounts[quota.unit]}"
