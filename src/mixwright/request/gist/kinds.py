"""The kinds of rule that a request holds, without their names and figures."""

from collections.abc import Iterable, Iterator

from mixwright.spec.filters import Exactly, Filter, Flag, Is, leaves
from mixwright.spec.rules import Cap, Only, Pin, Quota, Rule, Sorted, filter_of

UNCHECKABLE = "uncheckable"
EXAMPLES = {
    "20 songs": "size, count",
    "45 minutes": "time",
    "max 2 per artist": "cap artist",
    "max 2 per album": "cap album",
    "no artist twice in a row": "spacing",
    "sorted by year, oldest first": "sorted, sorted up, sorted down, sorted year",
    "sorted by tempo": "sorted tempo",
    "sorted by length": "sorted length",
    "sorted by date added": "sorted added",
    "sorted by popularity": "sorted popularity",
    "sorted by energy": "sorted energy",
    'open with "Dreams"': "first, first title",
    'end with "Dreams"': "last, last title",
    'include "Dreams"': "title, part title",
    "at least 3 songs by Drake": "part, part floor, part artist",
    "at most 3 songs by Drake": "part ceiling",
    "an hour with at least 10 minutes of Drake": "part seconds",
    "half rock": "part share, part genre",
    "at least 3 songs from the 90s": "part year",
    "at most 20% explicit": "part explicit",
    "only Drake": "only artist",
    "no Drake": "no artist",
    'without "Dreams"': "no title",
    'from the album "Rumours"': "album, only album",
    'nothing from the album "Rumours"': "no album",
    "only rock": "only genre",
    "no rock": "no genre",
    "no explicit": "explicit, no explicit",
    "only explicit": "only explicit",
    "no live versions": "no version",
    "released before 2000": "year, only year",
    "added since 2023": "added, only added",
    "120-130 bpm": "tempo, only tempo",
    "nothing over 4 minutes": "length, only length",
    "popularity over 70": "popularity, only popularity",
}
"""A wording that works, and the kinds that it shows."""
_ENDS = {1: "first", -1: "last"}
_FAMILIAR = {
    *("artist", "title", "album", "genre", "version", "explicit", "liked"),
    *("year", "added", "tempo", "length", "popularity"),
}
"""The fields that the network's examples often speak of. Few of their libraries had history or playlists."""


def example_of(kind: str) -> str | None:
    return next((example for example, shown in EXAMPLES.items() if kind in shown.split(", ")), None)


def are_familiar(rules: Iterable[Rule]) -> bool:
    return not any(map(_is_rare, rules))


def _is_rare(rule: Rule) -> bool:
    """ "All of an album, among others" reads to the network as "only that album"."""
    is_a_whole = isinstance(rule, Quota) and rule.unit == "all" and rule.filter is not None
    return is_a_whole or any(field not in _FAMILIAR for field, _ in _fields(filter_of(rule)))


def kinds_of(rules: Iterable[Rule]) -> set[str]:
    return {kind for rule in rules for kind in _kinds(rule)}


def _kinds(rule: Rule) -> Iterator[str]:
    match rule:
        case Only():
            for field, is_wanted in _fields(rule.filter):
                yield from (field, f"{'only' if is_wanted else 'no'} {field}")
        case Quota(filter=None):
            yield from ("size", "time" if rule.unit == "seconds" else "count")
        case Quota():
            yield from ("part", *(f"part {each}" for each in (rule.unit, *_bounds(rule))))
            yield from _about("part", rule.filter)
        case Pin():
            yield (place := _ENDS.get(rule.position, "placed"))
            yield from _about(place, rule.filter)
        case Cap():
            yield f"cap {rule.per.removeprefix('lead_')}"
        case Sorted():
            yield from ("sorted", f"sorted {rule.field}", f"sorted {'down' if rule.descending else 'up'}")
        case _:
            yield "spacing"


def _bounds(quota: Quota) -> list[str]:
    return ["floor"] * bool(quota.min or quota.unit == "all") + ["ceiling"] * (quota.max is not None)


def _about(role: str, filter: Filter | None) -> Iterator[str]:
    return (kind for field, _ in _fields(filter) for kind in (field, f"{role} {field}"))


def _fields(filter: Filter | None) -> Iterator[tuple[str, bool]]:
    """A range counts as wanted either way round: "nothing before 2000" is "since 2000"."""
    for leaf, is_wanted in leaves(filter) if filter else ():
        if isinstance(leaf, Flag):
            yield leaf.field, is_wanted == leaf.value
        elif not isinstance(leaf, Exactly):
            yield leaf.field, is_wanted or not isinstance(leaf, Is)
