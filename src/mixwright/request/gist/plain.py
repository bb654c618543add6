"""One form for rules that mean the same, so that the network is not asked to guess how they were put."""

from collections.abc import Iterator, Sequence

from mixwright.spec.filters import AllOf, AnyOf, Filter, Is, Top, leaves
from mixwright.spec.rules import Only, Pin, Quota, Rule, filter_of

_EVERY = Quota(unit="all")


def plainly_put(rules: Sequence[Rule]) -> list[Rule]:
    """Wholes with nothing besides are one source in full, and a source that repeats the parts is none."""
    sources = [rule.filter for rule in rules if isinstance(rule, Only)]
    ranked = [each.n for each in sources if isinstance(each, Top) and each.per == "track"]
    rules = [_EVERY if _asks_for_every_track(rule, ranked) else rule for rule in rules]
    if _EVERY in rules:
        rules = list(_with_songs_apart([rule for rule in rules if not _is_a_whole(rule)]))
    quotas = [rule for rule in rules if isinstance(rule, Quota)]
    wholes = [quota.filter for quota in quotas if _is_a_whole(quota)]
    if wholes and len(wholes) == len(quotas) and not any(isinstance(rule, Pin) for rule in rules):
        union = Only.model_construct(filter=AnyOf.model_construct(filters=tuple(wholes)))
        return [*(rule for rule in rules if not isinstance(rule, Quota)), union, _EVERY]
    parts = {each for quota in quotas if quota.min or quota.unit == "all" for each in _members(quota.filter)}

    def repeats_the_parts(source: Filter) -> bool:
        return len(_members(source)) > 1 and _members(source) <= parts

    return [rule for rule in rules if not (isinstance(rule, Only) and repeats_the_parts(rule.filter))]


def put_otherwise(rules: Sequence[Rule]) -> list[Rule]:
    """A source that is also wanted in full may as well be put as every track that fits."""
    sources = [rule.filter for rule in rules if isinstance(rule, Only)]
    return [_EVERY if _is_a_whole(rule) and filter_of(rule) in sources else rule for rule in rules]


def _asks_for_every_track(rule: Rule, ranked: list[int]) -> bool:
    if not isinstance(rule, Quota) or rule.filter:
        return False
    return rule.unit == "all" or (rule.unit == "tracks" and [rule.min] == [rule.max] == ranked)


def _is_a_whole(rule: Rule) -> bool:
    return isinstance(rule, Quota) and rule.unit == "all" and rule.filter is not None


def _with_songs_apart(rules: Sequence[Rule]) -> Iterator[Rule]:
    """All of "gym or Hello" is all of gym, and that song."""
    for union in (rule for rule in rules if isinstance(rule, Only) and isinstance(rule.filter, AnyOf)):
        members = [leaf for leaf, _ in leaves(union.filter)]
        songs = [each for each in members if isinstance(each, Is) and each.field == "title"]
        lists = [
            each for each in members if isinstance(each, Top) or getattr(each, "field", "") == "playlist"
        ]
        if songs and lists:
            asked_for = {
                each for rule in rules if isinstance(rule, Pin | Quota) for each in _members(rule.filter)
            }
            yield from (Quota(unit="all", filter=each) for each in lists)
            yield from (Quota(min=1, filter=song) for song in songs if not _members(song) <= asked_for)
            yield from (rule for rule in rules if rule not in (union, _EVERY))
            return
    yield from rules


def _members(filter: Filter | None) -> set[object]:
    if isinstance(filter, AnyOf | AllOf):
        return {member for part in filter.filters for member in _members(part)}
    return set(filter.values) if isinstance(filter, Is) else {filter}
