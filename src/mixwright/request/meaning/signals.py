"""Words that belong to one kind of rule. Left over in a request with no such rule, they show a lost one."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from mixwright.request.meaning.ledger import topic
from mixwright.request.tokens import Item


class Signal(NamedTuple):
    pattern: str
    topics: str
    """A statement on any of these accounts for the words, which then only say it again."""
    example: str
    is_everyday: bool = True
    """The words also turn up in chat, where they mean nothing."""


SIGNALS = (
    Signal("SAYSORDER", "sorted", "sorted by year, oldest first", is_everyday=False),
    Signal("HINTSORDER", "sorted top SHAPE", "sorted by year, oldest first"),
    Signal("SAYSFIRST", "first directed SHAPE", "open with Dreams"),
    Signal("SAYSLAST", "last directed SHAPE top", "end with Dreams"),
    Signal("SAYSCAP", "cap spacing VARIETY each", "max 2 per artist"),
    Signal("SAYSSPACING", "spacing", "no artist twice in a row"),
    Signal("SAYSTEMPO", "tempo", "120-130 bpm", is_everyday=False),
    Signal("popularity", "popularity", "popularity over 70", is_everyday=False),
    Signal("SAYSYEAR", "year", "released before 2000"),
    Signal("SAYSADDED", "added", "added since 2023", is_everyday=False),
    Signal("played|listened_to since|over|during", "plays top last_played", "played in the last 30 days"),
    Signal("SAYSTITLE", "title_words title", "only songs with love in the title", is_everyday=False),
    Signal("SAYSLENGTH", "length size top", "nothing over 4 minutes"),
    Signal("SAYSTIME", "time length", "45 minutes", is_everyday=False),
    Signal("fill|cover it|that exactly? >END", "size", "45 minutes", is_everyday=False),
    Signal("SAYSBOUND", "amount size cap", "at least 3 songs by Drake"),
    Signal("SAYSRULE", "", "20 songs, no Drake, only the 90s", is_everyday=False),
)


def topics(statements: Sequence[Item]) -> set[str]:
    return {each for item in statements for each in _topics(item)}


def _topics(item: Item) -> Iterator[str]:
    yield from topic(item).split()
    yield from ["directed"] if item.kind == "ORDER" and item.value.descending is not None else []
    yield from ("time" for part in item.walk() if part.kind == "TIME")
    if item.kind == "ORDER":
        yield item.value.field
    if item.kind == "WISH":
        wish = item.value
        yield from (getattr(leaf.filter, "field", "") for leaf in wish.subject.leaves())
        yield from (leaf.field for leaf in wish.subject.leaves())
        yield from ("first" if position > 0 else "last" for position in wish.positions)
        yield from ["size", "amount"] if wish.amount or wish.role in ("every", "whole") else []
        yield from ["each"] if wish.each else []
