"""A request as the network sees it: its words in order, with names and figures replaced by their sort."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from mixwright.request.tokens import WORD, Item

_NAMES = ("artist", "title", "album", "genre", "playlist")
_PUNCTUATION = frozenset(".,:-()")
_SIZES = {"one": 1, "few": 6, "some": 14, "many": 59, "tempo": 220, "large": 1899, "year": 2100}
"""The largest figure of each sort."""


class Word(NamedTuple):
    text: str
    start: int
    is_loose: bool
    """It is more than punctuation, and is in no statement or mood."""
    is_aside: bool


def outline(items: Iterable[Item], statements: Iterable[Item]) -> list[Word]:
    taken = {token.start for statement in statements for token in statement.tokens()}
    words = (
        Word(text, start, text not in _PUNCTUATION and start not in taken, item.kind == "ASIDE")
        for item in items
        for text, start in _words(item)
    )
    return sorted(words, key=lambda word: word.start)


def _words(item: Item) -> Iterator[tuple[str, int]]:
    is_name = item.kind == "SUBJECT" and item.value.field in _NAMES
    if is_name and not any(part.parts for part in item.parts):
        yield f"@{item.value.field}", item.start
    elif item.kind in ("NAME", "DOUBT"):
        yield "@name" if item.kind == "NAME" else "@artist", item.start
    elif item.parts:
        yield from (word for part in item.parts for word in _words(part))
    else:
        yield _masked(item), item.start


def _masked(token: Item) -> str:
    if token.shape == "number":
        figure = float(token.text.replace(",", ""))
        return "#" + next((sort for sort, largest in _SIZES.items() if figure <= largest), "large")
    return token.text if token.shape in (WORD, "mark") else f"#{token.shape}"
