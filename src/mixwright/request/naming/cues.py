"""What the words around a span say about its being a name."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache, cached_property
from itertools import takewhile

from mixwright.music.names import fold
from mixwright.request.grammar.amounts import figures
from mixwright.request.naming.likeness import SILENT, plain
from mixwright.request.patterns import ends, past_glue
from mixwright.request.tokens import WORD, Item
from mixwright.request.vocabulary import listed
from mixwright.request.words import is_grammar

BEFORE = {
    "by": "by|featuring|feat|ft|artist_except|artist_,_except",
    "artist": "artist|band|rapper|singer|group|duo|act",
    "ban": "leave|NO|LESS|EXCEPT|not|NOT_include|NOT_add|NOT_use|"
    "NOT_play|NOT_want|NOT_wanna|NOT_hear|NOT_put|NOT_like|NOT_need|NOT_have",
    "only": "only|just|strictly|exclusively|all|nothing_but|MOSTLY|MORE|every",
    "with": "INCLUDE|ALLOW|play|want|need|put|keep|let|make|love|give|DITTO|to_be|must_be|should_be",
    "include": "incl|incl_.|include|includes|including|add|hear|contain|contains|containing|to_have|"
    "must_have|gotta_have|should_have|throw_in|put_in|toss_in|forget|make_sure",
    "like": "LIKE",
    "pin": "FIRST|LAST|PLACE",
    "from": "TAKENFROM",
    "off": "off|off_of",
    "of": "of|limit|cap|between",
    "size": "SONGS_of|CLOCKUNIT_of|music_of|%_of",
    "number": "HOWMANY",
    "song": "ASONG",
    "album": "ALBUMWORD|whole|entire|complete|entirety_of|whole_of",
    "playlist": "playlist|playlists|from|in|on|ignore|ignoring|my",
    "tag": "tagged|genre|genre_is",
}
AFTER = {
    "only": "ONLYAFTER|collabs|collaborations|together",
    "ban": "BANNED|ALLOWED",
    "include": "INCLUDED|in_a_NUM|in_the_NUM|"
    "NEEDS_be_one|NEEDS_be_in|NEEDS_be_on|NEEDS_be_there|NEEDS_play|NEEDS_feature",
    "like": "LIKEAFTER",
    "number": "ATLEAST|ATMOST|APPEARS|once|twice|NUM_times|x_NUM|exactly",
    "pin": "FIRSTAFTER|LASTAFTER|track_NUM|track_one|song_NUM|ORDINAL|NTH",
    "playlist": "playlist|playlists",
}
NEXT = {
    "album": "ALBUMWORD|WHOLEALBUM|ASANALBUM",
    "song": ",|(|-? the song|track|single >END|not",
    "artist": ",|(|-? the|as_lead band|rapper|singer|group|duo|artist",
    "songs": "SONGS|saves|adds",
    "hits": "HITS|music|stuff|mix|playlist|vibes",
    "size": "END|for? ABOUT? SIZE",
    "by": "by !ARTISTS|SORTFIELD|FEATURE",
}
"""As AFTER, but with no glue in between."""
_FAR_REACHING = ("ban", "only", "include", "with", "pin", "like")
_ARTICLES = frozenset(("the", "my", "any", "called", "named", "either", "both", ":"))
_LONGEST_BRIDGE = 7
_LONGEST_WORDING = 4


class Cues:
    def __init__(self, words: str, tokens: Sequence[Item]) -> None:
        self._words = words
        capitals = [
            words[token.start].isupper() for token in tokens if token.shape == WORD and is_grammar(token.text)
        ]
        self.case_tells = sum(capitals) <= len(capitals) / 2 or len(capitals) == 1
        """Capitals tell only where the rest of the request has few."""
        self.tokens = tokens = figures(list(tokens))
        self._breaks = [at for at, token in enumerate(tokens) if token.text in listed("breaks")]
        self.after = cache(self._after)
        self.ends = cache(lambda pattern, at: ends(pattern, tokens, at))

    @cached_property
    def _before(self) -> dict[int, set[str]]:
        before: dict[int, set[str]] = defaultdict(set)
        for at in range(len(self.tokens)):
            for cue, pattern in BEFORE.items():
                for end in ends(pattern, self.tokens, at):
                    for place in self._reach(cue, end):
                        before[place].add(cue)
        return before

    def _reach(self, cue: str, start: int) -> Iterator[int]:
        bridges = listed("bridge") if cue in _FAR_REACHING else _ARTICLES
        for at in range(start, min(start + _LONGEST_BRIDGE, len(self.tokens))):
            yield at
            if self.tokens[at].text not in bridges:
                break

    def typed(self, start: int, end: int) -> str:
        return self._words[self.tokens[start].start : self.tokens[end - 1].end]

    def opening(self, start: int) -> int:
        """Where a span starts, with its article."""
        return start - (self.tokens[start - 1].text == "the")

    def words(self, start: int, end: int) -> list[str]:
        """The span's telling words. A letter and a figure with no space, as in "U2", are one."""
        text = self.typed(start, end)
        return plain(fold(text).split()) or [text]

    def before(self, start: int) -> set[str]:
        return self._before[start]

    def _after(self, end: int) -> set[str]:
        places = list(past_glue(self.tokens, end))
        cues = {cue for cue, pattern in AFTER.items() if any(self.ends(pattern, at) for at in places)}
        return cues | {cue for cue, pattern in NEXT.items() if ends(pattern, self.tokens, end)}

    def is_cued(self, start: int, end: int) -> bool:
        return bool(self.before(start) - {"playlist"} or self.after(end))

    def clause(self, start: int, end: int) -> range:
        """The places around the span, between two breaks."""
        first, last = bisect_left(self._breaks, start) - 1, bisect_left(self._breaks, end)
        return range(self._breaks[first] + 1, self._breaks[last])

    def is_in_passing(self, start: int, end: int) -> bool:
        """It stands with no cue in a clause about people: "we are throwing open the doors"."""
        earlier = takewhile(lambda token: token.text not in (".", ",", ":"), reversed(self.tokens[:start]))
        is_cued = self.before(start) - {"playlist", "of", "from", "off"} or self.after(end) - {"size", "hits"}
        return not is_cued and any(token.text in listed("speakers") for token in earlier)

    def matches(self, pattern: str, start: int, end: int) -> list[range]:
        """The matches of the pattern that share a token with the span."""
        starts = range(max(0, start - _LONGEST_WORDING), end)
        return [range(at, stop) for at in starts for stop in self.ends(pattern, at) if stop > start]

    def follows(self, pattern: str, at: int) -> bool:
        return any(match.stop == at for match in self.matches(pattern, at - 1, at))

    def ends_cleanly(self, end: int) -> bool:
        """No other word of substance follows: "no future" but not "no future bass"."""
        return is_grammar(self.tokens[end].text) or bool(self.after(end))

    def is_capitalised(self, start: int, end: int) -> bool:
        """The start of a sentence does not count."""
        span = [token for token in self.tokens[start:end] if token.shape == WORD and token.kind == WORD]
        texts = [self._words[token.start : token.end] for token in span if token.typed not in SILENT]
        texts = texts[self.tokens[start - 1].text == "." :]
        telling = [text for text in texts if text not in listed("glue") and text != "I"]
        is_titled = all(text[0].isupper() and (len(text) == 1 or not text.isupper()) for text in telling)
        is_opened = self._words[span[0].start].isupper() if span else False
        return self.case_tells and is_opened and is_titled and any(len(text) > 1 for text in telling)
