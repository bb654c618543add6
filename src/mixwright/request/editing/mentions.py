"""The words of a change, with the playlist's titles and the kinds of track in them marked."""

import re
from collections.abc import Iterator, Sequence
from datetime import datetime
from difflib import SequenceMatcher
from itertools import product

from mixwright.music.names import fold, has_phrase
from mixwright.music.titles import Name, parse_title
from mixwright.music.track import Track
from mixwright.request.catalogue import Catalogue
from mixwright.request.editing.classes import IN_THE_TITLE, NOISE, REMOVE, SPELT_RIGHT, STAYING, is_idle
from mixwright.request.editing.places import Kind, numbered
from mixwright.request.grammar.parsing import parse
from mixwright.request.grammar.subjects import Subject, named
from mixwright.request.grammar.wishes import Wish
from mixwright.request.naming.likeness import ways_to_write
from mixwright.request.naming.names import NameFinder
from mixwright.request.patterns import ends
from mixwright.request.tokens import WORD, Item, merged, tokenise
from mixwright.request.vocabulary import listed
from mixwright.request.words import is_common, is_grammar, respell
from mixwright.taste.lexicon import genre_family, is_vibe

_PLACE_WORDS = frozenset(["first", "last", "top", "end", "start", "beginning", "rest", "middle"])
_LONGEST_DESCRIPTION = 3
_OPENING = f"{REMOVE}|move|keep|stop|end|start|go|try|bring|put|take|make|shuffle|change|switch|{STAYING}"
_VERBS = "remove drop replace swap switch change shuffle reverse move keep lose take add".split()
_GERUNDS = {f"{stem}ing": verb for verb in _VERBS for stem in (verb.removesuffix("e"), verb + verb[-1])}
_SIGNS = {"-": "minus", "+": "add"}
_SIGN = re.compile(r"(?:^|(?<=[^\d\s]\s)|(?<=-\d\s)|(?<=-\d\d\s))-(?=\d)|(?<!\S)\+(?=\w)|^\+")
_SHORTEST_OWN_TITLE, _LONGEST_TITLE = 3, 12
_SHORTEST_SLIP, _NEAR = 6, 0.85


def mentions(words: str, tracks: Sequence[Track], catalogue: Catalogue, now: datetime) -> list[Item]:
    tokens = [token if token.text in SPELT_RIGHT else respell(token) for token in _signed(words)]
    names = [item for item in NameFinder(words, tokens, catalogue).items() if _is_a_kind(item, words)]
    # An artist goes before a title, and the figure in a name such as 21 Savage is no figure.
    first = [name for name in names if _is_a_full_name(name) or _is_another_song(name, tracks)]
    items = _with_kinds(tokens, first)
    items = _with_kinds(list(_with_titles(items, tracks)), names)
    items = list(_with_nouns(_with_kinds(items, list(_artists_here(items, tracks)))))
    described = [each for each in _described(words, items, catalogue, now) if _is_a_kind(each, words)]
    items = _with_kinds(items, described)
    return [
        item._replace(text=_GERUNDS.get(item.text, item.text)) for item in items if item.text not in NOISE
    ]


def _with_nouns(items: list[Item]) -> Iterator[Item]:
    """The "one" of "the slow one" is a song, and never track 1."""
    for at, item in enumerate(items):
        is_noun = item.text == "one" and not (items[at - 1].kind == WORD and is_grammar(items[at - 1].text))
        opens = (ends("the|that|this ... >one", items, start) for start in range(max(at - 4, 0), at))
        is_noun = is_noun and (items[at - 1].kind != WORD or any(opens))
        yield item._replace(text="song") if is_noun else item


def _signed(words: str) -> list[Item]:
    """The signs of "-3 -11 +Drake" are verbs. The dash of "3 -5" is a range, and in a list it is a bullet."""
    signs = {} if "\n" in words else {found.start(): _SIGNS[found[0]] for found in _SIGN.finditer(words)}
    spaced = "".join(" " if at in signs else letter for at, letter in enumerate(words))
    verbs = [Item(WORD, verb, at, at + 1, typed=verb) for at, verb in signs.items()]
    return sorted([*tokenise(spaced), *verbs], key=lambda token: (token.start, token.end))


def subject_in(words: str, catalogue: Catalogue, now: datetime) -> Subject | None:
    """The one kind of track that these words name, if that is all they do."""
    words = re.sub(r"(?i)^(?:all )?(?:of )?the (?=[a-z])| instead$|(?<=\w) one$", "", words)
    items = [item for item in parse(f"include {words}", catalogue, now.date()) if not is_idle(item)]
    items = [item for item in items if item.text != "include"]
    if len(items) != 1 or items[0].kind not in ("SUBJECT", "WISH"):
        return None
    wish = items[0].value if items[0].kind == "WISH" else Wish("include", items[0].value)
    is_known = not any(leaf.absent for leaf in wish.subject.leaves())
    return wish.subject if is_known and wish.role in ("include", "more") else None


def _artists_here(items: list[Item], tracks: Sequence[Track]) -> Iterator[Item]:
    """An artist of the playlist needs no cue, and one telling word of the name is enough: "the beths"."""
    names = {artist.name: fold(artist.name) for track in tracks for artist in track.artists}
    for size, at in product((3, 2, 1), range(len(items))):
        span = items[at : at + size]
        if not all(item.kind == WORD and item.typed for item in span):
            continue
        phrase = " ".join(item.typed for item in span)
        found = [name for name, key in names.items() if has_phrase(key, phrase) or _is_near(phrase, key)]
        is_whole = phrase in names.values()
        is_listed = ends("KIND and|,", items, max(at - 2, 0)) or ends("and|, KIND", items, at + 1)
        is_telling = size > 1 or is_whole or is_listed or not (is_common(phrase) or is_vibe(phrase))
        if len(found) == 1 and is_telling and not any(map(is_grammar, phrase.removeprefix("the ").split())):
            note = "" if is_whole else f'Read "{phrase}" as the artist of that name in the playlist.'
            yield merged("SUBJECT", named("artist", *found)._replace(note=note), span)


def _described(words: str, items: list[Item], catalogue: Catalogue, now: datetime) -> Iterator[Item]:
    """The kinds that are no names, as in "the 90s songs", and genres that passed for everyday words."""
    for at, item in enumerate(items):
        spans = [[item]] if genre_family(item.text) or ends("<them|which explicit", items, at) else []
        if at and ends("the|a|an", items, at - 1):
            nouns = range(at + 1, at + _LONGEST_DESCRIPTION + 1)
            spans += [items[at:end] for end in nouns if ends("SONGS|stuff", items, end)]
        for span in (span for span in spans if all(each.kind == WORD for each in span)):
            subject = subject_in(words[span[0].start : span[-1].end], catalogue, now)
            if subject and subject.strictly and subject.field in ("genre", "year", "explicit", "version"):
                yield merged("SUBJECT", subject, span)


def _is_a_kind(item: Item, words: str) -> bool:
    """An everyday word, or a phrase such as "stop it", is more likely part of an edit than a name."""
    if not isinstance(subject := item.value, Subject) or subject.absent or not subject.filter:
        return False
    tokens = list(item.tokens())
    is_capitalised = bool(tokens[1:]) and words[item.start : item.end].istitle()
    if tokens[0].shape == "quote" or is_capitalised or _is_a_full_name(item):
        return True
    if ends(_OPENING, tokens, 0):
        return bool(tokens[1:]) and not all(is_common(token.text) for token in tokens)
    is_everyday = all((is_grammar if tokens[1:] else is_common)(token.text) for token in tokens)
    return not is_everyday or subject.field not in ("artist", "title", "album", "playlist")


def _is_a_full_name(item: Item) -> bool:
    return item.value.field == "artist" and len(list(item.tokens())) > 1 and not item.value.note


def _is_another_song(item: Item, tracks: Sequence[Track]) -> bool:
    """ "Joy of My Life" is no part of "First Day of My Life"."""
    if item.value.field != "title" or len(list(item.tokens())) < _SHORTEST_OWN_TITLE or item.value.note:
        return False
    titles = [parse_title(name).bare for name in item.value.names("title")]
    return not any(has_phrase(fold(track.title), title) for track in tracks for title in titles)


def _with_kinds(items: list[Item], names: list[Item]) -> list[Item]:
    for name in names:
        inside = [at for at, item in enumerate(items) if item.start < name.end and name.start < item.end]
        if inside and all(items[at].kind == WORD for at in inside):
            kind = merged("KIND", Kind(name.value), [items[at] for at in inside])
            items = [*items[: inside[0]], kind, *items[inside[-1] + 1 :]]
    return items


def _with_titles(tokens: list[Item], tracks: Sequence[Track]) -> Iterator[Item]:
    titles = [parse_title(track.title) for track in tracks]
    artists = " | ".join({fold(artist.name) for track in tracks for artist in track.artists})
    at = 0
    while at < len(tokens):
        spans = (tokens[at:end] for end in range(min(at + _LONGEST_TITLE, len(tokens) - 1), at, -1))
        for span in (span for span in spans if titles and span[0].typed and span[-1].typed):
            if places := _titled(tokens, at, at + len(span), titles, artists):
                yield merged("PLACES", numbered(*places), span)
                at += len(span)
                break
        else:
            yield tokens[at]
            at += 1


def _is_wording(tokens: list[Item], start: int, end: int) -> bool:
    """ "Happy songs", "change track 7" and "has to stay" name no title, whatever the playlist holds."""
    is_verb = end in ends("<to|can|must|should|will stay|go|work|fit|come|move", tokens, start)
    is_one = ends("the|that", tokens, start - 1) and ends("song|track|tune", tokens, end)
    is_describing = not is_one and ends("SONGS|music|stuff|the|it|number", tokens, end)
    return is_verb or tokens[end].shape == "number" or bool(is_describing)


def _titled(tokens: list[Item], start: int, end: int, titles: list[Name], artists: str) -> list[int]:
    """The tracks with this title, or the one track whose title holds these telling words."""
    span = tokens[start:end]
    words = [token.typed for token in span if token.typed]
    phrase = " ".join(words)
    holding = [place for place, title in enumerate(titles, 1) if has_phrase(title.full, phrase)]
    if ends(f".? {IN_THE_TITLE}", tokens, end) and ends("with|has|have|word", tokens, start - 1):
        return holding
    if _is_wording(tokens, start, end):
        return []
    is_place = all(word in listed("glue") or word in _PLACE_WORDS or word.isdigit() for word in words)
    if span[0].shape != "quote" and (is_place or genre_family(phrase) or has_phrase(artists, phrase)):
        return []
    spellings = {"".join(["|", first, *words[1:], "|"]) for first in ways_to_write(words[0], False) if first}
    forms = (f"|{title.bare}|{title.full}|".replace(" ", "") for title in titles)
    if whole := [place for place, each in enumerate(forms, 1) if any(map(each.__contains__, spellings))]:
        return whole
    near = [place for place, title in enumerate(titles, 1) if _is_near(phrase, title.bare)]
    if near and not holding and (words[1:] or not is_common(phrase)):
        return near
    is_telling = not all(map(is_grammar if len(words) > 1 else is_common, words)) and not is_vibe(phrase)
    if len(holding) != 1:
        return []
    # Even an everyday word tells a track by its label: "the remix".
    is_label = ends("the", tokens, start - 1) and not has_phrase(titles[holding[0] - 1].bare, phrase)
    return holding if is_telling or (is_label and not is_grammar(phrase)) else []


def _is_near(typed: str, name: str) -> bool:
    """Among a playlist's few names a slip is safe to pass. Equal word counts keep a verb out of the name."""
    is_alike = len(typed) >= _SHORTEST_SLIP and typed[0] == name[:1] and typed.count(" ") == name.count(" ")
    return is_alike and SequenceMatcher(None, typed, name).ratio() >= _NEAR
