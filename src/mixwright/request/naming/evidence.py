"""What speaks for and against a span's being the name that it spells.

A real library has an artist or a title for almost every everyday word. So each sign has a weight, in
weights.txt, and a name is believed where its signs add up to more than zero.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path

from mixwright.request.catalogue import Catalogue
from mixwright.request.naming.cues import Cues
from mixwright.request.naming.signs import SpanSigns, present
from mixwright.request.naming.spellings import WORKS, Candidate
from mixwright.request.vocabulary import every_word
from mixwright.request.words import is_grammar

FILE = Path(__file__).parent / "weights.txt"
_STOCKS = (2, 4, 8, 16, 32)
_USUAL_LIBRARY, _FAR = 5_000, 5
"""A larger one has more tracks by every artist, and more names that are words by chance."""
_LONGEST_LINK = 3
_HIT = 70
_LABELS = {
    "artist": {"by before", "artist before", "artist after"},
    "title": {"song before", "song after"},
    "album": {"album before", "album after"},
}
_LARGEST_TEMPO = 220


@cache
def weights() -> dict[str, dict[str, int]]:
    """Each field's weight for each sign."""
    lines = FILE.read_text("utf-8").splitlines()
    (_, *fields, _), *rows = (line.split("|") for line in lines if "|" in line)
    return {
        field.strip(): {row[0].strip(): int(row[column]) for row in rows}
        for column, field in enumerate(fields, 1)
    }


def weigh(field: str, signs: Iterable[str]) -> int:
    return sum(map(weights()[field].__getitem__, signs))


class Evidence:
    def __init__(self, cues: Cues, spans: SpanSigns, catalogue: Catalogue) -> None:
        self._cues, self._spans, self._catalogue = cues, spans, catalogue
        self._speaks_of_albums = any(cues.ends("WANTSALBUM", at) for at in range(len(cues.tokens)))

    def alone(self, name: Candidate) -> list[str]:
        of_span = self._spans.of(name.start, name.end)
        is_everyday = "an odd word" not in of_span
        return [
            "to start with",
            *([name.match] if name.match != "exact" else []),
            *of_span,
            *present(self._spans.phrases.as_name(name.field, self._cues.opening(name.start), name.end)),
            *present(self._typing(name, is_everyday) | self._stock(name, is_everyday)),
        ]

    def among(self, name: Candidate, candidates: Sequence[Candidate]) -> list[str]:
        """The signs from the other candidates, believed or not."""
        near = _near(name, candidates)
        longer = [other for other in near if name.lies_in(other) and other.match == "exact"]
        signs = {
            "first of a pair": any(self.is_pair(name, other) for other in near),
            "second of a pair": any(self.is_pair(other, name) for other in near),
            "inside a longer name": any(other.size > 2 for other in longer),
        }
        return present(signs)

    def in_company(self, name: Candidate, believed: Sequence[Candidate]) -> list[str]:
        cues, of_span = self._cues, set(self._spans.of(name.start, name.end))
        others = [other for other in _near(name, believed) if not other.overlaps(name)]
        artists = (other for other in believed if other.field == "artist" and not other.overlaps(name))
        listed_with = {other.field for other in others if self._are_listed(name, other)}
        opening = cues.opening(name.start)
        before = [other.field for other in others if other.end == opening]
        after = [other.field for other in others if cues.opening(other.start) == name.end]
        is_marked = name.match == "exact" and bool(of_span & {"quoted", "capitalised"})
        is_marked |= cues.tokens[name.end].typed == "soundtrack" and "soundtrack" in name.entry.key
        is_marked |= name.match == "exact" and not of_span.isdisjoint({"artist after", "song after"})
        is_repeated = any(
            other.entry == name.entry and not (other.is_guess or other.overlaps(name)) for other in believed
        )
        signs = {
            "named outright": is_marked
            and (name.field in listed_with or bool(of_span & _LABELS[name.field])),
            "listed with its like": name.field in listed_with,
            "listed with another kind": bool(listed_with - {name.field}),
            "next to an artist": "artist" in before + after,
            "named twice": is_repeated,
            "by a named artist": name.field in WORKS and any(self._made(artist, name) for artist in artists),
            "before other words": not after and not cues.ends_cleanly(name.end),
            "an album is wanted": self._speaks_of_albums
            and not any(other.field == "album" and not other.overlaps(name) for other in believed),
        }
        return present(signs | self._clause(name, believed))

    def _clause(self, name: Candidate, believed: Sequence[Candidate]) -> dict[str, bool]:
        """A clause that is full of other words tells a story, in which any word may spell a name."""
        tokens, clause = self._cues.tokens, self._cues.clause(name.start, name.end)
        named = {at for other in (name, *believed) for at in range(other.start, other.end)}
        words = [tokens[at].text for at in clause if at not in named]
        beside = [
            at for at in (name.start - 1, name.end) if at not in named and not is_grammar(tokens[at].text)
        ]
        return {
            "alone in its clause": not words,
            "a loose word in its clause": any(
                not is_grammar(word) and word not in every_word() for word in words
            ),
            "beside a capital": any(self._cues.is_capitalised(at, at + 1) for at in beside),
        }

    def is_just_the_artist(self, name: Candidate, candidates: Sequence[Candidate]) -> bool:
        """A self-titled album is meant only where albums are spoken of."""
        if name.field != "album" or self._speaks_of_albums or "off" in self._cues.before(name.start):
            return False
        same = (other for other in candidates if (other.start, other.end) == (name.start, name.end))
        return any(
            other.field == "artist" and other.match == name.match and other.entry.tracks >= name.entry.tracks
            for other in same
        )

    def is_a_hit(self, name: Candidate) -> bool:
        return (
            name.field == "title" and name.match == "exact" and self._catalogue.popularity(name.entry) >= _HIT
        )

    def is_wanted_whole(self, name: Candidate) -> bool:
        """ "All the Prince I've got", "all of Rumours"."""
        cues = self._cues
        is_owned = cues.follows("all the|my|of_my", name.start) and cues.ends("SONGS? i|ive", name.end)
        is_whole = cues.follows("WHOLE", name.start) or cues.ends("tracks|songs only", name.end)
        return bool(is_owned if name.field == "artist" else is_whole)

    def is_a_bare_number(self, name: Candidate) -> bool:
        """ "Start with 360" counts nothing."""
        typed = self._cues.typed(name.start, name.end)
        is_closed = self._cues.ends("END|and|then|LAST|FIRSTAFTER|LASTAFTER|ORDINAL", name.end)
        return (
            typed.isdigit()
            and int(typed) > _LARGEST_TEMPO
            and bool(is_closed)
            and not self._cues.follows("from|in", name.start)
        )

    def is_asked_for(self, name: Candidate) -> bool:
        is_cued = self._cues.follows("ONLY|some|play|by|HOWMANY_from|SIZE_from|SIZE_of", name.start)
        return is_cued or (
            self._cues.follows(".", name.start) and bool(self._cues.ends("but|only|SIZE|,_SIZE", name.end))
        )

    def is_on_songs(self, name: Candidate) -> bool:
        return bool(self._cues.ends("CREDITED", name.end))

    def is_a_count(self, name: Candidate) -> bool:
        return name.end in self._cues.ends("HOWMANY|SIZE|MUSIC|NO|EVERY|ONLY|more|some", name.start)

    def is_pair(self, first: Candidate, second: Candidate) -> bool:
        """A song or album with its own artist: "Hello by Adele", "Adele's Hello"."""
        if (first.field == "artist") == (second.field == "artist") or first.end > second.start:
            return False
        artist, work = (first, second) if first.field == "artist" else (second, first)
        link = "TOWORK" if artist is first else "TOARTIST"
        return second.start in (first.end, *self._cues.ends(link, first.end)) and self._made(artist, work)

    def _are_listed(self, one: Candidate, other: Candidate) -> bool:
        return max(one.start, other.start) in self._cues.ends("INLIST", min(one.end, other.end))

    def _made(self, artist: Candidate, work: Candidate) -> bool:
        return self._catalogue.recorded(artist.entry, work.field, work.entry)

    def _typing(self, name: Candidate, is_everyday: bool) -> dict[str, bool]:
        cues, spelling = self._cues, name.entry.name
        words, is_inexact = cues.words(name.start, name.end), name.match not in ("exact", "nickname")
        has_article, wants_article = (
            cues.opening(name.start) < name.start,
            spelling.lower().startswith("the "),
        )
        is_as_spelt = (
            cues.typed(name.start, name.end) in (spelling, spelling.replace(".", "")) and cues.case_tells
        )
        return {
            "a guess": name.is_guess,
            "guessed from everyday words": is_inexact and is_everyday,
            "guessed from one word": is_inexact and name.is_guess and len(words) == 1,
            "has a rival": name.rival is not None,
            "its own article": has_article and wants_article,
            "a figure with its article": has_article and wants_article and words[0].isdigit(),
            "a stray article": has_article and not wants_article,
            "no article": wants_article and not has_article,
            "its own styling": is_as_spelt and _is_styled(spelling),
        }

    def _stock(self, name: Candidate, is_everyday: bool) -> dict[str, bool]:
        size = len(self._catalogue.library) / _USUAL_LIBRARY
        scale = max(size, 1 / _FAR) ** 0.5 if name.field == "artist" else 1
        return {
            **{f"{tracks} tracks": name.entry.tracks >= tracks * scale for tracks in _STOCKS},
            "small library": size < 1 / _FAR,
            "large library": size > _FAR and (is_everyday or name.is_guess),
        }


def _near(name: Candidate, others: Sequence[Candidate]) -> list[Candidate]:
    first, last = name.start - _LONGEST_LINK, name.end + _LONGEST_LINK
    return [other for other in others if other.start <= last and first <= other.end]


def _is_styled(name: str) -> bool:
    """Such as HIM, &ME or R.E.M."""
    return any(
        letter.isupper() or letter in "&$!.+" for word in name.rstrip(".").split() for letter in word[1:]
    )
