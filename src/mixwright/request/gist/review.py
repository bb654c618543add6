"""The network's verdict on the grammar's reading: it stands, a likelier one replaces it, or the run asks."""

from collections.abc import Callable, Sequence
from copy import copy
from typing import NamedTuple

from mixwright.record.run import Unread
from mixwright.request.gist.blame import blame
from mixwright.request.gist.leeway import Leeway
from mixwright.request.gist.opinion import Opinion
from mixwright.request.gist.outline import Word
from mixwright.request.gist.recasting import is_a_mood, taken_by
from mixwright.request.meaning.ledger import subjects_in
from mixwright.request.meaning.statements import Statements
from mixwright.request.patterns import has
from mixwright.request.tokens import Item
from mixwright.spec.rules import Rule

_MOST_WORDS, _MOST_STATEMENTS = 150, 12
"""The network has seen no longer request, and the search grows with the square of the statements."""
_MOST_CHANGES, _BEAM, _COST_OF_A_CHANGE = 4, 2, 3
_CERTAIN, _SURE, _WRONG, _SURE_ENOUGH_IF_ALL_READ = -2.5, -1, 0.5, 1
"""Limits on the log-odds of a mistake. A reading that is not sure stops, and a wrong one may be recast."""

RulesOf = Callable[[Statements], Sequence[Rule]]


class Review(NamedTuple):
    rival: Statements | None = None
    """A reading that the network is sure of, where it takes the grammar's to be wrong."""
    doubt: Unread | None = None
    """The words that the grammar may have misread."""
    is_certain: bool = False
    """The reading is so likely that the grammar's vaguer doubts give way."""


class _Weighed(NamedTuple):
    score: float
    statements: Statements
    rules: Sequence[Rule]
    changes: int


def review(
    words: str, items: list[Item], outlined: list[Word], read: Statements, rules_of: RulesOf
) -> Review:
    leeway = Leeway(items, read, outlined)
    if (
        len(outlined) > _MOST_WORDS
        or _takes_something_back(items)
        or _speaks_of_new_songs(read)
        or _is_one_plain_statement(read, leeway)
    ):
        return Review()
    rules = rules_of(read)
    opinion = Opinion(outlined, read.kept, rules)
    if not opinion.can_judge(rules):
        return Review()
    plain = {words[item.start : item.end] for item in read.kept if leeway.is_plain(item)}
    opinion.grant([rule for rule in rules if rule.words in plain])
    opinion.leave_alone([item for item in read.wishes("like", "less", "pin") if not leeway.is_open(item)])
    rethought = [item.start for item in items if item.kind == "SECONDTHOUGHT"]
    opinion.leave_alone([item for item in read.kept if any(item.start < at < item.end for at in rethought)])
    risk = opinion.risk(rules)
    if risk <= (_SURE if leeway.has_loose_words else _SURE_ENOUGH_IF_ALL_READ):
        return Review(is_certain=risk <= _CERTAIN)
    doubt = blame(words, items, opinion, rules)
    if risk > _WRONG and len(read.kept) <= _MOST_STATEMENTS:
        best = _likeliest(read, leeway, opinion, rules_of)
        if best.rules != rules and opinion.risk(best.rules) <= _SURE and opinion.can_judge(best.rules):
            return Review(best.statements, doubt)
    return Review(None, doubt)


def _takes_something_back(items: Sequence[Item]) -> bool:
    """A rule that was taken back would look like a lost one."""
    return any(part.kind in ("RETRACTION", "WHATEVER") for item in items for part in item.walk())


def _speaks_of_new_songs(read: Statements) -> bool:
    """The network's examples keep to the library."""
    return any(subject.field == "new" for item in read.kept for subject in subjects_in(item))


def _is_one_plain_statement(read: Statements, leeway: Leeway) -> bool:
    """Its examples are seldom so short, and it takes "at most 3 songs by Drake" for the whole playlist."""
    return not leeway.has_loose_words and len(read.kept) == 1 and not has("every|all|everything", read.kept)


def _likeliest(read: Statements, leeway: Leeway, opinion: Opinion, rules_of: RulesOf) -> _Weighed:
    """A beam search, one recasting at a time."""

    def weighed(kept: list[Item], changes: int) -> _Weighed:
        statements = copy(read)
        statements.kept = sorted(kept, key=lambda item: item.start)
        rules = rules_of(statements)
        return _Weighed(opinion.support(rules) - _COST_OF_A_CHANGE * changes, statements, rules, changes)

    best = weighed(read.kept, 0)
    beam = [best]
    for changes in range(1, _MOST_CHANGES + 1):
        others = (kept for each in beam for kept in leeway.recastings(each.statements.kept))
        # Of readings that the network cannot tell apart, the first stays.
        distinct = {each.score: each for each in reversed([weighed(kept, changes) for kept in others])}
        beam = [distinct[score] for score in sorted(distinct, reverse=True)[:_BEAM]]
        best = max([best, *beam], key=lambda each: each.score)
        if changes > best.changes + 1 or opinion.risk(best.rules) <= _SURE:
            break
    taken = taken_by(best.statements.kept)
    said = (item for item in (*read.background, *read.kept) if not is_a_mood(item))
    best.statements.background = [item for item in said if taken.isdisjoint(taken_by([item]))]
    return best
