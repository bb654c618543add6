"""The rankings among the statements."""

from mixwright.request.meaning.ledger import Ledger
from mixwright.request.tokens import Item
from mixwright.spec.filters import Top

CONFINING = ("mention", "only", "amount", "whole", "every")


def rankings_in(ledger: Ledger) -> list[Item]:
    return [
        item
        for item in ledger.wishes("mention", "only", "every")
        if isinstance(top := item.value.subject.filter, Top) and top.per == "track"
    ]


def is_numbered(ranking: Item) -> bool:
    """ "My top 20" is, and "my most played" is not."""
    return bool(ranking.value.subject.field == "top")


def top_of(ranking: Item) -> Top:
    top: Top = ranking.value.subject.filter
    return top
