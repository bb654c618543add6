"""Defining a mix, changing it, pausing it and removing it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from pydantic import ValidationError

from mixwright.app.mix.status import MixStatus, mix_status
from mixwright.app.mix.worlds import open_world, reader_if_signed_in
from mixwright.app.requests import check_words
from mixwright.app.save import check_target
from mixwright.app.sources import find_source
from mixwright.app.workspace import Workspace
from mixwright.errors import MixwrightError, Refused
from mixwright.mix.definition import LARGEST_CAP, Definition, Mix, MixSource, Policy
from mixwright.mix.gate import suits_a_batch
from mixwright.record.audit import Lane
from mixwright.request.reader import read_rules
from mixwright.spec.describe import describe
from mixwright.spec.model import Vibe
from mixwright.spec.rules import Rule
from mixwright.store import mixes
from mixwright.store.database import Connection

DEMO_MIX = "Demo mix"
_NAME_LENGTH = 60
_BROAD_SOURCES = 2


class UnclearRules(MixwrightError):
    status = "unclear"


@dataclass(frozen=True, kw_only=True)
class MixChanges:
    """What is None stays. An empty `focus`, `rules` or `brief` removes it."""

    sources: Sequence[str] | None = None
    focus: str | None = None
    target: str | None = None
    cap: int | None = None
    rules: str | None = None
    brief: str | None = None
    policy: Mapping[str, Any] | None = None


def create_mix(workspace: Workspace, name: str, changes: MixChanges) -> MixStatus:
    """With no target, the first run that adds anything creates a private playlist of the mix's name."""
    blank = Mix(_check_name(name), Definition(sources=()), version=0, target=None, paused=None)
    mix = _changed_mix(workspace, blank, changes)
    with workspace.store.writing() as db:
        if mixes.find_mix(db, mix.name):
            raise Refused(
                f"There is already a mix '{mix.name}'. Change it with `mixwright mix set`, or pick another."
            )
        mixes.add_mix(db, mix.name, mix.definition, mix.target)
    return mix_status(workspace, mix.name)


def demo_mix(workspace: Workspace) -> str:
    """The name of the demo workspace's mix, which is created when first asked for."""
    from mixwright.demo.world import DEMO_SOURCES

    with workspace.store.writing() as db:
        if not mixes.find_mix(db, DEMO_MIX):
            mixes.add_mix(db, DEMO_MIX, Definition(sources=DEMO_SOURCES), None)
    return DEMO_MIX


def change_mix(workspace: Workspace, name: str, changes: MixChanges) -> MixStatus:
    with workspace.store.reading() as db:
        before = _unfrozen(db, name)
    mix = _changed_mix(workspace, before, changes)
    with workspace.store.writing() as db:
        _unfrozen(db, name)
        if mix != before:
            mixes.add_version(db, mix.name, mix.definition)
        if mix.target:
            mixes.retarget(db, mix.name, mix.target)
    return mix_status(workspace, name)


def pause_mix(workspace: Workspace, name: str) -> MixStatus:
    """Nothing is written for a paused mix, by its trial either."""
    with workspace.store.writing() as db:
        mixes.set_paused(db, name, mixes.get_mix(db, name).paused or "you paused it")
    return mix_status(workspace, name)


def resume_mix(workspace: Workspace, name: str) -> MixStatus:
    with workspace.store.writing() as db:
        mixes.set_paused(db, mixes.get_mix(db, name).name, None)
    return mix_status(workspace, name)


def remove_mix(workspace: Workspace, name: str) -> str:
    """Its playlist and the verdicts on its songs stay."""
    with workspace.store.writing() as db:
        name = mixes.get_mix(db, name).name
        mixes.delete_mix(db, name)
    return name


def check_cap(cap: int) -> int:
    if not 1 <= cap <= LARGEST_CAP:
        raise Refused(f"A run adds at most 1 to {LARGEST_CAP} tracks, not {cap}. Change --max.")
    return cap


def changed_policy(policy: Policy, changes: Mapping[str, Any]) -> Policy:
    try:
        return Policy.model_validate({**dict(policy), **changes})
    except ValidationError as error:
        problem = error.errors()[0]
        option = str(problem["loc"][0]).replace("_", "-")
        raise Refused(f"That policy is not usable: {problem['msg']}. Change --{option}.") from error


def choose_target(workspace: Workspace, text: str, sources: Sequence[MixSource]) -> str | None:
    return _apart(check_target(workspace, text).id, sources)


def _changed_mix(workspace: Workspace, mix: Mix, changes: MixChanges) -> Mix:
    held, sources = mix.definition, mix.definition.sources
    cap = held.cap if changes.cap is None else check_cap(changes.cap)
    policy = changed_policy(held.policy, changes.policy or {})
    if changes.sources or changes.focus is not None or not sources:
        broad = changes.sources or [source.id for source in sources if source.lane == "broad"]
        focused = next((source.id for source in sources if source.lane == "focused"), None)
        sources = _find_sources(workspace, broad, focused if changes.focus is None else changes.focus)
    target = (
        choose_target(workspace, changes.target, sources) if changes.target else _apart(mix.target, sources)
    )
    definition = Definition(
        sources=sources,
        cap=cap,
        rules=held.rules if changes.rules is None else _read_rules(workspace, changes.rules, sources),
        brief=held.brief if changes.brief is None else check_words(changes.brief),
        policy=policy,
    )
    return mix._replace(definition=definition, target=target)


def _apart(target: str | None, sources: Sequence[MixSource]) -> str | None:
    if target and any(source.id.rpartition(":")[2] == target for source in sources):
        raise Refused("A mix cannot add to one of its own sources: it would learn from itself. Name another.")
    return target


def _unfrozen(db: Connection, name: str) -> Mix:
    mix = mixes.get_mix(db, name)
    if trial := mixes.running_trial(db, name):
        raise Refused(
            f"Trial {trial.number} is comparing policies for '{mix.name}', and a change now would spoil it. "
            "Let it finish, or end it with `mixwright trial stop`."
        )
    return mix


def _check_name(name: str) -> str:
    """It becomes a playlist's name, and an argument in a scheduler's entry."""
    name = name.strip()
    if not (0 < len(name) <= _NAME_LENGTH and name.isprintable()) or name.startswith("-") or "\\" in name:
        raise Refused(
            f"A mix's name has 1 to {_NAME_LENGTH} printable characters, no backslash and no leading dash. "
            "Pick another."
        )
    return name


def _find_sources(workspace: Workspace, broad: Sequence[str], focus: str | None) -> tuple[MixSource, ...]:
    if not 1 <= len(broad) <= _BROAD_SOURCES:
        raise Refused(
            f"A mix has one or two broad sources, not {len(broad)}. Name them with --source (such as "
            "--source liked), and a third, narrower one with --focus."
        )
    wanted: list[tuple[str, Lane]] = [(text, "broad") for text in broad]
    wanted += [(focus, "focused")] if focus else []
    with reader_if_signed_in(workspace) as reader:
        names = [(find_source(workspace, reader, check_words(text)), lane) for text, lane in wanted]
    if len({found.key for found, _ in names}) < len(names):
        raise Refused("A source is named twice, which would give it two votes. Name each once.")
    return tuple(MixSource(id=found.key, name=found.name, lane=lane) for found, lane in names)


def _read_rules(workspace: Workspace, words: str, sources: Sequence[MixSource]) -> tuple[Rule, ...]:
    if not (words := check_words(words)):
        return ()
    # The reader knows artists by the library, which reading the sources fills.
    with open_world(workspace, needs_login=False) as world:
        world.account.sources(sources)
    reading = read_rules(words, workspace.library(), workspace.now())
    if reading.unread:
        reasons = " ".join(f'"{one.words}": {one.reason}' for one in reading.unread)
        raise UnclearRules(f"The mix's rules were not understood. {reasons}")
    if not reading.spec.rules or reading.spec.vibe != Vibe():
        raise UnclearRules(
            'A mix\'s rules must be ones that can be checked, such as "nothing explicit" or "only jazz". '
            "Put moods and leanings in --brief."
        )
    for rule in reading.spec.rules:
        if not suits_a_batch(rule):
            raise Refused(
                f"A day may add nothing, so '{describe(rule)}' cannot bind a mix. Use bans and limits."
            )
    return reading.spec.rules
