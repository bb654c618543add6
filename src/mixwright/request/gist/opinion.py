"""How far a reading is from what the network expects of the words."""

from collections.abc import Sequence
from math import fsum

from mixwright.request.gist.network import load
from mixwright.request.gist.outline import Word
from mixwright.request.gist.plain import put_otherwise
from mixwright.request.gist.traits import FIGURE_ROLES, NAME_ROLES, Trait, traits_of
from mixwright.request.grammar.subjects import Subject
from mixwright.request.meaning.ledger import size_in, subjects_in, topic
from mixwright.request.tokens import Item
from mixwright.spec.rules import Rule

_BOUNDS = ("size floor", "size ceiling", "part floor", "part ceiling")
_LIKE_AN_ARC = ("first", "last", "sorted")
"""An arc accounts for words such as "start slow and build up"."""


def marks_of(
    outlined: Sequence[Word], statements: Sequence[Item], rules: Sequence[Rule]
) -> tuple[list[set[str]], set[str]]:
    """What the grammar made of each word, and its kinds of rule."""
    traits = traits_of(rules, outlined)
    taken = {
        token.start: item.value.role.replace(" ", "-") if item.kind == "WISH" else item.kind.lower()
        for item in statements
        for token in item.tokens()
    }
    marks = [{taken.get(word.start, "aside" if word.is_aside else "loose")} for word in outlined]
    for at, role in (trait for trait in traits if isinstance(trait, tuple)):
        marks[at].add(f"+{role}")
    return marks, {trait for trait in traits if isinstance(trait, str)}


def _is_the_same(word: Word, other: Word) -> bool:
    if isinstance(word.about, Subject) and isinstance(other.about, Subject):
        return word.about.names(word.about.field) == other.about.names(word.about.field)
    return word.about == other.about


class Opinion:
    def __init__(self, outlined: Sequence[Word], statements: Sequence[Item], rules: Sequence[Rule]) -> None:
        self.outlined, network = outlined, load()
        kinds, roles = network.odds([word.text for word in outlined], *marks_of(outlined, statements, rules))
        self.odds: dict[Trait, float] = dict(zip(network.kinds, kinds.tolist(), strict=True))
        for at, word in enumerate(outlined):
            if not word.about:
                continue
            # A name that comes up twice has the roles of both mentions.
            best = roles[[_is_the_same(word, other) for other in outlined]].max(axis=0)
            for role in NAME_ROLES if isinstance(word.about, Subject) else FIGURE_ROLES:
                self.odds[at, role] = float(best[network.roles.index(role)])
        self._open = set(self._left_open(statements))
        self._open |= (
            traits_of(rules, outlined) ^ traits_of(put_otherwise(rules), outlined)
        ) & self.odds.keys()
        self._granted: set[Trait] = set()
        self.odds |= dict.fromkeys(self._open, 0)

    def _left_open(self, statements: Sequence[Item]) -> list[Trait]:
        """Whether "20 rock songs" makes rock a rule depends on the library, which the network never sees."""
        traits: list[Trait] = []
        if any(item.kind == "SHAPE" for item in statements):
            traits += [kind for kind in load().kinds if kind.startswith(_LIKE_AN_ARC) and self.odds[kind] > 0]
        if any(subject.tag == "acoustic" for item in statements for subject in subjects_in(item)):
            traits += ["version", "only version"]
        counted = [item for item in statements if item.kind == "WISH" and item.value.amount]
        if any(subject.field == "genre" for item in counted for subject in subjects_in(item)):
            genres = [at for at, word in enumerate(self.outlined) if word.text == "@genre"]
            traits += ["genre", "only genre", *((at, "only") for at in genres)]
        placed = [item for item in statements if item.kind == "WISH" and item.value.role == "pin"]
        if any(subject.field in ("title", "top") for item in placed for subject in subjects_in(item)):
            traits += self._beside_a_guest([item for item in counted if size_in(item)])
        return [trait for trait in traits if trait in self.odds]

    def _beside_a_guest(self, sources: Sequence[Item]) -> list[Trait]:
        """In "Hello, then 10 from gym", gym is as well a part as the source that Hello may have to join."""
        fields = {subject.field for item in sources for subject in subjects_in(item)}
        kinds = [f"{role} {field}" for role in ("part", "only") for field in fields]
        roles = [(at, role) for at in self._places_in(sources) for role in ("part", "only")]
        return ["only title", "either", *["part"] * bool(sources), *kinds, *roles]

    def _places_in(self, statements: Sequence[Item]) -> list[int]:
        spans = [range(item.start, item.end) for item in statements]
        return [at for at, word in enumerate(self.outlined) if any(word.start in span for span in spans)]

    def grant(self, rules: Sequence[Rule]) -> None:
        """These are not in doubt. The network overlooks some where a request has many."""
        self._granted = traits_of(rules, self.outlined) & self.odds.keys()
        for trait in self._granted:
            self.odds[trait] = max(self.odds[trait], 0)

    def leave_alone(self, statements: Sequence[Item]) -> None:
        """The names in these play the part that they were given."""
        self._open.update((at, role) for at in self._places_in(statements) for role in NAME_ROLES)
        # The network expects a title at either end, where a genre may stand as well.
        ends = tuple(f"{topic(item)} " for item in statements if topic(item) in ("first", "last"))
        self._open.update(kind for kind in load().kinds if kind.startswith(ends))

    def can_judge(self, rules: Sequence[Rule]) -> bool:
        """Of a field that it has hardly seen, such as loudness, the network knows no wording."""
        return all(kind in self.odds or str(kind).split()[-1] in self.odds for kind in traits_of(rules))

    def support(self, rules: Sequence[Rule]) -> float:
        """The log-likelihood of the reading, less a constant."""
        return fsum(self.odds.get(trait, 0) for trait in traits_of(rules, self.outlined))

    def doubts(self, rules: Sequence[Rule]) -> dict[Trait, float]:
        """For each trait, the log-odds that the reading is wrong to have or lack it.

        A figure may rightly be in no rule as it stands ("25 each way"), and the grammar is seldom wrong about
        its bounds, so those only count as support.
        """
        traits = traits_of(rules, self.outlined)
        settled = self._open | (self._granted & traits)
        return {
            trait: -odds if trait in traits else odds
            for trait, odds in self.odds.items()
            if (trait not in _BOUNDS if isinstance(trait, str) else trait[1] in NAME_ROLES)
            and trait not in settled
        }

    def risk(self, rules: Sequence[Rule]) -> float:
        return max(self.doubts(rules).values())


def blind_odds(outlined: Sequence[Word], kind: str) -> float:
    """The log-odds of a kind from the words alone."""
    network = load()
    kinds, _ = network.odds([word.text for word in outlined], [set()] * len(outlined), set())
    return float(kinds[network.kinds.index(kind)])
