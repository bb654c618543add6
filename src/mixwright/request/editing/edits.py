"""One edit of a playlist, as a row of the grammar gives it."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from mixwright.request.editing.axes import Aim
from mixwright.request.editing.places import NOWHERE, Kind, Places, places_of
from mixwright.request.grammar.amounts import Amount
from mixwright.request.patterns import Row

Action = Literal[
    "drop", "cut", "fill", "drop artist", "same artist", "fault", "lean",
    "again", "add", "more artist", "more like", "more", "less", "no more", "spare", "hold", "keep",
    "keep all", "renew", "swap", "move", "before", "after", "nudge", "gather", "shuffle", "reverse", "group",
    "sort", "cap", "grow", "size", "lift", "name", "undo", "chat", "reason",
]  # fmt: skip


class Edit(NamedTuple):
    action: Action
    places: Places = NOWHERE
    to: Places = NOWHERE
    amount: Amount | None = None
    sign: int = 1
    topic: str = ""
    """The kind of rule to lift, or the field to sort by."""
    wanted: Kind | None = None
    """What is to fill the places."""
    aims: tuple[Aim, ...] = ()
    """Which way their replacements are to lie."""


def doing(action: Action, *given: Places | Amount | int) -> Edit:
    """The values are the tracks, and perhaps where they go."""
    return Edit(action, *map(places_of, given))  # type: ignore[arg-type]


def row(action: Action | Callable[..., Edit | None], *patterns: str) -> Row:
    return Row(
        "; ".join(patterns), "EDIT", action if callable(action) else lambda *given: doing(action, *given)
    )
