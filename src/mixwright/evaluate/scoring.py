"""Scoring stored answers against each case's own rules, with the validator that `make` uses."""

from collections import defaultdict
from collections.abc import Sequence
from statistics import median
from typing import Literal, NamedTuple

from pydantic import Field

from mixwright.evaluate.intervals import Estimate, wilson
from mixwright.evaluate.results import ARMS, Answer, Arm, CaseResult, Evaluation
from mixwright.music.track import Track
from mixwright.record.usage import ModelUsage, total_usage
from mixwright.spec.describe import describe
from mixwright.spec.fields import FIELDS
from mixwright.spec.filters import Exactly, Value, leaves
from mixwright.spec.rules import Cap, Only, Pin, Quota, Rule, Sorted, Spacing
from mixwright.spec.validator import validate

_ONE_SONG_ONCE = Cap(per="song", max=1, origin="always")
_MOST_SHUT_OUT = 0.1
_SIZES = {"tracks": "count", "seconds": "duration"}


class Miss(Value):
    case: str
    words: str
    why: str


class ArmScore(Value):
    status: Literal["ok", "not run"]
    reason: str | None = None
    pass_rate: float | None = None
    final: Estimate | None = None
    first_attempt: Estimate | None = None
    false_infeasible: Estimate | None = None
    """Of the possible cases, those that it called impossible."""
    by_rule: dict[str, Estimate] = Field(default={})
    median_seconds: float | None = None
    slowest_seconds: float | None = None
    cost: float | None = None
    """USD in all, where a model with a published price was used."""
    usage: ModelUsage | None = None
    misses: tuple[Miss, ...] = ()


class ReadingScore(Value):
    accuracy: float | None
    right: Estimate | None
    stopped: Estimate | None
    """It made no playlist and said so, on a fair request."""
    silently_wrong: Estimate | None
    usage: ModelUsage | None
    misses: tuple[Miss, ...]


class Scores(Value):
    status: Literal["ok"] = "ok"
    id: str
    library: str
    case_set: str
    cases: int
    skipped: dict[str, str]
    reading: ReadingScore
    arms: dict[Arm, ArmScore]


class _Marked(NamedTuple):
    case: CaseResult
    answer: Answer
    broken: Sequence[Rule]
    fault: str | None


def score_evaluation(evaluation: Evaluation) -> Scores:
    return Scores(
        id=evaluation.id,
        library=evaluation.library,
        case_set=evaluation.case_set,
        cases=len(evaluation.cases),
        skipped=evaluation.skipped,
        reading=_score_reading(evaluation.cases),
        arms={
            arm: ArmScore(status="not run", reason=evaluation.not_run[arm])
            if arm in evaluation.not_run
            else _score_arm([_mark(case, case.answers[arm]) for case in evaluation.cases if case.answers])
            for arm in ARMS
        },
    )


def broken_rules(case: CaseResult, tracks: Sequence[Track]) -> list[Rule]:
    """No playlist at all breaks every rule."""
    rules = _rules_of(case)
    checks = validate(rules, tracks, case.basis)
    return [rule for rule, check in zip(rules, checks, strict=True) if not (tracks and check.passed)]


def kind_of(rule: Rule) -> str:
    match rule:
        case Only():
            leaf, wanted = next(leaves(rule.filter))
            subject = "track" if isinstance(leaf, Exactly) else FIELDS[leaf.field].label
            return f"{'only' if wanted else 'ban'}: {subject}"
        case Quota():
            return f"quota: {rule.unit}" if rule.filter else _SIZES[rule.unit]
        case Cap():
            return f"cap: {rule.per.replace('_', ' ')}"
        case Pin() | Spacing() | Sorted():
            return f"place: {rule.kind}"


def _rules_of(case: CaseResult) -> tuple[Rule, ...]:
    says_otherwise = any(isinstance(rule, Cap) and rule.per == "song" for rule in case.rules)
    return case.rules if says_otherwise else (*case.rules, _ONE_SONG_ONCE)


def _mark(case: CaseResult, answer: Answer) -> _Marked:
    broken = broken_rules(case, answer.tracks) if case.expect == "ok" else []
    if answer.status != case.expect:
        fault = f"{answer.status}, where {case.expect} is right. {answer.detail}".strip()
        return _Marked(case, answer, broken, fault)
    return _Marked(case, answer, broken, _breaks("breaks", broken))


def _breaks(verb: str, broken: Sequence[Rule]) -> str | None:
    return f"{verb}: {'; '.join(map(describe, broken))}" if broken else None


def _rate(outcomes: Sequence[bool]) -> Estimate | None:
    return wilson(sum(outcomes), len(outcomes))


def _misses(marks: Sequence[_Marked]) -> tuple[Miss, ...]:
    return tuple(Miss(case=m.case.id, words=m.case.words, why=m.fault) for m in marks if m.fault)


def _right_at_once(mark: _Marked) -> bool:
    if mark.answer.first is None:
        return not mark.fault
    return mark.case.expect == "ok" and not broken_rules(mark.case, mark.answer.first)


def _score_arm(marks: Sequence[_Marked]) -> ArmScore:
    possible = [mark for mark in marks if mark.case.expect == "ok"]
    kept = defaultdict(list)
    for mark in possible:
        for rule in _rules_of(mark.case):
            kept[kind_of(rule)].append(rule not in mark.broken)
    final = _rate([not mark.fault for mark in marks])
    seconds = [mark.answer.seconds for mark in marks]
    usage = total_usage(mark.answer.usage for mark in marks)
    return ArmScore(
        status="ok",
        pass_rate=final.value if final else None,
        final=final,
        first_attempt=_rate(list(map(_right_at_once, marks))),
        false_infeasible=_rate([mark.answer.status == "infeasible" for mark in possible]),
        by_rule={kind: rate for kind in sorted(kept) if (rate := _rate(kept[kind]))},
        median_seconds=median(seconds) if seconds else None,
        slowest_seconds=max(seconds, default=None),
        cost=usage.cost if usage else None,
        usage=usage,
        misses=_misses(marks),
    )


def _mark_reading(case: CaseResult) -> _Marked:
    reading = case.reading
    mark = _mark(case, reading.answer)
    if mark.fault or case.expect != "ok":
        return mark
    if reading.shut_out > _MOST_SHUT_OUT:
        return mark._replace(fault=f"shuts out {reading.shut_out:.0%} of the tracks that the request allows")
    return mark._replace(
        fault=_breaks("could break", broken_rules(case, reading.worst or reading.answer.tracks))
    )


def _score_reading(cases: Sequence[CaseResult]) -> ReadingScore:
    marks = list(map(_mark_reading, cases))
    right = _rate([not mark.fault for mark in marks])
    silent = ("ok", "infeasible")
    return ReadingScore(
        accuracy=right.value if right else None,
        right=right,
        stopped=_rate([bool(mark.fault) and mark.answer.status not in silent for mark in marks]),
        silently_wrong=_rate([bool(mark.fault) and mark.answer.status in silent for mark in marks]),
        usage=total_usage(mark.answer.usage for mark in marks),
        misses=_misses(marks),
    )
