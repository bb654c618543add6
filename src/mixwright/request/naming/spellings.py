"""The library's names that a span of the request spells in full, however it is spaced."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from mixwright.request.catalogue import Catalogue, Entry
from mixwright.request.naming.cues import Cues
from mixwright.request.naming.likeness import SILENT, is_odd, plain
from mixwright.request.tokens import Item
from mixwright.request.words import is_common, is_grammar

WORKS = ("title", "album")
_LONGEST_NAME = 16
_STRAY = 8
_LONGEST_MISSPELT, _SHORTEST_MISSPELT = 3, 6
"""In words, and in letters."""


class Candidate(NamedTuple):
    field: str
    start: int
    end: int
    entry: Entry
    match: str
    """How it was typed: exact, respelt, nickname, initials, part, loose, slip or sound."""
    rival: Entry | None = None
    also: tuple[str, ...] = ()
    """Less likely readings, which a ban covers too."""

    @property
    def is_guess(self) -> bool:
        return self.match not in ("exact", "respelt")

    @property
    def size(self) -> int:
        return self.end - self.start

    def lies_in(self, other: "Candidate") -> bool:
        return other.start <= self.start and self.end <= other.end and self.size < other.size

    def overlaps(self, other: "Candidate") -> bool:
        return self.start < other.end and other.start < self.end


class Span(NamedTuple):
    start: int
    end: int
    words: tuple[str, ...]


class Spellings:
    def __init__(self, words: str, tokens: list[Item], cues: Cues, catalogue: Catalogue) -> None:
        self._words, self._tokens, self._cues, self._catalogue = words, tokens, cues, catalogue
        self.holding = cache(catalogue.indexes["artist"].containing)
        self.starts = [at for at, token in enumerate(tokens) if token.typed not in ("", "the")]

    def exact(self, field: str) -> list[Candidate]:
        starts = self.starts if len(self._catalogue.indexes[field].labels.keys) else []
        return [name for at in starts for name in self._exact(field, at)]

    def misspelt_playlists(self) -> Iterator[Candidate]:
        """They are few, so each span that is odd or is called a playlist is held against them all."""
        starts = self.starts if len(self._catalogue.indexes["playlist"].labels.keys) else []
        for span in (span for at in starts for span in self.spans(at, _LONGEST_MISSPELT)):
            for entry in self._playlists_near(span)[:1]:
                yield Candidate("playlist", span.start, span.end, entry, "slip")

    def _playlists_near(self, span: Span) -> list[Entry]:
        index, squashed = self._catalogue.indexes["playlist"], "".join(span.words)
        is_labelled = self._cues.ends("playlist|list", span.end) or (
            self._cues.ends("one END", span.end) and self._cues.follows("the|my", span.start)
        )
        is_odd_one = len(squashed) >= _SHORTEST_MISSPELT and any(map(is_odd, span.words))
        if not (is_labelled or is_odd_one) or index.exact(squashed):
            return []
        near = [entry for entry in index.misspelt(squashed) if len(entry.key.split()) == len(span.words)]
        # "My BBQ playlist" is "BBQ 2025", if there is no other year's.
        dated = index.containing(" ".join(span.words)) if is_labelled else []
        is_undated = len(dated) == 1 and tuple(dated[0].key.rstrip("0123456789").split()) == span.words
        return near or (dated if is_undated else [])

    def spans(self, at: int, longest: int) -> Iterator[Span]:
        words: tuple[str, ...] = ()
        for end in range(at + 1, min(at + longest + 1, len(self._tokens))):
            token = self._tokens[end - 1]
            if token.shape == "quote" and end > at + 1:
                return
            words += tuple(token.typed.split())
            if token.typed and token.typed not in SILENT:
                yield Span(at, end, words)
            if token.shape == "quote":
                return

    def _exact(self, field: str, at: int) -> Iterator[Candidate]:
        index, openings, taken = self._catalogue.indexes[field], [""], 0
        for span in self.spans(at, _LONGEST_NAME):
            for word in span.words[taken:-1]:
                openings = index.extended(openings, word)
            owners = index.extended(openings, span.words[-1][:-1]) if self._is_possessive(span) else []
            openings, taken = index.extended(openings, span.words[-1]), len(span.words)
            entries = index.exact(*openings, *owners)
            if entries := [
                entry
                for entry in self.with_its_marks(entries, span)
                if not _is_run_together(span.words, entry)
            ]:
                yield self._spelt(field, span, entries)
            if not openings:
                return

    def _spelt(self, field: str, span: Span, entries: list[Entry]) -> Candidate:
        # "HER" spells H.E.R., but "her" only sounds like it.
        letters = list("".join(span.words)) if self._cues.typed(span.start, span.end).isupper() else []
        typed = (plain(span.words), plain(self.bare(span)), self._cues.words(span.start, span.end), letters)
        same = [entry for entry in entries if plain(entry.key.split()) in typed]
        article = "the " * (self._tokens[span.start - 1].text == "the")
        entry = min(same or entries, key=lambda entry: entry.key != article + " ".join(span.words))
        end = self._past_stop(entry, span.end)
        return self.or_fuller(Candidate(field, span.start, end, entry, "exact" if same else "respelt"))

    def _is_possessive(self, span: Span) -> bool:
        last = self._tokens[span.end - 1]
        if len(last.typed) < 2 or not self._words.endswith(("'s", "’s", "'S", "’S"), last.start, last.end):
            return False
        return len(span.words) > 1 or not is_grammar(last.typed[:-1])

    def bare(self, span: Span) -> tuple[str, ...]:
        """The words without a possessive ending."""
        return (*span.words[:-1], span.words[-1][:-1]) if self._is_possessive(span) else span.words

    def with_its_marks(self, entries: list[Entry], span: Span) -> list[Entry]:
        """Punctuation and "and" are crossed only where the name has them."""
        tokens = self._tokens[span.start : span.end] if entries else []
        marks = [self._words[token.start : token.end] for token in tokens if not token.typed]
        has_and = "and" in span.words
        is_wordy = bool(marks) and len(span.words) > 2 and "".join(span.words).isalpha()
        is_titled = is_wordy and self._cues.is_capitalised(span.start, span.end)
        return [
            entry
            for entry in entries
            if all(_may_hold(entry, mark, is_titled) for mark in marks)
            and (not has_and or "+" in entry.name or not {"and", "n"}.isdisjoint(entry.key.split()))
        ]

    def _past_stop(self, entry: Entry, end: int) -> int:
        """The last stop of "H.E.R." is part of the name, unless a new sentence follows it."""
        stop = self._tokens[end]
        mark = self._words[stop.start : stop.end]
        is_own = stop.text in (".", ")") and bool(mark) and entry.name.endswith(mark)
        opens_sentence = mark != ")" and self._words[stop.end :].lstrip()[:1].isupper()
        return end + (is_own and end < len(self._tokens) - 1 and not opens_sentence)

    def or_fuller(self, name: Candidate) -> Candidate:
        """A stray credit "Kanye" must not hide Kanye West."""
        entry = name.entry
        if name.field != "artist" or entry.tracks >= _STRAY or all(map(is_common, entry.key.split())):
            return name
        fuller = next(iter(self.holding(entry.key)), entry)
        if fuller.tracks < _STRAY * entry.tracks or (" and " in fuller.key and " and the " not in fuller.key):
            return name
        return name._replace(entry=fuller, match="part", also=(entry.name,))


def _may_hold(entry: Entry, mark: str, is_titled: bool) -> bool:
    """Copies of one title differ in their commas and dashes."""
    is_a_pause = mark in (",", "-") and (is_titled or "," in entry.name or " - " in entry.name)
    return mark in entry.name or is_a_pause or (mark == "+" and " and " in entry.key)


def _is_run_together(words: Sequence[str], entry: Entry) -> bool:
    """Small words do not spell a name that is spaced otherwise: "no name" is not Noname."""
    is_small = (
        len(words) > 1 and "".join(words).isalpha() and is_grammar(words[0]) and all(map(is_common, words))
    )
    return is_small and len(plain(words)) != len(plain(entry.key.split()))
