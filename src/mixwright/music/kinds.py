"""Kinds of track that spoil an ordinary playlist, told from genres, title and album."""

import re
from functools import lru_cache
from typing import NamedTuple

from mixwright.music.names import fold
from mixwright.music.track import Track


class _Signs(NamedTuple):
    genre: str
    name: str
    """Searched in the folded title and album."""


_SIGNS = {
    "christmas": _Signs(
        r"christmas|xmas|holiday|navidad|navideno|villancicos|weihnacht",
        r"christmas|xmas|x mas|navidad|weihnacht\w*|jingle bells?|santa (?:claus|baby|tell me)|mistletoe"
        r"|sleigh ride|silent night|holy night|let it snow|winter wonderland|deck the halls?|first noel"
        r"|little drummer boy|red nosed reindeer|frosty the snowman|carol of the bells",
    ),
    "sleep noise": _Signs(
        r"^sleep$|(?:white|pink|brown) noise|^asmr$|binaural|^environmental$|^rain$|nature sounds|^water$",
        r"(?:white|pink|brown|green) noise (?:for|\d+|loop\w*|sleep|baby|sounds?|machine)|binaural beats?"
        r"|(?:rain|ocean|nature|sleep|fan|thunderstorm) (?:sounds|noise)|loopable|no fade"
        r"|for (?:deep )?sleeping",
    ),
    "comedy": _Signs(r"comedy$|^stand up|^comic$", r"stand up comedy|comedy (?:special|album)"),
    "children's": _Signs(
        r"childrens|^kids? (?:music|songs?|dance)|^lullaby$|nursery|kindermusik|infantil",
        r"nursery rhymes?|kidz bop|(?:kids|childrens|toddler) songs|songs for (?:kids|children)|baby shark"
        r"|lullaby (?:renditions?|versions?)",
    ),
}
KINDS = tuple(_SIGNS)
_IN_GENRE = re.compile("|".join(f"({signs.genre})" for signs in _SIGNS.values()))
_IN_NAME = re.compile(r"\b(?:" + "|".join(f"({signs.name})" for signs in _SIGNS.values()) + r")\b")


def kinds_of(track: Track) -> set[str]:
    named = _kinds(_IN_NAME, track.title) | _kinds(_IN_NAME, track.album)
    tagged = {kind for genre in track.genres for kind in _kinds(_IN_GENRE, genre)}
    # Genres belong to the artist: one Christmas album tags a crooner's every song, so the tag counts alone
    # only where the artist has no other.
    if len(track.genres) > 1:
        tagged.discard("christmas")
    return tagged | named


@lru_cache(maxsize=1 << 15)
def _kinds(signs: re.Pattern[str], text: str) -> frozenset[str]:
    return frozenset(KINDS[match.lastindex - 1] for match in signs.finditer(fold(text)) if match.lastindex)
