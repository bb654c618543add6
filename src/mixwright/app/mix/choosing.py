"""One day's choice for one playlist. A trial takes this same path with another policy."""

from collections.abc import Mapping, Sequence
from itertools import zip_longest
from math import ceil
from typing import NamedTuple

from mixwright.app.mix.listener import Listener
from mixwright.app.mix.search import Quest, Search, model_entries
from mixwright.app.workspace import Workspace
from mixwright.llm.meter import Meter
from mixwright.mix.appraisal import Appraisal, Standing
from mixwright.mix.audit import fates
from mixwright.mix.candidates import Entries
from mixwright.mix.definition import Arm, Policy
from mixwright.mix.gate import Qualified
from mixwright.mix.history import Choice, Offer
from mixwright.mix.pick import Allows, deep_cut_slots, fair_shares, pick, team_draft
from mixwright.mix.world import World
from mixwright.music.track import Track
from mixwright.record.audit import Fate
from mixwright.spec.rules import Only, Rule
from mixwright.spec.validator import validate, violations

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
    entries, alerts = outside or Entries([], []), list[str]()
    if (
        outside is None
        and workspace.settings.model
        and any("model" in p.proposers for p in slot.policies.values())
    ):
        context = listener.context().model_dump(mode="json")
        entries, alerts = model_entries(
            workspace, listener.mix.definition.brief, meter, _MODEL_PROPOSALS, context
        )
    if outside is not None and not outside.candidates:
        return Chosen(fates=outside.malformed)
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
    search = Search(workspace, world, quest, entries.candidates)

    # The gate has judged each track alone, and the pick keeps to the rules that always hold.
    joint = [rule for rule in rules if rule.origin != "always" and not isinstance(rule, Only)]

    def allows(tracks: Sequence[Track]) -> bool:
        return not (joint and violations(validate(joint, tracks, listener.basis)))

    if outside is None:
        _scout(search, slot.cap, allows)
    qualified = {
        arm: search.qualified(one) for arm, one in zip(slot.policies, search.appraisals, strict=True)
    }
    teams = {arm: pick(passed, slot.cap, allows) for arm, passed in qualified.items()}
    blind = len(teams) > 1
    drafted = team_draft(teams, slot.cap, allows, world.coin) if blind else _whole(teams)
    everyones = [one for passed in qualified.values() for one in passed]
    told = fates(
        search.vetted, everyones, [one for _, one in drafted], None if blind else search.appraisals[0]
    )
    alerts += search.memory.outages
    if outside is None and len(drafted) < slot.cap:
        alerts.append(_why_short(search, len(drafted), slot.cap))
    choices = [Choice(one.track, one.why, search.turns.genre(one.standing.key), arm) for arm, one in drafted]
    return Chosen(choices, [*told, *entries.malformed], alerts, bool(search.memory.outages))


def _whole(teams: Mapping[Arm, Sequence[Qualified]]) -> list[tuple[Arm, Qualified]]:
    return [(arm, one) for arm, team in teams.items() for one in team]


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
    if search.spent:
        return f"The run spent its calls with {found} of {cap} slots filled. The next carries on from there."
    return (
        f"The pool is running dry: only {found} of {cap} slots could be filled from what passes the gate. "
        "Add songs to the sources, or loosen the mix's rules or gate with `mixwright mix set`."
    )
