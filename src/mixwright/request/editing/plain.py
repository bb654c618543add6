"""The words of a change that may be passed over."""

from mixwright.request.editing.classes import ADD, NOISE, REMOVE, REPLACE, SHUFFLE
from mixwright.request.tokens import WORD, Item
from mixwright.request.vocabulary import listed
from mixwright.request.words import is_common, is_filler

_HEDGES = NOISE | frozenset(
    "about around roughly slightly much just only also then overall instead love rest actually kindly total "
    "altogether aim target shoot long length notch touch tad room fine entire whole".split()
)
_TELLING = frozenset("last off out up down again else other others another or".split())
"""Filler in a request, but part of the meaning in a change."""
_TURNING = frozenset(
    f"{REMOVE}|{REPLACE}|{SHUFFLE}|{ADD}|"
    "keep|move|if|whether|why|too|back|half|middle|order|together|apart|between|spread|"
    "space|undo|same|each|every|most|more|near|next|side|from|until|past|above|below|later|earlier".split("|")
)


def is_idle(item: Item) -> bool:
    """Whether a word says nothing."""
    is_empty = not item.typed or is_filler(item.text) or item.text in _HEDGES
    return item.kind == WORD and is_empty and item.text not in _TELLING


def is_harmless(item: Item) -> bool:
    """Whether an everyday word can stand beside a clear wish without turning it."""
    return is_idle(item) or (item.kind == WORD and is_common(item.text) and not is_turning(item))


def is_turning(item: Item) -> bool:
    return item.text in _TURNING or item.text in _TELLING or item.text in listed("turning")


def blanked(words: str, start: int, end: int, mark: str = ".") -> str:
    return words[:start] + mark.ljust(end - start) + words[end:]
