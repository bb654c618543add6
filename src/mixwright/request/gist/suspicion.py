"""Whether a reading has probably lost a rule, although no word was left unread."""

from collections.abc import Sequence
from math import log1p

from mixwright.record.run import Unread
from mixwright.request import reasons
from mixwright.request.gist.kinds import are_familiar, example_of, kinds_of
from mixwright.request.gist.network import load
from mixwright.request.gist.outline import Word, outline
from mixwright.request.meaning.story import clauses
from mixwright.request.tokens import Item
from mixwright.request.vocabulary import every_word, listed
from mixwright.request.words import is_filler
from mixwright.spec.rules import Rule

_MOST_WORDS = 150
"""The network has seen no longer request."""
_MOST_SUSPECTS = 8
_OFTEN_UNMEANT = {"count", "time", "length", "year", "tempo", "part"}
"""Kinds that a figure in passing can give. The grammar is seldom wrong to find the others."""
_LIKE_AN_ARC = ("first", "last", "sorted")
"""An arc accounts for words such as "start slow and build up"."""
_RULE_WORDS, _LOOSE_FIGURE = 2, 3
"""Weights against the network's log-odds, from a logistic regression on misreadings at first sight."""
_MOSTLY_MOODS = 2
"""Most requests with no rule but a size are everyday moods, of which the examples hold few."""
_TOO_RISKY = 2
"""Lower, it stops far more right readings than wrong ones."""


def suspicion(
    words: str, items: list[Item], statements: Sequence[Item], rules: Sequence[Rule]
) -> Unread | None:
    """The clause that is most to blame, if the reading is too risky."""
    outlined, kinds = outline(items, statements), kinds_of(rules)
    if not _can_judge(items, outlined, rules):
        return None
    if any(item.kind == "SHAPE" for item in statements):
        kinds |= {kind for kind in load().kinds if kind.startswith(_LIKE_AN_ARC)}
    if _risk(outlined, kinds) <= _TOO_RISKY:
        return None
    spans = [range(clause[0].start, max(item.end for item in clause)) for clause in clauses(items)]
    loose = {span: [word for word in outlined if word.is_loose and word.start in span] for span in spans}
    suspects = sorted(filter(loose.get, spans), key=lambda span: -len(loose[span]))[:_MOST_SUSPECTS]
    blamed = min(
        suspects,
        key=lambda span: _risk([word for word in outlined if word not in loose[span]], kinds),
        default=range(len(words)),
    )
    return Unread(words=words[blamed.start : blamed.stop], reason=_reason(outlined, kinds))


def _can_judge(items: list[Item], outlined: Sequence[Word], rules: Sequence[Rule]) -> bool:
    """Some word of substance must be loose. A rule that was taken back would look like a lost one."""
    is_taken_back = any(part.kind in ("RETRACTION", "WHATEVER") for item in items for part in item.walk())
    has_loose = any(word.is_loose and word.text not in listed("glue") for word in outlined)
    return has_loose and len(outlined) <= _MOST_WORDS and are_familiar(rules) and not is_taken_back


def _risk(outlined: Sequence[Word], kinds: set[str]) -> float:
    odds = load().odds(word.text for word in outlined)
    surprises = [*_missing(odds, kinds).values(), *(-odds[kind] for kind in kinds & _OFTEN_UNMEANT)]
    loose = [word for word in outlined if word.is_loose]
    return (
        max(surprises)
        + _RULE_WORDS * log1p(sum(word.text in every_word() and not is_filler(word.text) for word in loose))
        + _LOOSE_FIGURE * any(word.text.startswith("#") and not word.is_aside for word in loose)
        - _MOSTLY_MOODS * (kinds <= {"size", "count", "time"})
    )


def _missing(odds: dict[str, float], kinds: set[str]) -> dict[str, float]:
    # The network takes most artists for the only one wanted, even where a rule gave them another part.
    found = {*kinds, "only artist"} if "artist" in kinds else kinds
    return {kind: odds[kind] for kind in odds if kind not in found}


def _reason(outlined: Sequence[Word], kinds: set[str]) -> str:
    missing = _missing(load().odds(word.text for word in outlined), kinds)
    kind = max(missing, key=missing.__getitem__)
    if missing[kind] < 0:
        return f"{reasons.SUSPECT} {reasons.TRY}"
    example = example_of(kind)
    return f"{reasons.SUSPECT} A wording that works: {example}." if example else reasons.SUSPECTED_FACT
