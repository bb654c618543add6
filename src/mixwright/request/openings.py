"""What a pattern or a class can start with, so that the engine tries few of them.

Indexing the classes takes longer than reading a request, so `scripts/write_wordings.py` does it ahead.
"""

import re
from binascii import crc32
from collections import defaultdict
from functools import cache, lru_cache
from pathlib import Path

from pydantic_core import from_json, to_json

from mixwright.request.vocabulary import Wording, classes, read_both, wordings

INDEX = Path(__file__).parent / "grammar" / "openings.tsv"
GAPS = {"...": 4, "***": 6, "+++": 5}
_LATER_WORDS = re.compile("_[^|? ]*")


def split_mode(slot: str) -> tuple[str, str]:
    if slot in (*GAPS, "~"):
        return slot, ""
    if slot[-1] == "?":
        return "?", slot[:-1]
    # "<", ">" and ">=" are also words.
    if slot[0] in "<>!" and slot[1:2] not in ("", "|", "="):
        return ("<!", slot[2:]) if slot[1] == "!" else (slot[0], slot[1:])
    return "", slot


@cache
def openings_of(pattern: str) -> list[str]:
    """The words, kinds and classes that a match can start with. The rest is parsed only when it is tried."""
    slot, _, rest = pattern.strip().partition(" ")
    mode, options = split_mode(slot)
    if mode not in ("", "?"):
        return openings_of(rest) if rest else []
    openings = (_LATER_WORDS.sub("", options) if "_" in options else options).split("|")
    return openings + openings_of(rest) if mode and rest else openings


@cache
def needs_of(pattern: str) -> list[list[str]]:
    """For each slot that must match, the symbols that it can start with."""
    slots = _LATER_WORDS.sub("", pattern).split()
    return [slot.split("|") for slot in slots if slot[0].isalpha() and slot[-1] != "?"]


def can_open(pattern: str, key: str) -> bool:
    return not symbols_of(key).isdisjoint(openings_of(pattern))


@lru_cache(maxsize=1 << 12)
def symbols_of(key: str) -> frozenset[str]:
    """A word or kind, with every class that can start with it."""
    return frozenset([key]).union(*map(symbols_of, _opened_by(key)))


@lru_cache(maxsize=1 << 12)
def wordings_from(name: str, key: str) -> list[Wording]:
    """Those of a class that can start with this word or kind."""
    places = {place for symbol in symbols_of(key) for place in _opened_by(symbol).get(name, ())}
    return [wordings(name)[place] for place in sorted(places)]


def index_text() -> str:
    """A line for each symbol, with the places in each class of the wordings that it opens."""
    found: dict[str, dict[str, list[int]]] = defaultdict(lambda: defaultdict(list))
    for name in classes():
        for place, wording in enumerate(wordings(name)):
            for symbol in set(openings_of(wording.pattern)):
                found[symbol][name].append(place)
    return _heading() + "".join(f"{each}\t{to_json(found[each]).decode()}\n" for each in sorted(found))


def _heading() -> str:
    return f"# Generated from the classes with this checksum:\t{crc32(read_both('classes.txt').encode())}\n"


@lru_cache(maxsize=1 << 12)
def _opened_by(symbol: str) -> dict[str, list[int]]:
    opened: dict[str, list[int]] = from_json(_index().get(symbol, "{}"))
    return opened


@cache
def _index() -> dict[str, str]:
    text = INDEX.read_text("utf-8")
    # An edit to the classes takes effect at once, before the script has been run.
    cells = (text if text.startswith(_heading()) else index_text()).replace("\n", "\t").split("\t")
    return dict(zip(cells[2::2], cells[3::2], strict=False))
