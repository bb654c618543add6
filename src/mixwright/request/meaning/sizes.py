"""Amounts into quotas, and the question of which amounts are the whole playlist.

"20 Drake songs" is the whole, but "an hour with 3 Drake songs" and "30 songs, 10 by Drake" hold a part.
"""

from collections.abc import Sequence

from mixwright.request.grammar.amounts import Amount, point
from mixwright.request.grammar.subjects import any_of, opposite
from mixwright.request.grammar.wishes import Wish
from mixwright.spec.filters import Filter
from mixwright.spec.rules import Quota, lasting

SONG_SECONDS = 210
_LONGEST_CLOCK_IN_HOURS = 600
"""A playlist of "1:30" lasts an hour and a half."""
_MOST_OF_IT = 0.65
_TOO_MANY_FOR_A_PART = 10


def quota(amount: Amount, filter: Filter | None = None) -> Quota:
    if amount.kind == "SHARE":
        nudge, slack = 0.001 * amount.strict, amount.slack or 0
        low = None if amount.low is None else max(0, round(amount.low + nudge - slack, 15))
        high = None if amount.high is None else min(1, round(amount.high - nudge + slack, 15))
        return Quota(unit="share", min=low, max=high, filter=filter)
    if amount.kind != "TIME":
        ends = amount.whole()
        most = ends.high and max(0, ends.high)
        return Quota(min=ends.low, max=most, filter=filter, aim=amount.aim)
    if amount.is_point and not amount.scale and amount.figure < _LONGEST_CLOCK_IN_HOURS and not filter:
        amount = amount._replace(low=amount.figure * 60, high=amount.figure * 60)
    if amount.is_point:
        return lasting(amount.figure, amount.slack if amount.figure else 0).model_copy(
            update={"filter": filter}
        )
    return Quota(unit="seconds", min=amount.low, max=amount.high, filter=filter, aim=amount.aim)


def seconds_of(amount: Amount) -> float:
    return amount.figure * (1 if amount.kind == "TIME" else SONG_SECONDS)


def total_of(wish: Wish) -> Amount:
    """The wish's amount, over all the members of its list."""
    assert wish.amount
    times = len(wish.subject.members) if wish.each else 1
    low, high = (None if end is None else end * times for end in (wish.amount.low, wish.amount.high))
    return wish.amount._replace(low=low, high=high)


def with_others(wishes: Sequence[Wish], others: Amount) -> Quota:
    """ "And nine more" gives the size, or beside a whole of unknown size the rest."""
    if whole := any_of(wish.subject.strictly for wish in wishes if wish.role in ("every", "whole")):
        return quota(point(others.figure, "COUNT"), opposite(whole))
    named = [
        total_of(wish).figure if wish.amount else max(len(wish.subject.members), len(wish.positions))
        for wish in wishes
        if (wish.role in ("amount", "include", "pin") or wish.subject.field == "title")
        and (not wish.amount or wish.amount.low)
    ]
    return quota(point(others.figure + sum(named), "COUNT"))


def wholes(wishes: Sequence[Wish], sizes: Sequence[Amount], is_open: bool) -> list[list[Wish]]:
    """The groups of wishes whose amounts, added up, are the playlist's size.

    `is_open` says that other songs were asked for besides.
    """
    counted = [
        wish
        for wish in wishes
        if wish.amount and wish.amount.kind != "SHARE" and (wish.amount.figure or not wish.subject.strictly)
    ]
    amounts = [*sizes, *map(total_of, counted)]
    groups = []
    for kind in ("COUNT", "TIME"):
        rivals = [wish for wish in counted if total_of(wish).kind == kind]
        if not rivals or any(size.kind == kind for size in sizes):
            continue
        group = _group(rivals)
        seconds = sum(seconds_of(total_of(wish)) for wish in group)
        others = [seconds_of(amount) for amount in amounts if amount.kind != kind and amount.low]
        is_large = seconds >= _TOO_MANY_FOR_A_PART * SONG_SECONDS
        if group[0].each and total_of(group[0]).is_open and others:
            continue
        is_stated = all(wish.link != "added" and not total_of(wish).is_open for wish in group[:1])
        is_most = seconds >= _MOST_OF_IT * max(others, default=0) or (
            is_large and is_stated and seconds > 15 * SONG_SECONDS
        )
        is_timed = kind == "TIME" and group[0].link != "added"
        if (not any(wish.subject.strictly for wish in group) and group[0].link != "added") or (
            is_most and not is_open and (is_stated or is_large or is_timed)
        ):
            groups.append(group)
    return groups


def _group(rivals: list[Wish]) -> list[Wish]:
    """Amounts of one field add up ("10 rock, 5 jazz"); otherwise the largest holds the others."""
    largest = max(rivals, key=lambda wish: total_of(wish).figure)
    names = set(largest.subject.leaves())
    alike = [wish for wish in rivals if _is_a_peer(wish, largest) and not total_of(wish).is_open]
    alike = [wish for wish in alike if wish is largest or not names & set(wish.subject.leaves())]
    is_sum = any(wish is largest for wish in alike) and len(alike) > 1
    return alike if is_sum else [largest]


def _is_a_peer(wish: Wish, largest: Wish) -> bool:
    """ "10 unplayed songs and 10 from my top 50" are twenty."""
    is_as_large = (
        wish.amount == largest.amount
        and wish.link == "of"
        and bool(wish.subject.loosely and largest.subject.loosely)
    )
    return is_as_large or wish.subject.field == largest.subject.field
