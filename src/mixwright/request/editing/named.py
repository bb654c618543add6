"""The names that rules ask for or ban."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from mixwright.spec.filters import Is, leaves
from mixwright.spec.rules import Quota, Rule, filter_of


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
