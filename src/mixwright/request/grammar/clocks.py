"""Times of day, and the time between two of them."""

from mixwright.request.grammar.amounts import MINUTE, Amount, point
from mixwright.request.patterns import ends
from mixwright.request.tokens import Item, merged

_A_TIME_OF_DAY = (
    "<at|by|till|til|until|its|starts|begins|ends|finishes|in NUM|CLOCK AMPM? "
    "!SONGS|CLOCKUNIT|BPMWORD|SUBJECT|%"
)


def minute_of_day(time: Amount | int) -> float:
    """The hours and minutes of a clock come as minutes."""
    return time.figure * 60 if isinstance(time, Amount) else time


def hours_between(*times: Amount | int) -> Amount | None:
    start, end = map(minute_of_day, times)
    if any(isinstance(time, Amount) and time.figure % 1 for time in times):
        return None
    minutes = (end - start) % (12 * 60) or 12 * 60
    return point(minutes, "TIME", MINUTE) if max(start, end) <= 24 * 60 else None


def spanned(items: list[Item]) -> list[Item]:
    """ "They come at seven and mostly leave by ten, so that long"."""
    asked = [(at, max(found)) for at in range(len(items)) if (found := ends("THATLONG", items, at))]
    if not asked:
        return items
    start, end = asked[0]
    clocks = [at for at in range(start) if ends(_A_TIME_OF_DAY, items, at)]
    if len(clocks) != 2 or not (time := hours_between(*(items[at].value for at in clocks))):
        return items
    before = [
        merged("ASIDE", True, [item]) if at in clocks else item for at, item in enumerate(items[:start])
    ]
    return [*before, merged("TIME", time, items[start:end]), *items[end:]]
