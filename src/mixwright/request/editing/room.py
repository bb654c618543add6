"""Making room: what is added to a playlist should not push out a track that is there."""

from collections.abc import Collection, Iterator, Sequence

from mixwright.request.editing.draft import Draft
from mixwright.request.grammar.amounts import point
from mixwright.request.meaning.sizes import quota
from mixwright.request.patterns import has
from mixwright.request.tokens import tokenise
from mixwright.spec.filters import Is, leaves
from mixwright.spec.rules import Only, Pin, Quota, Rule, filter_of

_ADDING = (
    "add|include|insert|+|plus|throw|toss|chuck|stick|put|sprinkle|squeeze|sneak|slip|tack|get|with|few|work"
)


def is_adding(words: str) -> bool:
    return has(_ADDING, tokenise(words))


def with_room(
    draft: Draft, earlier: Sequence[Rule], rules: Sequence[Rule], adding: Collection[str], unruled: int
) -> Iterator[Rule]:
    """A new size, unless the change gives one or the playlist has a length in time to keep.

    `adding` holds the words of rules that are known to add. `unruled` counts new tracks that no rule needs.
    """
    if any(map(_is_size, rules)) or any(
        _is_size(rule) and getattr(rule, "unit", "") == "seconds" for rule in earlier
    ):
        return
    added = (rule for rule in rules if rule.words in adding or is_adding(rule.words) or _names_a_song(rule))
    staying = set(draft.tracks) - draft.gone
    for rule in rules:
        if isinstance(rule, Only):
            staying.intersection_update(draft.matching(rule.filter))
    size = len(staying) + unruled + sum(_lacking(rule, draft, staying) for rule in added)
    if draft.size and size > draft.size:
        draft.room = size - draft.size
        yield quota(point(size, "COUNT"))


def _is_size(rule: Rule) -> bool:
    return isinstance(rule, Quota) and not rule.filter


def _names_a_song(rule: Rule) -> bool:
    filter = filter_of(rule)
    return bool(filter and any(isinstance(leaf, Is) and leaf.field == "title" for leaf, _ in leaves(filter)))


def _lacking(rule: Rule, draft: Draft, staying: set[int]) -> int:
    wanted = rule.min if isinstance(rule, Quota) and rule.unit == "tracks" else isinstance(rule, Pin)
    return max(int(wanted or 0) - len(staying.intersection(draft.matching(filter_of(rule)))), 0)
