"""Sorting a Vibe's free phrases into genres, places, moods and words that we do not know."""

from collections.abc import Iterator, Mapping
from itertools import chain

from mixwright.music.names import fold
from mixwright.taste.families import is_broader
from mixwright.taste.genres import GenreMap
from mixwright.taste.lexicon import STRESSED, Entry, Target, is_saying, known_form, lexicon
from mixwright.taste.naming import titled
from mixwright.taste.signal import keep_highest

_LONGEST_NAME = 4
_MOST_PARTS = 12
_ROLES = ("backdrop", "", "lead")
_PART_OF_A_TAG = 0.5
_EVERYDAY = 2
_SHORTEST_TYPO = 7
_KEYS = "qwertyuiop asdfghjkl zxcvbnm"
_SOUND_ALIKE = ("aeiouy", "ck", "csz", "gj")
_MOST_MOODS_APART = 4
_FAINTEST = 0.01
_BACKDROP = 0.4
_FILLER = frozenset(
    "a an and the of for to in on at with about by from or my me i some something stuff music song songs "
    "track tracks tune tunes playlist mix vibe vibes mood feel feeling sound sounds style like kind type "
    "really very good great best top brand new nice time day era that this it is arc mode aesthetic gems "
    "routine glass session".split()
)


class Wishes:
    """Each is held with its weight."""

    def __init__(
        self,
        places: Mapping[Entry, float] | None = None,
        moods: Mapping[Entry, float] | None = None,
        unknown: Mapping[str, float] | None = None,
    ) -> None:
        self.genres: dict[str, float] = {}
        self.places, self.moods, self.unknown = dict(places or {}), dict(moods or {}), dict(unknown or {})
        self.said: dict[str, float] = {}
        """Every phrase, known or not, as it was written."""
        self.respelled: dict[str, str] = {}
        self.features: dict[str, float] = {}
        self.has_examples = False
        self.is_hybrid = False
        """Genres were run together, as in "country soul", so a track that is both is best."""

    @property
    def is_known(self) -> bool:
        return bool(self.genres or self.places or self.moods or self.features)

    @property
    def has_style(self) -> bool:
        """Whether the kind of music was named, so that a mood need only choose within it."""
        return bool(self.genres or self.has_examples)

    @property
    def strength(self) -> float:
        """The highest weight among the parts that `apart` gives."""
        parts = (self.places.values(), self.moods.values(), self.unknown.values())
        return max(chain(*parts), default=0)

    def leading_moods(self) -> dict[Entry, float]:
        return dict(sorted(self.moods.items(), key=lambda item: -item[1])[:_MOST_MOODS_APART])

    def reconcile_moods(self) -> None:
        """Moods are averaged, but "crying in the shower" is not halfway to a singalong."""
        for joint in lexicon().joints if len(self.moods) > 1 else ():
            groups = [names.split(", ") for names in joint.field("joins").split("; ")]
            sides = [[mood for mood in self.moods if mood.names[0] in group] for group in groups]
            if all(sides):
                self.moods[joint] = max([self.moods.pop(mood) for mood in chain(*sides)])
        roles = {mood: _ROLES.index(mood.field("role")) for mood in self.moods if not mood.field("years")}
        for mood, role in roles.items():
            if role < max(roles.values()):
                self.moods[mood] *= _BACKDROP

    def apart(self) -> list["Wishes"]:
        """All but the genres, as wishes that each stand alone: together, moods would be averaged."""
        parts = [Wishes(places=self.places), Wishes(unknown=self.unknown)]
        parts += [Wishes(moods={mood: weight}) for mood, weight in self.leading_moods().items()]
        return [part for part in parts if part.strength]

    def targets(self) -> dict[str, Target]:
        """Stated targets win. Among moods, the one that cares most about a feature pulls hardest."""
        wanted: dict[str, list[Target]] = {}
        for mood, weight in self.moods.items():
            for name, target in mood.sound.items():
                wanted.setdefault(name, []).append(Target(target.value, target.weight * weight))
        stated = {name: Target(value, STRESSED) for name, value in self.features.items()}
        return {name: _compromise(targets) for name, targets in wanted.items()} | stated


def sort_phrases(phrases: Mapping[str, float], genres: GenreMap) -> Wishes:
    wishes = Wishes()
    for typed, weight in phrases.items():
        if weight < _FAINTEST:
            continue
        phrase = fold(typed)
        parts = [part for name in _split(phrase.split()) for part in _unpacked(name, genres)][:_MOST_PARTS]
        if len(parts) > 1 and genres.has_tag(phrase):
            keep_highest(wishes.genres, phrase, weight)
            weight *= _PART_OF_A_TAG
        named = [known_form(part) or part for part in parts]
        kinds = [name for name in named if lexicon().genre(name)]
        broader = {name for name in kinds for other in kinds if is_broader(name, other)}
        wishes.is_hybrid |= len(set(kinds) - broader) > 1
        for part, name in zip(parts, named, strict=True):
            # "Big room EDM" asks for big room, not for both.
            _add(wishes, part, weight * (_PART_OF_A_TAG if name in broader else 1), genres)
    return wishes


def _split(words: list[str]) -> Iterator[str]:
    """The longest known names from left to right, and the other words one by one."""
    start = 0
    while start < len(words):
        ends = range(min(len(words), start + _LONGEST_NAME), start + 1, -1)
        phrases = ((end, " ".join(words[start:end])) for end in ends)
        end = next((end for end, phrase in phrases if is_saying(phrase) or known_form(phrase)), start + 1)
        part = " ".join(words[start:end])
        # "New rock" is an era, and "a new playlist" is not.
        if part == "new" and end < len(words) and known_form(words[end]):
            yield "modern"
        elif part not in _FILLER:
            yield part
        start = end


def _unpacked(name: str, genres: GenreMap) -> list[str]:
    """A minor genre that this library has no tag for, such as "chill house", may be a mood and a genre."""
    words, (first, _, rest) = lexicon(), name.partition(" ")
    is_mood = first in words.entries and words.entries[first].kind == "mood"
    is_pair = name in words.covered and is_mood and words.genre(rest) and not genres.has_tag(name)
    return [first, rest] if is_pair else [name]


def _add(wishes: Wishes, phrase: str, weight: float, genres: GenreMap) -> None:
    keep_highest(wishes.said, phrase, weight)
    if is_saying(phrase):
        keep_highest(wishes.moods, lexicon().sayings[phrase], weight)
        return
    name = known_form(phrase) or (phrase if _is_tag(phrase, genres) else None)
    if name is None and (name := _respelled(phrase)):
        wishes.respelled[phrase] = name
    if name is None:
        keep_highest(wishes.unknown, phrase, weight)
    elif (entry := lexicon().entries.get(name)) is None or entry.kind == "genre":
        keep_highest(wishes.genres, name, weight)
    else:
        keep_highest(wishes.moods if entry.kind == "mood" else wishes.places, entry, weight)


def _is_tag(phrase: str, genres: GenreMap) -> bool:
    """Part of a tag will do, as "seattle" does, unless titles show it is an everyday word such as "red"."""
    if not genres.has_tag(phrase):
        return False
    library = genres.library
    return bool(library.genres.keys.find(phrase)) or int(titled([phrase], library).sum()) < _EVERYDAY


def _respelled(word: str) -> str | None:
    """A known name one slip away. Short words are too often one slip from another word."""
    if len(word) < _SHORTEST_TYPO:
        return None
    from rapidfuzz.distance import OSA

    names = (name for name in lexicon().entries if name[0] == word[0] and len(name) >= _SHORTEST_TYPO)
    near = (name for name in names if OSA.distance(word, name, score_cutoff=1) <= 1)
    return next((name for name in near if _is_slip(word, name)), None)


def _is_slip(word: str, name: str) -> bool:
    """A letter that is neither a near key nor a like sound makes another word: "waiting" is not "writing"."""
    changed = [typed + meant for typed, meant in zip(word, name, strict=False) if typed != meant]
    if len(word) != len(name) or len(changed) != 1:
        return True
    pair = changed[0]
    return pair in _KEYS or pair[::-1] in _KEYS or any(set(pair) <= set(group) for group in _SOUND_ALIKE)


def _compromise(targets: list[Target]) -> Target:
    pull = sum(target.weight**2 for target in targets)
    value = sum(target.value * target.weight**2 for target in targets) / pull
    return Target(value, max(target.weight for target in targets))
