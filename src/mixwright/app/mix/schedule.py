"""Handing a mix's daily run to the system's scheduler. mixwright has no daemon."""

import os
import shlex
import subprocess
import sys
from collections.abc import Sequence
from datetime import time
from importlib.resources import files
from pathlib import Path
from string import Template
from typing import Literal

from platformdirs import user_config_path
from pydantic import Field

from mixwright.app.workspace import Workspace
from mixwright.errors import MixwrightError
from mixwright.mix import schedules
from mixwright.mix.context import GUIDANCE
from mixwright.mix.schedules import Job
from mixwright.settings import Settings
from mixwright.spec.filters import Value
from mixwright.store.mixes import find_mix, get_mix

Scheduler = Literal["cron", "systemd", "launchd", "hermes"]
Action = Literal["print", "install", "remove"]
_PROGRAM = (sys.executable, "-m", "mixwright")


class Entry(Value):
    scheduler: Scheduler
    label: str
    command: tuple[str, ...]
    crontab_line: str | None = None
    files: dict[str, str] = Field(default_factory=dict)
    """Each one's text, by its path."""
    shared_files: dict[str, str] = Field(default_factory=dict)
    """Those that serve every mix, and stay when one is removed."""
    start: tuple[tuple[str, ...], ...] = ()
    stop: tuple[tuple[str, ...], ...] = ()
    notes: tuple[str, ...] = ()


def schedule_mix(
    workspace: Workspace,
    name: str,
    scheduler: Scheduler = "cron",
    at: time = time(7),
    action: Action = "print",
    deliver: str = "local",
) -> Entry:
    """Installing again replaces the mix's entry. `deliver` is where Hermes sends the digest."""
    with workspace.store.reading() as db:
        mix = find_mix(db, name) if action == "remove" else get_mix(db, name)
    name, home = mix.name if mix else name, str(workspace.settings.home)
    command = (*_PROGRAM, "mix", "run", name, "--digest")
    job = schedules.make_job(name, home, command, _environment(workspace), at)
    entry = _entry(job, scheduler, workspace.settings.home, deliver)
    if workspace.settings.model:
        note = "A scheduled run has no model key unless you give it one; it then goes on without the model."
        entry = entry.model_copy(update={"notes": (*entry.notes, note)})
    if action != "print" and entry.crontab_line:
        kept = schedules.without_job(_read_crontab(), job)
        _call(("crontab", "-"), kept + (f"{entry.crontab_line}\n" if action == "install" else ""))
    elif action != "print":
        _remove(entry, must_exist=action == "remove")
        if action == "install":
            _install(entry)
    return entry


def _environment(workspace: Workspace) -> dict[str, str]:
    """A scheduler starts with no variables, so settings given that way go in the entry. Secrets do not."""
    public = (f"MIXWRIGHT_{name.upper()}" for name, field in Settings.model_fields.items() if field.repr)
    given = {name: os.environ[name] for name in public if os.environ.get(name)}
    return given | {"MIXWRIGHT_HOME": str(workspace.settings.home), "PYTHONUTF8": "1"}


def _entry(job: Job, scheduler: Scheduler, home: Path, deliver: str) -> Entry:
    label = job.label
    entry = Entry(scheduler=scheduler, label=label, command=tuple(job.command))
    parts: dict[str, object]
    if scheduler == "cron":
        parts = {"crontab_line": schedules.cron_line(job), "notes": ("cron mails you the digest.",)}
    elif scheduler == "systemd":
        unit, control = user_config_path("systemd") / "user" / label, ("systemctl", "--user")
        parts = {
            "files": {
                f"{unit}.service": schedules.systemd_service(job),
                f"{unit}.timer": schedules.systemd_timer(job),
            },
            "start": ((*control, "daemon-reload"), (*control, "enable", "--now", f"{label}.timer")),
            "stop": ((*control, "disable", "--now", f"{label}.timer"),),
            "notes": (f"Read the digests with: journalctl --user -u {label}",),
        }
    elif scheduler == "launchd":
        plist, log = str(Path.home() / "Library" / "LaunchAgents" / f"{label}.plist"), home / f"{label}.log"
        parts = {
            "files": {plist: schedules.launchd_plist(job, str(log))},
            "start": (("launchctl", "load", "-w", plist),),
            "stop": (("launchctl", "unload", plist),),
            "notes": (f"The digests go to {log}",),
        }
    else:
        hermes = Path(os.environ.get("HERMES_HOME") or "~/.hermes").expanduser().absolute()
        # With no agent there is no toolset, so nothing in the job can write around the guard.
        options = (f"--name={label}", f"--script={label}.sh", "--no-agent", f"--deliver={deliver}")
        parts = {
            "files": {str(hermes / "scripts" / f"{label}.sh"): schedules.shell_script(job)},
            "shared_files": {str(hermes / "skills" / "mixwright" / "SKILL.md"): _skill(job)},
            "start": (("hermes", "cron", "create", job.cron_times, *options),),
            "stop": (("hermes", "cron", "remove", label),),
            "notes": ("Hermes runs jobs while its gateway is up. See: hermes cron status",),
        }
    return entry.model_copy(update=parts)


def _skill(job: Job) -> str:
    text = files("mixwright.mix").joinpath("hermes_skill.md").read_text("utf-8")
    command = shlex.join(job._replace(command=_PROGRAM).with_environment)
    return Template(text).substitute(command=command, guidance="\n".join(f"   - {line}" for line in GUIDANCE))


def _install(entry: Entry) -> None:
    for name, text in (entry.files | entry.shared_files).items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(text, "utf-8")
    try:
        for command in entry.start:
            _call(command)
    except MixwrightError:
        _delete_files(entry)
        raise


def _remove(entry: Entry, must_exist: bool) -> None:
    if any(Path(name).exists() for name in entry.files):
        # The scheduler may have lost the entry already, and then it is as stopped as we want it.
        for command in entry.stop:
            _run(command)
        _delete_files(entry)
    elif must_exist:
        raise MixwrightError(f"No {entry.scheduler} entry is installed for that mix. Check --scheduler.")


def _delete_files(entry: Entry) -> None:
    for name in entry.files:
        Path(name).unlink(missing_ok=True)


def _read_crontab() -> str:
    """Any failure but "no crontab" stops us, since writing would then replace entries that we did not see."""
    listed = _run(("crontab", "-l"))
    if listed.returncode and b"no crontab" not in listed.stderr.lower():
        raise _failure(listed)
    return os.fsdecode(listed.stdout)


def _call(command: Sequence[str], text: str = "") -> None:
    done = _run(command, text)
    if done.returncode:
        raise _failure(done)


def _run(command: Sequence[str], text: str = "") -> subprocess.CompletedProcess[bytes]:
    try:
        return subprocess.run(command, input=os.fsencode(text), capture_output=True, check=False)
    except FileNotFoundError as error:
        raise MixwrightError(
            f"`{command[0]}` is not on the PATH. Install it, or choose another --scheduler."
        ) from error


def _failure(done: subprocess.CompletedProcess[bytes]) -> MixwrightError:
    said = (done.stderr or done.stdout).decode(errors="replace").strip()
    return MixwrightError(
        f"`{shlex.join(done.args)}` failed: {said}. Without --install, the entry is printed."
    )
