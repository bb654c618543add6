"""Words that point back: the "it" of "I have heard 4 too often, so take it off"."""

from collections.abc import Iterator

from mixwright.request.editing.classes import THAT
from mixwright.request.editing.places import NOWHERE, Places, is_track_number, joined, places_of
from mixwright.request.patterns import Row, Table, ends, has
from mixwright.request.tokens import Item

_CLAUSE_START = "END|and|but|because|EDIT"
_NUMBERED = "<END|and|but|so|heard|is NUM"
_ASKING = "MORE|LESS|ONLY|INCLUDE|NO|LIKE|FIRST|LAST"
_POINTERS = Table(
    "Words that point back",
    # "That song" is the tracks alone, even where they were named by their artist.
    Row("that|this song|track|one; those SONGS|NUM", "POINTER", lambda *_: joined),
    Row(f"<!make|in|on|from {THAT}; {THAT} >PLACES", "POINTER", lambda: places_of),
)


def with_referents(items: list[Item]) -> Iterator[Item]:
    """A pronoun that no row has claimed becomes the tracks that were named last."""
    items = _POINTERS.rewrite(items)
    for at, item in enumerate(items):
        if item.kind == "POINTER" and (referent := _referent(items[:at])):
            yield item._replace(kind="PLACES", value=item.value(referent))
        else:
            yield from item.parts if item.kind == "POINTER" else [item]


def introduction(items: list[Item], at: int) -> list[Item]:
    """The words that only told which tracks the edit at `at` means, from the start of their clause."""
    named = _named_since_an_edit(items[:at])
    if not (named and has(THAT, [items[at]])):
        return []
    start = next(index for index in range(named[0], 0, -1) if ends(_CLAUSE_START, items, index - 1))
    is_asked = any(ends(f"{_ASKING} >KIND", items, index) for index in range(start, named[0]))
    return [] if is_asked or has("EXCEPT", items[start + 1 : at]) else items[start:at]


def _referent(before: list[Item]) -> Places | None:
    named = [before[at] for at in _named_since_an_edit(before)]
    edits = [item.value.places for item in before if item.kind == "EDIT" and item.value.places is not NOWHERE]
    if not named:
        return edits[-1] if edits else None
    return None if named[1:] else places_of(named[0].value)


def _named_since_an_edit(before: list[Item]) -> list[int]:
    named: list[int] = []
    for at, item in enumerate(before):
        if item.kind == "EDIT" and item.value.action != "chat":
            named = []
        elif item.kind in ("PLACES", "KIND") or (ends(_NUMBERED, before, at) and is_track_number(item.value)):
            named.append(at)
    return named
