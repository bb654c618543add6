"""Several figures that could each be the playlist's size."""

from itertools import pairwise

from mixwright.request.grammar.amounts import MINUTE, Amount
from mixwright.request.grammar.wishes import Wish
from mixwright.request.meaning.ledger import SIZES, Ledger, size_in, topic
from mixwright.request.meaning.sizes import seconds_of
from mixwright.request.patterns import ends, has
from mixwright.request.tokens import Item
from mixwright.spec.filters import Range

_SMALL = 10
_A_NAMED_TIME = "<a|an|the|my|our TIME >stream|shift|flight|day|event|festival|race"
_OWNED = "<!can|could|may i|ive|im|SUBJECT have|got|at WISH"
_FEW_SONGS_SECONDS = 30 * 60


def settle_sizes(ledger: Ledger, items: list[Item]) -> None:
    _time_the_whole(ledger, items)
    _drop_time_in_passing(ledger, items)
    _double_for_the_way_back(ledger, items)
    _take_the_range(ledger)
    _doubt_second_counts(ledger)
    _doubt_second_times(ledger)


def _time_the_whole(ledger: Ledger, items: list[Item]) -> None:
    """ "The whole thing can't be more than ten minutes" is not about each track."""
    wholes = {
        items[end].start
        for at in range(len(items))
        for end in ends("THEWHOLE", items, at)
        if end < len(items)
    }
    for item in ledger.wishes("ban", "only"):
        length = item.value.subject.filter
        if item.start in wholes and isinstance(length, Range) and length.field == "length":
            time = Amount(length.min, length.max, "TIME")._replace(scale=MINUTE)
            ledger.amend(
                item, time.flipped() if item.value.role == "ban" and time.is_open else time, kind="TIME"
            )


def drop_stock_taking(ledger: Ledger, items: list[Item]) -> None:
    """In "I have 96 Queen songs, give me 20", the first figure asks for nothing."""
    told = {items[end - 1].start for at in range(len(items)) for end in ends(_OWNED, items, at)}
    for item in ledger.wishes("amount"):
        later = [each for each in ledger.kept if each.start > item.end]
        if item.start in told and any(_asks_for_less(each, item.value.amount) for each in later):
            ledger.amend(item, Wish("only", item.value.subject))


def _asks_for_less(item: Item, stock: Amount) -> bool:
    if item.kind == "WISH":
        return topic(item) == "top" or item.value.role == "every"
    return item.kind == "COUNT" and item.value.figure < stock.figure


def _drop_time_in_passing(ledger: Ledger, items: list[Item]) -> None:
    """In "100 songs for the 24 hour stream", the hours are not the playlist's."""
    others = [item.value for item in ledger.of_kind("COUNT") if item.value.is_point]
    for wish in (item.value for item in ledger.wishes("amount")):
        if not wish.subject.strictly or (wish.link, wish.amount.kind) == ("of", "TIME"):
            others.append(wish.amount)
    named = {item.start for at, item in enumerate(items) if ends(_A_NAMED_TIME, items, at)}
    longest = max((item.value.figure for item in ledger.of_kind("TIME")), default=0)
    phases = (
        {after.start for word, after in pairwise(items) if word.text == "with"}
        if ledger.of_kind("SHAPE")
        else set()
    )
    for item in ledger.of_kind("TIME"):
        # "An hour with 10 minutes to warm up".
        if (item.start in phases and item.value.is_point and 2 * item.value.figure < longest) or (
            item.start in named and any(3 * seconds_of(other) < item.value.figure for other in others)
        ):
            ledger.drop(item)


def _double_for_the_way_back(ledger: Ledger, items: list[Item]) -> None:
    """ "40 minutes each way, enough for there and back"."""
    times = ledger.of_kind("TIME")
    if len(times) == 1 and has("each way", items) and has("there_and_back|both_ways|round_trip", items):
        ledger.amend(times[0], times[0].value.in_unit("TIME", 2)._replace(scale=times[0].value.scale))


def _take_the_range(ledger: Ledger) -> None:
    """ "Forty-odd minutes, say 40 to 45"."""
    for rough, precise in (pair for kind in SIZES for pair in pairwise(ledger.of_kind(kind))):
        span = precise.value
        is_narrowed = rough.value.is_point and not span.is_point and span.spans(rough.value.figure)
        if is_narrowed and span.high <= 2 * span.low:
            ledger.drop(rough)


def _doubt_second_counts(ledger: Ledger) -> None:
    """Of two counts for one playlist, the smaller more likely counts something that was not read."""
    counts = ledger.of_kind("COUNT")
    wished = [size.figure for size in map(size_in, ledger.wishes()) if size and size.kind == "COUNT"]
    is_fixed = any(item.value.is_point for item in counts)
    for item in counts:
        count: Amount = item.value
        is_smaller = any(count.figure < other.value.figure for other in counts)
        if (is_smaller and (count.is_point or count.figure < _SMALL or is_fixed)) or count.figure < min(
            _SMALL, max(wished, default=0)
        ):
            ledger.set_aside(item)


def _doubt_second_times(ledger: Ledger) -> None:
    """Beside "an hour", "at least 20 minutes" and "2 songs" speak of a part of it, which was not read."""
    longest = max((item.value.figure for item in ledger.of_kind("TIME") if item.value.is_point), default=0)
    for item in ledger.of_kind("COUNT") if longest >= _FEW_SONGS_SECONDS else []:
        if item.value.is_point and item.value.figure <= 2:
            ledger.set_aside(item)
    for item in ledger.of_kind("TIME"):
        if item.value.is_open and item.value.figure <= longest / 2:
            ledger.set_aside(item)
