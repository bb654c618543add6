"""What the lexicon knows of particular songs and artists: which are known for a mood or a place."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple, TypeVar

import numpy as np

from mixwright.music.columns import Ints
from mixwright.taste.genres import GenreMap
from mixwright.taste.lexicon import Entry, staples
from mixwright.taste.signal import Signal

N = TypeVar("N", int, Ints)

_TITLE_WORDS = 3
_SIEVE = 1 << 16
_BY_ASSOCIATION, _MOST_BY_ASSOCIATION = 0.15, 0.45


class Staples(NamedTuple):
    songs: dict[int, str]
    """Rows, each with the name of a list that has it."""
    artists: list[int]
    """The lead artist of each listed song, whether or not the library has the song."""


def staple_signal(moods: Mapping[Entry, float], genres: GenreMap, weight: float) -> Iterator[Signal]:
    """A staple's artist earns a little for their other songs too."""
    shares = {mood: share for mood, share in moods.items() if mood.field("staples")}
    if not shares:
        return
    total = np.zeros(len(genres.library))
    lists: dict[int, str] = {}
    for mood in sorted(shares, key=shares.__getitem__):
        found = staple_rows(mood.listed("staples"), genres)
        counts = np.bincount(np.array(found.artists, np.int64), minlength=genres.credits.count)
        values = np.minimum(_BY_ASSOCIATION * counts, _MOST_BY_ASSOCIATION)[genres.credits.leads]
        values[list(found.songs)] = 1
        total += shares[mood] / sum(shares.values()) * values
        lists |= found.songs
    weight *= max(shares.values())
    yield Signal(total, weight, lambda row: f"a well-known {lists[row]} song" if row in lists else "")


def staple_rows(lists: Sequence[str], genres: GenreMap) -> Staples:
    songs = {
        (code, title): name
        for name in reversed(lists)
        for artist, titles in staples(name).items()
        if (code := genres.artist_by_key.get(artist)) is not None
        for title in titles.split(", ")
    }
    titles, keys = genres.library.titles, genres.library.titles.keys
    # A sieve on the artist and the title's first two letters leaves few titles to compare.
    sieve = np.zeros(_SIEVE, bool)
    sieve[[_slot(code, int.from_bytes(title.encode()[:2], "little")) for code, title in songs]] = True
    pairs = np.ndarray(len(keys.block), "<u2", keys.block + b"\0", strides=(1,))
    leads = genres.credits.leads[titles.rows]
    near = np.flatnonzero(sieve[_slot(leads, pairs[keys.starts[titles.values]].astype(np.int64))])
    labels = zip(*(column[near].tolist() for column in (titles.rows, leads, titles.values)), strict=True)
    named = ((row, (lead, " ".join(keys[code].split()[:_TITLE_WORDS]))) for row, lead, code in labels)
    return Staples({row: songs[song] for row, song in named if song in songs}, [code for code, _ in songs])


def artist_signal(entries: Mapping[Entry, float], genres: GenreMap, weight: float) -> Iterator[Signal]:
    ordered = sorted(entries, key=entries.__getitem__)
    found = genres.known_for(ordered)
    known_for = {code: ordered[place] for code, place in zip(*map(np.ndarray.tolist, found), strict=True)}
    if not known_for:
        return
    shares, leads = np.zeros(genres.credits.count), genres.credits.leads
    top = max(entries.values())
    shares[list(known_for)] = [entries[entry] / top for entry in known_for.values()]

    def why(row: int) -> str:
        entry = known_for.get(leads[row])
        return f'a go-to artist for "{entry.source("artists").names[0]}"' if entry else ""

    yield Signal(shares[leads], weight * top, why)


def _slot(artist: N, letters: N) -> N:
    return (artist * 40_503 + letters) & (_SIEVE - 1)
