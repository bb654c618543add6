"""What a ranking ranks: "the ten most played on my gym playlist" are ten, whatever tops the library.

A condition either narrows the field before the ranking is made, or thins the ranking afterwards.
"""

from mixwright.request.grammar.subjects import NAMED_FIELDS, Subject, all_of, opposite, together
from mixwright.request.grammar.wishes import Wish
from mixwright.request.meaning.ledger import Ledger, between, size_in, topic
from mixwright.request.meaning.portions import SOURCES
from mixwright.request.meaning.ranking.standing import CONFINING, is_numbered, top_of
from mixwright.request.patterns import ends, has
from mixwright.request.tokens import Item, merged, tokens_of
from mixwright.request.vocabulary import listed
from mixwright.spec.filters import AllOf, Filter, Top

_FIELDS_OF_PLAY = (*SOURCES, "genre", "year", "added")
"""Named on their own, these say what the ranking is of."""
_PROPERTIES = ("length", "tempo", "popularity", "added")
"""After "with", these hold for every track."""


def settle_scope(ledger: Ledger, ranking: Item, items: list[Item]) -> None:
    sizes = list(filter(None, map(size_in, ledger.kept)))
    said = {item.value for item in items if item.kind == "SCOPE"}
    may_fall_short = False in said
    is_its_length = any(size.kind == "COUNT" and size.low == size.high == top_of(ranking).n for size in sizes)
    must_be_full = (True in said or is_its_length or has("UNCOUNTED", items)) and not has("overall", items)
    if is_numbered(ranking) and not must_be_full:
        is_drawn_from = _is_drawn_from(ranking, items)
        if may_fall_short or is_drawn_from:
            ranking = _thinned_afterwards(ledger, ranking)
        # With a size of its own, a request draws on the ranking too: "20 from my top 100".
        if is_drawn_from or sizes:
            return
    conditions = [
        item for item in _conditions(ledger, ranking) if not may_fall_short or item.start < ranking.start
    ]
    subject = ranking.value.subject
    for other in conditions:
        if _has_no_rival(other, conditions) and (must_be_full or _narrows_the_field(other, ranking, items)):
            subject = together(subject, _wanted(other.value))
            ledger.drop(None if other.value.amount else other)
    for ban in ledger.wishes("ban") if is_numbered(ranking) else []:
        is_inside = must_be_full or has("then", between(ban, ranking, items))
        is_inside |= not may_fall_short and _is_attached(ban, between(ranking, ban, items))
        if is_inside and (banned := ban.value.subject.banned) and not ban.value.sparing:
            subject = together(subject, Subject(topic(ban), opposite(banned)))
            ledger.drop(ban)
    ledger.restate(ranking, subject)


def _conditions(ledger: Ledger, ranking: Item) -> list[Item]:
    return [
        item
        for item in ledger.wishes(*CONFINING, "include")
        if item is not ranking
        and item.value.role != "whole"
        and topic(item) != "title"
        and _wanted(item.value).filter
        and (item.value.role != "amount" or (size_in(item) and not is_numbered(ranking)))
        and (item.value.role != "include" or topic(item) in _PROPERTIES)
    ]


def _wanted(wish: Wish) -> Subject:
    """Beside a ranking, a genre is no mere mood."""
    is_strict = wish.role != "amount" or wish.subject.field != "genre"
    return Subject(wish.subject.field, wish.subject.strictly if is_strict else None)


def _has_no_rival(source: Item, conditions: list[Item]) -> bool:
    """Two artists who are named apart are a choice, not both on one track."""
    field = topic(source)
    names = {frozenset(item.value.subject.names(field)) for item in conditions if topic(item) == field}
    return field not in SOURCES or len(names) == 1


def _is_attached(ban: Item, gap: list[Item]) -> bool:
    return (has("that|which|by", gap[-3:]) or has("outside", [ban])) and not has("END", gap)


def _narrows_the_field(other: Item, ranking: Item, items: list[Item]) -> bool:
    is_ranked = isinstance(other.value.subject.filter, Top)
    if not is_numbered(ranking):
        return not is_ranked and bool(other.value.subject.loosely or other.value.role == "only")
    if other.start < ranking.start:
        gap = between(other, ranking, items)
        is_added = has("AND|plus|with|add", gap) and not has("give|pick|keep|take", gap)
        return not is_added and (topic(other) in _FIELDS_OF_PLAY or _opens_with_among(other, items))
    gap = between(ranking, other, items)
    if is_ranked or has("BIDDING|NEG|AND", gap):
        return False
    if not any(item.text in listed("breaks") for item in gap):
        return True
    is_an_afterthought = has("but", gap) or has("ones|those|that|which", [*gap, other])
    return topic(other) in _FIELDS_OF_PLAY and other.value.role != "every" and not is_an_afterthought


def _opens_with_among(source: Item, items: list[Item]) -> bool:
    tokens = list(tokens_of(item for item in items if item.end <= source.end))
    opening = max(at for at, token in enumerate(tokens) if token.start <= source.start and token.text == ".")
    return bool(ends(". which? out? of|from|among|in", tokens, opening))


def _forms_of(ranking: Item) -> list[Item]:
    """The ranking as each row of the grammar left it."""
    return [part for part in ranking.walk() if part.kind == "SUBJECT" and part.value.field == "top"]


def _is_drawn_from(ranking: Item, items: list[Item]) -> bool:
    """ "Whichever of my top 200 are on gym"."""
    tokens = list(tokens_of(items))
    start = min((part.start for part in _forms_of(ranking)), default=ranking.start)
    return any(
        tokens[end - 1].start <= start <= tokens[end].start
        for at in range(len(tokens))
        for end in ends("PARTOFRANKING", tokens, at)
        if end < len(tokens) and tokens[at].start < start
    )


def _thinned_afterwards(ledger: Ledger, ranking: Item) -> Item:
    """The grammar took "my top 60 that are clean" as sixty clean songs."""
    plain = min(_forms_of(ranking), key=lambda part: part.end - part.start, default=None)
    if not plain or not isinstance(plain.value.filter, Top):
        return ranking
    turn = min((token.start for token in ranking.tokens() if has("THATARE", [token])), default=ranking.end)
    subjects = (part for part in ranking.walk() if part.kind == "SUBJECT" and plain.start < part.start < turn)
    inside = {
        *_parts(plain.value.filter.among),
        *(each.value.filter for each in subjects if each.value.field in NAMED_FIELDS),
    }
    among = _parts(top_of(ranking).among)
    if later := all_of(each for each in among if each not in inside):
        top = top_of(ranking).model_copy(update={"among": all_of(each for each in among if each in inside)})
        ledger.kept.append(merged("WISH", Wish("only", Subject("", later)), list(ranking.tokens())[-1:]))
        return ledger.restate(ranking, ranking.value.subject._replace(filter=top))
    return ranking


def _parts(filter: Filter | None) -> tuple[Filter, ...]:
    return filter.filters if isinstance(filter, AllOf) else (filter,) if filter else ()
