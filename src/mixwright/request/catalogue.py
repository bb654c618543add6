"""The library's own names, found as people type them: run together, in part, by initials or misspelt.

The look-ups work on blocks of text, which costs less than building a dictionary of 100,000 titles.
"""

from collections import defaultdict
from collections.abc import Iterable
from functools import cache, cached_property, lru_cache, reduce
from typing import NamedTuple

import numpy as np

from mixwright.music.columns import Ints, Labels
from mixwright.music.library import Library
from mixwright.music.names import fold, has_phrase
from mixwright.request.naming.likeness import nearest, plain, sounds, ways_to_write
from mixwright.request.vocabulary import paired
from mixwright.request.words import is_common
from mixwright.taste.families import with_family
from mixwright.taste.lexicon import genre_family

_PLENTY_SHARE = 0.25
_MOST_ENTRIES = 30
_FAR_BETTER_KNOWN = 25
_FEW_SOUNDS = 4
_STOCKED, _MOST_STOCKED = 3, 500
"""Only the names with the most tracks are known by their initials or their sound."""


class Entry(NamedTuple):
    name: str
    key: str
    tracks: int
    code: int


class Index:
    """The names of one field. Every look-up lists the most used first."""

    def __init__(self, labels: Labels) -> None:
        self.labels, self._sorted = labels, labels.sorted_keys
        self.misspelt, self.beginning = cache(self._misspelt), cache(self._beginning)

    @cached_property
    def _spaced(self) -> bytes:
        return b" " + self.labels.keys.block.replace(b"\0", b" ")

    def extended(self, openings: Iterable[str], word: str) -> list[str]:
        """Those of the openings that some name continues with this word, however it writes it."""
        longer = dict.fromkeys(
            opening + way for opening in openings for way in ways_to_write(word, not opening)
        )
        return [opening for opening in longer if len(self._sorted.starting(opening))]

    def exact(self, *squashed: str) -> list[Entry]:
        return self._entries([code for key in squashed for code in self._sorted.starting(f"{key}\0")])

    def _beginning(self, squashed: str) -> list[Entry]:
        return self._entries(self._sorted.starting(squashed))

    def containing(self, words: str) -> list[Entry]:
        needle, places = f" {words} ".encode(errors="replace"), list[int]()
        while (at := self._spaced.find(needle, places[-1] + 1 if places else 0)) >= 0:
            places.append(at)
        codes = self.labels.keys.starts.searchsorted(places, "right") - 1
        return [entry for entry in self._entries(codes) if has_phrase(entry.key, words)] if places else []

    def nicknamed(self, word: str) -> list[Entry]:
        return self.exact(paired("nicknames")[word]) if word in paired("nicknames") else []

    def by_initials(self, word: str) -> list[Entry]:
        """ "rhcp", or an initial and the start of a surname: "jlo"."""
        entries = [entry for entry in self._stock if entry.key[0] in (word[0], "t")]
        return [entry for entry in entries if word in _initials(entry.key.split())] or [
            entry for entry in entries if _is_clipped(word, entry.key.split())
        ]

    def _misspelt(self, squashed: str) -> list[Entry]:
        """Names are too many to compare in full, so the first letter must be right."""
        codes, starts = self._sorted.starting(squashed[:1]), self._sorted.texts.starts
        sizes = starts[codes + 1] - starts[codes] - 1
        codes = codes[abs(sizes - len(squashed.encode(errors="replace"))) <= 2]
        return self.exact(*nearest(squashed, self._sorted.texts.at(codes)))

    def misspelt_in_part(self, word: str) -> list[Entry]:
        """The names that hold a word one slip away: "kendrik"."""
        words = {part for entry in self._stock for part in entry.key.split() if part[0] == word[0]}
        near = {part for part in nearest(word, words) if not is_common(part)}
        return [entry for entry in self._stock if not near.isdisjoint(entry.key.split())] if near else []

    def sounding(self, sound: str) -> list[Entry]:
        return self._by_sound.get(sound, [])

    def in_another_script(self, words: str) -> list[Entry]:
        """The names that sound so, in whole or by one word, where just one of the two is in Latin letters."""
        (sound,) = sounds([words])
        entries = [entry for entry in self._stock if entry.key.isascii() != words.isascii()]
        parts = len(sound) > _FEW_SOUNDS
        return [entry for entry in entries if sound in sounds([entry.key, *entry.key.split() * parts])]

    def on_tracks(self, rows: Ints) -> list[Entry]:
        codes = [code for row in rows[:_MOST_STOCKED].tolist() for code in self.labels.of(row).tolist()]
        return self._entries(codes, _MOST_STOCKED)

    @cached_property
    def _stock(self) -> list[Entry]:
        return self._entries(np.flatnonzero(self.labels.track_counts >= _STOCKED), _MOST_STOCKED)

    @cached_property
    def _by_sound(self) -> dict[str, list[Entry]]:
        found = defaultdict(list)
        for entry, sound in zip(self._stock, sounds([entry.key for entry in self._stock]), strict=False):
            found[sound].append(entry)
        return found

    def _entries(self, codes: list[int] | Ints, most: int = _MOST_ENTRIES) -> list[Entry]:
        if not len(codes):
            return []
        labels, distinct = self.labels, np.array(sorted(set(np.asarray(codes).tolist())))
        counts = labels.track_counts[distinct]
        top = np.argsort(-counts, kind="stable")[:most]
        found = zip(distinct[top].tolist(), counts[top].tolist(), strict=True)
        return [Entry(labels.names[code], labels.keys[code], count, code) for code, count in found]


def _initials(words: list[str]) -> list[str]:
    telling = [word for word in words if word not in ("of", "in", "a", "to")]
    return ["".join(word[0] for word in each) for each in (words, plain(words), plain(telling))]


def _is_clipped(typed: str, words: list[str]) -> bool:
    return len(words) == 2 and words[0][0] == typed[0] and words[1].startswith(typed[1:])


class Catalogue:
    def __init__(self, library: Library) -> None:
        self.library = library
        self.indexes = {
            "artist": Index(library.artists),
            "title": Index(library.titles),
            "album": Index(library.albums),
            "playlist": Index(library.playlists),
            "genre": Index(library.genres),
        }
        self._rows = cache(self._rows_with)
        self._row_set = cache(lambda field, entry: set(self._rows(field, entry).tolist()))

    def _rows_with(self, field: str, entry: Entry) -> Ints:
        labels = self.indexes[field].labels
        codes = labels.keys.find(entry.key) if field == "artist" else [entry.code]
        places = np.concatenate([np.flatnonzero(labels.values == code) for code in codes])
        return labels.starts.searchsorted(places, "right") - 1

    def recorded(self, artist: Entry, field: str, entry: Entry) -> bool:
        """Whether the artist is on that song or album."""
        return not self._row_set(field, entry).isdisjoint(self._row_set("artist", artist))

    def popularity(self, title: Entry) -> float:
        return float(np.nan_to_num(self.library.numbers["popularity"][self._rows("title", title)]).max())

    def best_known_for(self, title: Entry) -> str | None:
        """Of several artists with a song of this title, the one whose song is far the most popular."""
        artists, rows = self.library.artists, self._rows("title", title)
        popularity = np.nan_to_num(self.library.numbers["popularity"][rows])
        leads, top = artists.first[rows], popularity.argmax()
        others = popularity[leads != leads[top]]
        is_clear = len(others) and leads[top] >= 0 and popularity[top] - others.max() >= _FAR_BETTER_KNOWN
        return artists.names[leads[top]] if is_clear else None

    def works(self, artist: Entry, field: str) -> list[Entry]:
        return self.indexes[field].on_tracks(self._rows("artist", artist))

    def genre(self, phrase: str) -> tuple[str, ...]:
        """The genre alone where the library uses that word for it, and otherwise with its synonyms."""
        genres, singular = self.indexes["genre"], phrase.removesuffix("s")
        is_a_plural = singular in genre_family(phrase) and not genres.containing(phrase)
        family = genre_family(singular if is_a_plural else phrase) or (phrase,)
        tracks = [sum(entry.tracks for entry in genres.containing(name)) for name in family]
        return family[:1] if tracks[0] >= _PLENTY_SHARE * max(tracks) else family

    def genre_and_kin(self, phrase: str) -> tuple[str, ...]:
        """What a ban covers: the genre, and those of its synonyms and narrower kinds that the library has."""
        tags = f" {'  '.join(self.library.genres.keys.all)} "
        kin = [name for name in with_family({phrase: 1}) if f" {name} " in tags]
        names = list(dict.fromkeys([phrase, *kin]))
        return tuple(
            name
            for name in names
            if name == phrase or not any(other != name and has_phrase(name, other) for other in names)
        )


_catalogue_of = lru_cache(maxsize=1)(Catalogue)


def resolve(field: str, name: str, library: Library) -> tuple[str, ...]:
    """The library's spelling of a typed artist, title, album, playlist or genre; nothing if it has none."""
    catalogue, words = _catalogue_of(library), fold(name)
    index, squashed = catalogue.indexes[field], words.removeprefix("the ").replace(" ", "")
    if field == "genre":
        return tuple(genre for genre in catalogue.genre(words) if index.containing(genre))
    if not squashed:
        return ()
    entries = index.exact(*reduce(index.extended, words.split(), [""])) or index.misspelt(squashed)
    if field == "artist" and not entries:
        entries = index.nicknamed(squashed) or index.by_initials(squashed) or index.containing(words)
    return tuple(entry.name for entry in sorted(entries, key=lambda entry: entry.key != words)[:1])
