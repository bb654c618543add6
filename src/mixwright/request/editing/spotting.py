"""Finding the edits in a change. One counts only as a whole clause, with no telling word left over."""

from collections.abc import Iterator, Sequence
from itertools import groupby, takewhile
from typing import NamedTuple

from mixwright.request.catalogue import Catalogue
from mixwright.request.editing.axes import AXES
from mixwright.request.editing.classes import MUSING, blanked, is_harmless, is_idle
from mixwright.request.editing.draft import Draft
from mixwright.request.editing.edits import Edit
from mixwright.request.editing.mentions import mentions
from mixwright.request.editing.places import NOWHERE, PLACES
from mixwright.request.editing.playlist_rows import MOVING, ORDERING, OTHERS, SIZING
from mixwright.request.editing.pointing import introduction, with_referents
from mixwright.request.editing.track_rows import ADDING, DROPPING, HOLDING, TURNING
from mixwright.request.editing.verdicts import verdict
from mixwright.request.grammar import amounts, numbers
from mixwright.request.patterns import Table, ends, has
from mixwright.request.tokens import Item, merged

EDITS = Table(
    "Changes to a playlist", *MOVING, *DROPPING, *TURNING, *ADDING, *HOLDING, *ORDERING, *SIZING, *OTHERS
)
_BREAK = "END|and|but|then|so|plus|because|cause|since_we|since_i|since_its|also|+"
_EDGE = f"{_BREAK}|EDIT"
_NEXT_RULE = "no|only|nothing|less|more|make|add"
_AFTERWORDS = frozenset(["off", "out", "again", "already", "anymore", "ok", "okay", "asap", "otherwise"])
_REASON = (
    ",|-|because|cause|since|,_because "
    "its|it_is|it_was|it_reminds|PLACES_reminds|thats|theyre|they_are|it_NOT|they_NOT"
)


class Spotted(NamedTuple):
    edit: Edit
    words: str
    start: int
    tail: str
    """The rest of the clause, for an edit that takes a name or a kind of track."""


def spot(words: str, draft: Draft, catalogue: Catalogue) -> tuple[list[Spotted], str]:
    """The edits, and the words with those blanked out. Titles go first, since a title can be any words."""
    found: list[Spotted] = []
    for titled in (list(draft.tracks.values()), []):
        items = amounts.figures(mentions(words, titled, catalogue, draft.now))
        # The places are read twice: singly, then as ranges and lists.
        for table in (numbers.NUMBERS, numbers.COMPOUNDS, numbers.UNITS, PLACES, PLACES, AXES, EDITS):
            items = table.rewrite(items)
        items = EDITS.rewrite(PLACES.rewrite(list(with_referents(items))))
        # With the titles unmarked, a verdict could fall on the wrong track.
        items = EDITS.rewrite(list(_with_verdicts(items, draft))) if titled else items
        for spotted in list(_whole_clauses(words, items)):
            found += [] if spotted.edit.action == "chat" else [spotted]
            words = blanked(words, spotted.start, spotted.start + len(spotted.words))
    return sorted(found, key=lambda spotted: spotted.start), words


def _with_verdicts(items: list[Item], draft: Draft) -> Iterator[Item]:
    for is_edge, run in groupby(range(len(items)), lambda at: bool(ends(_BREAK, items, at))):
        places = list(run)
        clause = [items[at] for at in places]
        is_read = is_edge or any(items[at].kind == "EDIT" and _is_whole(items, at) for at in places)
        if not is_read and (edit := verdict(list(_unedited(clause)), draft)):
            clause = [merged("EDIT", edit, clause)]
        yield from clause


def _is_whole(items: list[Item], at: int) -> bool:
    before = _to_the_edge(items, range(at - 1, 0, -1))
    return _tail(items, at) is not None and (all(map(is_harmless, before)) or bool(introduction(items, at)))


def _unedited(items: Sequence[Item]) -> Iterator[Item]:
    for item in items:
        yield from _unedited(item.parts) if item.kind == "EDIT" else [item]


def _whole_clauses(words: str, items: list[Item]) -> Iterator[Spotted]:
    def spotted(edit: Edit, span: list[Item], tail: str = "") -> Spotted:
        return Spotted(edit, words[span[0].start : span[-1].end].rstrip(" ,"), span[0].start, tail)

    taken = 0
    for at, item in enumerate(items):
        if item.kind != "EDIT" or item.start < taken or (after := _tail(items, at)) is None:
            continue
        edit: Edit = item.value
        before = [] if edit.action == "spare" else _to_the_edge(items, range(at - 1, 0, -1))[::-1]
        told = introduction(items, at) if edit.places is not NOWHERE else []
        if told and told[0].start >= taken:
            yield spotted(Edit("reason"), told)
        elif not all(map(is_harmless, before)) or has(MUSING, before):
            continue
        elif before:
            yield spotted(Edit("chat"), before)
        is_plain = _are_afterwords(after) and not _needs_a_tail(edit)
        taken = (after or [item])[-1].end
        yield spotted(edit, [item, *after], "" if is_plain else words[item.end : taken].strip())
        if edit.places is not NOWHERE and (reason := _reason(items, at + len(after) + 1)):
            taken = reason[-1].end
            yield spotted(Edit("reason"), reason)


def _to_the_edge(items: list[Item], positions: range) -> list[Item]:
    return [items[at] for at in takewhile(lambda at: not ends(_EDGE, items, at), positions)]


def _tail(items: list[Item], at: int) -> list[Item] | None:
    """The rest of an edit's clause, or None if the edit has no use for it."""
    edit: Edit = items[at].value
    after = _to_the_edge(items, range(at + 1, len(items)))
    if _needs_a_tail(edit):
        return (_name(items[at + 1 :]) if edit.action == "name" else after) or None
    # Left to itself, the end of "drop 3 and the 2019 ones" would ask for those.
    if edit.action == "drop" and ends(
        "and the|all|any|anything|everything|those !EDIT|REST|else", items, at + 1 + len(after)
    ):
        return None
    if ends(_NEXT_RULE, items, at + 1):
        return []
    # The words after "5 more" say what they are to be, but "double the rap" is not twice the playlist.
    is_counted = edit.action == "grow" and edit.amount and edit.amount.kind != "SHARE"
    is_purpose = edit.aims and edit.places is not NOWHERE and ends("for", items, at + 1)
    return after if _are_afterwords(after) or is_counted or is_purpose else None


def _needs_a_tail(edit: Edit) -> bool:
    return edit.action in ("fill", "name", "fault") and not (edit.wanted or edit.aims)


def _are_afterwords(items: list[Item]) -> bool:
    """The figure in "remove 3 random songs" is no track's number."""
    is_counted = any(ends("songs|tracks|ones", items, at) for at in range(1, len(items))) or has(
        "ARTISTS", items
    )
    return not (is_counted or has("rest", items)) and all(
        item.text in _AFTERWORDS or is_idle(item) for item in items
    )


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
    closing = ",|.|+|then_EDIT|and_EDIT|and_NO|and_make|and_add|and_MORE|and_LESS"
    return items[: next((at for at in range(len(items)) if ends(closing, items, at)), 0)]
