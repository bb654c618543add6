"""Asking for a recording by name, and deciding whether an answer is that recording."""

import re
from typing import NamedTuple

from mixwright.music.names import fold_artist
from mixwright.music.titles import parse_title

_LABEL_STARTS = re.compile(r"\s*[(\[（]| [-–—] | (?:feat\.?|ft\.|featuring) ", re.IGNORECASE)
_FEATURING = re.compile(r" (?:feat\.?|ft\.?|featuring) ", re.IGNORECASE)


class Song(NamedTuple):
    artist: str
    title: str


def plain_title(title: str) -> str:
    """Without the edition and guest labels that MusicBrainz keeps out of titles. A take's label stays."""
    starts = (title[: label.start()] for label in _LABEL_STARTS.finditer(title))
    return next((start for start in starts if start and same_title(start, title)), title)


def same_title(one: str, other: str) -> bool:
    first, second = parse_title(one), parse_title(other)
    return (first.base, first.take) == (second.base, second.take)


def same_artist(name: str, credit: str) -> bool:
    """Whether a credit is that name, guests aside."""
    return fold_artist(_FEATURING.split(name)[0]) == fold_artist(_FEATURING.split(credit)[0])
