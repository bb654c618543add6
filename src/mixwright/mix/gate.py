"""What a candidate must pass. The same checks hold for every proposer, our own included."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from mixwright.mix.appraisal import Appraisal, Explainer, Standing
from mixwright.mix.candidates import Candidate, fresh_years, is_specific
from mixwright.mix.known import Known
from mixwright.music.library import Library
from mixwright.music.track import Track
from mixwright.spec.describe import describe
from mixwright.spec.matching import Basis, match
from mixwright.spec.rules import Cap, Only, Quota, Rule, Spacing

NO_FIT = "it has no specific statement of fit"


class Vetted(NamedTuple):
    """A candidate after every check but a policy's own gate. It has a track or a reason."""

    candidate: Candidate
    track: Track | None = None
    reason: str | None = None
    fresh: bool = False


class Qualified(NamedTuple):
    candidate: Candidate
    track: Track
    standing: Standing
    why: str
    fresh: bool


def suits_a_batch(rule: Rule) -> bool:
    """A day may add nothing, so only a rule that an empty list obeys can bind a mix."""
    if isinstance(rule, Quota):
        return rule.unit != "all" and not rule.min
    return isinstance(rule, Only | Cap | Spacing)


def fault_before_lookup(candidate: Candidate, appraisals: Sequence[Appraisal]) -> str | None:
    if not is_specific(candidate.fit):
        return NO_FIT
    standings = [appraisal.of(candidate.artist_key) for appraisal in appraisals if candidate.artist_key]
    if not any(standing.score for standing in standings):
        return "no independent evidence links this artist to your sources"
    if not any(standing.lanes for standing in standings):
        return "the evidence for this artist is below the gate"
    return None


def vet(candidate: Candidate, track: Track, known: Known, rules: Sequence[Rule], basis: Basis) -> Vetted:
    """`track` is what the candidate resolved to. A claimed year can make a song older, never fresher."""
    start = fresh_years(basis.now.date()).start
    years = [year for year in (track.original_year, candidate.claimed_year) if year]
    fresh = bool(track.original_year) and min(years) >= start
    reason = known.reason(track)
    if not reason and not (years or track.year_at_most):
        reason = "its year is unknown"
    if not reason and min(years, default=0) < start and not is_specific(candidate.rationale):
        reason = f"it is from before {start} and has no specific rationale"
    if not reason and (broken := _unproven_rule(track, rules, basis)):
        reason = f"it cannot be shown to obey '{describe(broken)}'"
    return Vetted(candidate, track, reason, fresh)


def qualify(vetted: Sequence[Vetted], appraisal: Appraisal, explainer: Explainer) -> list[Qualified]:
    """Only this marks a track as new, and the validator accepts no other track in a mix."""
    allowed = {"outside", *appraisal.policy.proposers}
    qualified = []
    for candidate, track, reason, fresh in vetted:
        if track and not reason and candidate.artist_key and candidate.proposer in allowed:
            standing = appraisal.of(candidate.artist_key)
            if standing.lanes:
                why = explainer.why(standing.key)
                qualified.append(Qualified(candidate, replace(track, new=True), standing, why, fresh))
    return qualified


def _unproven_rule(track: Track, rules: Sequence[Rule], basis: Basis) -> Rule | None:
    columns = Library([replace(track, new=True)])
    only = (rule for rule in rules if isinstance(rule, Only))
    return next((rule for rule in only if not match(rule.filter, columns, basis).yes[0]), None)
