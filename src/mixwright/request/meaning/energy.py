"""Which way the energy runs, where an arc, a mood and an order each say a part of it."""

from mixwright.request.meaning.ledger import Ledger
from mixwright.request.patterns import has
from mixwright.request.tokens import Item
from mixwright.taste.lexicon import known_form, lexicon


def settle_energy(ledger: Ledger, items: list[Item]) -> None:
    """ "Start high and go steadily down" is an order, and "hyped to calm, sorted by energy" a falling one."""
    shapes = ledger.of_kind("SHAPE")
    if len(shapes) == 1 and shapes[0].value.start is not None and has("STEADILY", items):
        ledger.amend(shapes[0], shapes[0].value._replace(is_steady=True))
    for item in ledger.of_kind("ORDER"):
        if item.value.field == "energy" and item.value.descending is None and _falls(ledger):
            ledger.amend(item, item.value._replace(descending=True))


def _falls(ledger: Ledger) -> bool:
    words = (word for item in ledger.wishes() for tag in item.value.subject.tags for word in tag.split())
    moods = filter(None, (lexicon().entries.get(known_form(word) or "") for word in words))
    levels = [mood.sound["energy"].value for mood in moods if "energy" in mood.sound]
    return levels[:1] > levels[-1:] or any(
        item.value.start == 1 or item.value.end == 0 for item in ledger.of_kind("SHAPE")
    )
