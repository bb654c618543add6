"""The edits that change the order of a playlist."""

from random import Random

from mixwright.request.editing.draft import Draft, Impossible
from mixwright.request.editing.edits import Edit
from mixwright.spec.model import Spec
from mixwright.spec.rules import Sorted

ONE_PLACE = 'Give one place to move to, as in "move 5 to 2" or "put 9 after 2".'


def move(draft: Draft, edit: Edit, places: list[int], to: list[int]) -> None:
    others = [place for place in draft.order if place not in places]
    match edit.action:
        case "swap":
            draft.exchange(*places)
        case "move" if len(to) == 1:
            draft.insert(places, to[0] - 1)
        case "before" | "after" if len(to) == 1 and to[0] in others:
            draft.insert(places, others.index(to[0]) + (edit.action == "after"))
        case "nudge" if edit.amount and places:
            draft.insert(places, draft.order.index(places[0]) + edit.sign * int(edit.amount.figure))
        case "gather":
            draft.insert(places, min(map(draft.order.index, places)))
        case "spread":
            draft.spread(places)
        case _:
            raise Impossible(ONE_PLACE)


def rearranged(draft: Draft, edit: Edit, places: list[int], spec: Spec, seed: int) -> Spec:
    """Reorder the free tracks, and return the Spec with its sorting and its arc ended or reversed."""
    if edit.action == "reverse":
        draft.rearrange(None, places)
    if edit.action == "reverse" and not places:
        rules = tuple(
            rule.model_copy(update={"descending": not rule.descending}) if isinstance(rule, Sorted) else rule
            for rule in spec.rules
        )
        arc = spec.arc and spec.arc.model_copy(update={"points": spec.arc.points[::-1]})
        return spec.model_copy(update={"rules": rules, "arc": arc})
    if edit.action == "group":
        draft.group_by_genre()
    elif edit.action == "shuffle":
        draft.rearrange(Random(seed), places)
    rules = tuple(rule for rule in spec.rules if not isinstance(rule, Sorted))
    return spec.model_copy(update={"rules": rules, "arc": None})
