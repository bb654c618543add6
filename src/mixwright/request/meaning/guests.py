"""Songs that are asked for by name beside a rule that shuts them out: "10 from gym, then Hello"."""

from collections.abc import Callable, Collection, Iterator, Sequence

from mixwright.request.grammar.subjects import any_of, opposite
from mixwright.request.patterns import has
from mixwright.request.tokens import Item
from mixwright.spec.filters import Filter, Is, Top, leaves
from mixwright.spec.rules import Only, Pin, Quota, Rule


def said_of_the_others(statements: Sequence[Item], items: Sequence[Item]) -> list[Item]:
    """Those that spare what was named: "open with Hello, and the rest under 3 minutes"."""
    if has("EXEMPT", items):
        return list(statements)
    stops = [item.start for item in items if item.text in (".", ",")]

    def clause_of(said: Item) -> list[Item]:
        start = max((at for at in stops if at < said.start), default=0)
        end = min((at for at in stops if at >= said.end), default=said.end)
        return [item for item in items if start <= item.start < end]

    return [item for item in statements if item.kind == "WISH" and has("THEOTHERS", clause_of(item))]


def with_guests(
    rules: Sequence[Rule],
    insisted: Sequence[Filter | None],
    lenient: Collection[str],
    overlap: Callable[[Filter, Filter], bool],
) -> Iterator[Rule]:
    """They join a playlist or ranking unless "only" was `insisted` on, and any rule of `lenient` words.

    A playlist with no size then stays whole.
    """
    songs = [song for rule in rules if (song := _song_in(rule))]
    wholes = [rule.filter for rule in rules if isinstance(rule, Quota) and rule.unit == "all" and rule.filter]
    has_size = any(isinstance(rule, Quota) and not rule.filter for rule in rules)
    for rule in rules:
        if not isinstance(rule, Only):
            yield rule
            continue
        source, is_lenient = rule.filter, rule.words in lenient
        is_a_playlist = isinstance(source, Is) and source.field == "playlist"
        is_a_list = is_a_playlist or (isinstance(source, Top) and source.per == "track")
        is_open = is_lenient or (is_a_list and source not in insisted)
        guests = [song for song in songs if is_open and not overlap(source, song)]
        guests += [whole for whole in wholes if is_lenient and overlap(opposite(source), whole)]
        if guests and is_a_playlist and not has_size:
            yield Quota(unit="all", filter=source, words=rule.words)
        else:
            yield rule.model_copy(update={"filter": any_of([source, *guests])}) if guests else rule


def _song_in(rule: Rule) -> Filter | None:
    filter = rule.filter if isinstance(rule, Pin) or (isinstance(rule, Quota) and rule.min) else None
    wanted = (leaf for leaf, is_wanted in (leaves(filter) if filter else ()) if is_wanted)
    return filter if any(map(_is_one_song, wanted)) else None


def _is_one_song(filter: Filter) -> bool:
    if isinstance(filter, Top):
        return filter.n == 1 and filter.per == "track"
    return isinstance(filter, Is) and filter.field == "title"
