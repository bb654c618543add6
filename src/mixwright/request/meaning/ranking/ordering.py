"""The order that a ranking's words ask for."""

from mixwright.request.grammar.amounts import point
from mixwright.request.grammar.order import Order
from mixwright.request.meaning.ledger import Ledger
from mixwright.request.meaning.ranking.standing import CONFINING, is_numbered, rankings_in, top_of
from mixwright.request.patterns import ends, has
from mixwright.request.tokens import Item, merged
from mixwright.spec.filters import Top


def _order(top: Top, is_best_first: bool) -> Order:
    return Order(top.field, is_best_first != top.lowest, is_named=True)


def sort_instead(ledger: Ledger, items: list[Item]) -> None:
    """In "15 by Queen, the most popular one first", the library's most popular song may be someone else's."""
    is_narrowed = any(item.value.subject.loosely for item in ledger.wishes(*CONFINING))
    is_one_of_them = is_narrowed and not has("then|follow|followed|after|before_it", items)
    for pin in ledger.wishes("pin"):
        top = pin.value.subject.filter
        if not isinstance(top, Top) or top.per != "track" or pin.value.positions not in ((1,), (-1,)):
            continue
        if top.among:
            if not is_numbered(pin):
                ledger.restate(pin, pin.value.subject.of_length(point(1)))
        elif not is_numbered(pin) or (top.n == 1 and is_one_of_them):
            if ledger.of_kind("ORDER"):
                ledger.drop(pin)
            ledger.amend(pin, _order(top, pin.value.positions == (1,)), kind="ORDER")


def drop_the_measure(ledger: Ledger) -> None:
    """Beside another order, "by plays" only says how the ranking is made."""
    measures = {top_of(item).field for item in rankings_in(ledger)}
    for item in ledger.of_kind("ORDER")[:-1]:
        if item.value.field in measures and item.value.descending is None:
            ledger.drop(item)


def put_in_its_order(ledger: Ledger, ranking: Item, items: list[Item]) -> None:
    """ "My 20 most played, ranked", "as a countdown", or "ten to one", which is no time of day here."""
    top = top_of(ranking)
    for name, is_best_first in ("COUNTDOWN", False), ("INRANKORDER", True):
        for at in range(len(items)):
            if (found := ends(name, items, at)) and not ledger.of_kind("ORDER"):
                ledger.kept.append(merged("ORDER", _order(top, is_best_first), items[at : max(found)]))
    for span in (item for item in items if item.kind in ("TIME", "NUM")):
        figures = [part.value.figure for part in span.walk() if part.kind == "NUM" and part.value.is_point]
        if figures in ([top.n, 1], [1, top.n]):
            ledger.forget(span)
            ledger.kept.append(merged("ORDER", _order(top, figures[0] == 1), [span]))
    for order in ledger.of_kind("ORDER"):
        ledger.amend(order, order.value._replace(field=order.value.field or top.field))
