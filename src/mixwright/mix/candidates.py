"""Proposals from anyone, and what is asked of one before any evidence is looked at."""

import json
from collections.abc import Sequence
from datetime import date
from typing import Annotated, Any, NamedTuple

from pydantic import BaseModel, ConfigDict, Field, StringConstraints, ValidationError

from mixwright.errors import MixwrightError, Refused
from mixwright.music.names import fold
from mixwright.record.audit import Fate, Proposer

MOST_CANDIDATES = 500
MOST_CANDIDATE_BYTES = 1_000_000
_FRESH_YEARS = 3
_SHAPE = '[{"artist": "...", "title": "...", "fit": "why it suits this listener"}, ...]'
# A statement made of these alone could be said of any song.
_VAGUE = frozenset(
    """a amazing an and awesome be because classic cool enjoy excellent fine fit fits for good great i is it
    its just like likes listener love match matches mix music n na nice none null ok okay one perfect playlist
    really similar song sounds strong taste tbd the their they this to track true very vibe vibes well will
    would yes you youll your""".split()
)

_Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=300)]
_Statement = Annotated[str, StringConstraints(max_length=2000)]


class Proposal(BaseModel):
    """One candidate as a file, an agent or a model gives it. Other keys are ignored."""

    model_config = ConfigDict(frozen=True, allow_inf_nan=False, defer_build=True)

    artist: _Name
    title: _Name
    uri: Annotated[str, StringConstraints(max_length=300)] | None = None
    lane: str | None = Field(default=None, description="Decides nothing: the evidence settles the lane.")
    fit: _Statement | None = Field(default=None, description="Specifically why it suits this listener.")
    release_year: int | None = Field(default=None, ge=1850, le=2200)
    rationale: _Statement | None = Field(default=None, description="Why an older song earns a place.")
    quality: float | None = Field(default=None, description="Recorded, and given no authority.")


class Candidate(NamedTuple):
    artist: str
    title: str
    proposer: Proposer
    uri: str | None = None
    fit: str | None = None
    rationale: str | None = None
    claimed_year: int | None = None
    claimed_quality: float | None = None
    # What follows comes from the open services, never from an outside proposer.
    artist_key: str | None = None
    first_year: int | None = None
    genres: tuple[str, ...] = ()

    def fate(self, **outcome: Any) -> Fate:
        named: dict[str, Any] = {"artist": self.artist, "title": self.title, "proposer": self.proposer}
        return Fate(**named, claimed_quality=self.claimed_quality, **outcome)


class Entries(NamedTuple):
    candidates: list[Candidate]
    malformed: list[Fate]


def parse_candidates(data: bytes) -> list[Any]:
    """The list in a candidates file, its entries still unchecked."""
    if len(data) > MOST_CANDIDATE_BYTES:
        raise Refused(f"The candidates are over {MOST_CANDIDATE_BYTES:,} bytes. Send a shorter list.")
    try:
        entries = json.loads(data)
    except (ValueError, RecursionError) as error:
        raise MixwrightError(
            f"The candidates are not valid JSON ({error}), so nothing was added. Send {_SHAPE}"
        ) from error
    if not isinstance(entries, list):
        raise MixwrightError(f"The candidates must be a JSON list, so nothing was added. Send {_SHAPE}")
    return entries


def check_entries(entries: Sequence[Any], proposer: Proposer) -> Entries:
    """A malformed entry is rejected with its reason, and the rest go on."""
    if len(entries) > MOST_CANDIDATES:
        raise Refused(
            f"There are {len(entries):,} candidates and the limit is {MOST_CANDIDATES}. Send fewer."
        )
    checked = Entries([], [])
    for number, entry in enumerate(entries, 1):
        try:
            one = Proposal.model_validate(entry)
        except ValidationError as error:
            checked.malformed.append(_malformed(number, entry, error, proposer))
        else:
            claims = one.uri or None, one.fit, one.rationale, one.release_year, one.quality
            checked.candidates.append(Candidate(one.artist, one.title, proposer, *claims))
    return checked


def fresh_years(today: date) -> range:
    return range(today.year - _FRESH_YEARS + 1, today.year + 1)


def is_specific(statement: str | None) -> bool:
    words = fold(statement or "").split()
    return any(len(word) > 1 and word not in _VAGUE and any(map(str.isalnum, word)) for word in words)


def _malformed(number: int, entry: Any, error: ValidationError, proposer: Proposer) -> Fate:
    problem = error.errors()[0]
    fault = f"{problem['loc'][0]}: {problem['msg']}" if problem["loc"] else "it is not an object of text"
    given = entry if isinstance(entry, dict) else {}
    artist, title = (
        name.encode(errors="replace").decode()[:80] if isinstance(name := given.get(key), str) else "?"
        for key in ("artist", "title")
    )
    reason = f"entry {number} is malformed ({fault})"
    return Candidate(artist, title, proposer).fate(outcome="rejected", reason=reason)
