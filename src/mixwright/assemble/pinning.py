"""Wishes that bring pinned tracks into the order of a Sorted rule, which does not itself bind them."""

from collections.abc import Iterator, Sequence
from math import inf, nextafter

import numpy as np

from mixwright.assemble.placing import distinct_sorts
from mixwright.assemble.pool import Pool
from mixwright.assemble.programme import Sizes, pinned_slots
from mixwright.music.columns import Floats, Ints
from mixwright.spec.filters import Range
from mixwright.spec.rules import Pin, Quota, Rule, Sorted


def broken_sort(pool: Pool, rules: Sequence[Rule], rows: Ints) -> Sorted | None:
    """The first Sorted rule, if the rows are not in its order once the pinned ones are counted."""
    sorts = distinct_sorts(rules)
    return sorts[0] if sorts and not (np.diff(pool.sort_key(sorts[0])[rows]) >= 0).all() else None


def pins_in_order(pool: Pool, rules: Sequence[Rule], rows: Ints) -> Iterator[list[Rule]]:
    """Sets of wishes to try in turn: each pin near the value that `rows` have there, then near the pool's."""
    if not (rule := broken_sort(pool, rules, rows)):
        return
    keys, usable = pool.sort_key(rule), pool.eligible(rules) & pool.sortable(rules)
    # An open size keeps the places that count from the end negative.
    slots = pinned_slots(pool, rules, Sizes(len(rows), len(rows) + 1))
    if any((usable & slot.allowed).sum() < len(slot.places) for slot in slots):
        return
    for sample in filter(len, (rows[usable[rows]], np.flatnonzero(usable))):
        ranked = np.sort(keys[sample])
        targets = ranked[np.linspace(0, len(ranked) - 1, len(rows)).round().astype(int)]
        wishes: list[Rule] = []
        for slot in slots:
            places = sorted(slot.places, key=lambda place: place % len(rows))
            nearest = _nearest(keys[usable & slot.allowed], targets[places])
            for place, key in zip(places, nearest, strict=True):
                wishes += _standing_at(place, key, rule)
        yield wishes


def _nearest(keys: Floats, targets: Floats) -> list[float]:
    """A different track's key for each target, in ascending order."""
    taken = []
    for target in targets:
        at = np.abs(keys - target).argmin()
        taken.append(float(keys[at]))
        keys = np.delete(keys, at)
    return sorted(taken)


def _standing_at(place: int, key: float, rule: Sorted) -> list[Rule]:
    """A track with this key is in order if just enough tracks sort between it and its end of the playlist."""
    is_low_end = (place >= 0) != rule.descending
    value, depth = -key if rule.descending else key, place + 1 if place >= 0 else -place
    end = -inf if is_low_end else inf

    def between(*bounds: float) -> Range:
        # A stated Range is of numbers, but names and dates are matched as numbers just as well.
        return Range.model_construct(field=rule.field, min=min(bounds), max=max(bounds))

    return [
        Pin(position=depth if place >= 0 else place, filter=between(value)),
        Quota(min=depth, filter=between(value, end)),
        Quota(max=depth - 1, filter=between(nextafter(value, end), end)),
    ]
