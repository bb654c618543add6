"""What is said of a ranking. These rows apply only beside one: elsewhere "best first" is just talk."""

from collections.abc import Sequence

from mixwright.request.grammar.amounts import Amount
from mixwright.request.grammar.order import Order
from mixwright.request.patterns import Row, Table, has
from mixwright.request.tokens import Item
from mixwright.spec.filters import Top


def speaks_of_a_ranking(items: Sequence[Item]) -> bool:
    is_ranked = any(isinstance(getattr(item.value, "filter", None), Top) for item in items)
    return is_ranked or has("SAYSRANKING", items)


def _is_best(place: bool | int | Amount) -> bool:
    return (place.figure if isinstance(place, Amount) else place) == 1


_PLACE = "CHARTEND|POSITION|NTH_place|ORDINAL_place|NTH|ORDINAL|NUM"
_RANK = "NUM|POSITION|NTH|ORDINAL|FIRSTPLACE"
_OPENING = "<END|with|put|and|so|SUBJECT|ORDER|ranked|RANKFIELD the|my?"
_BEST_FIRST, _BEST_LAST = Order("", True), Order("", False)
CHARTS = Table(
    "Beside a ranking",
    Row(
        f"{_OPENING} top? {_PLACE} ATHEAD >END|and|please|then; "
        "FIRST|start_at|starting_at|start_from|starting_from|from the|my? CHARTEND|POSITION >END|and|down|to",
        "ORDER",
        lambda place, *_: Order("", _is_best(place)),
    ),
    Row(
        f"{_OPENING} top? {_PLACE} ATFOOT >END|and|please; "
        "LAST|end_at|ending_at|finishing_at the|my? CHARTEND|POSITION >END|and|please; "
        "to|UPTO|down_to|building_to the|my? POSITION >END|and|please",
        "ORDER",
        lambda place, *_: Order("", not _is_best(place)),
    ),
    Row(
        f"from? {_RANK} down|up? to|UPTO {_RANK} >END|and|please; from? CHARTEND to CHARTEND >END",
        "ORDER",
        lambda start, end: Order("", _is_best(start)) if _is_best(start) != _is_best(end) else None,
    ),
    Row(
        "from? CHARTEND PLAYCOUNT to CHARTEND >END",
        "ORDER",
        lambda start, *_: Order("plays", _is_best(start), True),
    ),
    Row("ranked? from NUM down? >END", "ORDER", lambda one: _BEST_FIRST if _is_best(one) else None),
    Row("<!top RANKS", "ORDER", lambda span: _BEST_FIRST if span.low == 1 else None),
    Row(
        "to the? top NUM|song|track >END",
        "ORDER",
        lambda *one: _BEST_LAST if all(map(_is_best, one)) else None,
    ),
    Row(
        "from? the? top down|to_bottom|downward >END; in? rank|ranking|chart order >END", "ORDER", _BEST_FIRST
    ),
    Row(
        "bronze ,? silver ,? gold in_that_order?; from? the? bottom up|to_top >END; "
        "<END in? reverse|reversed order? >END|so|please",
        "ORDER",
        _BEST_LAST,
    ),
    Row("AMONGTHOSE", "SCOPE", True),
    Row("WHATSLEFT", "SCOPE", False),
    Row(
        "NO|EXCEPT|NOT the top|first NUM|COUNT >END|and|please",
        "PASSOVER",
        lambda count: int(count.figure) if count.is_point else None,
    ),
    Row(
        "put? together|combined|pooled >END|and; <of|across|between the NUM >END|ASIDE|put|taken; "
        "just|only? those|these NUM|COUNT only? >END",
        "ASIDE",
    ),
)
