"""How many tracks a change asks for: "20 minutes longer", and room for what is added."""

from collections.abc import Collection, Iterator, Sequence
from math import ceil

from mixwright import limits
from mixwright.request.editing.draft import Draft, Impossible, names_a_song
from mixwright.request.editing.edits import Edit
from mixwright.request.grammar.amounts import point
from mixwright.request.meaning.sizes import quota
from mixwright.request.patterns import has
from mixwright.request.tokens import tokenise
from mixwright.spec.filters import Filter
from mixwright.spec.rules import Only, Pin, Quota, Rule, filter_of, lasting

_A_STEP = 0.25
"""How much "longer" and "shorter" change a playlist when no figure is given."""
_LEAST_SLACK = 45
_ADDING = (
    "add|include|insert|+|plus|throw|toss|chuck|stick|put|sprinkle|squeeze|sneak|slip|tack|get|with|few|work"
)


def resized(draft: Draft, edit: Edit, earlier: Sequence[Rule], filter: Filter | None) -> Iterator[Rule]:
    """The filter says what the added tracks are to be."""
    amount = edit.amount or point(_A_STEP, "SHARE")
    if amount.kind == "SHARE":
        whole, kind = (draft.seconds, "TIME") if is_timed(earlier) else (draft.size, "COUNT")
        amount = point(ceil(whole * amount.figure), kind)
    elif amount.kind != "TIME" and amount.figure % 1:
        raise Impossible("Give a whole number of tracks, or a length in minutes.")
    if edit.action == "size":
        yield quota(amount.in_unit("COUNT") if amount.kind == "NUM" else amount)
        return
    step, places = edit.sign * amount.figure, draft.matching(filter)
    total = step + (round(draft.seconds) if amount.kind == "TIME" else draft.size)
    if total <= 0:
        raise Impossible("That would leave nothing of the playlist.")
    if amount.kind == "TIME":
        # The usual slack could swallow a small step whole.
        slack = max(abs(step) / 2, _LEAST_SLACK)
        yield min(lasting(total), lasting(total, slack), key=lambda rule: rule.max or 0)
        seconds = sum(draft.tracks[place].duration_ms or 0 for place in places) / 1000
        yield from [lasting(max(seconds + step, 0)).model_copy(update={"filter": filter})] if filter else []
    else:
        draft.room = min(max(int(step), 0), limits.PLAYLIST_TRACKS)
        yield quota(point(total, "COUNT"))
        yield from [quota(point(max(len(places) + step, 0), "COUNT"), filter)] if filter else []


def is_adding(words: str) -> bool:
    return has(_ADDING, tokenise(words))


def with_room(
    draft: Draft, earlier: Sequence[Rule], rules: Sequence[Rule], adding: Collection[str], unruled: int
) -> Iterator[Rule]:
    """A size at which what is added pushes nothing out, unless one is given or a length in time holds.

    `adding` holds the words of rules that are known to add. `unruled` counts new tracks that no rule needs.
    """
    staying = set(draft.tracks) - draft.gone
    staying.intersection_update(*(draft.matching(rule.filter) for rule in rules if isinstance(rule, Only)))
    size = len(staying) + unruled
    pinning = {rule.words for rule in rules if isinstance(rule, Pin)}
    # A count that goes with pins speaks of the same new tracks.
    counting = (rule for rule in rules if isinstance(rule, Pin) or rule.words not in pinning)
    for rule in (
        rule for rule in counting if rule.words in adding or is_adding(rule.words) or names_a_song(rule)
    ):
        wanted = rule.min if isinstance(rule, Quota) and rule.unit == "tracks" else isinstance(rule, Pin)
        size += max(int(wanted or 0) - len(staying.intersection(draft.matching(filter_of(rule)))), 0)
    if 0 < draft.size < size and not (sizes(rules) or is_timed(earlier)):
        draft.room = size - draft.size
        yield quota(point(size, "COUNT"))


def sizes(rules: Sequence[Rule]) -> list[Quota]:
    return [rule for rule in rules if isinstance(rule, Quota) and not rule.filter]


def is_timed(rules: Sequence[Rule]) -> bool:
    return any(rule.unit == "seconds" for rule in sizes(rules))
