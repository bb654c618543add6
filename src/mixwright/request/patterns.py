"""The engine: it rewrites a list of items by a table of rows.

A pattern is slots separated by spaces, and a slot is options separated by `|`:

    word, two_words   these very words
    NAME              a class of the vocabulary, or an item of that kind which an earlier row made
    slot?             may be absent
    >slot  !slot      comes next, or does not; it is not taken
    <slot  <!slot     the one item before is this, or is not
    ...               up to four items, which stay behind the result
    +++               up to five, but none that could turn the sense, such as "out" or "first"
    ~                 from here to the next `~`, no glue is passed even in a loose table
    ***               up to six everyday words, which are taken

A row's action gets the values of the items and classes that matched, in order. It declines by returning
None, or by failing to build a valid value.
"""

from collections.abc import Iterator, Sequence
from functools import cache, cached_property, lru_cache
from typing import Any, NamedTuple

from mixwright.request.openings import (
    GAPS,
    can_open,
    needs_of,
    openings_of,
    split_mode,
    symbols_of,
    wordings_from,
)
from mixwright.request.tokens import WORD, Item, merged, tokens_of
from mixwright.request.vocabulary import listed
from mixwright.request.words import is_common

OWN_KIND = "="
"""As a row's kind: the value names its own."""
_VALUELESS = ("THOSE", "UPTO")
"""Kinds that stand in a pattern as words do."""
_MOST_GLUE = 7


class Row(NamedTuple):
    pattern: str
    """One pattern, or several separated by `;`."""
    kind: str
    action: Any = True
    """A function of the matched values, or the value itself."""


class _Slot(NamedTuple):
    mode: str
    options: str


class _Path(NamedTuple):
    """One way of matching so far."""

    values: tuple[Any, ...] = ()
    left: tuple[int, ...] = ()
    """The positions that a gap passed over."""


_START = _Path()
_Paths = dict[int, _Path]
_SingleRow = tuple[list[str], str, Row]
"""One pattern of a row, after the symbols that it can start with."""


class Table:
    """Rows tried together, left to right; the longest match wins, and of equals the first.

    In a loose table, glue such as "the" and "should be" may stand between any two slots.
    """

    def __init__(self, title: str, *rows: Row, loose: bool = False) -> None:
        self.title = title
        self.rows = rows
        self.loose = loose

    @cached_property
    def _single_rows(self) -> list[_SingleRow]:
        return [(openings_of(each), each, row) for row in self.rows for each in row.pattern.split(";")]

    def rewrite(self, items: Sequence[Item]) -> list[Item]:
        items = list(items)
        at = 0
        present = set[str]().union(*map(symbols_of, map(_key, items)))
        rows = self._rows_for(present)
        while rows and at < len(items):
            if not self._rewrite_at(items, at, rows):
                at += 1
            elif items[at].kind not in present:
                present |= symbols_of(items[at].kind)
                rows = self._rows_for(present)
        return items

    def _rows_for(self, present: set[str]) -> list[_SingleRow]:
        """Most rows need a word that the request lacks, which is quicker to see than to try them."""
        return [
            single
            for single in self._single_rows
            if not present.isdisjoint(single[0]) and not any(map(present.isdisjoint, needs_of(single[1])))
        ]

    def _rewrite_at(self, items: list[Item], at: int, rows: list[_SingleRow]) -> bool:
        symbols = symbols_of(_key(items[at]))
        found = [
            (end, row, path)
            for openings, pattern, row in rows
            if not symbols.isdisjoint(openings)
            for end, path in _walk(pattern, items, at, self.loose)
        ]
        for end, row, path in sorted(found, key=lambda match: -match[0]):
            if end == at or (value := _value(row, path)) is None:
                continue
            kind = value.kind if row.kind == OWN_KIND else row.kind
            if end > at + 1 or kind != items[at].kind:
                taken = [items[index] for index in range(at, end) if index not in path.left]
                items[at:end] = [merged(kind, value, taken), *(items[index] for index in path.left)]
                return True
        return False


def ends(pattern: str, items: Sequence[Item], at: int, loose: bool = False) -> list[int]:
    """Where the pattern can end, if it starts at `at`."""
    if at >= len(items) or not can_open(pattern, _key(items[at])):
        return []
    return [end for end, _ in _walk(pattern, items, at, loose)]


def has(pattern: str, items: Sequence[Item]) -> bool:
    """Whether the words of these items, as they were typed, hold the pattern. Digits are a NUM."""
    typed = tokens_of(items)
    tokens = [token._replace(kind="NUM") if token.shape == "number" else token for token in typed]
    return any(ends(pattern, tokens, at) for at in range(len(tokens)))


def past_glue(items: Sequence[Item], at: int) -> Iterator[int]:
    """`at`, and each later position with nothing but glue in between."""
    for index in range(at, min(at + _MOST_GLUE + 1, len(items))):
        yield index
        # "Not so sad" is one thought, but "not here so explicit is fine" is two.
        if items[index].text not in listed("glue") or (items[index].text == "so" and index > at):
            return


def _value(row: Row, path: _Path) -> Any:
    if not callable(row.action):
        return row.action
    try:
        return row.action(*path.values)
    except (ValueError, OverflowError):
        return None


def _key(item: Item) -> str:
    return item.text if item.kind == WORD else item.kind


def _walk(pattern: str, items: Sequence[Item], at: int, loose: bool) -> Iterator[tuple[int, _Path]]:
    paths = {at: _START}
    is_tight = False
    for slot in _slots(pattern):
        if slot.mode == "~":
            is_tight = not is_tight
            continue
        skips = loose and not is_tight
        following: _Paths = {}
        for here, path in paths.items():
            for end, longer in _step(slot, items, here, path, skips and here > at):
                following.setdefault(end, longer)
        if not (paths := following):
            break
    return iter(paths.items())


def _step(
    slot: _Slot, items: Sequence[Item], at: int, path: _Path, loose: bool
) -> Iterator[tuple[int, _Path]]:
    if slot.mode in GAPS:
        yield from _gap(slot.mode, items, at, path)
        return
    starts = [at - 1] if slot.mode.startswith("<") else past_glue(items, at) if loose else [at]
    found = [
        match
        for start in starts
        if 0 <= start < len(items)
        for option in _options_for(slot.options, _key(items[start]))
        for match in _option(option, items, start)
    ]
    if slot.mode in ("", "?"):
        for end, values in found:
            yield end, _Path(path.values + values, path.left)
    if slot.mode == "?" or (slot.mode and bool(found) != slot.mode.endswith("!")):
        yield at, path


def _gap(mode: str, items: Sequence[Item], at: int, path: _Path) -> Iterator[tuple[int, _Path]]:
    yield at, path
    passes = {"...": _may_stay, "***": _is_everyday, "+++": _is_neutral}[mode]
    for index in range(at, min(at + GAPS[mode], len(items))):
        if items[index].text in listed("barriers") or not passes(items[index]):
            return
        if mode == "...":
            path = _Path(path.values, (*path.left, index))
        yield index + 1, path


def _may_stay(item: Item) -> bool:
    return item.kind in (WORD, "SUBJECT", "OUTOF")


def _is_everyday(item: Item) -> bool:
    return item.kind == "ASIDE" or (item.kind == WORD and is_common(item.text))


def _is_neutral(item: Item) -> bool:
    return (
        _is_everyday(item) and item.text not in listed("turning") and item.text not in listed("uncheckable")
    )


def _option(option: str, items: Sequence[Item], at: int) -> list[tuple[int, tuple[Any, ...]]]:
    first, _, rest = option.partition("_")
    if not 0 <= at < len(items) or first not in symbols_of(_key(item := items[at])):
        return []
    found: list[tuple[int, tuple[Any, ...]]] = []
    if first == _key(item):
        found = [(at + 1, () if item.kind in (WORD, *_VALUELESS) else (item.value,))]
    else:
        for pattern, values in wordings_from(first, _key(item)):
            found += [(end, values + path.values) for end, path in _walk(pattern, items, at, False)]
    if not rest:
        return found
    return [(last, values + more) for end, values in found for last, more in _option(rest, items, end)]


@cache
def _slots(pattern: str) -> tuple[_Slot, ...]:
    return tuple(map(_slot, pattern.split()))


@cache
def _slot(text: str) -> _Slot:
    return _Slot(*split_mode(text))


@lru_cache(maxsize=1 << 14)
def _options_for(options: str, key: str) -> list[str]:
    symbols = symbols_of(key)
    return [option for option in options.split("|") if option.partition("_")[0] in symbols]
