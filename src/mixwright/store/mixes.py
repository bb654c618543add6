"""Mixes and their trials."""

from datetime import date

from mixwright.errors import MixwrightError
from mixwright.mix.definition import Definition, Mix, Policy, Shape, Trial
from mixwright.store.database import Connection

# A run that added nothing because a service was down tested no policy, so it does not count.
_TRIALS = """
SELECT number, mix, shape, policy, against, cap, runs, (
    SELECT count(DISTINCT day) FROM mix_runs
    WHERE trial = trials.number AND state = 'written' AND (size > 0 OR NOT hampered)
), target, started, ended FROM trials
"""


def mix_names(db: Connection) -> list[str]:
    return [name for (name,) in db.execute("SELECT name FROM mixes ORDER BY name")]


def find_mix(db: Connection, name: str) -> Mix | None:
    found = db.execute(
        "SELECT name, definition, version, target, paused FROM mixes JOIN mix_versions ON mix = name "
        "WHERE name = ? ORDER BY version DESC LIMIT 1",
        (name.encode(errors="replace").decode(),),
    ).fetchone()
    return found and Mix(found[0], Definition.model_validate_json(found[1]), *found[2:])


def get_mix(db: Connection, name: str) -> Mix:
    if mix := find_mix(db, name):
        return mix
    raise MixwrightError(f"There is no mix '{name}'. List them with: mixwright mix list")


def add_mix(db: Connection, name: str, definition: Definition, target: str | None) -> None:
    db.execute("INSERT INTO mixes (name, target) VALUES (?, ?)", (name, target))
    add_version(db, name, definition)


def add_version(db: Connection, name: str, definition: Definition) -> None:
    db.execute(
        "INSERT INTO mix_versions SELECT :mix, coalesce(max(version), 0) + 1, :definition "
        "FROM mix_versions WHERE mix = :mix",
        {"mix": name, "definition": definition.model_dump_json()},
    )


def retarget(db: Connection, name: str, target: str) -> None:
    db.execute("UPDATE mixes SET target = ? WHERE name = ?", (target, name))


def set_paused(db: Connection, name: str, reason: str | None) -> None:
    db.execute("UPDATE mixes SET paused = ? WHERE name = ?", (reason, name))


def delete_mix(db: Connection, name: str) -> None:
    db.execute("DELETE FROM mixes WHERE name = ?", (name,))


def add_trial(
    db: Connection, mix: Mix, shape: Shape, policy: Policy, cap: int, runs: int, target: str | None, day: date
) -> None:
    db.execute(
        "INSERT INTO trials (mix, shape, policy, against, cap, runs, target, started) "
        "VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        (mix.name, shape, policy.model_dump_json(), mix.version, cap, runs, target, day.isoformat()),
    )


def trials_of(db: Connection, name: str) -> list[Trial]:
    """Oldest first."""
    trials = map(Trial._make, db.execute(f"{_TRIALS} WHERE mix = ? ORDER BY number", (name,)))
    return [
        trial._replace(
            policy=Policy.model_validate_json(str(trial.policy)),
            started=date.fromisoformat(str(trial.started)),
        )
        for trial in trials
    ]


def running_trial(db: Connection, name: str) -> Trial | None:
    return next((trial for trial in trials_of(db, name) if not trial.ended), None)


def end_trial(db: Connection, trial: Trial, reason: str) -> None:
    """A mix that stood aside for the trial stays paused until its owner resumes it."""
    db.execute("UPDATE trials SET ended = ? WHERE number = ?", (reason, trial.number))
    if trial.shape == "instead":
        db.execute(
            "UPDATE mixes SET paused = coalesce(paused, ?) WHERE name = ?",
            (f"it stood aside for trial {trial.number}, which is over", trial.mix),
        )
