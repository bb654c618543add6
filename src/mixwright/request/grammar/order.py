"""Sorting: "oldest first", "slowest to fastest"."""

from typing import NamedTuple

from mixwright.request.patterns import Row, Table
from mixwright.spec.rules import Sorted

_BY_NAME = ("artist", "title", "album", "genre")


class Order(NamedTuple):
    field: str = ""
    descending: bool | None = None
    is_named: bool = False
    """The field was named, rather than implied by a word such as "newest"."""

    @property
    def rule(self) -> Sorted:
        biggest_first = self.field in ("popularity", "plays")
        return Sorted(
            field=self.field, descending=biggest_first if self.descending is None else self.descending
        )


def _first(extreme: tuple[str, bool], field: str = "") -> Order:
    """ "Oldest album first" is by year, as is "the oldest plays first"."""
    field = "" if extreme[0] and field in (*_BY_NAME, "plays") else field
    return Order(field or extreme[0], extreme[1], bool(field))


def _last(extreme: tuple[str, bool], field: str = "") -> Order:
    return _first((extreme[0], not extreme[1]), field)


def _from_to(*given: tuple[str, bool] | str) -> Order | None:
    start, end = (each for each in given if not isinstance(each, str))
    field = next((each for each in given if isinstance(each, str)), "")
    if (
        (field in _BY_NAME and start[0])
        or start[1] == end[1]
        or (start[0] and end[0] and start[0] != end[0] and "year" not in (start[0], end[0]))
    ):
        return None
    return _first(start if start[0] else (end[0], start[1]), field)


def combined(first: Order, second: Order) -> Order | None:
    if first.is_named and second.is_named and first.field != second.field:
        return None
    if (
        first.is_named
        and second.field in ("length", "tempo", "energy")
        and first.field in ("plays", "popularity")
    ):
        # "Top 20 by plays, shortest first".
        return None
    field = (second if second.is_named or not first.field else first).field
    descending = first.descending if second.descending is None else second.descending
    return Order(field, descending, first.is_named or second.is_named)


def _steadily(extreme: tuple[str, bool]) -> Order | None:
    return _last(extreme) if extreme[0] in ("tempo", "year", "length", "popularity") else None


def _strictly(extreme: tuple[str, bool]) -> Order | None:
    return _last(extreme) if extreme[0] else None


def _moving(field: str, descending: bool) -> Order | None:
    return Order(field, descending, True) if field != "energy" else None


_FIELD = "SORTFIELD|FEATURE"
_UP_TO = "to|UPTO|back_to|up_to|down_to|through_to|through|till|until|-"
ORDER = Table(
    "Order",
    Row(
        f"SORT strictly? by|on|according_to? {_FIELD}; "
        f"<!NUM|TIMES|SONGS|going by ~ the|my|my_own? {_FIELD} >END|ORDER|DIRECTION|EXTREME|from|FIRST; "
        f"going by ~ !when_i|date_added the|my|my_own? {_FIELD} >END|please",
        "ORDER",
        lambda field: Order(field, None, True),
    ),
    Row(
        f"SORT >NUM|COUNT|TIME|them|SUBJECT ... by {_FIELD} each_SONGS?",
        "ORDER",
        lambda field: Order(field, None, True),
    ),
    Row(f"SORT : {_FIELD}; SORT so {_FIELD} >is|END", "ORDER", lambda field: Order(field, None, True)),
    Row(
        f"SORT DIRECTION {_FIELD}; DIRECTION order {_FIELD}; DIRECTION {_FIELD} order",
        "ORDER",
        lambda down, field: Order(field, down, True),
    ),
    Row(
        f"<!that|same {_FIELD} order !by|:",
        "ORDER",
        lambda field: Order("track_number" if field == "album" else field, None, True),
    ),
    Row(
        f"{_FIELD} :|only|steadily|gradually|strictly|always|slowly? DIRECTION order|throughout?",
        "ORDER",
        _moving,
    ),
    Row(f"DIRECTION {_FIELD}", "ORDER", lambda down, field: _moving(field, down)),
    Row(
        f"{_FIELD} never|NOT DIRECTION|drop|decrease|slow_down",
        "ORDER",
        lambda field, down=True: _moving(field, not down),
    ),
    Row(
        "by year going? forward; SORT? chronological|chronologically|chrono order?; "
        "forward|forwards through time|years; "
        "year by year going? forward",
        "ORDER",
        Order("year", False),
    ),
    Row(
        "SORT? reverse|reversed|backwards chronology|chronological|chronologically|chrono order?; "
        "back|backward|backwards|down|rewind through|in time|years",
        "ORDER",
        Order("year", True),
    ),
    Row(
        "SORT? alphabetical|alphabetically|alphabetized|alphabetised|a_to_z|a_z|az|abc order?",
        "ORDER",
        Order("title", False),
    ),
    Row("SORT? reverse_alphabetical|z_to_a|z_a order?", "ORDER", Order("title", True)),
    Row("SORT by? most? recently ADDED", "ORDER", Order("added", True, True)),
    Row(
        "SORT i? originally|first? ADDED !DATE; according to date ADDED", "ORDER", Order("added", False, True)
    ),
    Row("by the date i ADDED it|them", "ORDER", Order("added", None, True)),
    Row("<END best|favorite|favourite last >END", "ORDER", Order("", False)),
    Row("SORT RELEASED", "ORDER", Order("year", False, True)),
    Row(
        f"SORT? EXTREME {_FIELD}? RELEASED|recording|recordings|records|albums|work|hits|hit|one|of_them|"
        "count? first|up_top|at_the_front|at_the_top|at_the_start|at_the_beginning|up_front|on_top|leading; "
        f"FIRST|start_at|start_from the|my EXTREME {_FIELD}? ,? and|then? work|working|move|moving|go|going "
        "way? up|down|forward|back|backwards",
        "ORDER",
        _first,
    ),
    Row("SORT? from EXTREME down|downward|downwards|up|upward|upwards >END", "ORDER", _first),
    Row(
        "<END|with|put POSITION first|at_the_top|on_top|up_top >END",
        "ORDER",
        lambda place: Order("", True) if place.figure == 1 else None,
    ),
    Row(
        "counting|counted down; <, count down; countdown style?; number NUM last; POSITION last >END",
        "ORDER",
        lambda *_: Order("", False),
    ),
    Row(
        "SORT|grouped? by? ARTISTS name? ,? alphabetically|alphabetical|a_to_z|a_z|abc order?",
        "ORDER",
        Order("artist", False, True),
    ),
    Row("ARTISTS z_to_a|z_a", "ORDER", Order("artist", True, True)),
    Row(
        "<SUBJECT , >ascending|descending|asc|desc DIRECTION order? >END",
        "ORDER",
        lambda down: Order("", down),
    ),
    Row("<ORDER ,? top to bottom", "ORDER", Order("", True)),
    Row("EXTREME NTH >END", "ORDER", lambda extreme, nth: _first(extreme) if nth == 1 else None),
    Row(f"SORT? EXTREME {_FIELD}? last|at_the_end|at_the_bottom", "ORDER", _last),
    Row(
        f"<!full|whole|entire {_FIELD} *** EXTREME {_UP_TO} EXTREME; "
        f"SORT? {_FIELD}? :|since? EXTREME {_FIELD}|releases|record|recording|recording_year? {_UP_TO} "
        f"EXTREME {_FIELD}?; "
        f"FIRST EXTREME {_FIELD}? ,? and|then? LAST EXTREME {_FIELD}?; "
        f"FIRST|start_at|start_from EXTREME {_FIELD}? ,? and|then? *** {_UP_TO} EXTREME",
        "ORDER",
        _from_to,
    ),
    Row(
        "get|gets|getting gradually? EXTREME",
        "ORDER",
        _steadily,
    ),
    Row(
        "each|every bit|little? EXTREME than last|previous|before|one_before; EXTREME STEPWISE; "
        "steadily|progressively|increasingly EXTREME; get|gets|getting? more and >more EXTREME; "
        "the EXTREME SONGS? ,? the later",
        "ORDER",
        _strictly,
    ),
    Row("each|every bit|little? EXTREME FEATURE than last|previous|before|one_before", "ORDER", _last),
    Row("the EXTREME SONGS|RELEASED? ,? the earlier|sooner", "ORDER", _first),
    Row("EXTREME ~ and EXTREME", "ORDER", lambda one, other: _strictly(one) if one == other else None),
    Row(
        f"SORT? so? {_FIELD} only|strictly|always|steadily DIRECTION|SLOPE; "
        f"{_FIELD} DIRECTION|SLOPE STEPWISE",
        "ORDER",
        lambda field, down: Order(field, down, True),
    ),
    Row(
        "steadily|strictly DIRECTION|SLOPE to EXTREME; DIRECTION|SLOPE steadily",
        "ORDER",
        lambda down, *_: Order("", down),
    ),
    Row("DIRECTION|SLOPE FEATURE STEPWISE", "ORDER", lambda down, field: Order(field, down, True)),
    Row(
        "gradually faster; build|building|climbing|rising in tempo|bpm; speed|speeds|speeding up",
        "ORDER",
        Order("tempo", False),
    ),
    Row(
        "gradually slower; slows|slowing down",
        "ORDER",
        Order("tempo", True),
    ),
    Row(
        "ramp|bring|take|turn|build|push|increase|raise tempo|bpm|pace up?",
        "ORDER",
        Order("tempo", False, True),
    ),
    Row(
        "ORDER ,|(|:|-? DIRECTION order? !anything|any|all|everything|SUBJECT",
        "ORDER",
        lambda order, down: order._replace(descending=down),
    ),
    Row(f"ORDER ,|(? by {_FIELD}", "ORDER", lambda order, field: order._replace(field=field, is_named=True)),
    loose=True,
)
JOINED_ORDER = Table(
    "Order, said twice",
    Row(
        f"<!NUM|digit by? {_FIELD} ,|: ORDER",
        "ORDER",
        lambda field, order: None if order.field else combined(Order(field, None, True), order),
    ),
    Row("ORDER ,|(|:|-? and|with|so|then|REPAIR? ORDER", "ORDER", combined),
    Row(
        "ORDER ,|(|:|-? by? SORTFIELD|FEATURE >END",
        "ORDER",
        lambda order, field: combined(order, Order(field, None, True)),
    ),
    Row(
        "ORDER ,|(|:|-? FIRST|starting_from|start_from|beginning_from EXTREME",
        "ORDER",
        lambda order, extreme: combined(order, _first(extreme)),
    ),
    Row(
        "reverse|reversed|backwards through? ORDER",
        "ORDER",
        lambda order: order._replace(descending=not order.descending),
    ),
    loose=True,
)
