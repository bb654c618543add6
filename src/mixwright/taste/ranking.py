"""Weighing the evidence for a vibe, and against it, into one score."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from functools import partial

import numpy as np

from mixwright.music.columns import Floats
from mixwright.music.library import Library
from mixwright.music.names import fold
from mixwright.spec.model import Vibe
from mixwright.taste.avoiding import unavoided, unspoilt
from mixwright.taste.examples import artist_example, like_any, resemblances, song_example
from mixwright.taste.genres import GenreMap
from mixwright.taste.likeness import best_rows, same_people
from mixwright.taste.listener import taste_signal, welcome
from mixwright.taste.notes import data_notes, shortfall_notes, word_notes
from mixwright.taste.signal import Fit, Signal, blend, filled, no_reason
from mixwright.taste.strands import even_out, strands_of
from mixwright.taste.suiting import suiting_signals
from mixwright.taste.wishes import Wishes, sort_phrases

# Beside the vibe's own evidence, which weighs 1.
_TASTE = 0.12
_POPULARITY, _POPULARITY_FOR_A_MOOD = 0.1, 0.2
_FEEDBACK = 0.05

_WITHOUT_ESSENTIALS = 0.3
"""The share of its score that a track keeps when it is in none of the genres asked for, say."""
_ENOUGH = 0.6
_CLASHING, _PASSABLE = 0.3, 0.65
_WITH_A_CLASH = 0.6
"""The same where its sound clashes with the mood."""

_EXAMPLES, _EXAMPLES_BESIDE_A_GENRE = 2.0, 1.0
_BEST_MATCHES = 15
_BY_TASTE = "With no known mood or genre to go by, tracks are ranked by your own taste."


def rank(vibe: Vibe, banned: Sequence[str], library: Library, now: datetime) -> Fit:
    genres = GenreMap(library)
    taste = taste_signal(genres.credits, now)
    wanted, unwanted = sort_phrases(vibe.tags, genres), sort_phrases(vibe.avoid, genres)
    wanted.features.update(vibe.features.items())
    wanted.reconcile_moods()
    liked = [artist_example(name, library) for name in vibe.like]
    liked += [song_example(title, library) for title in vibe.like_songs]
    unliked = [artist_example(name, library) for name in vibe.unlike]

    alike = resemblances(liked, genres)
    wanted.has_examples = bool(alike)
    evidence = suiting_signals(wanted, genres)
    if alike:
        evidence.insert(0, like_any(alike, _EXAMPLES_BESIDE_A_GENRE if wanted.genres else _EXAMPLES))
    unwanted.genres |= dict.fromkeys(map(fold, banned), 1.0)
    kept = welcome(library) * unspoilt(wanted, genres)
    kept *= unavoided(unwanted, [example.tracks for example in unliked], genres)
    notes = [*word_notes(wanted, unwanted, [*liked, *unliked]), *data_notes(wanted, library)]
    if evidence and (wanted.is_known or alike):
        values = _ranked(evidence, [taste._replace(weight=_TASTE), *_fame(wanted, library)], kept, genres)
        values = even_out(values, strands_of(wanted, alike, genres), library, wanted.is_hybrid)
    else:
        values = blend([*evidence, taste._replace(weight=0.5)]) * kept
        notes += [_BY_TASTE] if vibe.tags or liked else []
    shortfall = partial(shortfall_notes, wanted, liked, evidence, genres)
    return Fit(values.clip(0, 1), tuple(notes), evidence, taste, shortfall)


def _ranked(evidence: Sequence[Signal], priors: Sequence[Signal], kept: Floats, genres: GenreMap) -> Floats:
    """The `priors`, and ties to the artists of the best matches, settle what the evidence leaves close."""
    suits = blend(evidence)
    if essentials := [signal for signal in evidence if signal.is_essential]:
        suits *= np.interp(blend(essentials), (0, _ENOUGH), (_WITHOUT_ESSENTIALS, 1))
    for strict in (signal for signal in evidence if signal.is_strict):
        suits *= np.interp(strict.values, (_CLASHING, _PASSABLE), (_WITH_A_CLASH, 1))
    signals = [Signal(suits, 1, no_reason), *priors]
    best = best_rows(blend(signals) * kept, genres.credits.leads, _BEST_MATCHES)
    return blend([*signals, same_people(best, genres.credits, _FEEDBACK)]) * kept


def _fame(wishes: Wishes, library: Library) -> Iterator[Signal]:
    """Many tracks suit a mood, and people reach for the ones that they know, unless they ask otherwise."""
    if "popularity" not in wishes.targets():
        weight = _POPULARITY_FOR_A_MOOD if wishes.moods and not wishes.has_style else _POPULARITY
        yield Signal(filled(library.numbers["popularity"], 40) / 100, weight, no_reason)
