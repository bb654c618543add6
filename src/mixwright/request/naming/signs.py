"""The signs that a span of the request shows, whatever name it spells."""

from functools import cache

from mixwright.request.naming.cues import Cues
from mixwright.request.naming.genres import Genres
from mixwright.request.naming.likeness import is_odd
from mixwright.request.naming.phrases import Phrases
from mixwright.request.tokens import Item
from mixwright.request.vocabulary import every_word, listed
from mixwright.request.words import is_grammar
from mixwright.taste.lexicon import known_form

_SHORT, _LONG = 3, 9
_FIRM = {"by", "ban", "only", "include", "pin", "from", "off", "size", "song", "album", "artist"}
_EDGE = "END|and|or|+|/|but|please"


def present(signs: dict[str, bool]) -> list[str]:
    return [sign for sign, is_present in signs.items() if is_present]


class SpanSigns:
    def __init__(self, words: str, tokens: list[Item], cues: Cues, genres: Genres) -> None:
        self._words, self._tokens, self._cues, self._genres = words, tokens, cues, genres
        self.phrases = Phrases(tokens)
        self._has_capitals = any(cues.is_capitalised(at, at + 1) for at in range(1, len(tokens)))
        self.of = cache(self._of)

    def _of(self, start: int, end: int) -> list[str]:
        kinds = (self._look, self._vocabulary, self._other_readings, self._place)
        return [
            *(sign for kind in kinds for sign in present(kind(start, end))),
            *present(self.phrases.as_talk(self._cues.opening(start), end)),
            *(f"{cue} before" for cue in self._cues.before(start) - {"playlist", "tag"}),
            *(f"{cue} after" for cue in self._cues.after(end) - {"playlist"}),
        ]

    def _look(self, start: int, end: int) -> dict[str, bool]:
        first, words = self._tokens[start], self._cues.words(start, end)
        phrase = " ".join(words)
        is_capitalised = self._cues.is_capitalised(start, end)
        return {
            "quoted": first.shape == "quote",
            "capitalised": is_capitalised,
            "capitalised everyday words": is_capitalised and not any(map(is_odd, words)),
            "several capitals": is_capitalised and len(words) > 1,
            "lower case among capitals": self._has_capitals and self._words[first.start].islower(),
            "another script": not phrase.isascii(),
            "one letter": len(phrase) == 1 and phrase.isascii(),
            "short": len(phrase) <= _SHORT,
            "long": len(phrase) >= _LONG,
            "two words": len(words) > 1,
            "three words": len(words) > 2,
            "four words": len(words) > 3,
        }

    def _vocabulary(self, start: int, end: int) -> dict[str, bool]:
        words = self._cues.words(start, end)
        phrase, has_odd = " ".join(words), any(map(is_odd, words))
        is_namesake = not listed("namesakes").isdisjoint((phrase, phrase.removesuffix("s")))
        return {
            "an odd word": has_odd,
            "one everyday word": not has_odd and len(words) == 1,
            "grammar": all(map(is_grammar, words)) and not has_odd,
            "a slip of grammar": end - start == 1 and has_odd and is_grammar(self._tokens[start].text),
            "a figure": phrase.isdigit(),
            "a given name or a place": is_namesake
            and "artist" not in self._cues.before(start) | self._cues.after(end),
            "a mood": known_form(phrase) == phrase,
            "a person": phrase.removeprefix("my ") in listed("people"),
            "a fact about songs": phrase in listed("uncheckable"),
        }

    def _other_readings(self, start: int, end: int) -> dict[str, bool]:
        is_known = any(
            is_grammar(token.text) or token.text in every_word() for token in self._tokens[start:end]
        )
        wordings, genres = (
            self._cues.matches("WORDING", start, end) if is_known else [],
            self._genres.around(start, end),
        )
        return {
            "a wording": any(each.start <= start and end <= each.stop for each in wordings),
            "cuts a wording": any(each.start < start or end < each.stop for each in wordings),
            "cuts a figure": is_known and bool(self._cues.matches("FIGURE", start, end)),
            "a genre": range(start, end) in genres,
            "cuts a genre": any(each.start < start or end < each.stop for each in genres),
        }

    def _place(self, start: int, end: int) -> dict[str, bool]:
        cues, lead = self._cues, self._cues.opening(start) - 1
        is_opened, is_closed = bool(cues.ends(_EDGE, lead)), bool(cues.ends(_EDGE, end))
        return {
            "between edges": is_opened and is_closed,
            "fills a place": is_closed and bool(cues.before(start) & _FIRM),
            "opens a rule": is_opened and bool(cues.after(end) - {"hits", "playlist"}),
            "after a greeting": cues.follows("dear|regards|thanks|cheers|sincerely|wishes ,?", start),
            "whom it is for": cues.tokens[lead].text == "for" and cues.after(end) <= {"size", "hits"},
            "in passing": cues.is_in_passing(start, end),
        }
