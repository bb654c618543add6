"""The words of a change, with the playlist's titles and the kinds of track in them marked."""

import re
from collections.abc import Iterator, Sequence

from rapidfuzz.distance import OSA

from mixwright.music.names import fold, has_phrase
from mixwright.music.track import Track
from mixwright.request.catalogue import Catalogue
from mixwright.request.editing.classes import NOISE, VERBS
from mixwright.request.editing.draft import Draft
from mixwright.request.editing.places import Former, Kind, numbered
from mixwright.request.grammar.subjects import Subject
from mixwright.request.naming.names import NameFinder
from mixwright.request.patterns import ends
from mixwright.request.tokens import WORD, Item, merged, tokenise
from mixwright.request.vocabulary import listed
from mixwright.request.words import is_common, is_grammar, respell
from mixwright.taste.lexicon import genre_family, is_vibe

_PLACE_WORDS = frozenset(["first", "last", "top", "end", "start", "beginning", "rest", "middle"])
_LONGEST_TITLE = 12
_SHORTEST_MISSPELT = 4


def mentions(words: str, draft: Draft, catalogue: Catalogue, with_titles: bool) -> list[Item]:
    tokens = [respell(token) for token in tokenise(words)]
    names = [item for item in NameFinder(words, tokens, catalogue).items() if _is_a_kind(item)]
    tracks = [*draft.tracks.values(), *(each.track for each in draft.departed)] if with_titles else []
    # An artist goes before a title, and the figure in a name such as 21 Savage is no figure.
    items = _with_kinds(tokens, [name for name in names if _is_a_full_name(name)])
    items = _with_kinds(list(_with_titles(items, tracks, draft.size)), names)
    return [_as_verb(item) for item in items if item.text not in NOISE]


def _is_a_kind(item: Item) -> bool:
    """A single everyday word is more likely part of an edit than an artist or a song."""
    if not isinstance(subject := item.value, Subject) or subject.absent or not subject.filter:
        return False
    tokens = list(item.tokens())
    is_everyday = all((is_grammar if tokens[1:] else is_common)(token.text) for token in tokens)
    return not is_everyday or subject.field == "genre" or tokens[0].shape == "quote" or _is_a_full_name(item)


def _is_a_full_name(item: Item) -> bool:
    return item.value.field == "artist" and len(list(item.tokens())) > 1 and not item.value.note


def _with_kinds(items: list[Item], names: list[Item]) -> list[Item]:
    for name in names:
        inside = [at for at, item in enumerate(items) if item.start < name.end and name.start < item.end]
        if inside and all(items[at].kind == WORD for at in inside):
            kind = merged("KIND", Kind(name.value), [items[at] for at in inside])
            items = [*items[: inside[0]], kind, *items[inside[-1] + 1 :]]
    return items


def _as_verb(item: Item) -> Item:
    """ "Deleting" and "delte" are "delete"."""
    word = item.text
    stem = word.removesuffix("ing")
    meant = VERBS.intersection([stem, stem + "e", stem[:-1]] if stem != word else [])
    if len(word) >= _SHORTEST_MISSPELT and not (meant or is_common(word) or is_vibe(word)):
        meant = frozenset(verb for verb in VERBS if OSA.distance(word, verb) == 1)
    return item._replace(text=min(meant)) if len(meant) == 1 else item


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
