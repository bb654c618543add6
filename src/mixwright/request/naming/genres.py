"""The genres in a request, and the known phrases that the grammar would take apart."""

from functools import cache
from typing import NamedTuple

from mixwright.music.names import fold
from mixwright.request.catalogue import Catalogue
from mixwright.request.grammar.subjects import Subject, mood, named
from mixwright.request.naming.cues import Cues
from mixwright.request.tokens import WORD, Item
from mixwright.request.vocabulary import every_word
from mixwright.request.words import describes, is_common, is_grammar
from mixwright.spec.filters import Is
from mixwright.taste.lexicon import genre_family, is_vibe

_LONGEST = 4


class Found(NamedTuple):
    end: int
    value: Subject | str | tuple[str, ...]
    kind: str = "SUBJECT"


class Genres:
    def __init__(self, tokens: list[Item], cues: Cues, catalogue: Catalogue) -> None:
        self._tokens, self._cues, self._catalogue = tokens, cues, catalogue
        self._index = catalogue.indexes["genre"]
        self.genre = cache(self._genre)
        self.at = cache(lambda at: self.genre(at) or self._setting(at) or self._namesake(at))

    def around(self, start: int, end: int) -> list[range]:
        """The genres and phrases that share a token with the span."""
        found = ((at, self.at(at)) for at in range(max(1, start - _LONGEST), end))
        return [range(at, each.end) for at, each in found if each and each.end > start]

    def _ends(self, at: int) -> range:
        return range(min(at + _LONGEST, len(self._tokens) - 1), at, -1)

    def _genre(self, at: int) -> Found | None:
        for end in self._ends(at):
            span = self._tokens[at:end]
            if not all(token.typed and token.shape in (WORD, "mark", "quote") for token in span):
                continue
            phrase = " ".join(token.typed for token in span)
            if (
                "tag" in self._cues.before(at)
                and self._index.containing(phrase)
                and not is_grammar(span[-1].text)
            ):
                return Found(end, named("genre", phrase))
            if self._is_genre(phrase, at, end) and not self._is_something_else(phrase, at, end):
                subject = named("genre", *self._catalogue.genre(phrase), tag=phrase)
                wide = Is(field="genre", values=self._catalogue.genre_and_kin(phrase))
                return Found(end, subject._replace(wide=wide))
        return None

    def _is_genre(self, phrase: str, at: int, end: int) -> bool:
        is_word = end == at + 1
        if self._tokens[at].text == "no" or (is_word and is_grammar(phrase)):
            return False
        if genre_family(phrase):
            return not (phrase.endswith(" music") and genre_family(phrase.removesuffix(" music")))
        is_tag = bool(self._index.labels.keys.find(phrase))
        if is_word and is_common(phrase):
            is_ruled = bool((self._cues.before(at) | self._cues.after(end)) & {"ban", "only"})
            return is_tag and not is_vibe(phrase) and is_ruled
        # "Chicago" is the band where the library has one, and only otherwise its drill and its blues.
        is_kind = (
            is_word
            and is_vibe(phrase)
            and not (describes(phrase) or self._catalogue.library.artists.keys.find(phrase))
        )
        return is_tag or (is_kind and bool(self._index.containing(phrase)))

    def _is_something_else(self, phrase: str, at: int, end: int) -> bool:
        """ "Live versions", "popularity score", "my house", "for the barbershop"."""
        if any(end in self._cues.ends("KINDOFTRACK|EXPLICIT|CLEAN|GROUP", start) for start in (at - 1, at)):
            return True
        if self._cues.ends("house party|parties|warming|cleaning|chores|work|move", at):
            return True
        if self._cues.ends("pop score", at) or self._cues.ends("pop score", end - 2):
            return True
        if phrase == "score" and (
            self._cues.follows("FEATURE|spotify|spotifys", at) or self._cues.ends("<a score of", at)
        ):
            return True
        is_place = self._cues.follows("for|at|in|around the|my|our", at)
        is_owned = self._tokens[at - 1].text in ("the", "my", "our") and (is_common(phrase) or is_place)
        is_ruled = self._cues.before(at) & {"ban", "only"} or self._cues.after(end) & {
            "songs",
            "hits",
            "number",
        }
        return is_owned and end == at + 1 and not (is_ruled or self._cues.follows("cap|limit the", at))

    def _namesake(self, at: int) -> Found | None:
        """ "Alone in the house" and "the end of the world" ask for neither genre."""
        word = self._tokens[at].text
        is_thing = self._cues.follows(
            "in|on|of|for|at|around|to|clean|cleaning|leave|leaving the|my|our", at
        ) and is_common(word)
        return Found(at + 1, "", "ASIDE") if is_thing and word != "blues" and genre_family(word) else None

    def _setting(self, at: int) -> Found | None:
        """ "Golden hour", "pre game", "5k"."""
        for end in self._ends(at)[:-1]:
            span = self._tokens[at:end]
            if not all(token.typed and token.shape in (WORD, "number") for token in span):
                continue
            phrase = fold(self._cues.typed(at, end))
            if (
                is_vibe(phrase)
                and any(is_grammar(token.text) or token.text in every_word() for token in span)
                and not any(self._cues.ends("RULEPART", index) for index in range(at, end))
                and not self._cues.ends("NO|ONLY|LESS|MORE|top_NUM_most", at)
                and not self._cues.matches("RANKEDTOP", at, end)
            ):
                return Found(end, mood(phrase))
        return None
