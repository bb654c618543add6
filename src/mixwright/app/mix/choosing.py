"""One day's choice for one playlist. A trial takes this same path with another policy."""

from collections.abc import Mapping, Sequence
from itertools import zip_longest
from math import ceil
from random import Random
from typing import NamedTuple

from mixwright.app.mix.listener import Listener
from mixwright.app.mix.search import Quest, Search, model_entries
from mixwright.app.workspace import Workspace
from mixwright.llm.meter import Meter
from mixwright.mix.appraisal import Appraisal, Standing
from mixwright.mix.audit import fates
from mixwright.mix.candidates import Entries, is_specific
from mixwright.mix.definition import Arm, Policy
from mixwright.mix.gate import NO_FIT, Qualified
from mixwright.mix.history import Choice, Offer
from mixwright.mix.pick import Allows, deep_cut_slots, fair_shares, obeying, pick, team_draft
from mixwright.mix.world import World
from mixwright.record.audit import Fate
from mixwright.spec.rules import Rule

# Reading the sources and writing take about a dozen more, which keeps a run within 100.
_CALLS = 76
_LIST_CALLS = 30
_LIST_CALLS_WITHOUT_SCOUTING = 40
_SPARE_ARTISTS = 1
_FRESH_ARTISTS = 3
_MODEL_PROPOSALS = 12


class Slot(NamedTuple):
    """One playlist to add to today."""

    policies: Mapping[Arm, Policy]
    cap: int
    target: str | None
    history: Sequence[Offer]


class Chosen(NamedTuple):
    choices: Sequence[Choice] = ()
    fates: Sequence[Fate] = ()
    alerts: Sequence[str] = ()
    hampered: bool = False
    """An open service was down."""


def choose(
    workspace: Workspace,
    world: World,
    listener: Listener,
    slot: Slot,
    rules: Sequence[Rule],
    outside: Entries | None,
    meter: Meter,
) -> Chosen:
    """With `outside` candidates, even none, our own proposers stay silent."""
    if outside is not None and not outside.candidates:
        return Chosen(fates=outside.malformed)
    if outside is not None and not any(is_specific(one.fit) for one in outside.candidates):
        unfit = [one.fate(outcome="rejected", reason=NO_FIT) for one in outside.candidates]
        return Chosen(fates=[*unfit, *outside.malformed])
    entries, alerts = _from_model(workspace, listener, slot, meter) if outside is None else (outside, [])
    quest = Quest(
        profile=listener.profile,
        policies=list(slot.policies.values()),
        known=listener.known(world.account.playlist(slot.target) if slot.target else (), slot.history),
        rules=rules,
        basis=listener.basis,
        calls=_CALLS,
        list_calls=_LIST_CALLS if outside is None else _LIST_CALLS_WITHOUT_SCOUTING,
        history=slot.history,
    )
    search, allows = Search(workspace, world, quest, entries.candidates), obeying(rules, listener.basis)
    if outside is None:
        _scout(search, slot.cap, allows)
    choices, told = _draft(search, slot, allows, world.coin)
    alerts += search.memory.outages
    if outside is None and len(choices) < slot.cap:
        alerts.append(_why_short(search, len(choices), slot.cap))
    return Chosen(choices, [*told, *entries.malformed], alerts, bool(search.memory.outages))


def _from_model(
    workspace: Workspace, listener: Listener, slot: Slot, meter: Meter
) -> tuple[Entries, list[str]]:
    if not (workspace.settings.model and any("model" in one.proposers for one in slot.policies.values())):
        return Entries([], []), []
    context = listener.context().model_dump(mode="json")
    return model_entries(workspace, listener.mix.definition.brief, meter, _MODEL_PROPOSALS, context)


def _draft(search: Search, slot: Slot, allows: Allows, coin: Random) -> tuple[list[Choice], list[Fate]]:
    """Each policy's pick, merged where there are two, and what became of every candidate."""
    qualified = dict(zip(slot.policies, map(search.qualified, search.appraisals), strict=True))
    teams = {arm: pick(passed, slot.cap, allows) for arm, passed in qualified.items()}
    drafted = [(arm, one) for arm, team in teams.items() for one in team]
    if blind := len(teams) > 1:
        drafted = team_draft(teams, slot.cap, allows, coin)
    passed, chosen = [one for team in qualified.values() for one in team], [one for _, one in drafted]
    return (
        [Choice(one.track, one.why, search.turns.genre(one.standing.key), arm) for arm, one in drafted],
        fates(search.vetted, passed, chosen, None if blind else search.appraisals[0]),
    )


def _scout(search: Search, cap: int, allows: Allows) -> None:
    """Try artists in the order of their turn until each policy can fill its slots."""
    for appraisal in search.appraisals:
        search.try_fresh(appraisal, _FRESH_ARTISTS)
    filled = [list[Qualified]() for _ in search.appraisals]
    while not search.spent:
        turns = [_next_artists(search, *pair, cap) for pair in zip(search.appraisals, filled, strict=True)]
        if not any(turns):
            return
        # Policies alternate, so that neither has first use of the calls.
        search.try_artists([one for row in zip_longest(*turns) for one in row if one])
        filled = [pick(search.qualified(appraisal), cap, allows) for appraisal in search.appraisals]


def _next_artists(
    search: Search, appraisal: Appraisal, filled: Sequence[Qualified], cap: int
) -> list[Standing]:
    short = cap - len(filled)
    if not short:
        return []
    waiting = search.waiting(appraisal)
    deep_room = deep_cut_slots(cap) - sum(one.standing.deep_cut for one in filled)
    shares = fair_shares({one.voice for one in waiting}, cap)
    wanted: set[Standing] = set()
    for voice, share in shares.items():
        theirs = [one for one in waiting if one.voice == voice]
        wanted.update([one for one in theirs if not one.deep_cut][: min(share, short) + _SPARE_ARTISTS])
        wanted.update([one for one in theirs if one.deep_cut][: ceil(deep_room / len(shares))])
    return [one for one in waiting if one in wanted]


def _why_short(search: Search, found: int, cap: int) -> str:
    if search.memory.outages:
        return f"Only {found} of {cap} slots could be filled, with a service down. The next run tries again."
    if search.spent:
        return f"The run spent its calls with {found} of {cap} slots filled. The next carries on from there."
    return (
        f"The pool is running dry: only {found} of {cap} slots could be filled from what passes the gate. "
        "Add songs to the sources, or loosen the mix's rules or gate with `mixwright mix set`."
    )
