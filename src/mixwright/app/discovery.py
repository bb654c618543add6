"""New songs for `make`, by the same evidence, gate and resolution as a mix."""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil
from typing import NamedTuple

import numpy as np

from mixwright.app.mix.listener import add_ratings
from mixwright.app.mix.search import Quest, Search, model_entries
from mixwright.app.mix.worlds import open_world
from mixwright.app.prefer import standing_rules
from mixwright.app.workspace import Workspace
from mixwright.assemble.defaults import NEW_SHARE, PER_ARTIST, SIZE, asks_for_new, is_size
from mixwright.assemble.pool import OUT_OF_REACH
from mixwright.errors import MixwrightError
from mixwright.llm.meter import Meter
from mixwright.mix.definition import Policy
from mixwright.mix.gate import Qualified
from mixwright.mix.known import Known
from mixwright.mix.pick import deep_cut_slots
from mixwright.mix.profile import SourceTracks, build_profile
from mixwright.mix.world import World
from mixwright.music.library import Library
from mixwright.music.names import fold, fold_artist
from mixwright.music.track import Artist, Track
from mixwright.services.spotify.errors import LoginNeeded
from mixwright.spec.filters import Is, leaves
from mixwright.spec.matching import Basis, artist_codes, match, settle
from mixwright.spec.model import Spec, Vibe
from mixwright.spec.rules import Only, Quota
from mixwright.spec.wording import counted
from mixwright.store.verdicts import all_ratings
from mixwright.taste.score import score

MOST_NEW_TRACKS = 150
_SEED_TRACKS = 150
_SECONDS_A_TRACK = 200
_LIST_CALLS = 20
_CALLS_A_TRACK = 4


class Discovery(NamedTuple):
    library: Library
    """The pool, with the new tracks that passed the gate."""
    evidence: dict[str, tuple[float, str]]
    """Each new track's score and `why`, by URI."""
    notes: tuple[str, ...]


def discover(workspace: Workspace, words: str, spec: Spec, library: Library, meter: Meter) -> Discovery:
    try:
        return _discover(workspace, words, spec, library, meter)
    except LoginNeeded as error:
        raise LoginNeeded(
            f'This asks for songs outside your library (for recent ones in it, say "new releases"). {error}'
        ) from error


def _discover(workspace: Workspace, words: str, spec: Spec, library: Library, meter: Meter) -> Discovery:
    rules = [rule for rule in (*spec.rules, *standing_rules(workspace)) if isinstance(rule, Only)]
    basis, needed = settle(rules, library, workspace.now()), _needed(spec)
    # Spare tracks leave the solver room for the other rules, and `refine` something to swap in.
    wanted = min(ceil(1.3 * needed) + 3, MOST_NEW_TRACKS)
    known = Known(library, whole_library=True)
    with workspace.store.reading() as db:
        ratings = all_ratings(db)
    add_ratings(known, ratings)
    entries, notes = model_entries(workspace, words, meter, wanted)
    with open_world(workspace) as world:
        named = _named_artists(spec, library)
        seeds = (
            _exemplars(world, named, library) if named else _from_library(spec.vibe, rules, library, basis)
        )
        dislikes = [rating for rating in ratings if rating.verdict == "dislike"]
        quest = Quest(
            profile=build_profile([seeds], ratings=dislikes),
            policies=[Policy()],
            known=known,
            rules=rules,
            basis=basis,
            calls=2 * _LIST_CALLS + _CALLS_A_TRACK * wanted + len(entries.candidates),
            list_calls=_LIST_CALLS,
            with_features=bool(spec.vibe.features or spec.vibe.tags or spec.arc),
        )
        deep_cuts = 0 if named else deep_cut_slots(needed)
        search = Search(workspace, world, quest, entries.candidates)
        found = _gather(search, wanted, deep_cuts, bool(_required_artists(spec)))
    if len(found) < needed and (outages := search.memory.outages):
        raise MixwrightError(f"Only {counted(len(found), 'new song')} could be found. {outages[0]}")
    asked = "the fictional catalogue" if workspace.fictional else "ListenBrainz and Spotify"
    notes += [
        f"Asked {asked} for new songs: {len(found)} of {counted(len(search.vetted), 'candidate')} qualified.",
        *search.memory.outages,
    ]
    if len(found) < needed:
        notes.append("Other new songs may exist: this is all that the search found near your taste.")
    if needed > MOST_NEW_TRACKS:
        notes.append(f"One run looks for at most {MOST_NEW_TRACKS} new songs.")
    pool = sorted([*library.tracks(), *(one.track for one in found)], key=lambda track: track.uri)
    evidence = {one.track.uri: (one.standing.score, one.why) for one in found}
    return Discovery(Library(pool, library.history), evidence, tuple(notes))


def _gather(search: Search, wanted: int, deep_cuts: int, required: bool) -> list[Qualified]:
    """One song for each artist while there are artists left, then a second, and so on.

    "Like X" asks for other artists than X, and "by X" for X however many that makes.
    """
    (appraisal,) = search.appraisals
    songs_each = 1
    while not search.spent and songs_each <= (wanted if required else PER_ARTIST):
        found = search.qualified(appraisal)
        if len(found) >= wanted:
            break
        room = wanted if required else deep_cuts
        room -= sum(one.standing.deep_cut for one in found)
        waiting = search.waiting(appraisal, songs_each)
        own = [one for one in waiting if one.deep_cut][: max(room, 0)]
        turn = [one for one in waiting if one in own or not (one.deep_cut or required)]
        search.try_artists(turn[: wanted - len(found)])
        songs_each += not turn
    return search.qualified(appraisal)


def _needed(spec: Spec) -> int:
    """About how many new tracks the playlist will hold."""
    quotas = [rule for rule in spec.rules if isinstance(rule, Quota) and rule.unit != "all"]
    size = max((_tracks(rule, 0) for rule in quotas if is_size(rule)), default=SIZE)
    of_new = [_tracks(rule, size) for rule in quotas if rule.filter and asks_for_new(rule)]
    mostly_own = spec.source == "adjacent" and not any(map(asks_for_new, spec.rules))
    return max(of_new, default=ceil(NEW_SHARE * size) if mostly_own else size)


def _tracks(quota: Quota, size: int) -> int:
    figure = min(quota.aim or quota.min or quota.max or 0, OUT_OF_REACH)
    return ceil(figure * {"share": size, "seconds": 1 / _SECONDS_A_TRACK}.get(quota.unit, 1))


def _required_artists(spec: Spec) -> list[str]:
    uses = (use for rule in spec.rules if isinstance(rule, Only) for use in leaves(rule.filter))
    wanted = (leaf for leaf, is_on in uses if is_on and isinstance(leaf, Is))
    return [name for leaf in wanted if leaf.field in ("artist", "lead_artist") for name in leaf.values]


def _named_artists(spec: Spec, library: Library) -> list[str]:
    titles = [code for title in spec.vibe.like_songs for code in library.titles.keys.find(fold(title))]
    songs = library.tracks(np.flatnonzero(library.titles.having(titles)))
    return list(
        dict.fromkeys([*spec.vibe.like, *(song.artists[0].name for song in songs), *_required_artists(spec)])
    )


def _exemplars(world: World, names: Sequence[str], library: Library) -> SourceTracks:
    """Two songs for each, so that they weigh alike. An artist need not be in the library."""
    tracks: list[Track] = []
    for name in names:
        own = library.tracks(np.flatnonzero(library.artists.having(artist_codes([name], library)))[:20])
        songs = sorted(own or world.account.search(name), key=lambda track: len(track.artists))
        if not songs:
            raise MixwrightError(f"No artist '{name}' is in your library or on Spotify. Check the spelling.")
        tracks += [replace(song, artists=(_credit(song, name),)) for song in songs[:2]]
    return SourceTracks("your request", "broad", "live", tracks)


def _credit(track: Track, name: str) -> Artist:
    return next((one for one in track.credits if fold_artist(one.name) == fold_artist(name)), Artist(name))


def _from_library(vibe: Vibe, rules: Sequence[Only], library: Library, basis: Basis) -> SourceTracks:
    """The listener's own tracks that best answer the request."""
    if not len(library):
        raise MixwrightError(
            'There is nothing to go on. Name an artist ("10 new songs like X"), or fill the library with '
            "`mixwright import` or `mixwright sync`."
        )
    suited = np.ones(len(library), bool)
    for rule in rules:
        if not asks_for_new(rule):
            narrower = suited & match(rule.filter, library, basis).yes
            suited = narrower if narrower.any() else suited
    rows = np.flatnonzero(suited)
    if vibe.tags or vibe.features:
        fit = score(vibe, library, basis.now).values[rows]
        rows = rows[np.argsort(-fit, kind="stable")][: min(_SEED_TRACKS, ceil(len(rows) / 4))]
    return SourceTracks("your library", "broad", "live", library.tracks(rows))
