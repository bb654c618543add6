"""A genre ban lets untagged tracks through, so the ranking has to keep the likely offenders away."""

from collections.abc import Iterable, Iterator

from mixwright.spec.filters import AllOf, AnyOf, Filter, Is, Not
from mixwright.spec.rules import Only, Rule


def banned_genres(rules: Iterable[Rule]) -> list[str]:
    """The genres that no track may have. "No 90s rap" bans none outright."""
    return [genre for rule in rules if isinstance(rule, Only) for genre in _banned(rule.filter, False)]


def _banned(filter: Filter, negated: bool) -> Iterator[str]:
    if isinstance(filter, Not):
        yield from _banned(filter.filter, not negated)
    elif isinstance(filter, AllOf | AnyOf) and isinstance(filter, AnyOf) == negated:
        for part in filter.filters:
            yield from _banned(part, negated)
    elif isinstance(filter, Is) and filter.field == "genre" and negated:
        yield from filter.values
