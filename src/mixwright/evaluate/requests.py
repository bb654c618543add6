"""Running cases through the reader and the arms, and storing what came of it."""

import secrets
from collections.abc import Callable, Sequence
from datetime import UTC
from importlib.metadata import version
from pathlib import Path

from mixwright.app.history import history_findings
from mixwright.app.requests import require_tracks
from mixwright.app.workspace import Workspace
from mixwright.assemble.defaults import wants_new_tracks
from mixwright.errors import Refused
from mixwright.evaluate.arms import answer, obstacle
from mixwright.evaluate.cases import Case, read_cases
from mixwright.evaluate.golden import Golden, golden_cases
from mixwright.evaluate.reading import put_to_the_test, read_and_make
from mixwright.evaluate.results import ARMS, Arm, CaseResult, Evaluation, save_evaluation
from mixwright.evaluate.scoring import broken_rules
from mixwright.evaluate.setting import sandbox, set_up
from mixwright.spec.gaps import why_uncheckable

_PRIVATE = "The built-in cases name things in your library, so a model sees them only with share_library."


def evaluate_requests(
    workspace: Workspace,
    case_file: Path | None = None,
    *,
    arms: Sequence[Arm] = ARMS,
    seed: int = 0,
    limit: int | None = None,
    report: Callable[[str, int, int], None] = lambda task, done, total: None,
) -> Evaluation:
    """With no file, the built-in cases run. Nothing is stored but the evaluation itself."""
    given = read_cases(case_file) if case_file else None
    library = workspace.library()
    require_tracks(library)
    cases, skipped = Golden(given, {}) if given else golden_cases(library)
    cases = cases[:limit]
    # The built-in expectations were written for the demo library.
    borrowed = not (given or workspace.fictional)
    private = bool(borrowed and workspace.settings.model and not workspace.settings.share_library)
    results = []
    with sandbox(workspace, use_model=not private) as apart:
        reasons = {arm: obstacle(arm, apart) if arm in arms else "It was not asked for." for arm in ARMS}
        not_run = {arm: _PRIVATE if private and arm in arms else why for arm, why in reasons.items() if why}
        for done, case in enumerate(cases):
            report("Cases", done, len(cases))
            if borrowed and (why := _why_unsuited(apart, case)):
                skipped[case.id] = why
                continue
            try:
                result = _run(apart, case, [arm for arm in ARMS if arm not in not_run], seed)
            except Refused as refusal:
                skipped[case.id] = str(refusal)
                continue
            if borrowed and (why := _why_overtaken(result)):
                skipped[case.id] = why
            else:
                results.append(result)
    now = workspace.now()
    evaluation = Evaluation(
        id=f"{now.astimezone(UTC):%Y%m%d-%H%M%S%f}"[:-3] + f"-{secrets.token_hex(2)}",
        created_at=now,
        version=version("mixwright"),
        library=f"{'the demo' if workspace.fictional else 'your'} library ({len(library):,} tracks)",
        case_set=case_file.name if case_file else "the built-in, model-written set",
        seed=seed,
        not_run=not_run,
        skipped=skipped,
        cases=tuple(results),
    )
    save_evaluation(workspace, evaluation)
    return evaluation


def _run(workspace: Workspace, case: Case, arms: Sequence[Arm], seed: int) -> CaseResult:
    read, made = read_and_make(workspace, case.words, seed)
    spec = case.spec.model_copy(update={"vibe": read.vibe, "arc": read.arc})
    setting = set_up(workspace, case.words, spec, seed)
    return CaseResult(
        id=case.id,
        words=case.words,
        expect=case.expect,
        rules=setting.expected,
        basis=setting.basis,
        reading=put_to_the_test(read, made, setting),
        answers={} if case.expect == "unclear" else {arm: answer(arm, setting) for arm in arms},
    )


def _why_unsuited(workspace: Workspace, case: Case) -> str | None:
    if wants_new_tracks(case.spec):
        return "it needs open services, which the built-in cases never ask"
    library = workspace.library()
    lacking = [unread.reason for unread in history_findings(case.rules, library, workspace.now()).unread]
    return next(filter(None, (*lacking, *(why_uncheckable(rule, library) for rule in case.rules))), None)


def _why_overtaken(result: CaseResult) -> str | None:
    """On another library, a case may turn possible, or impossible. A valid playlist settles which."""
    answers = result.answers.values()
    possible = any(given.status == "ok" and not broken_rules(result, given.tracks) for given in answers)
    if result.expect == "infeasible" and possible:
        return "it is possible in this library"
    if result.expect == "ok" and answers and not possible and any(a.status == "infeasible" for a in answers):
        return "no arm found it possible in this library"
    return None
