"""How new wishes sit with the Spec of an earlier playlist."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from typing import NamedTuple

from mixwright.request.grammar.subjects import Subject, any_of
from mixwright.request.grammar.wishes import Wish
from mixwright.spec.filters import AllOf, Filter, Flag, Is, Not, Range, When, leaves
from mixwright.spec.model import Vibe
from mixwright.spec.rules import Cap, Only, Pin, Quota, Rule, Sorted, Spacing, filter_of
from mixwright.taste.lexicon import Entry, genre_family, known_form, lexicon

_FADED = 0.6
"""What an earlier tag is still worth beside a new one."""


class Name(NamedTuple):
    field: str
    value: str


def named_in(rules: Iterable[Rule], wanted: bool) -> Iterator[Name]:
    for rule in rules:
        filter = filter_of(rule)
        if filter is None or (isinstance(rule, Quota) and rule.unit != "all" and not rule.min):
            continue
        for leaf, is_wanted in leaves(filter):
            if isinstance(leaf, Is) and is_wanted == wanted:
                yield from (Name(leaf.field.removeprefix("lead_"), value) for value in leaf.values)


def revised(old: Sequence[Rule], new: Sequence[Rule]) -> tuple[Rule, ...]:
    """A new rule replaces the old one of its kind, and those that it contradicts by name."""
    rules: list[Rule | None] = [rule for rule in old if not any(_replaces(each, rule) for each in new)]
    for rule in new:
        if isinstance(rule, Quota) and not rule.min and isinstance(rule.filter, Is):
            # "Less rap" cannot hold beside "only rap", but it can beside "only rap or jazz".
            rules = [each for each in rules if not _allows_only(each, rule.filter)]
        for names, is_wanted in _names(rule):
            rules = [each and _without(each, names, wanted=not is_wanted) for each in rules]
            rules = [_admitting(each, names) for each in rules] if is_wanted else rules
    said_once = {rule.model_copy(update={"words": ""}): rule for rule in new}
    return (*filter(None, rules), *said_once.values())


def lifted(rules: Sequence[Rule], allowed: Sequence[Wish], topics: Sequence[str]) -> list[Rule]:
    """The rules without the bans on what is now "fine", and without those that were taken back."""
    kept: list[Rule | None] = [rule for rule in rules if _topic(rule) not in topics]
    for leaf in (leaf for wish in allowed for leaf in wish.subject.leaves()):
        if isinstance(names := leaf.banned, Is):
            kept = [rule and _without(rule, names, wanted=False) for rule in kept]
            kept = [rule for rule in kept if not _limits(rule, leaf.filter, names)]
        else:
            kept = [rule for rule in kept if rule and _topic(rule) != leaf.field]
    return list(filter(None, kept))


def unrequired(rules: Sequence[Rule], subjects: Sequence[Subject]) -> list[Rule]:
    """The rules, no longer asking for these names."""
    for names in (leaf.banned for subject in subjects for leaf in subject.leaves()):
        if isinstance(names, Is):
            rules = [left for rule in rules if (left := _without(rule, names, wanted=True))]
            # A song may have been asked for with its artist.
            rules = [rule for rule in rules if Name("title", names.values[0]) not in named_in([rule], True)]
    return list(rules)


def steered(old: Vibe, new: Vibe) -> Vibe:
    fade = _FADED if new.tags else 1
    return Vibe(
        tags={tag: weight * fade for tag, weight in old.tags.items() if tag not in new.avoid} | new.tags,
        avoid={tag: weight for tag, weight in old.avoid.items() if tag not in new.tags} | new.avoid,
        features=old.features | new.features,
        like=tuple(dict.fromkeys(name for name in old.like + new.like if name not in new.unlike)),
        like_songs=tuple(dict.fromkeys(old.like_songs + new.like_songs)),
        unlike=tuple(dict.fromkeys(name for name in old.unlike + new.unlike if name not in new.like)),
    )


def is_among(tag: str, tags: Iterable[str]) -> bool:
    """Under any of its names: "depressing" is among "sad" and "slow"."""
    entry = entry_of(tag)
    return any(each == tag or (entry and entry_of(each) is entry) for each in tags)


def entry_of(tag: str) -> Entry | None:
    return lexicon().entries.get(known_form(tag) or "")


def _allows_only(rule: Rule | None, names: Is) -> bool:
    if not (isinstance(rule, Only) and isinstance(rule.filter, Is) and rule.filter.field == names.field):
        return False
    synonyms = genre_family(names.values[0]) if names.field == "genre" else ()
    return set(rule.filter.values) <= {*names.values, *synonyms}


def _admitting(rule: Rule | None, names: Is) -> Rule | None:
    """An artist who is asked for joins those that a playlist was confined to."""
    match rule:
        case Only(filter=Is(field="artist", values=allowed), origin="stated") if names.field == "artist":
            return rule.model_copy(update={"filter": any_of([Is(field="artist", values=allowed), names])})
    return rule


def _limits(rule: Rule | None, *filters: Filter | None) -> bool:
    return isinstance(rule, Quota) and not rule.min and rule.filter is not None and rule.filter in filters


def _replaces(new: Rule, old: Rule) -> bool:
    """ "Nothing after 2010" stands beside "nothing before 1990", and "at most 3" beside "at least 1"."""
    one, other = (rule.filter if isinstance(rule, Only) else rule for rule in (new, old))
    match one:
        # "No rap except Nas" takes the place of "no rap".
        case Not(filter=AllOf(filters=(Is() as banned, Not()))) if other == Not(filter=banned):
            return True
    if isinstance(one, Range | Quota) and isinstance(other, Range | Quota) and filter_of(new):
        if getattr(one, "unit", "") != getattr(other, "unit", ""):
            return _kind(new) == _kind(old) and old.origin != "standing"
        for low, high in ((one, other), (other, one)):
            if low.max is None and high.min is None and (low.min or 0) <= (high.max or 0):
                return False
    return _kind(new) == _kind(old)


def _kind(rule: Rule) -> Hashable:
    match rule:
        case Quota(filter=Is(field="genre", values=(genre, *_))) if genre_family(genre):
            return "quota", frozenset(genre_family(genre))
        case Quota():
            return "quota", rule.filter
        case Cap():
            return "cap", rule.per
        case Pin():
            return "pin", rule.position
        case Only(filter=Is() | Range() | When() | Flag() as leaf):
            return "only", leaf.field
        case Only():
            return rule.filter
    return rule.kind


def _topic(rule: Rule) -> str:
    match rule:
        case Pin():
            return {1: "first", -1: "last"}.get(rule.position, "")
        case Quota(filter=None):
            return "size"
        case Cap() | Spacing() | Sorted():
            return rule.kind
        case Only(filter=Range() | When() | Flag() as leaf) | Only(filter=Not(filter=Range() as leaf)):
            return leaf.field
    return ""


def _names(rule: Rule) -> list[tuple[Is, bool]]:
    """The names that a rule asks for (True) or bans (False)."""
    filter = filter_of(rule)
    if not filter or (isinstance(rule, Quota) and not rule.min):
        return []
    simple = filter.filter if isinstance(filter, Not) else filter
    pairs = leaves(filter) if isinstance(simple, Is) else ()
    return [(leaf, wanted) for leaf, wanted in pairs if isinstance(leaf, Is)]


def _without(rule: Rule, names: Is, wanted: bool) -> Rule | None:
    """The rule, no longer asking for (or banning) these names; None if nothing is left of it."""
    for leaf, is_wanted in _names(rule):
        if is_wanted == wanted and leaf.field == names.field:
            is_same_genre = leaf.field == "genre" and leaf.values[0] in names.values
            values = () if is_same_genre else tuple(name for name in leaf.values if name not in names.values)
            if not values:
                return None
            rest: Filter = Is(field=leaf.field, values=values)
            return rule.model_copy(update={"filter": rest if wanted else Not(filter=rest)})
    return rule
