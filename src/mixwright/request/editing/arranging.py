"""The edits that change the order of a playlist."""

from collections import Counter
from random import Random

from mixwright.request.editing.draft import Draft, Impossible
from mixwright.request.editing.edits import Edit
from mixwright.spec.model import Spec
from mixwright.spec.rules import Sorted

ONE_PLACE = 'Give one place to move to, as in "move 5 to 2" or "put 9 after 2".'


def move(draft: Draft, edit: Edit, places: list[int], to: list[int]) -> None:
    draft.moved.update(places)
    others = [place for place in draft.order if place not in places]
    match edit.action:
        case "swap":
            exchanged = dict(zip(places, reversed(places), strict=True))
            draft.order = [exchanged.get(place, place) for place in draft.order]
            return
        case "move" if len(to) == 1:
            index = to[0] - 1
        case "before" | "after" if len(to) == 1 and to[0] in others:
            index = others.index(to[0]) + (edit.action == "after")
        case "nudge" if edit.amount and places:
            index = max(draft.order.index(places[0]) + edit.sign * int(edit.amount.figure), 0)
        case "gather" if places:
            index = min(map(draft.order.index, places))
        case _:
            raise Impossible(ONE_PLACE)
    draft.order = [*others[:index], *places, *others[index:]]


def rearranged(draft: Draft, edit: Edit, places: list[int], spec: Spec, seed: int) -> Spec:
    """Reorder the free tracks, and return the Spec with its sorting and arc ended or reversed."""
    free = [place for place in draft.free if place in places or not places]
    ordered = Random(seed).sample(free, len(free)) if edit.action == "shuffle" else free[::-1]
    if edit.action == "group":
        # A track goes with the commonest of its genres, and those that have none go last.
        counts = Counter(genre for track in draft.tracks.values() for genre in track.genres)
        ordered = sorted(
            free, key=lambda at: min(((-counts[g], g) for g in draft.tracks[at].genres), default=(0, ""))
        )
    incoming = iter(ordered)
    draft.order = [next(incoming) if place in free else place for place in draft.order]
    is_mirrored = edit.action == "reverse" and not places
    rules = tuple(
        rule.model_copy(update={"descending": not rule.descending}) if isinstance(rule, Sorted) else rule
        for rule in spec.rules
        if is_mirrored or not isinstance(rule, Sorted)
    )
    arc = spec.arc.model_copy(update={"points": spec.arc.points[::-1]}) if spec.arc and is_mirrored else None
    return spec.model_copy(update={"rules": rules, "arc": arc})
