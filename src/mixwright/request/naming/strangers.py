"""Names that the library lacks. Only their place shows them to be names."""

from collections.abc import Sequence

from mixwright.request.grammar.subjects import Subject, mood, named
from mixwright.request.naming.cues import Cues
from mixwright.request.naming.genres import Found, Genres
from mixwright.request.naming.likeness import is_odd
from mixwright.request.naming.phrases import is_usual
from mixwright.request.naming.spellings import Span
from mixwright.request.tokens import Item
from mixwright.request.vocabulary import every_word, listed
from mixwright.request.words import describes, is_common, is_grammar
from mixwright.taste.lexicon import is_vibe

_LONGEST, _SHORT = 4, 3


def _absent(field: str, name: str) -> Subject:
    return named(field, name)._replace(absent=True)


class Strangers:
    def __init__(self, tokens: list[Item], cues: Cues, genres: Genres, famous: Sequence[Span]) -> None:
        self._tokens, self._cues, self._genres = tokens, cues, genres
        self._famous = {span.start: span.end for span in famous}

    def quoted(self, at: int) -> Found:
        cues = self._cues.before(at) | self._cues.after(at + 1)
        words = self._tokens[at].typed
        if (
            is_vibe(words)
            and not cues & {"song", "album", "pin", "include"}
            and not self._cues.ends("playlist", at + 1)
        ):
            return self._genres.genre(at) or Found(at + 1, mood(words))
        is_talk = self._cues.is_in_passing(at, at + 1) or words in every_word()
        is_talk |= self._cues.follows("says|said", at)
        if is_talk and self._cues.typed(at, at + 1)[1].islower():
            return Found(at + 1, "", "ASIDE")
        near = {token.text for token in self._tokens[max(0, at - 2) : at + 2]}
        field = "album" if "album" in cues else "playlist" if "playlist" in cues & near else "title"
        is_artist = bool(self._cues.before(at) & {"by", "artist"})
        return Found(
            at + 1, _absent("artist" if is_artist else field, self._cues.typed(at, at + 1)[1:-1].strip())
        )

    def playlist(self, at: int) -> Found | None:
        """ "From my Sleep playlist" is a rule even where there is no such playlist."""
        tokens, cues = self._tokens, self._cues
        if not cues.follows("FROMPLAYLIST", at):
            return None
        is_titled = (
            cues.follows("from|off|ignore my", at)
            and cues.is_capitalised(at, at + 2)
            and not cues.ends("LIKES|MONTH", at)
        )
        is_spotifys = cues.ends("discover_weekly|release_radar|daily_mix", at)
        ending = (
            "playlist" if tokens[at - 1].text in ("my", "the") and not is_spotifys else "END|and|with|no|only"
        )
        for end in range(at + 1, min(at + _LONGEST + 1, len(tokens))):
            is_over = cues.ends("playlist|END|and|with|no|only" if is_titled else ending, end)
            if is_over and not all(is_grammar(token.text) for token in tokens[at:end]):
                return Found(end, _absent("playlist", self._cues.typed(at, end)))
            if not tokens[end].typed:
                break
        return None

    def artist(self, at: int, limit: int, is_listed: bool) -> Found | None:
        """Unknown words where a name belongs. A known name starts at `limit`; `is_listed` after an artist."""
        cues, end = self._cues.before(at), at
        if self._famous.get(at, limit + 1) <= limit:
            return Found(self._famous[at], _absent("artist", self._cues.typed(at, self._famous[at])))
        if "like" in cues and (exemplar := self._exemplar(at, limit)):
            return exemplar
        while end < at + _LONGEST and not is_grammar(self._tokens[end].text):
            end += 1
        is_placed = is_listed or cues & {"ban", "like"} or self._tokens[at - 1].text == "by"
        if (
            at < end <= limit
            and (is_placed or self._is_asked_for(at, end))
            and self._reads_as_a_name(at, end)
        ):
            return Found(end, _absent("artist", self._cues.typed(at, end)))
        return None

    def _is_asked_for(self, at: int, end: int) -> bool:
        """ "Ten X songs", "an hour of X", "all my X": a mood may stand there, so the words must be odd."""
        cues, words = self._cues, self._cues.words(at, end)
        is_odd_one = any(
            word.isascii() and is_odd(word) and not (is_usual(word) or describes(word)) for word in words
        )
        if not (is_odd_one or (end - at > 1 and cues.is_capitalised(at, end))):
            return False
        is_counted = "number" in cues.before(at) and "songs" in cues.after(end)
        is_all = cues.ends("only END", end) or cues.follows("all of? my", at)
        return bool(is_counted or is_all or "size" in cues.before(at))

    def _reads_as_a_name(self, at: int, end: int) -> bool:
        words = [token.typed for token in self._tokens[at:end]]
        if words[-1] in listed("uncheckable") or is_vibe(words[-1]) or is_vibe(" ".join(words)):
            return False
        if self._cues.ends("NONAME", at) or any(self._genres.genre(index) for index in range(at, end)):
            return False
        if self._cues.is_capitalised(at, end):
            return True
        is_plural = len(words) == 1 and words[0].endswith("s") and self._tokens[at - 1].text != "the"
        is_quality = self._cues.follows("use|uses|have|has|contain|contains no", at)
        if (
            is_plural
            or is_quality
            or self._cues.ends("PLAYED|ADDED", end)
            or not listed("foreign").isdisjoint(words)
        ):
            return False
        is_pair = len(words) > 1 and self._tokens[at - 1].text in ("no", "by", "or", "without")
        is_telling = not any(
            is_vibe(word) or word in every_word() or word in listed("uncheckable") for word in words
        )
        is_unknown = (
            not all(map(is_common, words))
            and len(words[0]) > 1
            and not describes(words[-1])
            and len("".join(words)) > _SHORT
        )
        return is_unknown or (is_pair and is_telling and "ban" in self._cues.before(at))

    def _exemplar(self, at: int, limit: int) -> Found | None:
        """What a playlist should sound like need not be in the library."""
        first = at + 2 if self._cues.ends("mr|mrs|ms|dr|st .", at) and at + 2 < len(self._tokens) else at
        end = next((end for end in range(first, at + _LONGEST + 1) if self._cues.ends("NAMEENDS", end)), at)
        words = [token.typed for token in self._tokens[at:end]]
        if (
            not at < end <= limit
            or is_grammar(self._tokens[at].text)
            or not self._cues.follows("SOUNDSLIKE", at)
        ):
            return None
        if any(map(is_vibe, [*words, " ".join(words)])) and not self._cues.is_capitalised(at, end):
            return None
        return Found(end, _absent("artist", self._cues.typed(at, end)))
