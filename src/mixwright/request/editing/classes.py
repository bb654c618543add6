"""Classes of words that only changes use. They stay out of classes.txt, which every `make` loads."""

import re

from mixwright.request.tokens import WORD, Item
from mixwright.request.vocabulary import listed
from mixwright.request.words import is_common, is_filler

WHICH = "PLACES|NUM"
WHAT = "PLACES|NUM|KIND"
SONG = "song|track|tune|one"
THAT = "it|them|that|those|these|him|her|both|both_of_them|them_both|them_all"
VERY = "so|way|far|much|a_bit|a_little|a_tad|a_lot|all|both|just|slightly|even"
HERE = "here|there|in_here|on_here|in_there|on_there|on_the_list|in_the_list|on_the_playlist|in_the_playlist"
IN_THE_TITLE = "in_the_title|in_its_title|in_their_titles|in_the_titles|in_the_name|in_its_name"
MOVE = "move|put|send|bump|shift|drag|bring|push|make|play|stick|place|slot|have|save|leave|get|want|nudge"
REMOVE = (
    "drop|remove|delete|cut|lose|ditch|scrap|trim|chop|yeet|get_rid_of|nix|axe|kill|bin|toss|dump|chuck|"
    "loose|"
    "strike|pull|knock_off|scratch|erase|eliminate|nuke|boot|rm|del|take_out|take_off|take_away|cut_out|"
    "chop_off|lop_off|lop|prune|purge|cull"
)
REPLACE = (
    "replace|swap|switch|change|redo|reroll|regenerate|refresh|trade|swap_out|switch_out|change_out|sub_out"
)
OUT = f"{REMOVE}|{REPLACE}|removed|dropped|replaced|replacing|swapped|changed|ditched|binned|axed"
STAYING = "stay|stays|staying|remain|remains|survive|survives|untouchable|sacred|non_negotiable|a_must"
MUSING = "why|did|was_going|was_gonna|used_to|no_way|thought|almost|nearly"
"""Words that make an edit a question, or a thing of the past."""
ADD = (
    "add|insert|throw_on|put_on|work_in|pop_in|throw_in|tack_on|toss_in|put_in|stick_in|squeeze_in|slip_in|"
    "chuck_in|sneak_in"
)
SHUFFLE = "shuffle|reshuffle|randomize|randomise|scramble|reorder|rearrange|jumble|mix_up"
GOOD = (
    "good|great|perfect|fine|awesome|amazing|brilliant|excellent|lovely|fire|a_banger|a_keeper|keepers|"
    "my_favorite|my_favourite|my_fave"
)
BAD = (
    "bad|boring|awful|terrible|wrong|meh|annoying|out_of_place|mid|trash|weak|overplayed|dull|lame|garbage|"
    "horrible|a_skip|skips|a_dud|duds|a_downer|a_no|unnecessary|gone|done"
)
SPELT_RIGHT = frozenset(re.findall("[a-z]+", f"{MOVE} {REMOVE} {REPLACE} {ADD} {SHUFFLE} {BAD}"))
"""Words that would otherwise pass as slips: "tack" for "track"."""
NOISE = frozenset(
    "really kinda honestly definitely totally completely please probably maybe very pretty super absolutely "
    "literally seriously entirely obviously af".split()
)
"""Words that may stand anywhere in an edit, and change nothing."""
_HEDGES = NOISE | frozenset(
    "about around roughly slightly much just only also then overall instead love rest actually kindly total "
    "altogether aim target shoot long length notch touch tad room fine entire whole".split()
)
_TELLING = frozenset("last off out up down again else other others another or theirs his hers".split())
"""Filler in a request, but part of the meaning in a change."""
_TURNING = _TELLING.union(
    f"{REMOVE}|{REPLACE}|{SHUFFLE}|{ADD}".split("|"),
    "wouldnt keep move if whether why too back half middle order together apart between spread".split(),
    "space undo same each every most more near next side from until past above below later earlier".split(),
    "clean explicit per".split(),
)


def blanked(words: str, start: int, end: int, mark: str = ".") -> str:
    return words[:start] + mark.ljust(end - start) + words[end:]


def is_idle(item: Item) -> bool:
    """Whether a word says nothing."""
    is_empty = not item.typed or is_filler(item.text) or item.text in _HEDGES
    return item.kind == WORD and is_empty and item.text not in _TELLING


def is_harmless(item: Item, is_loose: bool = False) -> bool:
    """Whether an everyday word, or loosely any word, can stand beside a clear wish without turning it."""
    is_turning = item.text in _TURNING or item.text in listed("turning")
    return is_idle(item) or (item.kind == WORD and (is_loose or is_common(item.text)) and not is_turning)
