"""Defining a mix, changing it, pausing it and removing it."""

from collections.abc import Mapping, Sequence
from typing import Any

from pydantic import ValidationError

from mixwright.app.mix.status import MixStatus, mix_status
from mixwright.app.mix.worlds import open_world, reader_if_signed_in
from mixwright.app.requests import check_words
from mixwright.app.save import check_target
from mixwright.app.sources import find_source
from mixwright.app.workspace import Workspace
from mixwright.errors import MixwrightError, Refused
from mixwright.mix.definition import LARGEST_CAP, USUAL_CAP, Definition, Mix, MixSource, Policy
from mixwright.mix.gate import suits_a_batch
from mixwright.record.audit import Lane
from mixwright.request.reader import read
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


def create_mix(
    workspace: Workspace,
    name: str,
    sources: Sequence[str],
    *,
    focus: str | None = None,
    target: str | None = None,
    cap: int = USUAL_CAP,
    rules: str = "",
    brief: str = "",
    policy: Mapping[str, Any] | None = None,
) -> MixStatus:
    """With no `target`, the first run that adds anything creates a private playlist of the mix's name."""
    name, cap, chosen_policy = _check_name(name), check_cap(cap), changed(Policy(), policy or {})
    found = _find_sources(workspace, sources, focus)
    playlist = choose_target(workspace, target, found) if target else None
    definition = Definition(
        sources=found,
        cap=cap,
        rules=_read_rules(workspace, rules, found),
        brief=check_words(brief),
        policy=chosen_policy,
    )
    with workspace.store.writing() as db:
        if mixes.find_mix(db, name):
            raise Refused(
                f"There is already a mix '{name}'. Change it with `mixwright mix set`, or pick a new name."
            )
        mixes.add_mix(db, name, definition, playlist)
    return mix_status(workspace, name)


def demo_mix(workspace: Workspace) -> str:
    """The name of the demo workspace's mix, which is created when first asked for."""
    from mixwright.demo.world import DEMO_SOURCES

    with workspace.store.writing() as db:
        if not mixes.find_mix(db, DEMO_MIX):
            mixes.add_mix(db, DEMO_MIX, Definition(sources=DEMO_SOURCES), None)
    return DEMO_MIX


def change_mix(
    workspace: Workspace,
    name: str,
    *,
    sources: Sequence[str] | None = None,
    focus: str | None = None,
    target: str | None = None,
    cap: int | None = None,
    rules: str | None = None,
    brief: str | None = None,
    policy: Mapping[str, Any] | None = None,
) -> MixStatus:
    """What is None stays. An empty `focus`, `rules` or `brief` removes it."""
    with workspace.store.reading() as db:
        mix = _unfrozen(db, name)
    held = mix.definition
    found = held.sources
    if sources or focus is not None:
        broad = sources or [source.id for source in found if source.lane == "broad"]
        focused = next((source.id for source in found if source.lane == "focused"), None)
        found = _find_sources(workspace, broad, focused if focus is None else focus)
    playlist = choose_target(workspace, target, found) if target else _apart(mix.target, found)
    definition = Definition(
        sources=found,
        cap=held.cap if cap is None else check_cap(cap),
        rules=held.rules if rules is None else _read_rules(workspace, rules, found),
        brief=held.brief if brief is None else check_words(brief),
        policy=changed(held.policy, policy or {}),
    )
    with workspace.store.writing() as db:
        _unfrozen(db, name)
        if (definition, playlist) != (held, mix.target):
            mixes.add_version(db, mix.name, definition)
        if playlist:
            mixes.retarget(db, mix.name, playlist)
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


def changed(policy: Policy, changes: Mapping[str, Any]) -> Policy:
    try:
        return Policy.model_validate({**dict(policy), **changes})
    except ValidationError as error:
        problem = error.errors()[0]
        option = str(problem["loc"][0]).replace("_", "-")
        raise Refused(f"That policy is not usable: {problem['msg']}. Change --{option}.") from error


def choose_target(workspace: Workspace, text: str, sources: Sequence[MixSource]) -> str | None:
    return _apart(check_target(workspace, text).id, sources)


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
    reading = read(words, workspace.library(), workspace.now())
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
