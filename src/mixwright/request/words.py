"""What is known of single words: which are everyday English, which say nothing, and their spellings."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache

from mixwright.request.tokens import WORD, Item
from mixwright.request.vocabulary import every_word, listed, paired
from mixwright.taste.lexicon import genre_family, is_vibe

_ENDINGS = ("s", "es", "ed", "ing", "in", "ly", "er", "ers", "est", "y", "ish", "ness", "ful")
_ADJECTIVE_ENDINGS = ("y", "ish", "ing", "ic", "ful", "ous", "ed", "ive", "less")
_DRAWN_OUT = re.compile(r"(.)\1{2,}")
_LETTERS = "abcdefghijklmnopqrstuvwxyz"
_LONG_WORD = 7
_SHORTEST_STEM = 3
_SHORTEST_MISSPELT = 4


def is_filler(word: str) -> bool:
    return word in listed("glue") or word in listed("filler") or word in paired("shorthand")


def is_grammar(word: str) -> bool:
    """Whether the word builds sentences or rules, and so is hardly ever a name."""
    return is_filler(word) or word in listed("grammar") or not word[:1].isalpha()


@lru_cache(maxsize=1 << 12)
def is_common(word: str) -> bool:
    """Whether the word is everyday English, and so a name only with a cue."""
    if is_grammar(word) or word in listed("uncheckable") or word in every_word():
        return True
    forms = [word, *_stems(word, _ENDINGS)]
    return not all(listed(name).isdisjoint(forms) for name in ("common", "grammar", "filler"))


def describes(word: str) -> bool:
    """Whether the word looks like an adjective."""
    return word.endswith(_ADJECTIVE_ENDINGS) and not word.endswith(("ay", "ey"))


def respell(token: Item) -> Item:
    """Slang and slips in the words that rules are made of: "w", "mintues", "artsit"."""
    word = token.text
    if token.shape != WORD:
        return token
    if word in paired("shorthand"):
        return token._replace(text=paired("shorthand")[word])
    if drawn_out := {_DRAWN_OUT.sub(kept, word) for kept in (r"\1", r"\1\1")} - {word}:
        return token._replace(text=min(drawn_out & _spellable(), default=word))
    if word not in every_word() and (
        verbs := listed("verbs").intersection(_stems(word, ("s", "es", "ing", "in", "ed")))
    ):
        return token._replace(text=min(verbs))
    # "Openning" would otherwise pass as a form of "open".
    is_doubled = (
        len(word) > _LONG_WORD
        and word not in _spellable()
        and word not in listed("common")
        and not _spellable().isdisjoint(_fumbled(word))
    )
    if len(word) < _SHORTEST_MISSPELT or (not is_doubled and (is_common(word) or is_vibe(word))):
        return token
    genres = (each for each in _fumbled(word) if len(each) > _SHORTEST_MISSPELT and genre_family(each))
    if genre := next(genres, None):
        return token._replace(text=genre, typed=genre)
    return token._replace(text=next((each for each in _corrections(word) if each in _spellable()), word))


def _corrections(word: str) -> Iterator[str]:
    """The likeliest first. One letter's difference often makes another word: "linger" is not "longer"."""
    yield from _fumbled(word)
    for at in range(1, len(word) + 1):
        head, tail = word[:at], word[at:]
        near = [head + letter + tail for letter in _LETTERS] + [head + tail[1:]]
        if len(word) >= _LONG_WORD or word[-1] in "sy":
            near += [head + letter + tail[1:] for letter in _LETTERS]
        yield from (each for each in near if each in listed("keywords") or len(each) >= _LONG_WORD)


def _fumbled(word: str) -> Iterator[str]:
    """Without a doubled letter, or with two letters changed back: slips that hardly ever make a name."""
    for at in range(1, len(word) - 1):
        one, other = word[at], word[at + 1]
        yield word[:at] + (one if one == other else other + one) + word[at + 2 :]


@cache
def _spellable() -> frozenset[str]:
    return every_word() | listed("keywords") | listed("grammar") | listed("glue")


def _stems(word: str, endings: tuple[str, ...]) -> Iterator[str]:
    for ending in endings:
        stem = word.removesuffix(ending)
        if stem != word and len(stem) >= _SHORTEST_STEM:
            yield from (stem, _undoubled(stem), _with_y(stem))
            if ending[0] in "eiy":
                yield stem + "e"


def _undoubled(stem: str) -> str:
    return stem[:-1] if stem[-1] == stem[-2] else stem


def _with_y(stem: str) -> str:
    return stem[:-1] + "y" if stem[-1] == "i" else stem
