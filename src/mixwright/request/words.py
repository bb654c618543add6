"""What is known of single words: which are everyday English, which say nothing, and their spellings."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache, lru_cache

from mixwright.request.tokens import WORD, Item
from mixwright.request.vocabulary import every_word, listed, paired
from mixwright.taste.lexicon import is_vibe

_ENDINGS = ("s", "es", "ed", "ing", "in", "ly", "er", "ers", "est", "y", "ish", "ness", "ful")
_ADJECTIVE_ENDINGS = ("y", "ish", "ing", "ic", "ful", "ous", "ed", "ive", "less")
_LONG_WORD = 7
_SHORTEST_STEM = 3
_SHORTEST_MISSPELT = 4


def is_filler(word: str) -> bool:
    return word in listed("glue") or word in listed("filler") or word in paired("shorthand")


def is_grammar(word: str) -> bool:
    """Whether the word builds sentences or rules, and so is hardly ever a name."""
    return (
        is_filler(word) or word in listed("grammar") or word in listed("keywords") or not word[:1].isalpha()
    )


@lru_cache(maxsize=1 << 12)
def is_common(word: str) -> bool:
    """Whether the word is everyday English, and so a name only with a cue."""
    if is_grammar(word) or word in listed("uncheckable") or word in every_word():
        return True
    forms = [word, *_stems(word, _ENDINGS)]
    return not all(listed(name).isdisjoint(forms) for name in ("common", "grammar", "keywords", "filler"))


def describes(word: str) -> bool:
    """Whether the word looks like an adjective."""
    return word.endswith(_ADJECTIVE_ENDINGS) and not word.endswith(("ay", "ey"))


def respell(token: Item) -> Item:
    """Slang and slips in the words that rules are made of: "w", "mintues", "artsit"."""
    word = token.text
    if token.shape != WORD:
        return token
    if word in paired("shorthand"):
        return replace(token, text=paired("shorthand")[word])
    if word not in every_word() and (
        verbs := listed("verbs").intersection(_stems(word, ("s", "es", "ing", "in", "ed")))
    ):
        return replace(token, text=min(verbs))
    if len(word) < _SHORTEST_MISSPELT or is_common(word) or is_vibe(word):
        return token
    near = (_keywords_by_slip().get(slip, "") for slip in (word, *_slips(word)))
    return next((replace(token, text=keyword) for keyword in near if _is_slip(word, keyword)), token)


def _stems(word: str, endings: tuple[str, ...]) -> Iterator[str]:
    for ending in endings:
        stem = word.removesuffix(ending)
        if stem != word and len(stem) >= _SHORTEST_STEM:
            yield from (stem, _undoubled(stem), _with_y(stem))
            if ending[0] in "eiy":
                yield stem + "e"


def _is_slip(word: str, keyword: str) -> bool:
    """One wrong letter in a short word often makes another word: "linger" is not "longer"."""
    is_changed = len(word) == len(keyword) and sorted(word) != sorted(keyword)
    return keyword[:1] == word[0] and not (is_changed and len(word) < _LONG_WORD and keyword[-1] not in "sy")


def _undoubled(stem: str) -> str:
    return stem[:-1] if stem[-1] == stem[-2] else stem


def _with_y(stem: str) -> str:
    return stem[:-1] + "y" if stem[-1] == "i" else stem


def _slips(word: str) -> list[str]:
    return [word[:index] + word[index + 1 :] for index in range(len(word))]


@cache
def _keywords_by_slip() -> dict[str, str]:
    """Two words are one slip apart when dropping at most a letter from each makes them equal."""
    keywords = sorted(listed("keywords"))
    return {slip: word for word in keywords for slip in _slips(word)} | {word: word for word in keywords}
