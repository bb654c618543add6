"""The library's own names, found as people type them: run together, in part, by initials or misspelt.

Each look-up is one scan of a block of text, which costs less than building an index of 100,000 titles.
"""

import re
from functools import cached_property
from typing import NamedTuple

import numpy as np

from mixwright.music.columns import Labels
from mixwright.music.library import Library
from mixwright.music.names import fold, has_phrase
from mixwright.request.vocabulary import paired
from mixwright.request.words import is_common
from mixwright.taste.families import with_family
from mixwright.taste.lexicon import genre_family

SILENT = ("the", "and", "n")
"""Words that people leave out of a name, or spell in several ways."""
_ONE_SLIP_FROM, _TWO_SLIPS_FROM = 4, 10
_WELL_USED = 4
_PLENTY_SHARE = 0.25
_MOST_CANDIDATES = 50


class Entry(NamedTuple):
    name: str
    key: str
    tracks: int
    code: int


def squash(words: list[str]) -> str:
    return "".join(word for word in words if word not in SILENT)


class Index:
    """The names of one field. Every look-up lists the most used first."""

    def __init__(self, labels: Labels, codes: list[int] | None = None) -> None:
        self.labels = labels
        self._codes = codes
        self._parts: dict[str, Index] = {}

    @cached_property
    def _block(self) -> bytes:
        keys = self.labels.keys
        if self._codes is None:
            return b"\0" + keys.block
        return "".join(f"\0{keys[code]}" for code in self._codes).encode() + b"\0"

    @cached_property
    def _spaced(self) -> bytes:
        return self._block.replace(b"\0", b" \0 ").lstrip(b" ")

    @cached_property
    def _squashed(self) -> bytes:
        block = self._spaced
        for word in SILENT:
            block = block.replace(f" {word} ".encode(), b" ")
        return block.translate(None, b" ")

    def opening_with(self, word: str) -> "Index":
        """Only the names that start with this word, which are far fewer to prepare."""
        if word not in self._parts:
            codes = [*self._starting(word.encode()), *self._starting(f"the {word}".encode())]
            self._parts[word] = Index(self.labels, codes)
        return self._parts[word]

    def _starting(self, prefix: bytes) -> list[int]:
        keys = self.labels.keys
        letters, codes = np.frombuffer(keys.block, np.uint8), np.arange(len(keys))
        for offset, letter in enumerate(prefix):
            codes = codes[letters[keys.starts[codes] + offset] == letter]
        return list(codes.tolist())

    def starts_some(self, squashed: str) -> bool:
        return b"\0" + squashed.encode() in self._squashed

    def exact(self, squashed: str) -> list[Entry]:
        return self._found(self._squashed, b"\0" + squashed.encode() + b"\0") if squashed else []

    def containing(self, words: str) -> list[Entry]:
        return self._found(self._spaced, f" {words} ".encode())

    def abbreviated(self, words: str) -> list[Entry]:
        """The names whose start was typed: "led zep"."""
        return self._found(self._spaced, f"\0 {words}".encode())

    def by_nickname(self, word: str) -> list[Entry]:
        """A known nickname, initials ("rhcp"), or an initial and the start of a surname ("jlo")."""
        if word in paired("nicknames") or not (word.isascii() and word.isalpha() and 3 <= len(word) <= 5):
            return self.exact(paired("nicknames").get(word, ""))
        initials = b"\0 " + b"".join(letter.encode() + rb"\w* " for letter in word) + b"\0"
        initials += rb"|\x00 %b\w+ %b\w* \x00" % (word[0].encode(), word[1:].encode())
        return self._entries(
            [self._code(self._spaced, hit.start()) for hit in re.finditer(initials, self._spaced)]
        )

    def misspelt(self, squashed: str) -> list[Entry]:
        if len(squashed) < _ONE_SLIP_FROM:
            return []
        # Most requests have no slip in them, and this import takes as long as reading one.
        from rapidfuzz import distance, process

        slips = 1 + (len(squashed) >= _TWO_SLIPS_FROM)
        near = process.extract(
            squashed, self._squashed_keys, scorer=distance.OSA.distance, score_cutoff=slips
        )
        places = [place for _, off, place in near if off == near[0][1]]
        return self._entries(places if self._codes is None else [self._codes[place] for place in places])

    def misspelt_in_part(self, word: str) -> list[Entry]:
        """The well-used names that hold a word one slip away: "kendrik"."""
        from rapidfuzz import distance, process

        used = np.flatnonzero(self.labels.track_counts >= _WELL_USED).tolist()
        words = {part for code in used for part in self.labels.keys[code].split() if part[0] == word[0]}
        near = process.extractOne(word, sorted(words), scorer=distance.OSA.distance, score_cutoff=1)
        return (
            self.containing(near[0]) if near and len(word) > _ONE_SLIP_FROM and not is_common(near[0]) else []
        )

    @cached_property
    def _squashed_keys(self) -> list[str]:
        return self._squashed.decode().split("\0")[1:-1]

    def _found(self, block: bytes, needle: bytes) -> list[Entry]:
        codes: list[int] = []
        at = block.find(needle)
        while at >= 0 and len(codes) < _MOST_CANDIDATES:
            codes.append(self._code(block, at))
            at = block.find(needle, at + 1)
        return self._entries(codes)

    def _code(self, block: bytes, at: int) -> int:
        place = block.count(b"\0", 0, at + 1) - 1
        return place if self._codes is None else self._codes[place]

    def _entries(self, codes: list[int]) -> list[Entry]:
        labels = self.labels
        entries = [Entry(labels.names[c], labels.keys[c], int(labels.track_counts[c]), c) for c in set(codes)]
        return sorted(entries, key=lambda entry: (-entry.tracks, entry.name))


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

    def recorded(self, artist: Entry, field: str, entry: Entry) -> bool:
        """Whether the artist is on that song or album."""
        theirs = self.library.artists.having(self.library.artists.keys.find(artist.key))
        return bool(np.any(theirs & self.indexes[field].labels.having([entry.code])))

    def genre(self, phrase: str) -> tuple[str, ...]:
        """The genre alone where the library uses that word for it, and otherwise with its synonyms."""
        family = genre_family(phrase) or (phrase,)
        tracks = [sum(entry.tracks for entry in self.indexes["genre"].containing(name)) for name in family]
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


def resolve(field: str, name: str, library: Library) -> tuple[str, ...]:
    """The library's spelling of a typed artist, title, album, playlist or genre; nothing if it has none."""
    catalogue, words = Catalogue(library), fold(name)
    index, squashed = catalogue.indexes[field], squash(words.split())
    if field == "genre":
        return tuple(genre for genre in catalogue.genre(words) if index.containing(genre))
    entries = index.exact(squashed) or index.misspelt(squashed)
    if field == "artist" and not entries:
        entries = index.by_nickname(squashed) or index.containing(words)
    return tuple(entry.name for entry in sorted(entries, key=lambda entry: entry.key != words)[:1])
