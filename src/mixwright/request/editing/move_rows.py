"""Rows that move some tracks of a playlist."""

from collections.abc import Callable

from mixwright.request.editing.classes import (
    ADD,
    LINKS,
    MOVE,
    WHAT,
    WHICH,
)
from mixwright.request.editing.edits import Edit, doing
from mixwright.request.editing.places import (
    ONE,
    Places,
    joined,
    numbered,
    places_of,
)
from mixwright.request.grammar.amounts import Amount
from mixwright.request.patterns import Row


def _to(place: int) -> Callable[[Places | Amount], Edit]:
    return lambda given: Edit("move", places_of(given), numbered(place))


def _nudge(sign: int) -> Callable[..., Edit]:
    return lambda given, by=ONE: Edit("nudge", places_of(given), amount=by, sign=sign)


_NEXT = ">then|,_then|and_then|,_and_then"
_SPOTS = "spot|spots|place|places|slot|slots|position|positions"
_SHOULD = "should_go|should_come|should_be|goes|comes"
MOVING = (
    Row(
        f"swap|switch|exchange|flip the? positions_of|places_of|order_of? {WHICH} around|round|over?; "
        f"{WHICH} should|can? swap|switch|trade|change {_SPOTS}|around?",
        "EDIT",
        doing("swap"),
    ),
    Row(f"swap|switch|exchange {WHICH} with|for {WHICH}", "EDIT", lambda *both: Edit("swap", joined(*both))),
    Row(
        f"{MOVE}|{ADD}|KEEP {WHAT} up|down|back|in|somewhere? to|at|in|as|on|for|until|into {WHICH}; "
        f"{MOVE}|{ADD}|KEEP|can|could {WHAT} {LINKS} PLACES; {WHICH} {LINKS} PLACES; "
        f"KIND >should|would|must|can|needs|to|at|as|goes|belongs {LINKS} PLACES; "
        f"{WHAT} should|must be|go|come to|at|in? NUM",
        "EDIT",
        doing("move"),
    ),
    Row(f"KIND PLACES {_NEXT}", "EDIT", doing("move")),
    Row(f"{WHAT} ,? then {WHAT} >END|then", "EDIT", lambda *both: _to(1)(joined(*both))),
    Row(
        f"EDIT ,? and? then|followed_by {WHAT} >END|then|and",
        "EDIT",
        lambda edit, more: edit._replace(places=joined(edit.places, more)) if edit.action == "move" else None,
    ),
    Row(f"follow {WHICH} up? with {WHAT}", "EDIT", lambda first, second: doing("after")(second, first)),
    Row(f"{WHAT} should|must? follow|follows {WHICH}", "EDIT", doing("after")),
    Row(f"append {WHAT}", "EDIT", _to(-1)),
    Row("FIRST KIND", "EDIT", lambda kind: _to(1)(kind) if kind.is_definite else None),
    Row("LAST KIND", "EDIT", lambda kind: _to(-1)(kind) if kind.is_definite else None),
    Row(
        f"{MOVE}|{ADD}? {WHAT} in? between PLACES",
        "EDIT",
        lambda given, pair: Edit("after", places_of(given), lambda draft: sorted(pair(draft))[:1]),
    ),
    Row(f"{MOVE}|keep|group|bunch {WHAT} together|next_to_each_other|back_to_back", "EDIT", doing("gather")),
    Row(
        "space|spread|break out|up KIND; space|spread|break KIND|PLACES out|up|apart", "EDIT", doing("spread")
    ),
    Row(f"FIRST {WHICH}", "EDIT", _to(1)),
    Row(f"LAST {WHICH}", "EDIT", _to(-1)),
    Row(
        f"{MOVE}|{ADD}? {WHAT} in? {_SHOULD}? right|just|straight? before|above|ahead_of {WHICH}",
        "EDIT",
        doing("before"),
    ),
    Row(
        f"{MOVE}|{ADD}? {WHAT} in? {_SHOULD}? right|just|straight? after|below|behind|next_to {WHICH}",
        "EDIT",
        doing("after"),
    ),
    Row(f"{MOVE} {WHAT} NUM {_SPOTS} up|higher|earlier", "EDIT", _nudge(-1)),
    Row(f"{MOVE} {WHAT} NUM {_SPOTS} down|lower|later", "EDIT", _nudge(1)),
    Row(
        f"{MOVE} {WHAT} a_bit|a_little? up|higher|earlier|sooner|forward by? NUM|one|a? {_SPOTS}?",
        "EDIT",
        _nudge(-1),
    ),
    Row(f"{MOVE} {WHAT} a_bit|a_little? down|lower|later by? NUM|one|a? {_SPOTS}?", "EDIT", _nudge(1)),
)
