"""Filling the library's gaps from open services."""

from collections.abc import Callable, Sequence
from datetime import timedelta
from typing import Literal

import numpy as np
from pydantic import BaseModel

from mixwright.app.enrich.pipeline import Answers, Pipeline, Step
from mixwright.app.enrich.steps import Identity, Plan
from mixwright.app.progress import Report, unreported
from mixwright.app.workspace import Workspace
from mixwright.errors import MixwrightError
from mixwright.music.library import Library
from mixwright.music.track import Track
from mixwright.services.listenbrainz import ListenBrainz
from mixwright.services.musicbrainz import MusicBrainz
from mixwright.services.reccobeats import ReccoBeats
from mixwright.store.answers import answers_of
from mixwright.store.records import put_answers

MISSES_LAST = timedelta(days=90)
DISCLOSURE = (
    "Asking ListenBrainz (artist names and titles), MusicBrainz (ISRCs) and ReccoBeats (Spotify track IDs). "
    "They will see which tracks you have."
)


class ServiceReport(BaseModel):
    name: str
    calls: int
    answered: int
    """Questions about a track that it answered in this run, misses included."""
    found: int
    problem: str | None


class Filled(BaseModel):
    """How many tracks had a fact before and after."""

    fact: str
    before: int
    after: int


class EnrichReport(BaseModel):
    status: Literal["ok"] = "ok"
    tracks: int
    calls: int
    services: list[ServiceReport]
    filled: list[Filled]
    notes: list[str]


def enrich(
    workspace: Workspace,
    report: Report = unreported,
    *,
    thorough: bool = False,
    announce: Callable[[str], None] | None = None,
) -> EnrichReport:
    """Ask only what has not been asked. A service that fails is noted, and the others go on.

    `announce` gets the names of the services before the first call. `thorough` lifts the fallbacks' limits.
    """
    library = workspace.library()
    if not len(library):
        raise MixwrightError("Your library is empty. Fill it first: mixwright import FILE, or mixwright sync")
    tracks = sorted(library.tracks(), key=_need, reverse=True)
    misses_since = int((workspace.now() - MISSES_LAST).timestamp())

    def stored(provider: str) -> Answers:
        with workspace.store.reading() as db:
            return answers_of(db, provider, misses_since)

    def save(provider: str, answers: Answers) -> None:
        with workspace.store.writing() as db:
            put_answers(db, provider, answers, workspace.now())

    settings = workspace.settings
    with ListenBrainz(settings) as listens, MusicBrainz(settings) as music, ReccoBeats(settings) as beats:
        identity = Identity(listens, music, stored)
        plan = Plan(identity, beats, stored)
        if not thorough:
            plan.ration(tracks)
        pipeline = Pipeline(plan.chains, save, report)
        pipeline.add(tracks)
        if announce and any(step.queue for step in plan.steps):
            announce(DISCLOSURE)
        pipeline.run()
    summary = _summarise(library, workspace.library(), plan.steps, pipeline)
    summary.notes += identity.notes
    return summary


def _need(track: Track) -> tuple[bool, bool, bool]:
    """The rationed look-ups go to the tracks that gain most."""
    return track.original_year is None, not track.genres, track.liked


def _summarise(before: Library, after: Library, steps: Sequence[Step], pipeline: Pipeline) -> EnrichReport:
    services = [
        ServiceReport(
            name=host.name,
            calls=host.calls,
            answered=sum(step.answered for step in steps if step.host is host),
            found=sum(step.found for step in steps if step.host is host),
            problem=pipeline.problems.get(host),
        )
        for host in dict.fromkeys(step.host for step in steps)
    ]
    notes = list(pipeline.problems.values())
    if notes and not any(service.answered for service in services):
        raise MixwrightError(f"Nothing was filled in. {' '.join(notes)}")
    if notes:
        notes.append("What arrived is kept. Run mixwright enrich again to carry on.")
    if deferred := sum(step.deferred for step in steps):
        notes.append(f"{deferred:,} slower look-ups were left out. To make them: mixwright enrich --thorough")
    had, has = _coverage(before), _coverage(after)
    return EnrichReport(
        tracks=len(after),
        calls=sum(service.calls for service in services),
        services=services,
        filled=[Filled(fact=fact, before=had[fact], after=has[fact]) for fact in has],
        notes=notes,
    )


def _coverage(library: Library) -> dict[str, int]:
    numbers = {"year": "original_year", "length": "duration_ms"} | {
        name: name for name in ("popularity", "tempo", "energy")
    }
    known = {fact: ~np.isnan(library.numbers[name]) for fact, name in numbers.items()}
    return {fact: int(mask.sum()) for fact, mask in {"genres": library.genres.sizes > 0, **known}.items()}
