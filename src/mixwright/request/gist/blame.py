"""Which words the network's doubt is about, and what the listener can say instead."""

from collections.abc import Sequence

from mixwright.record.run import Unread
from mixwright.request import reasons
from mixwright.request.gist.hints import example_of
from mixwright.request.gist.opinion import Opinion, blind_odds
from mixwright.request.gist.traits import UNCHECKABLE, traits_of
from mixwright.request.meaning.story import clauses
from mixwright.request.tokens import Item
from mixwright.spec.describe import describe
from mixwright.spec.rules import Rule

_MOST_CLAUSES = 8


def blame(words: str, items: list[Item], opinion: Opinion, rules: Sequence[Rule]) -> Unread:
    spans = [range(clause[0].start, max(item.end for item in clause)) for clause in clauses(items)]
    doubts = opinion.doubts(rules)
    likely = min(0, max(doubts.values()) - 1)
    # "Count" says more than "size", so a kind that has a wording to suggest comes first.
    trait = max(doubts, key=lambda trait: (doubts[trait] > likely, _is_telling(trait), doubts[trait]))
    if isinstance(trait, tuple):
        name = opinion.outlined[trait[0]]
        span = next((span for span in spans if name.start in span), range(len(words)))
        return Unread(words=_text(words, span), reason=reasons.ADRIFT.format(words[name.start : name.end]))
    if rule := next((rule for rule in rules if trait in traits_of([rule]) and rule.words), None):
        return Unread(words=rule.words, reason=reasons.UNMEANT.format(describe(rule)))
    span = min(
        sorted(spans, key=len)[-_MOST_CLAUSES:],
        key=lambda span: blind_odds([word for word in opinion.outlined if word.start not in span], trait),
        default=range(len(words)),
    )
    example = example_of(trait)
    hint = f"A wording that works: {example}." if example else reasons.TRY
    reason = reasons.SUSPECTED_FACT if trait == UNCHECKABLE else f"{reasons.SUSPECT} {hint}"
    return Unread(words=_text(words, span), reason=reason)


def _is_telling(trait: object) -> bool:
    return not isinstance(trait, str) or trait == UNCHECKABLE or bool(example_of(trait))


def _text(words: str, span: range) -> str:
    return words[span.start : span.stop]
