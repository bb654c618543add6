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
_IN_GENRE = {kind: re.compile(signs.genre) for kind, signs in _SIGNS.items()}
_IN_NAME = {kind: re.compile(rf"\b(?:{signs.name})\b") for kind, signs in _SIGNS.items()}
# Starting with a plain space lets the search pass quickly over the many names with no sign.
_IN_ANY_NAME = re.compile(f" (?:{'|'.join(signs.name for signs in _SIGNS.values())})")


def kinds_of(track: Track) -> set[str]:
    return {*kinds_named(fold(track.title)), *kinds_named(fold(track.album)), *kinds_tagged(track.genres)}


def kinds_named(folded: str) -> tuple[str, ...]:
    if not _IN_ANY_NAME.search(f" {folded}"):
        return ()
    return tuple(kind for kind, signs in _IN_NAME.items() if signs.search(folded))


def kinds_tagged(genres: tuple[str, ...]) -> tuple[str, ...]:
    tagged = {kind for genre in genres for kind in _kinds_of_genre(genre)}
    # Genres belong to the artist: one Christmas album tags a crooner's every song, so the tag counts alone
    # only where the artist has no other.
    if len(genres) > 1:
        tagged.discard("christmas")
    return tuple(sorted(tagged))


@lru_cache(maxsize=1 << 13)
def _kinds_of_genre(genre: str) -> tuple[str, ...]:
    return tuple(kind for kind, signs in _IN_GENRE.items() if signs.search(fold(genre)))
