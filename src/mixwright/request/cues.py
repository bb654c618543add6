"""What the words around a span say about its being a name.

A real library has an artist or a title for almost every everyday word, so such a word needs a cue.
"""

from collections import defaultdict
from collections.abc import Sequence

from mixwright.request.patterns import ends, past_glue
from mixwright.request.tokens import Item
from mixwright.request.words import is_grammar

BEFORE = {
    "by": "by|featuring|feat|ft|artist_:|the_band|the_artist|the_rapper|the_singer",
    "ban": "NO|LESS|EXCEPT|NOT_include|NOT_add|not|dont",
    "only": "only|just|strictly|exclusively|all|nothing_but|MOSTLY|MORE",
    "include": "INCLUDE|ALLOW|play|want|hear|put|keep|let|make",
    "like": "LIKE",
    "pin": "FIRST|LAST",
    "from": "from|off|of|on|limit|cap|between",
    "song": "the_song|the_track|song_called|track_called|songs_called|tracks_called|called|titled",
    "album": "album|albums|record|lp|ep|whole|entire|entirety_of|all_of",
    "playlist": "playlist|playlists|from|in|on|ignore|ignoring|my",
    "tag": "tagged|genre|genre_:|genre_is",
}
AFTER = {
    "only": "ONLYAFTER",
    "ban": "BANNED|ALLOWED",
    "include": "INCLUDED",
    "like": "LIKEAFTER",
    "pin": "FIRSTAFTER|LASTAFTER",
    "album": "album|lp|ep|record|WHOLEALBUM",
    "playlist": "playlist|playlists",
}
_NUMBER_WORD = "DIGIT|TEEN|TENS|half|dozen|%|percent|third|quarter|or_more"
_ARTICLES = ("the", "my", "a", "any", "called", "named", ":")


class Cues:
    def __init__(self, tokens: Sequence[Item]) -> None:
        self.tokens = tokens
        self._before: dict[int, set[str]] = defaultdict(set)
        for at, token in enumerate(tokens):
            for cue, pattern in BEFORE.items():
                for end in ends(pattern, tokens, at):
                    self._spread(cue, end)
            if token.shape == "number" or ends(_NUMBER_WORD, tokens, at):
                self._before[at + 1].add("number")

    def _spread(self, cue: str, start: int) -> None:
        far = cue in ("ban", "only", "include", "pin", "like")
        for at in past_glue(self.tokens, start + (self.tokens[start].text == ":")):
            self._before[at].add(cue)
            if not far and self.tokens[at].text not in _ARTICLES:
                break
        if not far and self.tokens[start].text in _ARTICLES and start + 1 < len(self.tokens):
            self._before[start + 1].add(cue)

    def continue_list(self, start: int, end: int, field: str) -> None:
        """The next name of a list has the cues of the one before it."""
        for at in ends("AND|OR|,", self.tokens, end) or [end]:
            inherited = self._before[start] if at > end else set()
            self._before[at] |= {*inherited, "list" if at > end else "beside", f"after {field}"}

    def before(self, start: int) -> set[str]:
        return self._before[start]

    def after(self, end: int) -> set[str]:
        places = list(past_glue(self.tokens, end))
        cues = {cue for cue, pattern in AFTER.items() if any(ends(pattern, self.tokens, at) for at in places)}
        return cues | ({"songs"} if ends("SONGS|HITS", self.tokens, end) else set())

    def ends_cleanly(self, end: int) -> bool:
        """No other word of substance follows: "no future" but not "no future bass"."""
        return is_grammar(self.tokens[end].text) or bool(self.after(end))

    def stands_alone(self, start: int, end: int) -> bool:
        edges = (",", ".", ":", "and", "+", "/", "-", "or", "(", ")")
        return self.tokens[start - 1].text in edges and self.tokens[end].text in edges
