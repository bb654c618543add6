"""The library's names that a span may stand for: by a nickname, initials, a part, a slip or its sound."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

from mixwright.music.names import has_phrase
from mixwright.request.catalogue import Catalogue, Entry
from mixwright.request.naming.cues import Cues
from mixwright.request.naming.famous import absent_artists
from mixwright.request.naming.likeness import SILENT, is_like, is_odd, plain, sounds
from mixwright.request.naming.phrases import is_usual
from mixwright.request.naming.spellings import WORKS, Candidate, Span, Spellings
from mixwright.request.vocabulary import listed
from mixwright.request.words import is_grammar
from mixwright.taste.lexicon import is_vibe

_LONGEST = 5
_CLEAR_LEAD, _LEAD_OF_A_NAMESAKE = 3, 12
"""How many times more tracks settle which artist is meant. "John" says far less than "Coltrane"."""
_SHORTEST, _SHORTEST_SOUND = 3, 5
_INITIALS = range(3, 7)
_BEFORE_A_WORK = {"pin", "song", "album", "include", "ban", "from", "off"}
_AFTER_A_WORK = {"pin", "album", "include", "by", "only"}

_Ways = Iterator[tuple[str, list[Entry]]]
"""Each way of matching with what it found, the surest first."""


class Guesses:
    def __init__(self, spellings: Spellings, cues: Cues, catalogue: Catalogue) -> None:
        self._spellings, self._cues, self._catalogue = spellings, cues, catalogue
        self._artists = catalogue.indexes["artist"]
        exact = [name for field in ("artist", *WORKS) for name in spellings.exact(field)]
        self._exact = [name for name in exact if not self._is_only_grammar(name)]
        self._artist_spans = {
            (name.start, name.end)
            for name in exact
            if name.field == "artist" and name.entry.tracks > _CLEAR_LEAD
        }
        spans = (span for at in spellings.starts for span in spellings.spans(at, _LONGEST))
        self._spans = [
            span._replace(words=spellings.bare(span)) for span in spans if span.words[0] not in SILENT
        ]
        self.absent = list(absent_artists(self._spans, exact, cues))
        self._spans = [span for span in self._spans if not self._cuts_an_absent_artist(span.start, span.end)]
        self._exact = [name for name in self._exact if not self._cuts_an_absent_artist(name.start, name.end)]
        sure = [name for name in self._exact if name.field == "artist" or name.size * name.entry.tracks > 1]
        spelt = {at for name in sure for at in range(name.start, name.end)}
        spelt |= {at for span in self.absent for at in range(span.start, span.end)}
        self._unknown = {at for at in spellings.starts if at not in spelt and is_odd(cues.tokens[at].typed)}

    def _cuts_an_absent_artist(self, start: int, end: int) -> bool:
        return any(each.start < start < each.end or each.start < end < each.end for each in self.absent)

    def candidates(self) -> list[Candidate]:
        """Every exact name, and the guesses that add to them."""
        by_token: dict[int, list[Candidate]] = defaultdict(list)
        longest_first = sorted(self._spans, key=lambda span: span.start - span.end)
        guesses = (guess for span in longest_first for guess in self._for(span, by_token[span.start]))
        found = []
        for name in chain(self._exact, guesses):
            tokens = [by_token[at] for at in range(name.start, name.end)]
            if not (name.is_guess and any(_repeats(name, other) for others in tokens for other in others)):
                found.append(name)
                for others in tokens:
                    others.append(name)
        return found

    def _for(self, span: Span, known: list[Candidate]) -> list[Candidate]:
        spelt = {name.field for name in known if span.end <= name.end and name.match == "exact"}
        guesses = self._first("artist", span, [("nickname", self._artists.nicknamed("".join(span.words)))])
        if not guesses and "artist" not in spelt and self._is_worth_a_guess(span):
            guesses = self._first("artist", span, self._near_artists(span))
        for field in WORKS if self._wants_a_work(span) else ():
            guesses += [] if field in spelt else self._first(field, span, self._near_works(field, span))
        return guesses

    def works_of(self, artist: Entry) -> Iterator[Candidate]:
        """Beside their artist, any telling words of a title will do."""
        spans = [span for span in self._spans if self._wants_a_work(span) and not is_grammar(span.words[0])]
        for field in WORKS if spans else ():
            works = [work for work in self._catalogue.works(artist, field) if "(" not in work.name]
            for span in spans:
                words = " ".join(span.words)
                holding = [work for work in works if has_phrase(work.key, words)]
                if holding and all(work.key.removeprefix("the ") != words for work in holding):
                    yield Candidate(field, span.start, span.end, holding[0], "part")

    def _is_only_grammar(self, name: Candidate) -> bool:
        """A word or two of grammar in the middle of a clause, which is not worth weighing."""
        cues, typed = self._cues, self._cues.typed(name.start, name.end)
        is_marked = typed != typed.lower() or cues.tokens[name.start].shape == "quote"
        if typed in listed("pronouns"):
            return True
        if (
            name.size > 2
            or is_marked
            or cues.opening(name.start) < name.start
            or "pin" in cues.before(name.start)
        ):
            return False
        if not all(is_grammar(word) and not is_odd(word) for word in cues.words(name.start, name.end)):
            return False
        return not (cues.ends("END|and|or|but|please", name.end) or cues.after(name.end) - {"number", "size"})

    def _may_slip(self, span: Span) -> bool:
        return not self._unknown.isdisjoint(range(span.start, span.end))

    def _is_worth_a_guess(self, span: Span) -> bool:
        is_whole = not is_grammar(span.words[-1]) or (
            self._may_slip(span) and len(span.words[-1]) > _SHORTEST
        )
        return is_whole and len("".join(span.words)) >= _SHORTEST

    def _wants_a_work(self, span: Span) -> bool:
        if (span.start, span.end) in self._artist_spans or not self._is_worth_a_guess(span):
            return False
        cues = self._cues.before(span.start) & _BEFORE_A_WORK or self._cues.after(span.end) & _AFTER_A_WORK
        is_ended = len(span.words) > 1 or self._cues.ends_cleanly(span.end)
        return bool(cues) and is_ended

    def _first(self, field: str, span: Span, ways: Iterable[tuple[str, list[Entry]]]) -> list[Candidate]:
        for match, near in ways:
            if near and (entries := self._spellings.with_its_marks(near, span)):
                best, *others = sorted(dict.fromkeys(entries), key=lambda entry: -entry.tracks)
                is_shared = span.words[0] in listed("namesakes") or span.words[0] in listed("honorifics")
                lead = _LEAD_OF_A_NAMESAKE if is_shared and len(span.words) == 1 else _CLEAR_LEAD
                rivals = (e for e in others if best.key not in e.key and e.tracks * lead > best.tracks)
                guess = Candidate(field, span.start, span.end, best, match, next(rivals, None))
                return [guess if match == "nickname" else self._spellings.or_fuller(guess)]
        return []

    def _near_artists(self, span: Span) -> _Ways:
        words, may_slip = plain(span.words), self._may_slip(span)
        key, is_word, has_odd = "".join(words), len(words) == 1, any(map(is_odd, words))
        sharing = [entry for word in words if not is_grammar(word) for entry in self._spellings.holding(word)]
        yield "part", [entry for entry in sharing if _is_part(words, entry)]
        if has_odd and len(key) >= _SHORTEST:
            yield "sound", self._artists.in_another_script(" ".join(span.words))
        if span in self.absent:
            return
        is_clipped = len(words) == 2 and len(words[0]) == 1 and words[0] not in ("a", "i")
        if (is_clipped or (has_odd and is_word)) and len(key) in _INITIALS:
            yield "initials", self._artists.by_initials(key)
        if not is_word and (may_slip or not is_grammar(words[0])):
            yield "loose", [entry for entry in sharing if _is_nearly(words, entry)]
        if may_slip:
            in_part = self._artists.misspelt_in_part(key) if is_word and len(key) >= _SHORTEST_SOUND else []
            yield "slip", self._artists.misspelt("".join(span.words)) + in_part
        is_placed = not has_odd and self._cues.is_cued(span.start, span.end) and not is_vibe(" ".join(words))
        if (may_slip or (is_placed and not all(map(is_usual, words)))) and not is_grammar(words[0]):
            # Few sounds are shared by many words, so a single word needs more of them.
            (sound,) = sounds([" ".join(span.words)])
            if len(sound) >= _SHORTEST_SOUND + is_word * (1 if has_odd else 2):
                yield "sound", self._artists.sounding(sound)

    def _near_works(self, field: str, span: Span) -> _Ways:
        index, words = self._catalogue.indexes[field], plain(span.words)
        key, opening = "".join(span.words), " ".join(span.words) + " " * (len(words) == 1)
        if not is_grammar(words[0]) or len(words) > 2:
            longer = index.beginning(key) + index.beginning(f"the{key}")
            yield "part", [entry for entry in longer if entry.key.removeprefix("the ").startswith(opening)]
        if self._may_slip(span) and not self._cues.ends("NEG|by|from", span.start):
            has_article = self._cues.opening(span.start) < span.start and len(key) > _SHORTEST_SOUND
            yield "slip", index.misspelt(key) or (index.misspelt(f"the{key}") if has_article else [])
            if field == "album" and len(words) == 1 and len(key) in _INITIALS:
                yield "initials", index.by_initials(key)


def _repeats(guess: Candidate, name: Candidate) -> bool:
    adds_nothing = not name.is_guess or name.size >= guess.size
    return guess.entry == name.entry and adds_nothing


def _is_part(words: Sequence[str], entry: Entry) -> bool:
    """Whether the words are among the name's, in its order."""
    remaining = iter(entry.key.split())
    return all(word in remaining for word in words)


def _is_nearly(words: Sequence[str], entry: Entry) -> bool:
    """Whether the words are the name's first ones, with one of them clipped or misspelt."""
    parts = plain(entry.key.split())
    wrong = [(word, part) for word, part in zip(words, parts, strict=False) if word != part]
    return len(words) <= len(parts) and len(wrong) == 1 and is_like(*wrong[0])
