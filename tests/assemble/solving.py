"""Plan and assemble as `make` does, with every result put before the validator."""

import random
from dataclasses import dataclass

import numpy as np

from mixwright.assemble.defaults import plan
from mixwright.assemble.playlist import Assembled, assemble
from mixwright.spec.filters import Is
from mixwright.spec.matching import settle
from mixwright.spec.model import Spec
from mixwright.spec.rules import Quota
from mixwright.spec.validator import validate, violations
from tests.builders import NOW, track


@dataclass
class Made:
    tracks: list
    notes: str
    defaults: tuple

    @property
    def titles(self):
        return [track.title for track in self.tracks]

    @property
    def seconds(self):
        return sum(track.duration_ms for track in self.tracks) / 1000

    def by(self, artist):
        return sum(any(credit.name == artist for credit in track.credits) for track in self.tracks)


def solve(library, *rules, spec=None, fit=None, seed=1, keep=(), standing=(), now=NOW, **fields):
    """`fit` is a function of a track. The result is Made, Infeasible or Undecided."""
    spec = spec or Spec(rules=rules, **fields)
    basis = settle((*spec.rules, *standing), library, now)
    planned = plan(spec, standing, library, basis)
    fits = np.array([fit(track) for track in library.tracks()], float) if fit else np.full(len(library), 0.5)
    kept = [library.row_by_uri[track.uri] for track in keep]
    outcome = assemble(spec, planned, library, fits, basis, seed, kept)
    if not isinstance(outcome, Assembled):
        return outcome
    tracks = library.tracks(outcome.rows)
    binding = [*(rule for rule in planned if rule.origin != "default"), *outcome.defaults]
    assert violations(validate(binding, tracks, basis)) == []
    assert len(set(outcome.rows)) == len(tracks) > 0
    return Made(tracks, " ".join(outcome.notes), outcome.defaults)


def crowd(size, artists=None, **facts):
    """Ordinary songs, dealt out in turn to so many artists."""
    draw = random.Random(size)
    return [
        track(
            f"Song {number}",
            f"Artist {number % (artists or size)}",
            seconds=draw.randint(140, 320),
            year=draw.randint(1970, 2020),
            tempo=draw.uniform(70, 170),
            energy=draw.random(),
            key=draw.randrange(12),
            mode=draw.randrange(2),
            **facts,
        )
        for number in range(size)
    ]


def count(size):
    return Quota(min=size, max=size)


def by(*artists):
    return Is(field="artist", values=artists)
