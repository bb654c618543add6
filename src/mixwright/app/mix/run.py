"""One run of a mix: read, choose, validate, and hand the Run to the guard."""

import shlex
from collections.abc import Iterator, Sequence
from contextlib import nullcontext
from dataclasses import dataclass
from typing import Any, NamedTuple

from filelock import FileLock

from mixwright.app.mix.choosing import Chosen, Slot, choose
from mixwright.app.mix.listener import Listener, read_listener
from mixwright.app.mix.status import verdict_request
from mixwright.app.mix.worlds import open_world, write
from mixwright.app.reading import new_meter
from mixwright.app.runs import get_run, record
from mixwright.app.sources import consent_warning
from mixwright.app.summary import summarise, unnamed_sources
from mixwright.app.workspace import Workspace
from mixwright.mix.audit import all_rejected, tally
from mixwright.mix.candidates import Entries, check_entries
from mixwright.mix.definition import Arm, Mix, Policy, Trial
from mixwright.mix.gate import suits_a_batch
from mixwright.mix.world import World
from mixwright.record.audit import Audit, MixRecord
from mixwright.record.run import Pick, Run
from mixwright.spec.describe import describe
from mixwright.spec.matching import Basis
from mixwright.spec.model import Spec
from mixwright.store.mixes import get_mix, running_trial, trials_of
from mixwright.store.offers import add_preview, claimed_runs, playlist_number


class Outcome(NamedTuple):
    """What happened to one playlist."""

    run: Run
    added: tuple[str, ...] = ()
    """The URIs that were written."""
    link: str | None = None
    alerts: tuple[str, ...] = ()
    """What the listener should hear of even from a scheduled run."""
    guard_notes: tuple[str, ...] = ()
    """What the guard said. It may name tracks and playlists."""

    def summary(self, tracks: bool = True) -> dict[str, Any]:
        summary = summarise(self.run, tracks)
        alerts = [*self.alerts, *self.guard_notes]
        if not tracks and self.run.mix:
            alerts = [unnamed_sources(alert, self.run.mix) for alert in self.alerts]
        notes = list(dict.fromkeys([*summary["notes"], *alerts]))
        return {**summary, "notes": notes, "added": len(self.added), "link": self.link, "verdict": "unrated"}


class MixResult(NamedTuple):
    main: Outcome
    beside: Outcome | None = None
    """The run of a trial that has a playlist of its own."""

    def summary(self, tracks: bool = True) -> dict[str, Any]:
        """With `tracks` false, no track is named."""
        return self.main.summary(tracks) | {"beside": self.beside and self.beside.summary(tracks)}


def run_mix(
    workspace: Workspace,
    name: str,
    candidates: Sequence[Any] | None = None,
    *,
    dry_run: bool = False,
    world: World | None = None,
) -> MixResult:
    """`candidates` are unchecked entries in the shape of `mix.candidates.Proposal`.

    `world` stands in for the services, as a simulation needs.
    """
    outside = None if candidates is None else check_entries(candidates, "outside")
    with workspace.store.reading() as db:
        get_mix(db, name)
    with FileLock(workspace.store.folder / "mix.lock"):
        with workspace.store.reading() as db:
            mix, trial = get_mix(db, name), running_trial(db, name)
        if mix.paused and not dry_run:
            return MixResult(Outcome(_paused(workspace, mix)))
        with nullcontext(world) if world else open_world(workspace) as opened:
            day = _Day(workspace, opened, read_listener(workspace, opened, mix), trial, outside, dry_run)
            has_own_playlist = bool(playlist_number(trial))
            main = day.run(None if has_own_playlist else trial)
            beside = day.run(trial) if has_own_playlist else None
    if not dry_run:
        main = main._replace(alerts=(*main.alerts, *_news(workspace, mix, trial, bool(main.added))))
    return MixResult(main, beside)


@dataclass
class _Day:
    workspace: Workspace
    world: World
    listener: Listener
    running: Trial | None
    outside: Entries | None
    dry_run: bool

    def run(self, trial: Trial | None) -> Outcome:
        """For the playlist that this trial has charge of, or else for the mix's own."""
        with self.workspace.store.reading() as db:
            claimed = [] if self.dry_run else claimed_runs(db, self.listener.mix.name)
        today = self.listener.basis.now.date().isoformat()
        for earlier in (one for one in claimed if one.playlist == playlist_number(trial) and one.size):
            if earlier.state == "writing":
                note = f"Completed the interrupted write of run {earlier.run_id}."
                return self._write(get_run(self.workspace, earlier.run_id), [note])
            if earlier.day == today:
                note = f"The mix writes once a day, and run {earlier.run_id} did so today. Nothing was added."
                return Outcome(self._record(trial, Chosen(), [note]))
        alerts = list(self._source_alerts())
        if not self.listener.has_a_broad_source:
            alerts.append("No broad source could be read, so nothing was added.")
            return Outcome(self._record(trial, Chosen(), alerts), alerts=tuple(alerts))
        slot, meter = self._slot(trial), new_meter(self.workspace)
        rules = self.listener.rules(slot.cap)
        chosen = choose(self.workspace, self.world, self.listener, slot, rules, self.outside, meter)
        alerts += [*chosen.alerts, *all_rejected(chosen.fates)]
        run = self._record(trial, chosen, alerts, usage=meter.usage())
        with self.workspace.store.writing() as db:
            add_preview(db, run, self.listener.mix, trial, chosen.choices, chosen.hampered)
        return Outcome(run, alerts=tuple(alerts)) if self.dry_run else self._write(run, alerts)

    def _write(self, run: Run, alerts: Sequence[str]) -> Outcome:
        written = write(self.workspace, run)
        return Outcome(run, written.added, written.link, tuple(alerts), written.notes)

    def _slot(self, trial: Trial | None) -> Slot:
        mix, running = self.listener.mix, self.running
        policies: dict[Arm, Policy] = {"challenger": trial.policy} if trial else {}
        if not trial or trial.shape == "blind":
            policies["standing"] = mix.definition.policy
        history = self.listener.offers
        if running and playlist_number(running):
            # Side by side, each may pick what the other has: comparing them is the point.
            rival = 0 if trial else running.number
            history = [one for one in history if one.playlist != rival or one.day < running.started]
        target = trial.target if trial and playlist_number(trial) else mix.target
        return Slot(policies, self._cap(trial), target, history)

    def _cap(self, trial: Trial | None) -> int:
        return trial.cap if trial else self.listener.mix.definition.cap

    def _source_alerts(self) -> Iterator[str]:
        for source in self.listener.sources:
            if source.state != "live":
                yield f"The source {source.name} is {source.state}. {source.problem or ''}".strip()
            elif not source.tracks:
                yield f"The source {source.name} is empty."

    def _record(self, trial: Trial | None, chosen: Chosen, notes: Sequence[str], **details: Any) -> Run:
        listener, cap = self.listener, self._cap(trial)
        lowered = sum(play.multiplier < 1 for play in listener.plays)
        audit = tally(chosen.fates, lowered, listener.mix.version, self.world.calls)
        unbinding = [
            f"The standing rule '{describe(rule)}' is about a whole playlist, so it binds no mix."
            for rule in listener.standing
            if not suits_a_batch(rule)
        ]
        return record(
            self.workspace,
            words=listener.mix.definition.brief,
            seed=0,
            spec=listener.spec(cap),
            basis=listener.basis,
            rules=listener.rules(cap),
            picks=[Pick(track=choice.track, why=choice.why) for choice in chosen.choices],
            notes=(*notes, *audit.warnings, *unbinding),
            mix=MixRecord(
                name=listener.mix.name,
                day=listener.basis.now.date(),
                trial=trial.number if trial else None,
                sources=tuple(source.report for source in listener.sources),
                audit=audit,
            ),
            **details,
        )


def _paused(workspace: Workspace, mix: Mix) -> Run:
    now = workspace.now()
    return record(
        workspace,
        words=mix.definition.brief,
        seed=0,
        spec=Spec(source="discovery", name=mix.name),
        basis=Basis(now=now),
        notes=(
            f"The mix is paused, so nothing was added: {mix.paused}. Use `mixwright mix resume` to go on.",
        ),
        mix=MixRecord(name=mix.name, day=now.date(), audit=Audit(policy_version=mix.version)),
    )


def _news(workspace: Workspace, mix: Mix, trial: Trial | None, added: bool) -> Iterator[str]:
    with workspace.store.reading() as db:
        ended = [one for one in trials_of(db, mix.name) if trial and one.number == trial.number and one.ended]
    for one in ended:
        stays = " The mix stays paused." if one.shape == "instead" else ""
        yield f"Trial {one.number} is over.{stays} See: mixwright trial report {shlex.quote(mix.name)}"
    if added and (request := verdict_request(workspace, mix.name)):
        yield request
    if warning := consent_warning(workspace):
        yield warning
