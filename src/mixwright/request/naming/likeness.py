"""When two spellings are one name: other ways to write a word, slips of the keys, and sound."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache

from mixwright.request.vocabulary import every_word, listed
from mixwright.request.words import is_common, is_grammar
from mixwright.taste.lexicon import is_vibe

SILENT = ("the", "and", "n")
"""Words that people leave out of a name, or spell in several ways."""
_ONE_SLIP_FROM, _TWO_SLIPS_FROM = 4, 10
_SHORTEST_CLIPPED = 3
_SPELLINGS = (
    *(("ph", "f"), ("gh", ""), ("ch", "j"), ("sh", "j"), ("ce", "se"), ("ci", "si")),
    *(("xxx", "x"), ("xx", "x"), ("x", "ks")),
    *(("qu", "kv"), ("kh", "h"), ("oln ", "on "), ("er ", "a "), ("e ", " "), ("ow", "o"), ("aw", "o")),
)
_SOUNDS = str.maketrans("eiouycqz", "aaaaakks", "h '")


@lru_cache(maxsize=1 << 10)
def is_odd(word: str) -> bool:
    """Whether the word is hardly anything but a name: "radiohead", "2pac"."""
    if word[:1].isdigit() and word[-1].isalpha():
        return word.lstrip("0123456789") not in every_word() | {"st", "nd", "rd", "th", "k"}
    # "Chopin", "Justin" and "Miley" are not forms of "chop", "just" and "mile".
    is_clipped = word.endswith(("in", "ey")) and word[-4:-3] != word[-3:-2] and word not in listed("common")
    is_everyday = is_grammar(word) or (is_common(word) and not is_clipped) or word in listed("foreign")
    return not (is_everyday or is_vibe(word))


def plain(words: Sequence[str]) -> list[str]:
    return [word for word in words if word not in SILENT] or list(words)


@lru_cache(maxsize=1 << 10)
def ways_to_write(word: str, is_first: bool) -> tuple[str, ...]:
    """What a name without spaces may hold where this word was typed."""
    if word in SILENT:
        return (word, "") if word == "the" else (word,) if is_first else ("and", "n", "")
    ways = [word, *_respelt().get(word, ()), _in_ascii(word), *(["and"] if word == "y" else [])]
    if word.endswith(("ing", "in")) and len(word) > _ONE_SLIP_FROM:
        ways.append(word[:-1] if word[-1] == "g" else f"{word}g")
    return (*ways, *(unsaid + word for unsaid in (("the",) if is_first else (*SILENT, "andthe"))))


def _in_ascii(text: str) -> str:
    if text.isascii():
        return text
    from anyascii import anyascii

    return anyascii(text).lower()


@cache
def _respelt() -> dict[str, list[str]]:
    ways: dict[str, list[str]] = defaultdict(list)
    for group in sorted(listed("respelt")):
        for word in group.split("="):
            ways[word] += group.split("=")
    return ways


def nearest(typed: str, keys: Iterable[str]) -> list[str]:
    """The keys that are fewest slips away: one, or two in a long name."""
    slips, letters = (len(typed) >= _ONE_SLIP_FROM) + (len(typed) >= _TWO_SLIPS_FROM), set(typed)
    close = [
        key
        for key in keys
        if abs(len(key) - len(typed)) <= slips
        and len(letters.symmetric_difference(key)) <= slips + 1
        and len(key) >= _ONE_SLIP_FROM
        and (Counter(typed) - Counter(key)).total() <= slips
    ]
    if not slips or not close:
        return []
    # Most requests have no slip in them, and this import takes as long as reading one.
    from rapidfuzz import distance, process

    near = process.extract(typed, close, scorer=distance.OSA.distance, score_cutoff=slips)
    return [key for key, off, _ in near if off == near[0][1]]


def sounds(phrases: Sequence[str]) -> list[str]:
    """Each phrase roughly as it is said, in any script: "lincoln park" as "linkin park"."""
    text = _in_ascii(" \n".join(phrases)) + " "
    for spelt, said in _SPELLINGS:
        text = text.replace(spelt, said)
    return re.sub(r"(.)(?=\1)", "", text.translate(_SOUNDS)).split("\n")


def is_like(typed: str, word: str) -> bool:
    """Whether a word of a name was clipped ("cigs", "zep") or misspelt, given that the others are right."""
    stem = typed.removesuffix("s")
    if (len(stem) >= _SHORTEST_CLIPPED and word.startswith(stem)) or word in ways_to_write(typed, False):
        return True
    return len(set(sounds([typed, word]))) == 1 or (typed[0] == word[0] and bool(nearest(typed, [word])))
