"""A ranking beside another, or beside the source that it is of."""

from itertools import pairwise

from mixwright.request.grammar.joining import ranked_in_each
from mixwright.request.grammar.subjects import Subject, listing, together
from mixwright.request.meaning.ledger import Ledger, between, topic
from mixwright.request.meaning.portions import SOURCES
from mixwright.request.meaning.ranking.standing import CONFINING, is_numbered, rankings_in, top_of
from mixwright.request.patterns import has
from mixwright.request.tokens import Item
from mixwright.spec.filters import Top


def say_it_once(ledger: Ledger) -> None:
    """In "my top 25, most played songs from before 1990", the second only says more of the first."""
    numbered = [item for item in rankings_in(ledger) if is_numbered(item)]
    for gloss in [item for item in rankings_in(ledger) if len(numbered) == 1 and not is_numbered(item)]:
        top, more = top_of(numbered[0]), top_of(gloss)
        if (more.field, more.lowest) == (top.field, top.lowest):
            ledger.drop(gloss)
            if more.among:
                ledger.restate(numbered[0], together(numbered[0].value.subject, Subject("", more.among)))
            return


def nest(ledger: Ledger, items: list[Item]) -> None:
    """ "The 15 most popular out of my 100 most played", "of my 100 newest, give me the top 10"."""
    for first, second in list(pairwise(rankings_in(ledger)))[:1]:
        few, many = sorted((first, second), key=lambda item: top_of(item).n)
        link = [*between(first, second, items), *list(second.tokens())[:2]]
        is_nested = has("from|of|among" if few is first else "BIDDING|which|what", link)
        is_nested |= few is second and has("of those|them|these", items)
        if is_nested and is_numbered(few) and top_of(few).field != top_of(many).field:
            ledger.drop(many)
            ledger.restate(few, together(few.value.subject, many.value.subject), many)


def list_side_by_side(ledger: Ledger, items: list[Item]) -> None:
    """ "My top five Queen and my top five Abba"."""
    tops = [
        (item, [each.filter for each in item.value.subject.members])
        for item in ledger.wishes("mention", "only", "every")
    ]
    tops = [
        (item, filters)
        for item, filters in tops
        if is_numbered(item) and all(isinstance(each, Top) for each in filters)
    ]
    rankings = [item for item, _ in tops]
    joiner = "AND|,|then" if all(each.among for _, filters in tops for each in filters) else "AND"
    links = [between(first, second, items) for first, second in pairwise(rankings)]
    if links and all(has(joiner, link) for link in links) and not has("INBOTH", items):
        ledger.drop(*rankings[:-1])
        ledger.restate(rankings[-1], listing(*(item.value.subject for item in rankings)), *rankings[:-1])


def ban_its_own(ledger: Ledger) -> None:
    """ "Gym without its 20 most played", "take the 20 most played out of gym"."""
    sources = [item.value.subject for item in ledger.wishes(*CONFINING) if topic(item) in SOURCES]
    for ban in ledger.wishes("ban") if len(sources) == 1 else []:
        is_its_own = has("its|his|her|their", [ban]) or (has("the", [ban]) and not has("my|overall", [ban]))
        if is_numbered(ban) and not ban.value.subject.parts and is_its_own:
            ledger.restate(ban, together(ban.value.subject, sources[0]))


def rank_in_each(ledger: Ledger, ranking: Item, items: list[Item]) -> None:
    """ "Abba and Queen, my top five of each"."""
    named = [item for item in ledger.wishes("mention", "only") if topic(item) in SOURCES]
    lists = [item for item in named if item.value.subject.is_list]
    for groups in lists[-1:] if has("of|from|for|by each >END|one|artist|of_them|of_these", items) else []:
        if each := ranked_in_each(ranking.value.subject, groups.value.subject):
            ledger.drop(groups)
            ledger.restate(ranking, each, groups)
