"""Finding the edits in a change. An edit counts only where it is a whole clause, with no word left over."""

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from mixwright.music.names import fold, has_phrase
from mixwright.music.track import Track
from mixwright.request.catalogue import Catalogue
from mixwright.request.editing.draft import Draft
from mixwright.request.editing.edits import EDITS, Edit
from mixwright.request.editing.places import NOWHERE, PLACES, Former, numbered
from mixwright.request.grammar import amounts, numbers
from mixwright.request.grammar.subjects import Subject
from mixwright.request.naming.names import NameFinder
from mixwright.request.patterns import ends
from mixwright.request.tokens import WORD, Item, merged, tokenise
from mixwright.request.vocabulary import listed
from mixwright.request.words import is_common, is_filler, is_grammar, respell
from mixwright.taste.lexicon import genre_family, is_vibe

# The places are read twice: singly, then as ranges and lists.
_TABLES = (numbers.NUMBERS, numbers.COMPOUNDS, numbers.UNITS, PLACES, PLACES, EDITS)
_EDGE = "END|and|but|then|so|plus|because|EDIT"
_NEXT_RULE = "no|only|nothing|less|more|make|add"
_HEDGES = frozenset(
    "about around roughly slightly much just only also then overall instead love rest actually".split()
)
_TELLING = frozenset(
    ["last", "off", "out", "up", "down", "again", "else", "other", "others", "another", "or"]
)
"""Filler in a request, but part of the meaning in a change."""
_AFTERWORDS = frozenset(
    "please thanks too also instead now for me from of off in the this it playlist list a bit little lol "
    "though again entirely completely altogether song songs track tracks total".split()
)
_PLACE_WORDS = frozenset(["first", "last", "top", "end", "start", "beginning", "rest", "middle"])
_LONGEST_TITLE = 12
_TAILED = ("fill", "trade", "name", "fault")
_REASON = ",|-|because|,_because its|it_is|it_was|it_reminds|thats|theyre|they_are"


class Spotted(NamedTuple):
    edit: Edit
    words: str
    start: int
    tail: str
    """The rest of the clause, for an edit that takes a name or a kind of track."""


def spot(words: str, draft: Draft, catalogue: Catalogue) -> tuple[list[Spotted], str]:
    """The edits, and the words with those blanked out. Titles go first, since a title can be any words."""
    found: list[Spotted] = []
    tracks = [*draft.tracks.values(), *(each.track for each in draft.departed)]
    for titled in (tracks, ()):
        items = amounts.figures(list(_with_titles(_tokens(words, catalogue), titled, draft.size)))
        for table in _TABLES:
            items = table.rewrite(items)
        for spotted in list(_whole_clauses(words, items)):
            found.append(spotted)
            words = blanked(words, spotted.start, spotted.start + len(spotted.words))
    return sorted(found, key=lambda spotted: spotted.start), words


def blanked(words: str, start: int, end: int) -> str:
    return words[:start] + ".".ljust(end - start) + words[end:]


def is_idle(item: Item) -> bool:
    """Whether a word can be passed over without changing what was asked."""
    is_empty = not item.typed or is_filler(item.text) or item.text in _HEDGES
    return item.kind == WORD and is_empty and item.text not in _TELLING


def _tokens(words: str, catalogue: Catalogue) -> list[Item]:
    """The figure in a name such as 21 Savage is no figure."""
    tokens = [respell(token) for token in tokenise(words)]
    items: list[Item] = []
    for item in NameFinder(words, tokens, catalogue).items():
        parts = list(item.tokens())
        is_artist = isinstance(item.value, Subject) and item.value.field == "artist" and not item.value.absent
        items += [item] if is_artist and len(parts) > 1 and not item.value.note else parts
    return items


def _whole_clauses(words: str, items: list[Item]) -> Iterator[Spotted]:
    def is_inside(at: int) -> bool:
        return not ends(_EDGE, items, at)

    taken = 0
    for at, item in enumerate(items):
        if item.kind != "EDIT" or item.start < taken:
            continue
        edit: Edit = item.value
        before = [items[index] for index in takewhile(is_inside, range(at - 1, 0, -1))]
        after = [items[index] for index in takewhile(is_inside, range(at + 1, len(items)))]
        if edit.action == "name":
            after = _name(items[at + 1 :])
        elif edit.action not in _TAILED and (
            ends(_NEXT_RULE, items, at + 1) or all(each.text in _AFTERWORDS for each in after)
        ):
            after = []
        takes_tail = edit.action in _TAILED or (edit.action == "grow" and edit.amount is not None)
        if all(map(is_idle, before)) and (takes_tail if after else edit.action not in _TAILED):
            taken = (after or [item])[-1].end
            yield Spotted(edit, words[item.start : taken], item.start, words[item.end : taken].strip())
            if edit.places is not NOWHERE and (reason := _reason(items, at + len(after) + 1)):
                start, taken = reason[0].start, reason[-1].end
                yield Spotted(Edit("reason"), words[start:taken], start, "")


def _reason(items: list[Item], at: int) -> list[Item]:
    """In "drop 3, it's too slow", what follows is said of that track and not of the playlist."""
    if not ends(_REASON, items, at):
        return []
    closing = f"END|and|but|then|plus|so_EDIT|{_NEXT_RULE}"
    return items[at + 1 : next(end for end in range(at + 2, len(items)) if ends(closing, items, end))]


def _name(items: list[Item]) -> list[Item]:
    """A quotation, or else all up to the next comma or the next change."""
    if next(items[0].tokens()).shape == "quote":
        return items[:1]
    closing = ",|.|and_EDIT|and_NO|and_make|and_add|and_MORE|and_LESS"
    return items[: next((at for at in range(len(items)) if ends(closing, items, at)), 0)]


def _with_titles(tokens: list[Item], tracks: Sequence[Track], size: int) -> Iterator[Item]:
    """The tracks past `size` have left the playlist."""
    titles = [_short(track.title) for track in tracks]
    artists = " | ".join({fold(artist.name) for track in tracks for artist in track.artists})
    at = 0
    while at < len(tokens):
        spans = (tokens[at:end] for end in range(min(at + _LONGEST_TITLE, len(tokens) - 1), at, -1))
        for span in (span for span in spans if titles and span[0].typed and span[-1].typed):
            # "Happy songs" and "change track 7" name no title, whatever the playlist holds.
            end = at + len(span)
            is_wording = tokens[end].shape == "number" or ends("SONGS|music|stuff|the|it|number", tokens, end)
            if not is_wording and (places := _titled(span, titles, artists)):
                here = [place for place in places if place <= size]
                former = Former((places[0] - size,))
                yield merged("PLACES", numbered(*here), span) if here else merged("FORMER", former, span)
                at = end
                break
        else:
            yield tokens[at]
            at += 1


def _short(title: str) -> str:
    return fold(re.split(r" [(\[]| - ", title)[0])


def _titled(span: list[Item], titles: list[str], artists: str) -> list[int]:
    """The tracks with this title, or the one track whose title holds these telling words."""
    words = [token.typed for token in span if token.typed]
    phrase = " ".join(words)
    is_place = all(word in listed("glue") or word in _PLACE_WORDS or word.isdigit() for word in words)
    if span[0].shape != "quote" and (is_place or genre_family(phrase) or has_phrase(artists, phrase)):
        return []
    squashed = phrase.replace(" ", "")
    if whole := [place for place, title in enumerate(titles, 1) if title.replace(" ", "") == squashed]:
        return whole
    holding = [place for place, title in enumerate(titles, 1) if has_phrase(title, phrase)]
    is_telling = not all(map(is_grammar if len(words) > 1 else is_common, words)) and not is_vibe(phrase)
    return holding if len(holding) == 1 and is_telling else []
