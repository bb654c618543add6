"""The statements that stand so far, and the figures that belong to none."""

from collections.abc import Iterator
from typing import Any

from mixwright.request.grammar.amounts import Amount
from mixwright.request.grammar.subjects import Subject
from mixwright.request.tokens import Item, merged
from mixwright.spec.rules import Cap

SIZES = ("COUNT", "TIME")
WANTED = ("mention", "only", "every", "whole", "amount", "include")
"""The roles in which a subject is asked for."""


class Ledger:
    def __init__(self) -> None:
        self.kept: list[Item] = []
        self.stray: list[Item] = []
        self.year_in_passing: Amount | None = None
        """A year that is no rule until something refers to it: "born in 87"."""

    def wishes(self, *roles: str) -> list[Item]:
        return [item for item in self.of_kind("WISH") if item.value.role in roles or not roles]

    def of_kind(self, *kinds: str) -> list[Item]:
        return [item for item in self.kept if item.kind in kinds]

    def drop(self, *items: Item | None) -> None:
        self.kept = [each for each in self.kept if all(each is not item for item in items)]

    def forget(self, *items: Item) -> None:
        """Whatever was made of these words no longer stands, nor counts as stray."""
        starts = {item.start for item in items}
        self.kept = [each for each in self.kept if each.start not in starts]
        self.stray = [each for each in self.stray if each.start not in starts]

    def set_aside(self, item: Item) -> None:
        """The statement no longer stands, and its words count as stray."""
        self.drop(item)
        self.stray.append(item)

    def restate(self, wish: Item, subject: Subject, *because: Item) -> Item:
        """Give a wish another subject."""
        return self.amend(wish, wish.value._replace(subject=subject), *because)

    def amend(self, item: Item, value: Any, *because: Item, kind: str = "") -> Item:
        """Give a statement another value. It then also covers the words that changed it."""
        new = merged(item.kind, value, [item, *because]) if because else item._replace(value=value)
        new = new._replace(kind=kind or item.kind)
        self.kept = [new if each is item else each for each in self.kept]
        return new


def topic(item: Item) -> str:
    """What a statement is about: a later one on the same topic can take its place."""
    if item.kind == "WISH":
        wish = item.value
        return {(1,): "first", (-1,): "last"}.get(wish.positions, wish.subject.field)
    if item.kind == "LIMIT":
        return f"cap {item.value.per}" if isinstance(item.value, Cap) else "spacing"
    return {"COUNT": "size in tracks", "TIME": "size in time", "ORDER": "sorted"}.get(item.kind, item.kind)


def amounts(item: Item) -> Iterator[Amount]:
    return (part.value for part in item.walk() if isinstance(part.value, Amount))


def size_in(item: Item) -> Amount | None:
    """The amount by which the statement may size the playlist."""
    if item.kind in SIZES:
        return item.value if isinstance(item.value, Amount) else None
    amount = item.value.amount if item.kind == "WISH" and item.value.link == "of" else None
    return amount if isinstance(amount, Amount) and amount.is_point and amount.kind in SIZES else None


def subjects_in(item: Item) -> Iterator[Subject]:
    subject = item.value.subject if item.kind == "WISH" else item.value
    return subject.leaves() if isinstance(subject, Subject) else iter(())


def between(first: Item, second: Item, items: list[Item]) -> list[Item]:
    return [item for item in items if first.end <= item.start < second.start]
