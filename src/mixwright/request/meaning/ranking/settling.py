"""The order of the steps."""

from mixwright.request.meaning.ledger import Ledger
from mixwright.request.meaning.ranking import combining, lengths, ordering
from mixwright.request.meaning.ranking.scope import settle_scope
from mixwright.request.meaning.ranking.standing import rankings_in
from mixwright.request.tokens import Item


def settle_rankings(ledger: Ledger, items: list[Item]) -> None:
    ordering.sort_instead(ledger, items)
    lengths.number_by_the_amount(ledger, items)
    lengths.number_by_the_size(ledger)
    lengths.find_the_measure(ledger, items)
    combining.say_it_once(ledger)
    ordering.drop_the_measure(ledger)
    combining.nest(ledger, items)
    combining.list_side_by_side(ledger, items)
    combining.ban_its_own(ledger)
    for settle in (
        ordering.put_in_its_order,
        combining.rank_in_each,
        settle_scope,
        lengths.pass_over_the_top,
    ):
        for ranking in rankings_in(ledger)[-1:]:
            settle(ledger, ranking, items)
