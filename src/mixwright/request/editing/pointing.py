"""Words that point back: the "it" of "I have heard 4 too often, so take it off"."""

from collections.abc import Iterator

from mixwright.request.editing.classes import OUT, THAT
from mixwright.request.editing.edits import Edit, doing
from mixwright.request.editing.places import NOWHERE, Places, is_track_number, joined, others, places_of
from mixwright.request.patterns import Row, Table, ends, has
from mixwright.request.tokens import Item, merged

_CLAUSE_START = "END|and|but|because|EDIT"
_NUMBERED = "<END|and|but|so|heard|is|about|with NUM"
_ASKING = "MORE|LESS|ONLY|INCLUDE|NO|LIKE|FIRST|LAST"
_POINTERS = Table(
    "Words that point back",
    # "That song" is the tracks alone, even where they were named by their artist.
    Row("that|this song|track|one; those|these NUM? SONGS; those|these NUM", "POINTER", lambda *_: joined),
    Row(f"<!make|in|on|from|how {THAT}; {THAT} >PLACES", "POINTER", lambda: places_of),
    Row("REST; the middle; everything|SONGS? in between", "REMAINDER", lambda: others),
    Row(
        f"<END|so|and just? {OUT}|skip|out|gone|get_rid|bye|try_others|try_something_else >END",
        "POINTER",
        lambda: lambda given: doing("drop", given),
    ),
)


def with_referents(items: list[Item]) -> Iterator[Item]:
    """A pronoun that no row has claimed becomes the tracks that were named last."""
    items = _POINTERS.rewrite(items)
    for at, item in enumerate(items):
        if item.kind not in _FINDERS:
            yield item
        elif referent := _FINDERS[item.kind](items[:at]):
            value = item.value(referent)
            yield merged("EDIT" if isinstance(value, Edit) else "PLACES", value, [item._replace(value=None)])
        else:
            yield from item.parts


def introduction(items: list[Item], at: int) -> list[Item]:
    """The words that only told which tracks the edit at `at` means, from the start of their clause."""
    named = _named_since_an_edit(items[:at])
    if not (named and any(each.kind == "POINTER" for each in items[at].walk())):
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


def _held(before: list[Item]) -> Places | None:
    """ "The rest" is clear only where all that came before was held."""
    edits = [item.value for item in before if item.kind == "EDIT" and item.value.places is not NOWHERE]
    is_held = edits and all(edit.action in ("hold", "keep") for edit in edits)
    return joined(*(edit.places for edit in edits)) if is_held else None


_FINDERS = {"POINTER": _referent, "REMAINDER": _held}


def _named_since_an_edit(before: list[Item]) -> list[int]:
    named: list[int] = []
    for at, item in enumerate(before):
        if item.kind == "EDIT" and item.value.action not in ("chat", "lean"):
            named = []
        elif item.kind in ("PLACES", "KIND") or (ends(_NUMBERED, before, at) and is_track_number(item.value)):
            named.append(at)
    return named
