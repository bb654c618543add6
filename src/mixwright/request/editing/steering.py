"""Moving a playlist towards a mood or an example: the tracks that suit it least make room."""

from collections.abc import Sequence
from math import ceil

import numpy as np

from mixwright.music.columns import Floats
from mixwright.request.editing.draft import Draft
from mixwright.spec.model import Vibe
from mixwright.spec.rules import Rule
from mixwright.taste.examples import Example, resemblances
from mixwright.taste.genres import GenreMap
from mixwright.taste.score import score

ROOM = 0.4
"""The share of a playlist that a change of mood replaces."""
_SECOND_BEST = 0.5
_UNTOUCHED = 0.95
"""A track that keeps this much of its score is not what the listener wants less of."""


def suiting(vibe: Vibe, draft: Draft) -> Floats:
    """For each row of the library, from 0 to 1. Where there are only things to avoid, most rows get 1."""
    fit = score(vibe, draft.library, draft.now).values
    if vibe.tags or vibe.like or vibe.like_songs or vibe.features:
        return fit
    neutral = score(Vibe(), draft.library, draft.now).values
    kept: Floats = np.divide(fit, neutral, out=np.ones(len(fit)), where=neutral > 0)
    return np.where(kept < _UNTOUCHED, kept, 1)


def best_of_each_artist(leaning: Floats, vibe: Vibe, rules: Sequence[Rule], draft: Draft) -> Floats:
    """Two new tracks by one artist could not take two places side by side, so an artist's others fade."""
    is_open = draft.open(rules)
    ranked = np.argsort(-(score(vibe, draft.library, draft.now).values + leaning) * is_open, kind="stable")
    best = ranked[np.unique(draft.library.artists.first[ranked], return_index=True)[1]]
    faded = leaning * _SECOND_BEST
    faded[best] = leaning[best]
    return faded


def resembling(places: Sequence[int], draft: Draft) -> Floats:
    return _like([Example("", draft.copies([place]), True, {}) for place in places], draft)


def softly(leaning: Floats, draft: Draft) -> Floats:
    """Tracks like the playlist's own, but further the wanted way than most of those."""
    here = draft.copies(draft.order)
    if not here.any():
        return leaning
    alike = _like([Example("", here, True, {})], draft)
    return np.where(leaning >= np.median(leaning[here]), (leaning + alike) / 2, 0)


def _like(examples: Sequence[Example], draft: Draft) -> Floats:
    signals = resemblances(examples, GenreMap(draft.library))
    return np.asarray(np.max([np.zeros(len(draft.library)), *(each.values for each in signals)], axis=0))


def misfits(fit: Floats, draft: Draft, spared: Sequence[int]) -> list[int]:
    free = [place for place in draft.free if place not in spared and place in draft.rows]
    suits = {place: fit[draft.rows[place]] for place in free}
    worst = sorted(free, key=suits.__getitem__)[: ceil(ROOM * len(free))]
    return [place for place in worst if suits[place] < 1]
