"""Creating Runs, and finding them again."""

import secrets
from collections.abc import Sequence
from typing import Any

from mixwright.app.workspace import Workspace
from mixwright.errors import Refused
from mixwright.record.run import Pick, Run, Status
from mixwright.record.usage import ModelUsage, total_usage
from mixwright.spec.matching import Basis
from mixwright.spec.model import Spec
from mixwright.spec.rules import Rule
from mixwright.spec.validator import validate, violations
from mixwright.store import runs

FICTIONAL_RUN = "demo-"


def record(
    workspace: Workspace,
    *,
    words: str,
    seed: int,
    spec: Spec,
    basis: Basis,
    status: Status = "ok",
    rules: Sequence[Rule] = (),
    picks: Sequence[Pick] = (),
    **details: Any,
) -> Run:
    """Validate the picks and store the Run. Every playlist passes through here, whoever chose it."""
    checks = validate(rules, [pick.track for pick in picks], basis) if status == "ok" else ()
    if violations(checks):
        broken = "; ".join(f"{check.rule} ({check.found})" for check in checks if not check.passed)
        raise Refused(
            f"The chosen tracks failed the final check, so no playlist was made: {broken}. "
            f"This is a fault in mixwright: please report the request and seed {seed}."
        )
    run = Run(
        id=(FICTIONAL_RUN if workspace.fictional else "") + secrets.token_hex(4),
        created_at=workspace.now(),
        status=status,
        words=words,
        seed=seed,
        spec=spec,
        rules=tuple(rules),
        basis=basis,
        picks=tuple(picks),
        checks=checks,
        fictional=workspace.fictional,
        export_key=workspace.export_key,
        **details,
    )
    with workspace.store.writing() as db:
        runs.add_run(db, run)
    return run


def new_seed() -> int:
    return secrets.randbelow(1_000_000)


def get_run(workspace: Workspace, run_id: str = "last") -> Run:
    with workspace.store.reading() as db:
        return runs.get_run(db, run_id)


def recent_runs(workspace: Workspace, limit: int = 20) -> list[Run]:
    """The newest first."""
    with workspace.store.reading() as db:
        return runs.recent_runs(db, limit)


def model_totals(workspace: Workspace) -> ModelUsage | None:
    """What all stored Runs together have spent on models."""
    with workspace.store.reading() as db:
        return total_usage(runs.usages(db))
