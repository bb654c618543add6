"""Finding the edits in a change. An edit counts only where it is a whole clause, with no word left over."""

from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from mixwright.request.catalogue import Catalogue
from mixwright.request.editing.classes import NOISE, REPLACE
from mixwright.request.editing.draft import Draft
from mixwright.request.editing.edits import Edit
from mixwright.request.editing.mentions import mentions
from mixwright.request.editing.places import NOWHERE, PLACES
from mixwright.request.editing.playlist_rows import ORDERING, OTHERS, SIZING
from mixwright.request.editing.pointing import introduction, with_referents
from mixwright.request.editing.track_rows import ADDING, DROPPING, HOLDING, MOVING
from mixwright.request.grammar import amounts, numbers
from mixwright.request.patterns import Row, Table, ends
from mixwright.request.tokens import WORD, Item
from mixwright.request.words import is_filler

EDITS = Table("Changes to a playlist", *MOVING, *DROPPING, *ADDING, *HOLDING, *ORDERING, *SIZING, *OTHERS)
TRADES = Table("One kind of track for another", Row(REPLACE, "EDIT", Edit("trade")))
_EDGE = "END|and|but|then|so|plus|because|EDIT"
_NEXT_RULE = "no|only|nothing|less|more|make|add"
_HEDGES = frozenset(
    "about around roughly slightly much just only also then overall instead love rest actually".split()
)
_TELLING = frozenset(
    ["last", "off", "out", "up", "down", "again", "else", "other", "others", "another", "or"]
)
"""Filler in a request, but part of the meaning in a change."""
_AFTERWORDS = frozenset(
    "please thanks too also instead now for me from of off in the this it playlist list a bit little lol "
    "though again entirely completely altogether song songs track tracks total".split()
)
_TAILED = ("fill", "trade", "name", "fault")
_REASON = ",|-|because|,_because its|it_is|it_was|it_reminds|thats|theyre|they_are"


class Spotted(NamedTuple):
    edit: Edit
    words: str
    start: int
    tail: str
    """The rest of the clause, for an edit that takes a name or a kind of track."""


def spot(words: str, draft: Draft, catalogue: Catalogue) -> tuple[list[Spotted], str]:
    """The edits, and the words with those blanked out. Titles go first, since a title can be any words."""
    found: list[Spotted] = []
    for with_titles in (True, False):
        items = amounts.figures(mentions(words, draft, catalogue, with_titles))
        # The places are read twice: singly, then as ranges and lists.
        for table in (numbers.NUMBERS, numbers.COMPOUNDS, numbers.UNITS, PLACES, PLACES, EDITS):
            items = table.rewrite(items)
        items = TRADES.rewrite(EDITS.rewrite(with_referents(items)))
        for spotted in list(_whole_clauses(words, items)):
            found.append(spotted)
            words = blanked(words, spotted.start, spotted.start + len(spotted.words))
    return sorted(found, key=lambda spotted: spotted.start), words


def blanked(words: str, start: int, end: int) -> str:
    return words[:start] + ".".ljust(end - start) + words[end:]


def is_idle(item: Item) -> bool:
    """Whether a word can be passed over without changing what was asked."""
    is_empty = not item.typed or is_filler(item.text) or item.text in _HEDGES | NOISE
    return item.kind == WORD and is_empty and item.text not in _TELLING


def _whole_clauses(words: str, items: list[Item]) -> Iterator[Spotted]:
    def is_inside(at: int) -> bool:
        return not ends(_EDGE, items, at)

    taken = 0
    for at, item in enumerate(items):
        if item.kind != "EDIT" or item.start < taken:
            continue
        edit: Edit = item.value
        before = [items[index] for index in takewhile(is_inside, range(at - 1, 0, -1))]
        after = [items[index] for index in takewhile(is_inside, range(at + 1, len(items)))]
        told = introduction(items, at) if edit.places is not NOWHERE else []
        is_tailed = edit.action in _TAILED and not edit.wanted
        if edit.action == "name":
            after = _name(items[at + 1 :])
        elif not is_tailed and (
            ends(_NEXT_RULE, items, at + 1) or all(each.text in _AFTERWORDS for each in after)
        ):
            after = []
        takes_tail = is_tailed or (edit.action == "grow" and edit.amount is not None)
        if (told or all(map(is_idle, before))) and (takes_tail if after else not is_tailed):
            if told and told[0].start >= taken:
                yield Spotted(
                    Edit("reason"), words[told[0].start : item.start].rstrip(" ,.?!-"), told[0].start, ""
                )
            taken = (after or [item])[-1].end
            yield Spotted(edit, words[item.start : taken], item.start, words[item.end : taken].strip())
            if edit.places is not NOWHERE and (reason := _reason(items, at + len(after) + 1)):
                start, taken = reason[0].start, reason[-1].end
                yield Spotted(Edit("reason"), words[start:taken], start, "")


def _reason(items: list[Item], at: int) -> list[Item]:
    """In "drop 3, it's too slow", what follows is said of that track and not of the playlist."""
    if not ends(_REASON, items, at):
        return []
    closing = f"END|and|but|then|plus|so_EDIT|{_NEXT_RULE}"
    return items[at + 1 : next(end for end in range(at + 2, len(items)) if ends(closing, items, end))]


def _name(items: list[Item]) -> list[Item]:
    """A quotation, or else all up to the next comma or the next change."""
    if next(items[0].tokens()).shape == "quote":
        return items[:1]
    closing = ",|.|and_EDIT|and_NO|and_make|and_add|and_MORE|and_LESS"
    return items[: next((at for at in range(len(items)) if ends(closing, items, at)), 0)]
