"""Choosing the day's few from those that passed the gate."""

from collections.abc import Callable, Collection, Mapping, Sequence
from math import ceil
from random import Random

from mixwright.mix.appraisal import Voice
from mixwright.mix.definition import Arm
from mixwright.mix.gate import Qualified
from mixwright.music.names import fold_artist
from mixwright.music.track import Track
from mixwright.spec.matching import Basis
from mixwright.spec.rules import Only, Rule
from mixwright.spec.validator import validate, violations

Allows = Callable[[Sequence[Track]], bool]
"""Whether these tracks together obey the rules."""

_BAND = 0.95


def obeying(rules: Sequence[Rule], basis: Basis) -> Allows:
    """The gate has judged each track alone, and `pick` itself keeps to the rules that always hold."""
    joint = [rule for rule in rules if rule.origin != "always" and not isinstance(rule, Only)]
    return lambda tracks: not (joint and violations(validate(joint, tracks, basis)))


def deep_cut_slots(cap: int) -> int:
    return ceil(cap / 3)


def fair_shares(voices: Collection[Voice], cap: int) -> dict[Voice, int]:
    """The slots that each source may fill before any takes more.

    A narrow source gives higher scores than a wide one, and would otherwise take them all.
    """
    broad = sum(voice.lane == "broad" for voice in voices)
    return {voice: ceil(cap / broad) if voice.lane == "broad" else max(1, cap // 4) for voice in voices}


def pick(qualified: Sequence[Qualified], cap: int, allows: Allows) -> list[Qualified]:
    """The best first. A lane with nothing that qualifies stays empty, and zero is a result."""
    ranked = _ranked(qualified)
    chosen: list[Qualified] = []
    # With one slot there is nothing to share out.
    for lane in ("focused", "broad") if cap > 1 else ():
        suited = [one for one in ranked if one.standing.lanes[0] == lane]
        suited += [one for one in ranked if lane in one.standing.lanes[1:]]
        if best := next((one for one in suited if _fits(one, chosen, cap, allows)), None):
            chosen.append(best)
    shares = fair_shares({one.standing.voice for one in ranked}, cap)
    for limits in (shares, dict.fromkeys(shares, cap)):
        for one in ranked:
            taken = sum(other.standing.voice == one.standing.voice for other in chosen)
            if taken < limits[one.standing.voice] and _fits(one, chosen, cap, allows):
                chosen.append(one)
    return sorted(chosen, key=ranked.index)


def team_draft(
    teams: Mapping[Arm, Sequence[Qualified]], cap: int, allows: Allows, coin: Random
) -> list[tuple[Arm, Qualified]]:
    """Policies take turns at their best pick left, a coin deciding who starts each round.

    The result is shuffled, so that a position says nothing of its policy.
    """
    drafted: list[tuple[Arm, Qualified]] = []
    while True:
        before = len(drafted)
        for arm in coin.sample(list(teams), len(teams)):
            chosen = [one for _, one in drafted]
            if best := next((one for one in teams[arm] if _fits(one, chosen, cap, allows)), None):
                drafted.append((arm, best))
        if len(drafted) == before:
            return coin.sample(drafted, len(drafted))


def _ranked(qualified: Sequence[Qualified]) -> list[Qualified]:
    """Band by band, each within 5% of its leader. Freshness only orders a band."""
    left = sorted(qualified, key=lambda one: (-one.standing.priority, one.track.uri))
    ranked: list[Qualified] = []
    while left:
        size = sum(one.standing.priority >= _BAND * left[0].standing.priority for one in left)
        ranked += sorted(left[:size], key=lambda one: not one.fresh)
        left = left[size:]
    return ranked


def _fits(one: Qualified, chosen: Sequence[Qualified], cap: int, allows: Allows) -> bool:
    deep_cuts = sum(other.standing.deep_cut for other in (*chosen, one))
    return (
        len(chosen) < cap
        and deep_cuts <= deep_cut_slots(cap)
        and not any(_artists(one) & _artists(other) for other in chosen)
        and allows([other.track for other in (*chosen, one)])
    )


def _artists(one: Qualified) -> set[str]:
    return {one.standing.key, *(fold_artist(artist.name) for artist in one.track.credits)}
