"""Statements that were read, but cannot be carried out."""

from collections.abc import Iterator
from itertools import pairwise

from mixwright.record.run import Unread
from mixwright.request import reasons
from mixwright.request.grammar.wishes import Wish
from mixwright.request.meaning.building import Builder
from mixwright.request.meaning.ledger import subjects_in
from mixwright.request.patterns import ends, has
from mixwright.request.tokens import Item
from mixwright.spec.filters import Is

_FIGURES = ("tempo", "length", "popularity")
_BARE_START = "start|starts|begin|begins|open|opens|end|ends|finish|finishes|close|closes !with|on"
"""A mood may follow these, as in "start sad". After "with", a name is due."""
_HARMLESS_IF_ABSENT = ("ban", "less", "like", "not pin", "allow")


class Faults:
    """If the request `seeks_new`, any artist may be named."""

    def __init__(self, words: str, items: list[Item], builder: Builder, seeks_new: bool) -> None:
        self.notes: list[str] = []
        self._builder, self._seeks_new = builder, seeks_new
        self._insisted = {item.start for before, item in pairwise(items) if ends("MODAL", [before], 0)}
        found = [(item, reasons.MISCOUNT) for item in _miscounts(items)]
        found += [(item, reasons.IMPOSSIBLE) for item in builder.impossible]
        found += [(item, reasons.WHEN) for item, after in pairwise(items) if _lacks_its_date(item, after)]
        found += [(item, reason) for item in builder.items for reason in self._of(item)]
        self.unread = [Unread(words=words[item.start : item.end], reason=reason) for item, reason in found]

    def _of(self, item: Item) -> Iterator[str]:
        if item.kind == "ORDER" and not item.value.field:
            yield reasons.NO_FIELD
        if item.kind != "WISH":
            return
        wish: Wish = item.value
        yield from self._absences(wish)
        if wish.role in ("only", "ban") and not wish.subject.banned and has("FACTUAL", [item]):
            yield reasons.UNCHECKABLE
        if wish.sparing and not wish.sparing.strictly and wish.subject.banned:
            yield reasons.NO_NAME
        if wish.subject.strictly:
            return
        if wish.role == "mention" and any(
            each.field in _FIGURES and each.loosely for each in wish.subject.members
        ):
            yield reasons.STRICT
        if (wish.role == "include" and item.start in self._insisted) or has(
            "MODAL have|feature|contain a|an", [item]
        ):
            yield reasons.UNCHECKABLE
        if (
            wish.role == "pin"
            and not wish.is_closed
            and not has("something|a|an|some|SONGS", [item])
            and not has(_BARE_START, [item])
        ):
            yield reasons.NO_NAME
        if wish.role in ("amount", "split") and not self._is_the_size(wish):
            yield reasons.UNCOUNTABLE

    def _is_the_size(self, wish: Wish) -> bool:
        is_whole = any(wish is whole for group in self._builder.wholes for whole in group)
        return is_whole or any(wish.amount == size.value for size in self._builder.sizes)

    def _absences(self, wish: Wish) -> Iterator[str]:
        is_ceiling = wish.amount is not None and not wish.amount.low and wish.link == "added"
        is_harmless = wish.role in _HARMLESS_IF_ABSENT or is_ceiling or self._seeks_new
        for leaf in wish.subject.leaves():
            if leaf.absent and isinstance(leaf.filter, Is):
                missing = f'The library has no {leaf.field} "{leaf.filter.values[0]}"'
                if leaf.field == "playlist" or not is_harmless:
                    yield f"{missing}. Check the spelling, or import more of your music."
                elif wish.role == "ban":
                    self.notes.append(f"{missing}, so that ban removes nothing now.")


def _lacks_its_date(item: Item, after: Item) -> bool:
    """ "Songs I liked during lockdown" are not just any liked songs."""
    is_liked = any(subject.field == "liked" for subject in subjects_in(item)) and has("i|ive ADDED", [item])
    return is_liked and after.text in ("during", "between", "since", "before", "after", "when", "while")


def _miscounts(items: list[Item]) -> Iterator[Item]:
    """ "Those four" shows that one of four names was missed."""
    names = {subject for item in items for subject in subjects_in(item) if subject.field != "vibe"}
    if any(subject.field == "top" for subject in names):
        return iter(())
    return (
        part for item in items for part in item.walk() if part.kind == "THOSE" and part.value > len(names)
    )
