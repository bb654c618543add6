"""The words that the vibe score knows. Each file in words/ explains its own layout.

Only the names are indexed on loading; the rest of an entry is parsed when it is first used.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache, cached_property
from pathlib import Path
from typing import Literal, NamedTuple

Kind = Literal["genre", "place", "mood"]

STRESSED = 2.5
"""The weight of a target that matters most. The others weigh 1."""

_GROUP_WEIGHTS = (1.0, 0.65, 0.35)
_FEATURE_NAMES = {
    "dance": "danceability",
    "acoustic": "acousticness",
    "instrumental": "instrumentalness",
    "speech": "speechiness",
}
_ENDINGS = (
    *(("s", ""), ("es", ""), ("ies", "y"), ("ier", "y"), ("iest", "y"), ("iness", "y"), ("ily", "y")),
    *(("ing", ""), ("ing", "e"), ("in", "ing"), ("ed", ""), ("ed", "e"), ("est", ""), ("er", "")),
    *(("ly", ""), ("y", ""), ("y", "e"), ("ish", ""), ("ness", ""), ("esque", ""), ("core", "")),
)
_SHORTEST_STEM = 3
# Words that only look like a form of one that we know.
_NOT_FORMS = frozenset(
    {"hardly", "lightly", "highly", "deeply", "currently", "recently", "simply", "steadily", "likely"}
    | {"barely", "quickly", "strongly", "rarely", "dated", "moved", "stored", "trained", "booked", "runs"}
    | {"scores", "scored", "scoring", "oldest", "highest", "higher", "fastest", "slowest"}
)


class Target(NamedTuple):
    value: float
    weight: float


class Entry:
    def __init__(self, kind: Kind, block: str) -> None:
        self.kind = kind
        self.names = tuple(block[: block.index("\n")].split(", "))
        self._block = block

    def field(self, name: str) -> str:
        return self._own(name) or self.source(name)._own(name)

    def source(self, field: str) -> "Entry":
        """Whose line a field is: the entry's own, or else that of the first entry that it is like."""
        if self._own(field) or not (models := self._own("like")):
            return self
        sources = (lexicon().entries[model].source(field) for model in models.split(", "))
        return next((source for source in sources if source._own(field)), self)

    def _own(self, name: str) -> str:
        return self._block.partition(f"\n  {name}: ")[2].partition("\n")[0]

    def listed(self, field: str) -> list[str]:
        return line.split(", ") if (line := self.field(field)) else []

    @cached_property
    def artist_line(self) -> str:
        """Every name between commas, to look one up without splitting them all."""
        return f", {self.field('artists')},"

    @cached_property
    def suited_genres(self) -> dict[str, float]:
        groups = filter(None, self.field("genres").split("; "))
        weighted = zip(groups, _GROUP_WEIGHTS, strict=False)
        return {name: weight for group, weight in weighted for name in group.split(", ")}

    @cached_property
    def sound(self) -> dict[str, Target]:
        """Targets in the units of a Vibe. A genre has its parent's, where it gives none of its own."""
        parents = self.listed("under")
        targets = dict(lexicon().entries[parents[0]].sound) if parents else {}
        for item in self.listed("sound"):
            name, number = item.split()
            value = int(number.rstrip("!")) / (1 if name in ("tempo", "popularity") else 100)
            targets[_FEATURE_NAMES.get(name, name)] = Target(value, STRESSED if "!" in number else 1.0)
        return targets

    @property
    def is_subject(self) -> bool:
        """A theme with no sound of its own, such as Halloween: titles are its best sign."""
        return self.kind == "mood" and not self.field("sound") and bool(self.field("titles"))

    def span(self, field: Literal["years", "script"]) -> range | None:
        if not (line := self.field(field)):
            return None
        first, last = (int(end, 16 if field == "script" else 10) for end in line.split("-"))
        return range(first, last + 1)


class Lexicon:
    def __init__(self) -> None:
        self.genres = _read("genre")
        self.moods = _read("mood")
        self.places = _read("place")
        everything = (*self.places, *self.moods, *self.genres)
        self.entries = {name: entry for entry in everything for name in entry.names}
        self.covered = {name: entry for entry in self.genres for name in entry.listed("covers")}
        """Minor genres, each with the entry that covers it."""

    @cached_property
    def narrower(self) -> dict[Entry, list[Entry]]:
        narrower = defaultdict(list)
        for entry in self.genres:
            for parent in entry.listed("under"):
                narrower[self.entries[parent]].append(entry)
        return dict(narrower)

    @cached_property
    def sayings(self) -> dict[str, Entry]:
        """Figures of speech, which do not mean what their words do: "heavy heart" is no call for metal."""
        lines = ((mood, mood._own("sayings")) for mood in self.moods)
        return {saying: mood for mood, line in lines if line for saying in line.split(", ")}

    @cached_property
    def joints(self) -> list[Entry]:
        return [mood for mood in self.moods if mood.field("joins")]

    def genre(self, name: str) -> Entry | None:
        """The entry that is, or covers, a genre."""
        entry = self.entries.get(name)
        return entry if entry and entry.kind == "genre" else self.covered.get(name)


@cache
def lexicon() -> Lexicon:
    return Lexicon()


def known_form(phrase: str) -> str | None:
    """The name under which we know a folded phrase: "dreamier" is "dreamy"."""
    words = lexicon()
    return next((form for form in _forms(phrase) if form in words.entries or form in words.covered), None)


def is_vibe(phrase: str) -> bool:
    """Whether a folded phrase is a mood, activity, setting, era, place or genre that we know."""
    return known_form(phrase) is not None


def is_saying(phrase: str) -> bool:
    """Whether a folded phrase is a figure of speech for a mood. Many are titles too, and a title wins."""
    return phrase in lexicon().sayings


def genre_family(phrase: str) -> tuple[str, ...]:
    """A genre's true synonyms, itself first; nothing if the folded phrase is no genre."""
    entry = lexicon().genre(phrase)
    if entry is None:
        return ()
    return tuple(dict.fromkeys((phrase, *entry.names))) if phrase in entry.names else (phrase,)


def _forms(phrase: str) -> Iterator[str]:
    yield phrase
    if phrase in _NOT_FORMS:
        return
    for ending, replacement in _ENDINGS:
        stem = phrase.removesuffix(ending)
        if stem not in ("", phrase) and len(stem + replacement) >= _SHORTEST_STEM:
            yield stem + replacement
            if stem[-1] == stem[-2:-1] and ending != "s":
                yield stem[:-1]


def staples(name: str) -> dict[str, str]:
    """One list of staples.txt: each artist's titles, set apart by commas."""
    text = _text("staples")
    start = text.index(f"\n\n{name}\n") + 2
    lines = text[start : text.find("\n\n", start)].split("\n  ")[1:]
    return dict(line.split(": ") for line in lines)


def _read(kind: Kind) -> list[Entry]:
    return [Entry(kind, block) for block in _text(f"{kind}s").split("\n\n") if not block.startswith("#")]


@cache
def _text(name: str) -> str:
    return (Path(__file__).parent / "words" / f"{name}.txt").read_text("utf-8")
