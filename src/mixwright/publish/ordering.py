"""The few moves that put our entries in order. Everyone else's keep theirs."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence

from mixwright.services.spotify.writer import Move


def plan_moves(size: int, wanted: Sequence[int]) -> Iterator[Move]:
    """`wanted` gives the present places of our entries, in the order that they should have."""
    order = list(range(size))
    fixed = _longest_rising(wanted)
    index = 0
    while index < len(wanted):
        if wanted[index] in fixed:
            index += 1
            continue
        start, length = order.index(wanted[index]), 1
        for place in wanted[index + 1 :]:
            if place in fixed or order[start + length : start + length + 1] != [place]:
                break
            length += 1
        before = order.index(wanted[index - 1]) + 1 if index else order.index(min(fixed))
        block = order[start : start + length]
        del order[start : start + length]
        at = before - length if before > start else before
        order[at:at] = block
        if at != start:
            yield Move(start, length, before)
        index += length


def _longest_rising(places: Sequence[int]) -> set[int]:
    ends: list[int] = []
    previous: dict[int, int | None] = {}
    for place in places:
        length = bisect_left(ends, place)
        previous[place] = ends[length - 1] if length else None
        ends[length : length + 1] = [place]
    rising, last = set(), ends[-1] if ends else None
    while last is not None:
        rising.add(last)
        last = previous[last]
    return rising
