"""Rules in plain English. Every run shows them, because no validator can catch a misreading.

The reader reads these wordings back to the same rules, so any of them can be typed as a request.
"""

from collections.abc import Callable, Sequence

from mixwright.spec.fields import FIELDS
from mixwright.spec.filters import AllOf, AnyOf, Exactly, Filter, Flag, Is, Not, Period, Range, Top, When
from mixwright.spec.rules import Cap, Only, Pin, Quota, Rule, Sorted, Spacing
from mixwright.spec.wording import counted, duration, figure, one_of

_NAMED = {
    "artist": "by {}",
    "lead_artist": "led by {}",
    "title": "called {}",
    "title_words": "with {} in the title",
    "album": "from the album {}",
    "genre": "tagged {}",
    "version": "that are {}",
    "category": "classed as {}",
    "playlist": "from the playlist {}",
    "verdict": "rated {}",
}
_QUOTED = {"title", "title_words", "album", "playlist"}
_FLAGS = {
    "explicit": ("that are clean", "that are explicit"),
    "liked": ("not in Liked Songs", "in Liked Songs"),
    "new": ("you already know", "new to you"),
}
_ONLY_FLAGS = {
    ("explicit", False): "nothing explicit",
    ("liked", True): "Liked Songs only",
    ("liked", False): "nothing in Liked Songs",
}
_ENDS = {
    "year": ("oldest", "newest"),
    "added": ("earliest", "latest"),
    "last_played": ("earliest", "latest"),
    "tempo": ("slowest", "fastest"),
    "length": ("shortest", "longest"),
}
_EVENTS = {"plays": "played", "skips": "skipped"}
_FRACTIONS = {1 / 3: "a third", 2 / 3: "two thirds"}
_THIRD_TOLERANCE = 1e-6


def describe(rule: Rule) -> str:
    match rule:
        case Only():
            return _only(rule.filter)
        case Quota(filter=Exactly(uris=uris)) if rule.min == len(uris):
            return f"the {counted(len(uris), 'track')} that you kept"
        case Quota():
            return _quota(rule)
        case Cap(per="song", max=1):
            return "one take of each song"
        case Cap():
            return f"at most {rule.max} per {rule.per.replace('_', ' ')}{_except(rule.exempt)}"
        case Pin(filter=Exactly(uris=(_,))):
            return f"{_place(rule.position)} as you chose it"
        case Pin():
            return f"{_place(rule.position)} {describe_filter(rule.filter)}"
        case Spacing(gap=1):
            return f"no artist twice in a row{_except(rule.exempt)}"
        case Spacing():
            return f"at least {rule.gap} tracks between two by one artist{_except(rule.exempt)}"
        case Sorted():
            return f"sorted by {FIELDS[rule.field].label}, {_direction(rule)}"


def describe_filter(filter: Filter) -> str:
    """A phrase that follows "tracks"."""
    match filter:
        case Not(filter=Is(field="version") as versions):
            return f"that are not {_names(versions)}"
        case Not():
            return f"not {_bracketed(filter.filter)}"
        case AnyOf() if tempos := _tempos(filter):
            return f"with a tempo of {one_of(tempos)} BPM"
        case AllOf(filters=(*conditions, Not(filter=Exactly()))) if conditions:
            return f"{' and '.join(map(_bracketed, conditions))}, as a replacement"
        case AllOf() | AnyOf():
            return (" and " if isinstance(filter, AllOf) else " or ").join(map(_bracketed, filter.filters))
        case Is():
            return _NAMED[filter.field].format(_names(filter))
        case Exactly():
            return f"among the {len(filter.uris):,} picked out"
        case Range():
            return _range(filter)
        case When():
            return f"{filter.field.replace('_', ' ')} {_period(filter.period)}"
        case Flag():
            return _FLAGS[filter.field][filter.value]
        case Top():
            return _top(filter)


def _names(filter: Is) -> str:
    shape = '"{}"' if filter.field in _QUOTED else "{} versions" if filter.field == "version" else "{}"
    return one_of([shape.format(name) for name in filter.values])


def _tempos(choice: AnyOf) -> list[str]:
    ranges = [part for part in choice.filters if isinstance(part, Range) and part.field == "tempo"]
    return (
        [_span(part.min, part.max, figure) for part in ranges] if len(ranges) == len(choice.filters) else []
    )


def _bracketed(filter: Filter) -> str:
    is_compound = isinstance(filter, AllOf | AnyOf) and len(filter.filters) > 1
    return f"({describe_filter(filter)})" if is_compound else describe_filter(filter)


def _only(filter: Filter) -> str:
    if isinstance(filter, Flag) and (wording := _ONLY_FLAGS.get((filter.field, filter.value))):
        return wording
    match filter:
        case Not(filter=Is(field="category", values=kinds)):
            return f"no {one_of([kind.replace('christmas', 'Christmas') for kind in kinds])} tracks"
        case Not(filter=Is(field="version") as versions):
            return f"no {_names(versions)}"
        case Not(filter=Exactly(uris=uris)) | Not(filter=AnyOf(filters=(Exactly(uris=uris), Exactly()))):
            return (
                f"{'not the track' if len(uris) == 1 else f'none of the {len(uris)} tracks'} that you dropped"
            )
        case Not():
            return f"nothing {_bracketed(filter.filter)}"
        case Range(field="length"):
            return f"tracks of {_span(filter.min, filter.max, duration)} each"
    return f"only tracks {describe_filter(filter)}"


def _quota(quota: Quota) -> str:
    of = f" {describe_filter(quota.filter)}" if quota.filter else ""
    if quota.unit == "all":
        return f"all of the tracks{of}" if of else "every track that fits"
    if quota.unit == "share":
        return f"{_span(quota.min, quota.max, _share)} of the tracks{of}"
    show = duration if quota.unit == "seconds" else figure
    amount = _span(quota.min, quota.max, show)
    if quota.aim is not None and quota.min != quota.max:
        amount = f"about {show(quota.aim)} ({amount})"
    if quota.unit == "seconds":
        return f"{amount} of tracks{of}" if of else amount + " in total" * _is_song_sized(quota)
    return f"{amount} track{'' if amount.rpartition(' ')[2] == '1' else 's'}{of}"


def _is_song_sized(quota: Quota) -> bool:
    return (quota.aim or quota.max or quota.min or 0) <= 600


def _share(share: float) -> str:
    named = (name for part, name in _FRACTIONS.items() if abs(share - part) < _THIRD_TOLERANCE)
    return next(named, f"{figure(share * 100)}%")


def _range(filter: Range) -> str:
    low, high = filter.min, filter.max
    if filter.field in _EVENTS:
        during = f" {_period(filter.during)}" if filter.during else ""
        if high == 0:
            return f"{'not' if during else 'never'} {_EVENTS[filter.field]}{during}"
        times = _span(low, high, figure)
        return f"{_EVENTS[filter.field]} {times} time{'' if times.rpartition(' ')[2] == '1' else 's'}{during}"
    if filter.field == "year":
        if low is None or high is None:
            return f"released in {low or high or 0:g} or {'earlier' if low is None else 'later'}"
        return f"released in {low:g}" if low == high else f"released from {low:g} to {high:g}"
    if filter.field == "length":
        return f"lasting {_span(low, high, duration)} each"
    if filter.field == "tempo":
        return f"with a tempo of {'exactly ' * (low == high)}{_span(low, high, figure)} BPM"
    if filter.field == "credits" and (low, high) == (None, 1):
        return "with no guests"
    unit = " dB" if filter.field == "loudness" else ""
    return f"with {FIELDS[filter.field].label} {_span(low, high, figure)}{unit}"


def _top(top: Top) -> str:
    ranked = counted(top.n, top.per)
    by = "likes" if top.field == "liked" else FIELDS[top.field].label
    during = f" {_period(top.during)}" if top.during else ""
    among = f" (of those {describe_filter(top.among)})" if top.among else ""
    return f"among the {'bottom' if top.lowest else 'top'} {ranked} by {by}{during}{among}"


def _span(low: float | None, high: float | None, show: Callable[[float], str]) -> str:
    if low is not None and high is not None:
        return show(low) if low == high else f"{show(low)} to {show(high)}"
    return f"at least {show(low)}" if low is not None else f"at most {show(high or 0)}"


def _period(period: Period) -> str:
    if period.since and period.until and not (period.last_days or period.until_days_ago):
        return f"from {period.since} to {period.until}"
    ends = [
        period.since and f"since {period.since}",
        period.last_days and f"in the last {counted(period.last_days, 'day')}",
        period.until and f"up to {period.until}",
        period.until_days_ago and f"at least {counted(period.until_days_ago, 'day')} ago",
    ]
    return " and ".join(end for end in ends if end)


def _place(position: int) -> str:
    if position < -1:
        return f"track {-position} from the end"
    return {1: "first track", -1: "last track"}.get(position, f"track {position}")


def _direction(rule: Sorted) -> str:
    if rule.field in _ENDS:
        return f"{_ENDS[rule.field][rule.descending]} first"
    return "descending" if rule.descending else "ascending"


def _except(artists: Sequence[str]) -> str:
    return f", except {one_of(artists, 'and')}" if artists else ""
