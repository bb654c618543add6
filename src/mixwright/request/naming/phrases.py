"""How requests usually go on, word by word. `scripts/fit_names.py` counts them into phrases.txt.

"Shut up" and "life is good" are titles, but requests hold them as talk. "Wet leg" is in none.
"""

from collections.abc import Sequence
from functools import cache
from itertools import pairwise
from pathlib import Path

from mixwright.request.tokens import Item
from mixwright.request.vocabulary import wordings

FILE = Path(__file__).parent / "phrases.txt"
RATES = {"at times": 0.003, "often": 0.02, "very often": 0.1}
"""The share of a word's uses that have a name beside it."""
FIGURE, EDGE = "#", "."


@cache
def table() -> dict[str, str]:
    """What may follow each word, pair of words or `slot`."""
    cells = FILE.read_text("utf-8").replace("\n", " |").split("|")
    return dict(zip(cells[::2], cells[1::2], strict=False))


def slot(field: str, rate: str) -> str:
    return f"{field.upper()}{list(RATES).index(rate) + 1}"


def is_usual(word: str) -> bool:
    return word in table()


def as_counted(token: Item) -> str:
    if token.text[:1].isdigit() or token.text in _figures():
        return FIGURE
    return EDGE if token.text == "," else '"' if token.shape == "quote" else token.text


@cache
def _figures() -> frozenset[str]:
    return frozenset(
        each.pattern.strip() for name in ("DIGIT", "TEEN", "TENS") for each in wordings(name)
    ) - {"one"}


def _goes_on(opening: str, following: str) -> bool:
    return f" {following} " in table().get(opening, "")


class Phrases:
    """Spans start at their article."""

    def __init__(self, tokens: Sequence[Item]) -> None:
        self._words = [as_counted(token) for token in tokens]
        self._is_joined = [_goes_on(*pair) for pair in pairwise(self._words)]

    def as_talk(self, start: int, end: int) -> dict[str, bool]:
        words, is_joined = self._words, self._is_joined
        unusual = sum(not is_usual(word) for word in words[start:end])
        is_led = is_joined[start - 1] and words[start] != "the"
        return {
            "an unusual word": unusual > 0,
            "two unusual words": unusual > 1,
            "a usual phrase": end - start > 1 and all(is_joined[start : end - 1]),
            "a usual opening": is_led and words[start - 1] == EDGE,
            "a usual ending": is_joined[end - 1] and words[end] == EDGE,
            "goes with the word before": is_led and words[start - 1] != EDGE,
            "goes with the word after": is_joined[end - 1] and words[end] != EDGE,
        }

    def as_name(self, field: str, start: int, end: int) -> dict[str, bool]:
        before, after = self._words[start - 1], self._words[end]
        slots = {rate: slot(field, rate) for rate in RATES}
        return {
            **{f"{rate} after that word": _goes_on(before, each) for rate, each in slots.items()},
            **{f"{rate} before that word": _goes_on(each, after) for rate, each in slots.items()},
            "very often after those words": _goes_on(
                f"{self._words[start - 2]} {before}", slots["very often"]
            ),
        }
