"""Songs asked for by name that the playlist or ranking being drawn on lacks: "gym, and end on Hello"."""

from collections.abc import Callable, Iterator, Sequence

from mixwright.request.grammar.subjects import any_of
from mixwright.spec.filters import Filter, Is, Top, leaves
from mixwright.spec.rules import Only, Pin, Quota, Rule


def with_guests(
    rules: Sequence[Rule], insisted: Sequence[Filter | None], overlap: Callable[[Filter, Filter], bool]
) -> Iterator[Rule]:
    """They join it, unless "only" was `insisted` on. A playlist with no size then stays whole."""
    songs = [song for rule in rules if (song := _song_in(rule))]
    has_size = any(isinstance(rule, Quota) and not rule.filter for rule in rules)
    for rule in rules:
        source = rule.filter if isinstance(rule, Only) and rule.filter not in insisted else None
        is_a_playlist = isinstance(source, Is) and source.field == "playlist"
        is_a_source = is_a_playlist or (isinstance(source, Top) and source.per == "track")
        guests = [song for song in songs if source and is_a_source and not overlap(source, song)]
        if guests and is_a_playlist and not has_size:
            yield Quota(unit="all", filter=source, words=rule.words)
        else:
            yield rule.model_copy(update={"filter": any_of([source, *guests])}) if guests else rule


def _song_in(rule: Rule) -> Filter | None:
    filter = rule.filter if isinstance(rule, Pin) or (isinstance(rule, Quota) and rule.min) else None
    wanted = (leaf for leaf, is_wanted in (leaves(filter) if filter else ()) if is_wanted)
    return filter if any(isinstance(leaf, Is) and leaf.field == "title" for leaf in wanted) else None
