"""Tracks that resemble some artists and songs."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

import numpy as np

from mixwright.music.columns import Mask
from mixwright.music.library import Library
from mixwright.music.names import fold, fold_artist
from mixwright.spec.matching import artist_codes
from mixwright.taste.families import with_relatives
from mixwright.taste.genres import Affinity, GenreMap
from mixwright.taste.lexicon import Entry, lexicon
from mixwright.taste.likeness import same_era, same_people, same_sound, shared_tags
from mixwright.taste.signal import Signal, blend

_MOST_APART = 4
_REPUTED_BESIDE_TAGS = 0.7
_TAGS, _ERA, _PEOPLE = 1.0, 0.25, 0.3
# Tags describe an artist, so a song is better told by its sound.
_SOUND_OF_AN_ARTIST, _SOUND_OF_A_SONG = 0.5, 1.5
_COMPANY_OF_AN_ARTIST, _COMPANY_OF_A_SONG = 1.0, 0.5
"""The share of what a track lacks that is made up, if its artist is on all of the example's lists."""
_SAME_KIND = 0.4
_CLOSE_IN_SOUND = 0.8


class Example(NamedTuple):
    name: str
    tracks: Mask
    is_song: bool
    known_for: Collection[Entry]
    """The lexicon's genres and moods that list the artist. They serve even for one not in the library."""

    @property
    def is_known(self) -> bool:
        return bool(self.known_for or self.tracks.any())


def artist_example(name: str, library: Library) -> Example:
    codes = artist_codes([name], library)
    credited = library.artists.having(codes)
    leading = (library.artists.first[:, None] == codes).any(axis=1)
    tracks = leading if leading.any() else credited
    return Example(name, tracks, False, _known_for(fold_artist(name)))


def song_example(title: str, library: Library) -> Example:
    tracks = library.titles.called(fold(title))
    if not len(rows := np.flatnonzero(tracks)):
        return Example(f'"{title}"', tracks, True, ())
    # Many songs share a title, and the best known is most likely the one meant.
    meant = rows[np.nan_to_num(library.numbers["popularity"][rows]).argmax()]
    lead = library.artists.first[meant]
    known_for = _known_for(library.artists.keys[lead]) if lead >= 0 else ()
    return Example(f'"{title}"', library.song == library.song[meant], True, known_for)


def resemblances(examples: Sequence[Example], genres: GenreMap) -> list[Signal]:
    """One signal for each known example. Past a few, the rest are taken together."""
    known = [example for example in examples if example.is_known]
    if len(known) > _MOST_APART:
        known[_MOST_APART - 1 :] = [_together(known[_MOST_APART - 1 :])]
    return [_resembling(example, genres) for example in known]


def like_any(each: Sequence[Signal], weight: float) -> Signal:
    stacked = np.array([signal.values for signal in each])
    values = 0.8 * stacked.max(axis=0) + 0.2 * stacked.mean(axis=0)
    return Signal(values, weight, lambda row: each[int(stacked[:, row].argmax())].why(row), is_essential=True)


def _together(examples: Sequence[Example]) -> Example:
    known_for = list(dict.fromkeys(entry for example in examples for entry in example.known_for))
    return Example(
        "the other examples", np.any([example.tracks for example in examples], axis=0), False, known_for
    )


def _known_for(artist: str) -> Sequence[Entry]:
    moods = (mood for mood in lexicon().moods if mood.source("artists") is mood and mood.field("sound"))
    return [entry for entry in (*lexicon().genres, *moods) if artist and f", {artist}," in entry.artist_line]


def _reputed_genres(example: Example) -> dict[str, float]:
    """Where an artist is known for a genre and for a narrower one, the narrower says more."""
    entries = [entry for entry in example.known_for if entry.kind == "genre"]
    broader = {name for entry in entries for name in entry.listed("under")}
    return {entry.names[0]: 0.6 if entry.names[0] in broader else 1.0 for entry in entries}


def _same_company(example: Example, genres: GenreMap) -> Signal:
    """Two pop singers are more alike if both are known for sad songs, or both for parties."""
    entries, leads = list(example.known_for), genres.credits.leads
    listed = genres.known_for(entries)
    shared = np.bincount(listed.artists, minlength=genres.credits.count) / max(len(entries), 2)

    def why(row: int) -> str:
        both = (entries[place] for place in listed.entries[listed.artists == leads[row]])
        return next((f'known for "{entry.names[0]}"' for entry in both if entry.kind == "mood"), "")

    return Signal(shared[leads], _COMPANY_OF_A_SONG if example.is_song else _COMPANY_OF_AN_ARTIST, why)


def _resembling(example: Example, genres: GenreMap) -> Signal:
    library, artists = genres.library, genres.library.artists
    rows = np.flatnonzero(example.tracks)
    tags, reputed = shared_tags(rows, library), genres.affinity(with_relatives(_reputed_genres(example)))
    tags = np.maximum(tags, reputed.tags * (_REPUTED_BESIDE_TAGS if tags.any() else 1))
    by_genre = genres.signal(Affinity(tags, reputed.entries), _TAGS)
    by_sound = list(same_sound(rows, library, _SOUND_OF_A_SONG if example.is_song else _SOUND_OF_AN_ARTIST))
    people = same_people(rows, genres.credits, _PEOPLE)
    company = _same_company(example, genres)
    signals = [by_genre, *by_sound, *same_era(rows, library, _ERA), people]
    theirs = set(artists.first[rows].tolist())

    def why(row: int) -> str:
        if example.tracks[row] and example.is_song:
            return "an example song"
        if not theirs.isdisjoint(artists.of(row).tolist()):
            return f"by the artist of {example.name}" if example.is_song else "by an example artist"
        shared = by_genre.why(row)
        if shared and (mood := company.why(row)):
            shared += f" and {mood}"
        if any(signal.values[row] >= _CLOSE_IN_SOUND for signal in by_sound):
            return f"{shared}{shared and ', '}close in sound to {example.name}"
        if shared:
            return f"{shared}, like {example.name}"
        return f"linked by shared credits to {example.name}" if people.values[row] else ""

    values = blend([signal for signal in signals if signal.values.any()] or signals)
    # Rap and metal may both be known for the gym, which does not make them alike.
    kinship = company.values * (by_genre.values / _SAME_KIND).clip(0, 1)
    return Signal(values + (1 - values) * company.weight * kinship, 1, why)
