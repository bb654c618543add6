"""Folding: the one spelling under which two names are compared."""

import unicodedata
from functools import lru_cache

_APOSTROPHES = str.maketrans("", "", "'’‘`´ʼ＇")
_ASCII_FOLDS = bytes(
    ord(letter.lower() if letter.isalnum() else "s" if letter == "$" else " ")
    for letter in map(chr, range(128))
).ljust(256)
_CYRILLIC_STARTS = "\u0400"
_LATIN_ENDS = "\u0250"


def fold(name: str) -> str:
    """Drop case, accents and punctuation, keeping other scripts as they are.

    A name of punctuation alone stays as written, so that it matches only itself.
    """
    text = name.replace("&", " and ")
    if text.isascii():
        words = text.encode().translate(_ASCII_FOLDS, b"'`").decode().split()
    else:
        text = unicodedata.normalize("NFKC", text.translate(_APOSTROPHES)).casefold().replace("$", "s")
        words = "".join(map(_fold_character, text)).split()
    return " ".join(words or name.casefold().split())


@lru_cache(maxsize=1 << 16)
def fold_artist(name: str) -> str:
    """As `fold`, and "The Beatles" are "Beatles"."""
    return fold(name).removeprefix("the ")


@lru_cache(maxsize=1 << 14)
def _fold_character(character: str) -> str:
    kind = unicodedata.category(character)[0]
    if kind not in "LNM":
        return " "
    # In Cyrillic, kana and Indic scripts a mark makes another letter, so only Latin and Greek lose theirs.
    if character >= _CYRILLIC_STARTS and not "\u1e00" <= character <= "\u1fff":
        return "" if "\ufe00" <= character <= "\ufe0f" else character
    if kind == "M":
        return ""
    base = unicodedata.normalize("NFD", character)[0]
    return _in_ascii(base).lower() if base < _LATIN_ENDS else base


def _in_ascii(letter: str) -> str:
    if letter.isascii():
        return letter
    # Few letters need it (ø, ß, ł), and it is slow to import.
    from anyascii import anyascii

    return anyascii(letter)


def has_phrase(folded: str, phrase: str) -> bool:
    """Whether whole words of a folded name spell a folded phrase: "metal" in "power metal"."""
    return f" {phrase} " in f" {folded} "
