"""Rules in plain English. Every run shows them, because no validator can catch a misreading."""

from collections.abc import Callable, Sequence

from mixwright.spec.fields import FIELDS, CountField, NumberField
from mixwright.spec.filters import AllOf, AnyOf, Exactly, Filter, Flag, Is, Not, Period, Range, Top, When
from mixwright.spec.rules import Cap, Only, Pin, Quota, Rule, Sorted, Spacing
from mixwright.spec.wording import counted, duration

_NAMED = {
    "artist": "by {}",
    "lead_artist": "led by {}",
    "title": "called {}",
    "title_words": "with {} in the title",
    "album": "from the album {}",
    "genre": "tagged {}",
    "playlist": "from the playlist {}",
    "verdict": "rated {}",
}
_QUOTED = {"title", "title_words", "album", "playlist"}


def describe(rule: Rule) -> str:
    match rule:
        case Only(filter=Not(filter=banned)):
            return f"no tracks {describe_filter(banned)}"
        case Only():
            return f"only tracks {describe_filter(rule.filter)}"
        case Quota():
            return _quota(rule)
        case Cap():
            return f"at most {rule.max} per {rule.per.replace('_', ' ')}{_except(rule.exempt)}"
        case Pin():
            place = {1: "first track", -1: "last track"}.get(rule.position, f"track {rule.position}")
            return f"{place} {describe_filter(rule.filter)}"
        case Spacing(gap=1):
            return f"no artist twice in a row{_except(rule.exempt)}"
        case Spacing():
            return f"at least {rule.gap} tracks between two by one artist{_except(rule.exempt)}"
        case Sorted():
            return f"sorted by {FIELDS[rule.field].label}, {'descending' if rule.descending else 'ascending'}"


def describe_filter(filter: Filter) -> str:
    """A phrase that follows "tracks"."""
    match filter:
        case Not():
            return f"not {describe_filter(filter.filter)}"
        case AllOf() | AnyOf():
            return (" and " if isinstance(filter, AllOf) else " or ").join(
                map(describe_filter, filter.filters)
            )
        case Is():
            names = [f'"{name}"' if filter.field in _QUOTED else name for name in filter.values]
            return _NAMED.get(filter.field, "marked {}").format(" or ".join(names))
        case Exactly():
            return f"among the {len(filter.uris)} picked out"
        case Range():
            return _range(filter)
        case When():
            return f"{filter.field.replace('_', ' ')} {_period(filter.period)}"
        case Flag():
            return f"that are {'' if filter.value else 'not '}{FIELDS[filter.field].label}"
        case Top():
            end = "bottom" if filter.lowest else "top"
            return f"among the {end} {filter.n} {filter.per}s by {FIELDS[filter.field].label}"


def _quota(quota: Quota) -> str:
    of = f" {describe_filter(quota.filter)}" if quota.filter else ""
    if quota.unit == "all":
        return f"every track{of}"
    if quota.unit == "share":
        return f"{_span(quota.min, quota.max, lambda share: f'{share * 100:g}%')} of tracks{of}"
    if quota.unit == "seconds":
        return _span(quota.min, quota.max, duration) + (f" of tracks{of}" if of else "")
    return f"{_span(quota.min, quota.max, '{:g}'.format)} tracks{of}"


def _range(filter: Range) -> str:
    field = FIELDS[filter.field]
    if isinstance(field, CountField):
        during = f" {_period(filter.during)}" if filter.during else ""
        return f"with {_span(filter.min, filter.max, '{:g}'.format)} {field.label}{during}"
    assert isinstance(field, NumberField)
    show = duration if field.unit == "s" else lambda number: f"{number:g} {field.unit}".rstrip()
    return f"with {field.label} {_span(filter.min, filter.max, show)}"


def _span(low: float | None, high: float | None, show: Callable[[float], str]) -> str:
    if low is not None and high is not None:
        return show(low) if low == high else f"{show(low)} to {show(high)}"
    return f"at least {show(low)}" if low is not None else f"at most {show(high or 0)}"


def _period(period: Period) -> str:
    ends = [
        period.since and f"since {period.since}",
        period.last_days and f"in the last {counted(period.last_days, 'day')}",
        period.until and f"until {period.until}",
        period.until_days_ago and f"at least {counted(period.until_days_ago, 'day')} ago",
    ]
    return " ".join(end for end in ends if end)


def _except(artists: Sequence[str]) -> str:
    return f" except {' and '.join(artists)}" if artists else ""
