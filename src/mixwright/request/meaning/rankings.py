"""What a ranking ranks: "the ten most played on my gym playlist" are ten, whatever tops the library."""

from itertools import pairwise

from mixwright import limits
from mixwright.request.grammar.amounts import Amount
from mixwright.request.grammar.order import Order
from mixwright.request.grammar.subjects import Subject, listing, together
from mixwright.request.grammar.wishes import Wish
from mixwright.request.meaning.ledger import SIZES, Ledger, between, size_in, topic
from mixwright.request.meaning.portions import SOURCES
from mixwright.request.patterns import ends, has
from mixwright.request.tokens import Item, merged
from mixwright.request.vocabulary import listed
from mixwright.spec.filters import Top

_CONFINING = ("mention", "only", "amount", "whole", "every")


def settle_rankings(ledger: Ledger, items: list[Item]) -> None:
    _sort_instead(ledger, items)
    _number_by_the_count(ledger, items)
    for item in _rankings(ledger)[-1:]:
        _take_the_size(ledger, item)
    _list_side_by_side(ledger, items)
    _nest(ledger, items)
    _ban_its_own(ledger)
    for item in _rankings(ledger)[-1:]:
        _rank_within(ledger, item, items)
    for item in _rankings(ledger)[-1:]:
        _put_in_its_order(ledger, item, items)


def _rankings(ledger: Ledger) -> list[Item]:
    return [
        item
        for item in ledger.wishes("mention", "only", "every")
        if isinstance(top := item.value.subject.filter, Top) and top.per == "track"
    ]


def _is_numbered(ranking: Item) -> bool:
    return bool(ranking.value.subject.field == "top")


def _sort_instead(ledger: Ledger, items: list[Item]) -> None:
    """In "15 by Queen, the most popular one first", the library's most popular song may be someone else's."""
    for pin in ledger.wishes("pin"):
        top = pin.value.subject.filter
        if not isinstance(top, Top) or top.among or pin.value.positions not in ((1,), (-1,)):
            continue
        is_narrowed = any(item.value.subject.loosely for item in ledger.wishes(*_CONFINING))
        if not _is_numbered(pin) or (top.n == 1 and is_narrowed and not has("then", items)):
            is_first = pin.value.positions == (1,)
            if ledger.of_kind("ORDER"):
                ledger.drop(pin)
            ledger.amend(pin, Order(top.field, is_first != top.lowest, True), kind="ORDER")


def is_a_length(count: Amount) -> bool:
    """Any other figure stays the playlist's size, and is refused as that."""
    return count.kind == "COUNT" and count.is_point and 1 <= count.figure <= limits.PLAYLIST_TRACKS


def _of_size(ranking: Subject, count: Amount) -> Subject:
    assert ranking.filter
    return ranking._replace(field="top", filter=ranking.filter.model_copy(update={"n": int(count.figure)}))


def _number_by_the_count(ledger: Ledger, items: list[Item]) -> None:
    """ "The 12 songs on gym that I play the most", though "12 of my most played" are any twelve."""
    definite = {item.start for before, item in pairwise(items) if before.text == "the"}
    for item in ledger.wishes("amount"):
        wish, count = item.value, size_in(item)
        is_open = isinstance(wish.subject.filter, Top) and not _is_numbered(item)
        if is_open and item.start in definite and count and is_a_length(count):
            ledger.amend(item, Wish("mention", _of_size(wish.subject, count)))


def _take_the_size(ledger: Ledger, ranking: Item) -> None:
    """ "Which of these did I play most? Top 20"."""
    for count in ledger.of_kind("COUNT") if not _is_numbered(ranking) else []:
        if is_a_length(count.value) and has("top", [count]):
            ledger.drop(count)
            ledger.amend(
                ranking, ranking.value._replace(subject=_of_size(ranking.value.subject, count.value))
            )
            return


def _list_side_by_side(ledger: Ledger, items: list[Item]) -> None:
    """ "My top five Queen and my top five Abba"."""
    for first, second in list(pairwise(_rankings(ledger)))[:1]:
        if _is_numbered(first) and _is_numbered(second) and has("AND", between(first, second, items)):
            ledger.drop(first)
            both = listing(first.value.subject, second.value.subject)
            ledger.amend(second, second.value._replace(subject=both), first)


def _nest(ledger: Ledger, items: list[Item]) -> None:
    """ "The 15 most popular out of my 100 most played"."""
    for first, second in list(pairwise(_rankings(ledger)))[:1]:
        few, many = first.value.subject, second.value.subject
        link = [*between(first, second, items), *list(second.tokens())[:2]]
        if _is_numbered(first) and few.filter.n < many.filter.n and has("from|of|among", link):
            ledger.drop(second)
            ledger.amend(first, first.value._replace(subject=together(few, many)), second)


def _ban_its_own(ledger: Ledger) -> None:
    """ "Gym without its 20 most played"."""
    sources = [item.value.subject for item in ledger.wishes(*_CONFINING) if topic(item) in SOURCES]
    for ban in ledger.wishes("ban") if len(sources) == 1 else []:
        if _is_numbered(ban) and has("its|his|her|their", [ban]):
            ledger.amend(ban, ban.value._replace(subject=together(ban.value.subject, sources[0])))


def _put_in_its_order(ledger: Ledger, ranking: Item, items: list[Item]) -> None:
    """ "My 20 most played, ranked", or "as a countdown"."""
    top = ranking.value.subject.filter
    for name, is_best_first in ("COUNTDOWN", False), ("INRANKORDER", True):
        for at in range(len(items)):
            if (found := ends(name, items, at)) and not ledger.of_kind("ORDER"):
                ledger.kept.append(
                    merged(
                        "ORDER", Order(top.field, is_best_first != top.lowest, True), items[at : max(found)]
                    )
                )


def _rank_within(ledger: Ledger, ranking: Item, items: list[Item]) -> None:
    """With a size of its own, a request draws on a numbered ranking instead: "20 from my top 100"."""
    if _is_numbered(ranking) and (ledger.of_kind(*SIZES) or any(map(size_in, ledger.wishes()))):
        return
    subject = ranking.value.subject
    others = [item for item in ledger.wishes("mention", "only", "every", "amount") if item is not ranking]
    for other in others:
        is_a_source = other.value.subject.loosely and (other.value.role != "amount" or size_in(other))
        # Two artists who are named apart are a choice, not both on one track.
        is_alone = [topic(item) for item in others].count(topic(other)) == 1
        if is_a_source and is_alone and _is_drawn_on(other, ranking, items):
            subject = together(subject, other.value.subject)
            ledger.drop(None if other.value.amount else other)
    ledger.amend(ranking, ranking.value._replace(subject=subject))


def _is_drawn_on(source: Item, ranking: Item, items: list[Item]) -> bool:
    if not _is_numbered(ranking):
        return not isinstance(source.value.subject.filter, Top)
    if source.start > ranking.start:
        is_ranked = isinstance(source.value.subject.filter, Top) and not has("of", [ranking])
        gap = between(ranking, source, items)
        is_joined = not any(item.text in listed("breaks") for item in gap)
        return is_joined and not is_ranked and not has("BIDDING|NEG", gap)
    if topic(source) in (*SOURCES, "added"):
        return not has("AND", between(source, ranking, items))
    tokens = [token for item in items if item.end <= source.end for token in item.tokens()]
    opening = max(at for at, token in enumerate(tokens) if token.start <= source.start and token.text == ".")
    return bool(ends(". which? out? of|from|among|in", tokens, opening))
