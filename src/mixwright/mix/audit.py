"""Accounting for every candidate."""

from collections import Counter
from collections.abc import Sequence

from mixwright.mix.appraisal import Appraisal
from mixwright.mix.gate import Qualified, Vetted
from mixwright.record.audit import Audit, Fate

_ORDER = ("selected", "qualified", "rejected")


def fates(
    vetted: Sequence[Vetted],
    qualified: Sequence[Qualified],
    chosen: Sequence[Qualified],
    by: Appraisal | None,
) -> list[Fate]:
    """With no appraisal to go `by`, as in a blind trial, nothing is told that differs between policies."""
    passed = {one.track.uri: one for one in qualified}
    selected = {one.track.uri for one in chosen}
    told = []
    for candidate, track, reason, _ in vetted:
        one = passed.get(track.uri) if track and not reason else None
        if one is None:
            fate = candidate.fate(outcome="rejected", reason=reason or "the policy does not take it")
        elif one.track.uri in selected:
            fate = candidate.fate(outcome="selected", reason=one.why)
        else:
            fate = candidate.fate(outcome="qualified", reason="it passed the gate, and others took the slots")
        details: dict[str, object] = {"uri": track and track.uri}
        if by is None:
            details["proposer"] = None
        elif candidate.artist_key:
            standing = by.of(candidate.artist_key)
            details |= {"score": round(standing.score, 4), "lane": next(iter(standing.lanes), None)}
        told.append(fate.model_copy(update=details))
    return told


def all_rejected(told: Sequence[Fate]) -> list[str]:
    """A note with the commonest reason, if no candidate qualified."""
    if not told or any(fate.outcome != "rejected" for fate in told):
        return []
    ((reason, count),) = Counter(fate.reason for fate in told).most_common(1)
    return [f"No candidate qualified. The commonest reason, for {count} of {len(told)}: {reason}."]


def tally(told: Sequence[Fate], down_weighted_plays: int, policy_version: int, calls: int) -> Audit:
    counts = Counter(fate.outcome for fate in told)
    everything_passed = bool(told) and not counts["rejected"]
    warning = (
        f"Everything passed the gate ({len(told)} of {len(told)}), so it turned nothing away today. "
        "That is no sign that the picks are good."
    )
    return Audit(
        entered=len(told),
        qualified=counts["selected"] + counts["qualified"],
        selected=counts["selected"],
        rejected=counts["rejected"],
        down_weighted_plays=down_weighted_plays,
        policy_version=policy_version,
        calls=calls,
        warnings=(warning,) if everything_passed else (),
        # The order in which they were found would tell whose turn it was.
        fates=tuple(
            sorted(told, key=lambda f: (_ORDER.index(f.outcome), -(f.score or 0), f.artist, f.title))
        ),
    )
