"""The words that the vibe score knows."""

from functools import cache
from importlib.resources import files


@cache
def _names(file: str) -> dict[str, tuple[str, ...]]:
    blocks = (files("mixwright.taste") / "words" / file).read_text("utf-8").strip().split("\n\n")
    groups = [tuple(block.partition("\n")[0].split(", ")) for block in blocks]
    return {name: group for group in groups for name in group}


def is_vibe(phrase: str) -> bool:
    """Whether a folded phrase is a mood, activity, setting or genre that we know."""
    return phrase in _names("moods.txt") or phrase in _names("genres.txt")


def genre_family(phrase: str) -> tuple[str, ...]:
    """A genre's true synonyms, itself first; nothing if the folded phrase is no genre."""
    names = _names("genres.txt").get(phrase)
    return tuple(dict.fromkeys((phrase, *names))) if names else ()
