"""Text into items. An item starts as one token, and grows as rows of the grammar claim its neighbours."""

import re
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from mixwright.music.names import fold

WORD = "word"

_TOKEN = re.compile(
    r"""(?P<quote>["“„«「][^"“”«»「」\n]+["”“»」]
               |(?<![\w'’])['‘](?!\d\d|(?i:n|em)\b)(?:[^'‘’\n]|\b['’]\b)+['’](?!\w))
      | (?P<day>\b\d{4}-\d\d-\d\d\b)
      | (?P<clock>\d+(?::\d\d){1,2}(?!\d)|\b\d{1,2}[hH][0-5]\d\b)
      | (?P<decade>\d{1,3}0['’]?[sS]\b|(?:19|20)?\d0(?i:ies)\b)
      | (?P<year>(?<!\w)['’‘]\d\d\b)
      | (?P<nth>\d+(?i:st|nd|rd|th)\b)
      | (?P<number>\b\d,\d(?=[ ]?[hH])|(?:\A-(?!.*\n-))?(?:\d{1,3}(?:,\d{3})+(?!\d)|\d+)(?:\.\d+)?
                 |(?<![\w.])\.\d+)
      | (?P<mark>(?<=\d)['’′](?!\w)|\b(?i:w/o\b|w/in\b|b/w\b|b4\b|b(?:ack)?2b(?:ack)?\b|no1\b|w/(?!out\b))
              |\b(?i:str8|w/out)\b|\#(?=\d)|\+/?-|[<>]=|-+>|\.{2,}
              |[-–—%+<>≤≥~±/&=:(),.;|!?\n…½¼¾→，。、@🚫❌⛔])
      | (?P<word>\b\w{3,5}(?i:ty(?=(?:one|two|three|four|five|six|seven|eight|nine)\b))
                |[^\s\d!-#%-/:-@\[-`{-~“”„«»「」–—…，。、→]
                 (?:[^\s\d!-#%&(-/:-@\[-^{-~“”„«»「」–—…，。、→])*)""",
    re.VERBOSE,
)
_MARKS = {
    **dict.fromkeys(";|!?\n。", "."),
    **dict.fromkeys("…，、", ","),
    **dict.fromkeys("–—", "-"),
    **dict.fromkeys("'’′", "min"),
    **{"&": "and", "=": ":", "≤": "<=", "≥": ">=", "+/-": "±", "+-": "±", "→": "to", "->": "to", "-->": "to"},
    **{"w/o": "without", "w/": "with", "@": "at", **dict.fromkeys("🚫❌⛔", "no"), "no1": "nobody"},
    **{"w/in": "within", "b/w": "between", "b4": "before", "b2b": "adjacent", "back2back": "adjacent"},
    **{"w/out": "without", "str8": "straight", "#": "number"},
}


class Item(NamedTuple):
    kind: str
    """WORD, until a row makes something of it."""
    text: str
    """A word as the grammar spells it."""
    start: int
    end: int
    value: Any = None
    typed: str = ""
    """A token as it was typed, folded: what names are matched against. Empty for punctuation."""
    shape: str = WORD
    """What the token looks like: a word, number, clock, day, year, decade, nth, quote or mark."""
    parts: tuple["Item", ...] = ()

    def walk(self) -> Iterator["Item"]:
        yield self
        for part in self.parts:
            yield from part.walk()

    def tokens(self) -> Iterator["Item"]:
        return (item for item in self.walk() if not item.parts)


def tokenise(words: str) -> list[Item]:
    """The tokens, between two full stops so that a pattern can ask for a clause's edge."""
    tokens = scan(words, 0, len(words))
    return [_mark(".", 0, 0), *tokens, _mark(".", len(words), len(words))]


def scan(words: str, start: int, end: int) -> Iterator[Item]:
    for found in _TOKEN.finditer(words, start, end):
        shape, text = str(found.lastgroup), found[0].lower()
        if shape == "mark":
            if text == "-" and _is_a_minus(words, found):
                yield _mark("minus", *found.span())
            elif text in ("..", "~") and _joins_figures(words, found):
                yield _mark("to", *found.span())
            elif text == "/" and words.count(":") > 1 and words[found.end() : found.end() + 1] == " ":
                yield _mark(".", *found.span())
            elif not _joins_words(words, found):
                yield _mark("," if text.startswith("..") else _MARKS.get(text, text), *found.span())
        elif text == "s" and re.fullmatch(r"\d['’]", words[found.start() - 2 : found.start()]):
            # "2025's likes" last no 2025 seconds.
            continue
        elif shape == "quote" or any(map(str.isalnum, text)):
            typed = fold(text[1:-1]) if shape == "quote" else fold(text).replace(" ", "")
            spelt = typed if shape in (WORD, "decade") else text
            yield Item(WORD, spelt, *found.span(), typed=typed, shape=shape)
        elif "$" in text and text.strip("$"):
            # "¥$" is a name.
            yield Item(WORD, text, *found.span(), typed=fold(text), shape=shape)


def tokens_of(items: Iterable[Item]) -> Iterator[Item]:
    return (token for item in items for token in item.tokens())


def merged(kind: str, value: Any, parts: list[Item]) -> Item:
    start, end = min(part.start for part in parts), max(part.end for part in parts)
    return Item(kind, "", start, end, value, parts=tuple(parts))


def _mark(text: str, start: int, end: int) -> Item:
    return Item(WORD, text, start, end, typed=text if text.isalpha() else "", shape="mark")


def _joins_words(words: str, found: re.Match[str]) -> bool:
    """The hyphen of "hip-hop" and "pre-2000" is a space; that of "12-15" and "80s-90s" is a range."""
    if found[0] != "-":
        return False
    before, after = words[max(0, found.start() - 5) : found.start()], words[found.end() : found.end() + 1]
    if after.isdigit():
        return before[-1:].isalpha() and not re.search(r"\d[a-z'’]*$", before, re.IGNORECASE)
    return after.isalpha() and before[-1:].isalnum()


def _joins_figures(words: str, found: re.Match[str]) -> bool:
    return words[found.start() - 1 : found.start()].isdigit() and words[found.end() :][:1].isdigit()


def _is_a_minus(words: str, found: re.Match[str]) -> bool:
    """ "-drake", unless the request is a list with dashes."""
    is_apart = not words[max(0, found.start() - 1) : found.start()].strip()
    return is_apart and words[found.end() : found.end() + 1].isalpha() and "\n" not in words
