"""A request as the network sees it: its words in order, with names and figures replaced by their sort."""

from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

from mixwright.request.catalogue import Catalogue
from mixwright.request.grammar.amounts import Amount
from mixwright.request.grammar.subjects import Subject, named
from mixwright.request.naming.cues import Cues
from mixwright.request.naming.spellings import Spellings
from mixwright.request.patterns import ends
from mixwright.request.tokens import WORD, Item, tokens_of
from mixwright.request.words import is_grammar
from mixwright.taste.lexicon import is_vibe

MAYBE_A_PLAYLIST = "@playlist?"
_NAMES = ("artist", "title", "album", "genre", "playlist")
_SIZES = {"one": 1, "few": 6, "some": 14, "many": 59, "tempo": 220, "large": 1899, "year": 2100}
"""The largest figure of each sort."""


class Word(NamedTuple):
    text: str
    start: int
    end: int
    about: Subject | Amount | None = None
    """The name that it stands for, or the figure that it opens."""
    is_aside: bool = False


def outline(words: str, items: list[Item], catalogue: Catalogue, moods: Collection[str] = ()) -> list[Word]:
    """The playlists among `moods` are known not to be meant."""
    outlined = [word._replace(is_aside=item.kind == "ASIDE") for item in items for word in _words(item)]
    for name in _unclaimed_playlists(words, items, catalogue, moods):
        outlined = [name, *(word for word in outlined if word.end <= name.start or word.start >= name.end)]
    return sorted(outlined, key=lambda word: (word.start, word.end))


def _words(item: Item) -> list[Word]:
    if _is_a_name(item):
        return [Word(f"@{item.value.field}", item.start, item.end, item.value)]
    if item.kind in ("NAME", "DOUBT"):
        return [Word("@name" if item.kind == "NAME" else "@artist", item.start, item.end)]
    if not item.parts:
        return [Word(_masked(item), item.start, item.end)]
    words = [word for part in item.parts for word in _words(part)]
    if isinstance(item.value, Amount):
        words = [word._replace(about=None) if isinstance(word.about, Amount) else word for word in words]
        words[0] = words[0]._replace(about=words[0].about or item.value)
    return words


def _is_a_name(item: Item) -> bool:
    return item.kind == "SUBJECT" and item.value.field in _NAMES and not any(p.parts for p in item.parts)


def _masked(token: Item) -> str:
    if token.shape == "number":
        figure = float(token.text.replace(",", ""))
        return "#" + next((sort for sort, largest in _SIZES.items() if figure <= largest), "large")
    return token.text if token.shape in (WORD, "mark") else f"#{token.shape}"


def _unclaimed_playlists(
    words: str, items: list[Item], catalogue: Catalogue, moods: Collection[str]
) -> Iterator[Word]:
    """Words that spell one of the listener's playlists, but were taken as a mood or as talk.

    "Sad songs" are a mood whatever the playlists are called.
    """
    tokens = sorted(tokens_of(items), key=lambda token: token.start)
    spelt = Spellings(words, tokens, Cues(words, tokens), catalogue).exact("playlist")
    free = {token.start for token in _free_tokens(items)} if spelt else set()
    for name in spelt:
        span = tokens[name.start : name.end]
        is_free = all(token.start in free for token in span) and not any(map(name.lies_in, spelt))
        is_a_mood = name.entry.name in moods or (
            is_vibe(name.entry.key) and ends("MUSIC|mix|vibe|vibes", tokens, name.end)
        )
        if is_free and not is_a_mood and not all(is_grammar(token.text) for token in span):
            yield Word(MAYBE_A_PLAYLIST, span[0].start, span[-1].end, named("playlist", name.entry.name))


def _free_tokens(items: Iterable[Item]) -> Iterator[Item]:
    for item in items:
        if not item.parts:
            yield item
        elif item.kind in ("WISH", "ASIDE") or (item.kind == "SUBJECT" and _holds_a_mood(item.value)):
            yield from _free_tokens(item.parts)


def _holds_a_mood(subject: Subject) -> bool:
    return any(leaf.field == "vibe" for leaf in subject.leaves())
