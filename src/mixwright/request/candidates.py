"""Which of the library's names a span of the request may be, and whether to believe it."""

from collections.abc import Iterator
from functools import cache
from itertools import takewhile
from typing import NamedTuple

from mixwright.request.catalogue import SILENT, Catalogue, Entry, squash
from mixwright.request.cues import Cues
from mixwright.request.patterns import ends
from mixwright.request.tokens import WORD, Item
from mixwright.request.vocabulary import listed
from mixwright.request.words import is_common, is_filler, is_grammar
from mixwright.taste.lexicon import is_vibe

_LONGEST = {"artist": 8, "title": 16, "album": 16, "playlist": 10}
_LONGEST_GUESS = {"artist": 4, "title": 6, "album": 6, "playlist": 0}
_FEW, _MANY = 3, 8
"""Tracks that an artist must have for a weak cue, or none, to be enough."""
_CLEAR_LEAD = 3
_WANTS_A_SONG = {"pin", "song", "include", "ban", "after title"}
_WANTS_AN_ALBUM = {"album", "from", "only", "ban", "after album"}
_FIRM = {"by", "ban", "only", "pin", "after artist"}
_SPELT_OUT = {
    "bros": "brothers",
    "saint": "st",
    "mister": "mr",
    "doctor": "dr",
    "little": "lil",
    "twentyone": "21",
    "fifty": "50",
    "five": "5",
    "two": "2",
    "three": "3",
    "one": "1",
    "21": "twentyone",
}


class Candidate(NamedTuple):
    field: str
    start: int
    end: int
    entry: Entry
    is_guess: bool = False
    """It was typed in part or with a slip."""
    is_sure: bool = False
    """Its cue makes it a name even if it also spells a genre."""
    rival: Entry | None = None
    also: tuple[str, ...] = ()
    """Less likely readings, which a ban covers too."""


class Candidates:
    def __init__(self, words: str, tokens: list[Item], cues: Cues, catalogue: Catalogue) -> None:
        self.words = words
        self.tokens = tokens
        self.cues = cues
        self.catalogue = catalogue
        capitals = [
            words[token.start].isupper() for token in tokens if token.shape == WORD and is_grammar(token.text)
        ]
        self._case_tells = sum(capitals) <= len(capitals) / 2
        self.seen: set[str] = set()
        """The artists named so far, whom a first name alone can then stand for."""
        self._spelt = cache(self._spellings)

    def best(self, at: int) -> Candidate | None:
        """The longest name that starts here; of equals, the field that the cues ask for."""
        cues = self.cues.before(at)
        found = [name for name in self._spelt("artist", at) if self._is_artist(name)]
        again = [
            name
            for name in self._spelt("artist", at)
            if name.entry.name in self.seen and self.cues.ends_cleanly(name.end)
        ]
        if again and again[-1].end >= max((name.end for name in found), default=0) and cues:
            return again[-1]._replace(rival=None)
        if self._may_be_a_work(at, found):
            found += [
                name for field in ("title", "album") for name in self._spelt(field, at) if self._is_work(name)
            ]
        found += [name for name in self._spelt("playlist", at) if self._is_playlist(name)]

        def rank(name: Candidate) -> tuple[int, bool, bool, int]:
            asked = {"title": "song"}.get(name.field, name.field) in cues | self.cues.after(name.end)
            is_paired = name.field != "artist" and self.companion(name) is not None
            is_album = name.field == "album" and bool(cues & {"from", "only", "number"})
            is_slight = (
                name.entry.tracks < _FEW + 2
                and bool((cues | self.cues.after(name.end)) & {"pin", "after title"})
                and "by" not in cues
            )
            is_song_place = (
                bool((cues | self.cues.after(name.end)) & {"pin", "include", "after title"})
                and name.entry.tracks < _MANY * _CLEAR_LEAD
            )
            is_artist = name.field == "artist" and not is_slight
            return (
                name.end,
                asked or is_paired,
                not name.is_guess
                or (name.field == "artist" and name.entry.tracks > _MANY and not is_song_place),
                2 * is_artist + is_album - (name.field == "artist" and is_slight),
            )

        return max(found, key=rank, default=None)

    def companion(self, name: Candidate) -> Candidate | None:
        """The artist after a song or album ("Hello by Adele"), or the reverse ("Adele's Hello")."""
        joiners = "-|:|album|song|track" if name.field == "artist" else "by|-|from|(|._by|)_by"
        for at in (*ends(joiners, self.tokens, name.end), *([name.end] * (name.field == "artist"))):
            if name.field != "artist":
                pairs = [(other, other, name) for other in self._spelt("artist", at)]
            elif is_filler(self.tokens[at].text) and self.tokens[at].text not in ("the", "my", "a", "i"):
                continue
            else:
                works = [work for field in ("title", "album") for work in self._spelt(field, at)]
                pairs = [
                    (work, name, work)
                    for work in works
                    if self._reads_as_a_work(work) or "album" in self.cues.after(work.end)
                ]
            for other, artist, work in sorted(pairs, key=lambda pair: -pair[0].end):
                if self.catalogue.recorded(artist.entry, work.field, work.entry):
                    return other
        return None

    def is_capitalised(self, start: int, end: int) -> bool:
        span = [token for token in self.tokens[start:end] if token.shape == WORD and token.text not in SILENT]
        opens_sentence = self.tokens[start - 1].text == "." and len(span) == 1
        texts = [self.words[token.start : token.end] for token in span]
        is_titled = bool(texts) and all(text[0].isupper() and not text.isupper() for text in texts)
        return self._case_tells and is_titled and not opens_sentence

    def _may_be_a_work(self, at: int, artists: list[Candidate]) -> bool:
        """Titles are many, so they are not searched where nothing hints at one."""
        cues = self.cues.before(at)
        if any(
            not name.is_guess and name.entry.tracks > _MANY and self.tokens[name.end].text == ","
            for name in artists
        ):
            return bool(cues & {"song", "album"})
        ahead = self.tokens[at : at + _LONGEST["artist"]]
        clause = list(takewhile(lambda token: token.text not in (",", "."), ahead))
        is_hinted = any(
            token.text in ("by", "album") or self.cues.after(at + n) & {"pin", "include"}
            for n, token in enumerate(clause)
            if n
        )
        is_wordy = any(not is_grammar(token.text) or token.shape == "quote" for token in clause[:4])
        return is_hinted or is_wordy or bool(cues & {*_WANTS_A_SONG, "album"})

    def _is_artist(self, name: Candidate) -> bool:
        words = self._plain_words(name)
        before, after = self.cues.before(name.start), self.cues.after(name.end)
        tracks, is_capitalised = name.entry.tracks, self.is_capitalised(name.start, name.end)
        is_clean = self.cues.ends_cleanly(name.end)
        is_firm = bool(before & _FIRM or after & {"only", "ban", "pin"})
        is_cued = is_firm or bool((before | after) - {"playlist", "album", "song"})
        is_alone = self.cues.stands_alone(name.start, name.end)
        if self.tokens[name.start].shape == "quote":
            return not name.is_guess and ("by" in before or tracks >= _FEW)
        if name.is_guess and all(map(is_common, words)):
            is_band = self.tokens[name.start].text == "the" and is_firm and name.entry.name.startswith("The ")
            is_likely = tracks >= _MANY and (is_firm or len(words) > 1 or is_capitalised)
            is_listed = tracks >= _MANY and any(
                not other.is_guess and other.entry.tracks >= _FEW for other in self._spelt("artist", name.end)
            )
            return (is_listed and not is_vibe(words[-1])) or (is_clean and is_cued and (is_band or is_likely))
        if name.is_guess:
            return tracks >= _MANY or (
                (is_cued or is_alone or len(words) > 1) and (is_clean or len(words) > 1)
            )
        if all(map(is_grammar, words)) or len(squash(words)) == 1:
            has_article = self.tokens[name.start].text == "the" and name.entry.name.lower().startswith("the ")
            is_marked = (
                is_capitalised
                or (has_article and words[0].isdigit())
                or ("by" in before and self.tokens[name.end].shape == "mark")
            )
            is_odd = has_article or (len(words) > 1 and not self._is_wording(name))
            return is_marked or (
                is_odd and (is_cued or is_alone) and is_clean and (is_firm or tracks >= _FEW)
            )
        if (
            is_vibe(" ".join(words))
            or self._is_wording(name)
            or (words[0] in listed("uncheckable") and len(words) == 1)
        ):
            return is_clean and ("by" in before or (is_cued and (is_capitalised or tracks >= _MANY)))
        if len(words) > 1:
            return is_cued or is_alone or is_capitalised or tracks >= _FEW or not all(map(is_common, words))
        if is_common(words[0]):
            is_likely = tracks >= _FEW or is_capitalised
            is_beside = self._spelt("artist", name.end) and is_cued and tracks >= _MANY
            return bool(is_beside) or (is_clean and (is_firm or (is_likely and (is_cued or is_alone))))
        return is_cued or is_alone or is_capitalised or tracks >= _FEW

    def _is_work(self, name: Candidate) -> bool:
        if self.tokens[name.start].shape == "quote":
            return True
        is_owned = self.tokens[name.start].text == "my"
        if is_owned and any(artist.end == name.end for artist in self._spelt("artist", name.start + 1)):
            return False
        if self.companion(name):
            is_number = (
                name.end == name.start + 1
                and self.cues.before(name.end) >= {"number"}
                and not name.entry.key.startswith(("19", "20"))
            )
            return not is_number or bool(self.cues.before(name.start) & {"pin", "song", "album"})
        before, after = self.cues.before(name.start), self.cues.after(name.end)
        cues, words = before | after, self._plain_words(name)
        if name.field == "album" and self.tokens[name.end].text == "album" and not all(map(is_filler, words)):
            return not self._is_wording(name, "PER|ONLY|WHOLE|REPEAT|DIGIT|different")
        if self._is_wording(name, "INDEFINITE"):
            return False
        is_named = ("song" if name.field == "title" else "album") in cues
        if (
            is_named
            and not name.is_guess
            and self.tokens[name.start - 1].text in ("album", "song", "called")
            and self.tokens[name.end].shape == "mark"
        ):
            return not self._is_wording(name)
        if name.field == "title" and "pin" in cues and self.tokens[name.end].text in (",", ".", "and"):
            if not name.is_guess and not listed("glue") >= set(words):
                return self.tokens[name.start - 1].text not in ("something", "a", "anything", "some")
        if not self._reads_as_a_work(name) or (
            is_vibe(" ".join(words)) and not is_named and "pin" not in cues
        ):
            return False
        if is_named or cues & {"pin", "after title"}:
            return "songs" not in after and self.tokens[name.start - 1].text not in (
                "something",
                "a",
                "anything",
                "some",
            )
        is_plain = len(words) == 1 and is_common(words[0]) and not self.is_capitalised(name.start, name.end)
        if name.field == "album":
            is_held = name.entry.tracks >= _FEW and not name.is_guess and not is_plain
            if is_held and (
                "number" in cues
                or "songs" in after
                or self.cues.stands_alone(name.start, name.end)
                or not all(map(is_common, words))
            ):
                return True
            return bool(cues & _WANTS_AN_ALBUM) and not (
                is_plain
                and self.tokens[name.start - 1].text not in ("only", "from", "off")
                and not cues & {"after album"}
                and "only" not in after
            )
        if "songs" in after:
            return False
        is_telling = (
            self.is_capitalised(name.start, name.end) or len(words) > 2 or not all(map(is_common, words))
        )
        is_odd = not all(is_common(word) or is_vibe(word) for word in words)
        if is_odd and not name.is_guess and (len(words) > 1 or not words[0].isascii()):
            return True
        return bool(cues & _WANTS_A_SONG) or (
            is_telling and not name.is_guess and bool(cues & {"with", "like", "list"})
        )

    def _reads_as_a_work(self, name: Candidate) -> bool:
        words = self._plain_words(name)
        is_marked = self.is_capitalised(name.start, name.end) or self.tokens[name.start].shape == "quote"
        is_edged = self.tokens[name.end].shape == "mark" or bool(
            self.cues.after(name.end) & {"pin", "include"}
        )
        is_last = (
            is_edged
            and not listed("glue") >= set(words)
            and not (words[0].isdigit() and not self.cues.after(name.end))
        )
        is_wording = all(map(is_grammar, words)) and len(words) < (2 if is_last else 4)
        return self.cues.ends_cleanly(name.end) and (is_marked or not (is_wording or self._is_wording(name)))

    def _is_playlist(self, name: Candidate) -> bool:
        before, after = self.cues.before(name.start), self.cues.after(name.end)
        lead = self.tokens[name.start - 1].text
        if "playlist" in after:
            return (
                lead in ("my", "the", "from", "and", "or", "in", "ignore")
                and self.tokens[name.start - 2].text != "for"
            )
        is_wording = all(map(is_grammar, self._plain_words(name)))
        return "playlist" in before and lead != "my" and not is_wording and self.cues.ends_cleanly(name.end)

    def _is_wording(self, name: Candidate, pattern: str = "WORDING") -> bool:
        """Whether the span is, or lies in, something that the grammar itself reads."""
        starts = range(max(0, name.start - 3), name.start + 1)
        return any(end >= name.end for start in starts for end in ends(pattern, self.tokens, start))

    def _plain_words(self, name: Candidate) -> list[str]:
        words = [token.typed for token in self.tokens[name.start : name.end] if token.typed]
        return [word for word in words if word not in SILENT] or words

    def _spellings(self, field: str, at: int) -> list[Candidate]:
        if (
            not self.tokens[at].typed
            or self.tokens[at].text in SILENT[1:]
            or not len(self.catalogue.indexes[field].labels.keys)
        ):
            return []
        exact = list(self._exact(field, at))
        return exact + list(
            self._guesses(field, at, {name.end for name in exact}, {name.entry for name in exact})
        )

    def _spans(self, at: int, longest: int) -> Iterator[tuple[int, list[str]]]:
        words: list[str] = []
        for end in range(at + 1, min(at + longest + 1, len(self.tokens))):
            token = self.tokens[end - 1]
            if token.shape == "quote" and end > at + 1:
                return
            words += token.typed.split()
            if token.typed and token.typed not in SILENT:
                yield end, words
            if token.shape == "quote":
                return

    def _exact(self, field: str, at: int) -> Iterator[Candidate]:
        index = self.catalogue.indexes[field]
        for end, words in self._spans(at, _LONGEST[field]):
            key = squash(words)
            keys = [key, *(key.replace(word, other) for word, other in _SPELT_OUT.items() if word in key)]
            if self.words[: self.tokens[end - 1].end].lower().endswith(("'s", "’s")):
                keys.append(key[:-1])
            entries = [
                entry
                for each in keys
                for entry in index.exact(each)
                if self._fits(entry, at, end, each == key)
            ]
            typed = " ".join(words)
            if entry := min(
                entries, key=lambda entry: entry.key not in (typed, typed.removeprefix("the ")), default=None
            ):
                yield self._or_fuller(
                    Candidate(
                        field, at, self._past_stop(entry, end), entry, is_sure=self._is_sure(field, at, end)
                    )
                )
            if len(words) > 1 and not any(map(index.starts_some, keys)):
                return

    def _past_stop(self, entry: Entry, end: int) -> int:
        """The last stop of "H.E.R." is part of the name, unless a new sentence follows it."""
        stop = self.tokens[end]
        is_own = (
            stop.text == "."
            and stop.end > stop.start
            and entry.name.endswith(self.words[stop.start : stop.end])
        )
        return end + (is_own and not self.words[stop.end :].lstrip()[:1].isupper())

    def _is_sure(self, field: str, at: int, end: int) -> bool:
        cues = self.cues.before(at) | self.cues.after(end)
        return {"artist": "by", "title": "song"}.get(field, field) in cues or self.tokens[end].text == "by"

    def _or_fuller(self, name: Candidate) -> Candidate:
        """A stray credit "Kanye" must not hide Kanye West."""
        entry = name.entry
        if name.field != "artist" or entry.tracks >= _MANY:
            return name
        fuller = self.catalogue.indexes["artist"].containing(entry.key)[0]
        if (
            fuller.tracks < _MANY * entry.tracks
            or " and " in fuller.key
            or all(map(is_common, entry.key.split()))
        ):
            return name
        return name._replace(entry=fuller, is_guess=True, also=(entry.name,))

    def _fits(self, entry: Entry, at: int, end: int, as_typed: bool = True) -> bool:
        """Punctuation is crossed only where the name has it, and everyday words are not run together."""
        span = self.tokens[at:end]
        marks = [self.words[token.start : token.end] for token in span if not token.typed]
        if any(mark not in entry.name and not (mark == "+" and " and " in entry.key) for mark in marks):
            return False
        words = [token.typed for token in span if token.typed and token.typed not in SILENT]
        is_respaced = as_typed and words != [word for word in entry.key.split() if word not in SILENT]
        return not (
            is_respaced
            and len(words) > 1
            and all(is_grammar(word) and word.isalpha() for word in words[:1])
            and all(map(is_common, words))
        )

    def _guesses(self, field: str, at: int, taken: set[int], exact: set[Entry]) -> Iterator[Candidate]:
        index, cues = self.catalogue.indexes[field], self.cues.before(at)
        if field != "artist" and not cues & {"pin", "song", "album", "include"}:
            return
        for end, words in self._spans(at, _LONGEST_GUESS[field]):
            plain = [word for word in words if word not in SILENT]
            is_odd = any(not is_common(word) and not is_vibe(word) for word in plain) and not listed(
                "foreign"
            ) >= set(plain)
            edges = plain if field == "artist" else plain[-1:]
            if (
                end <= max(taken, default=0)
                or any(map(is_grammar, (edges[0], edges[-1])))
                or (is_vibe(" ".join(plain)) and words != ["the", "weekend"])
                or (len(squash(words)) < 3 and squash(words) not in ("mj", "ye"))
            ):
                continue
            entries = []
            if field == "artist":
                is_article = self.tokens[at].text == "the"
                entries = index.by_nickname(squash(words)) if is_odd or is_article or cues & _FIRM else []
                entries = entries or index.containing(" ".join(words).removeprefix("the "))
                if not entries and is_odd and len(plain) > 1:
                    entries = [
                        entry for entry in index.containing(plain[-1]) if set(plain) <= set(entry.key.split())
                    ]
            elif len(plain) > 1:
                entries = [
                    entry for entry in index.containing(" ".join(words)) if entry.key.startswith(words[0])
                ][:1]
            if not entries and (
                is_odd or (len(squash(words)) > 7 and len(plain) > 1 and field == "artist" and cues & _FIRM)
            ):
                key = squash(words)
                entries = [each for each in index.misspelt(key) if len(key) > 6 or each.key[0] == key[0]]
            if not entries and is_odd and len(plain) == 1 and field == "artist" and cues:
                entries = index.misspelt_in_part(plain[0])
            entries = [entry for entry in entries if entry not in exact and self._fits(entry, at, end, False)]
            if entries := sorted(entries, key=lambda entry: entry.name not in self.seen):
                others = [other for other in entries[1:] if entries[0].key not in other.key]
                is_close = field == "artist" and others and others[0].tracks * _CLEAR_LEAD > entries[0].tracks
                yield Candidate(
                    field, at, end, entries[0], is_guess=True, rival=others[0] if is_close else None
                )
