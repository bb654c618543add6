"""One edit of a playlist, as a row of the grammar gives it."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from mixwright.request.editing.places import NOWHERE, Former, Kind, Places, places_of
from mixwright.request.grammar.amounts import Amount

Action = Literal[
    "drop", "cut", "fill", "trade", "drop artist", "same artist", "fault", "again", "less",
    "add", "restore", "more artist", "more like", "lean", "spare", "hold", "keep", "keep all", "renew",
    "swap", "move", "before", "after", "nudge", "shuffle", "reverse", "group", "sort",
    "gather", "spread", "more", "no more",
    "grow", "size", "lift", "name", "undo", "chat", "reason",
]  # fmt: skip


class Edit(NamedTuple):
    action: Action
    places: Places = NOWHERE
    to: Places = NOWHERE
    amount: Amount | None = None
    sign: int = 1
    topic: str = ""
    """The kind of rule to lift."""
    field: str = ""
    """What to sort by, or lean towards."""
    wanted: Kind | None = None
    """What is to fill the places."""
    former: Former | None = None


def doing(action: Action) -> Callable[..., Edit]:
    """A row's action, where its values are the tracks and perhaps where they go."""
    return lambda *given: Edit(action, *map(places_of, given))  # type: ignore[arg-type]
