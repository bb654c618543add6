"""The grammar knows English alone. In other words than those, what it takes for a rule may be a guess."""

from collections.abc import Sequence
from datetime import datetime

from mixwright.llm.claims import claims
from mixwright.llm.demands import absent_names
from mixwright.llm.draft import Draft
from mixwright.llm.quotes import touches
from mixwright.music.library import Library
from mixwright.music.names import fold
from mixwright.request.reader import Reading
from mixwright.request.words import is_common
from mixwright.spec.filters import Is, leaves
from mixwright.spec.rules import Rule, filter_of
from mixwright.taste.lexicon import is_vibe

_FOREIGN_WORDS, _FOREIGN_SHARE = 2, 1 / 3


def superseded(
    words: str, grammar: Reading, draft: Draft, drafted: Sequence[Rule], library: Library, now: datetime
) -> list[Rule]:
    """The guesses that give way to the model's reading of the same words: "sin Drake" is not "only Drake".

    The model's word that a request is foreign is not enough, and it cannot drop a guess or change its figure.
    """
    if draft.in_english:
        return []
    is_foreign = _looks_foreign(words, grammar, library)
    doubted = [each.words for each in grammar.unread]
    quotes = [*(demand.words for demand in draft.rules), *draft.like, *draft.unlike, *draft.asides]
    return [
        rule
        for rule in grammar.spec.rules
        if (is_foreign or touches(rule.words, doubted, words))
        and touches(rule.words, quotes, words)
        and not any(
            touches(rule.words, [other.words], words) and _miscounts(other, rule, now) for other in drafted
        )
    ]


def _miscounts(drafted: Rule, guess: Rule, now: datetime) -> bool:
    theirs = claims([drafted], now)
    return any(
        subject in theirs and max(claim.gaps_to(theirs[subject]), default=0) > claim.slack
        for subject, claim in claims([guess], now).items()
    )


def _looks_foreign(words: str, grammar: Reading, library: Library) -> bool:
    rules = grammar.spec.rules
    conditions = (leaf for filter in map(filter_of, rules) if filter for leaf, _ in leaves(filter))
    names = {name for leaf in conditions if isinstance(leaf, Is) for name in leaf.values}
    names -= {name for rule in rules for name, _ in absent_names(rule, library)}
    named = fold(" ".join(names)).split()
    plain = [word for word in fold(words).split() if word.isalpha() and word not in named]
    unknown = sum(not (is_common(word) or is_vibe(word)) for word in plain)
    return unknown >= max(_FOREIGN_WORDS, _FOREIGN_SHARE * len(plain))
