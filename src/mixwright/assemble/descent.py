"""Local search over orders: 2-opt, or-opt and exchanges, for a fixed amount of work."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from mixwright.music.columns import Floats, Ints

FORBIDDEN = 1e6
_CLASH = 1e3
_REVERSE, _EXCHANGE = 0, -1
_LONGEST_MOVED = 3
_SHORTLIST = 96
_SHORTLISTS = 6
_PROGRESS = 1e-6


class Landscape:
    """What each order of n tracks costs. Orders are arrays of the numbers below n."""

    def __init__(self, steps: Floats, stands: Floats, needs: Floats) -> None:
        """`steps[a, b]` is paid if b follows a, and is symmetric. `stands[a, p]` is paid if a is in place p.

        `needs[a, b]` tracks must lie between a and b.
        """
        self.size = len(steps)
        self.steps = np.zeros((self.size + 1, self.size + 1))
        self.steps[:-1, :-1] = steps + _CLASH * (needs >= 1)
        self.stands = stands
        self.needs = needs
        self.reach = min(int(needs.max()), self.size - 1)

    def cost(self, orders: Ints) -> Floats:
        total: Floats = self.steps[orders[:, :-1], orders[:, 1:]].sum(axis=1)
        total += self.stands[orders, np.arange(self.size)].sum(axis=1)
        for apart in range(2, self.reach + 1):
            total += _CLASH * (self.needs[orders[:, :-apart], orders[:, apart:]] >= apart).sum(axis=1)
        return total

    def cheapest(self, orders: list[Ints]) -> Ints:
        return orders[int(self.cost(np.array(orders)).argmin())]

    def nearest_neighbour(self, firsts: Ints) -> Ints:
        """One greedy order from each of these first tracks."""
        orders = np.empty((len(firsts), self.size), np.int64)
        used = np.zeros((len(firsts), self.size))
        orders[:, 0] = firsts
        for place in range(1, self.size):
            used[np.arange(len(firsts)), orders[:, place - 1]] = np.inf
            costs = self.steps[orders[:, place - 1], :-1] + self.stands[:, place] + used
            for apart in range(2, min(self.reach, place) + 1):
                costs += _CLASH * (self.needs[orders[:, place - apart]] >= apart)
            orders[:, place] = costs.argmin(axis=1)
        return orders

    def descend(self, order: Ints) -> Ints:
        for _ in range(3 * self.size):
            better = self._improve(order)
            if better is None:
                break
            order = better
        return order

    def _improve(self, order: Ints) -> Ints | None:
        """Steps alone are quick to price, so they shortlist the moves that are then costed in full."""
        moves = _moves(self.size)
        path = np.concatenate([[self.size], order, [self.size]])
        steps = self.steps[path][:, path].ravel()
        change = steps[moves.joined].sum(axis=0) - steps[moves.cut].sum(axis=0)
        current = self.cost(order[None])[0]
        promising = np.flatnonzero(change < -_PROGRESS)
        if current >= _CLASH:
            promising = np.union1d(promising, self._moving_a_clash(order, moves))
        promising = promising[np.argsort(change[promising], kind="stable")]
        for start in range(0, min(len(promising), _SHORTLIST * _SHORTLISTS), _SHORTLIST):
            tried = promising[start : start + _SHORTLIST]
            orders = order[_permutations(moves, tried, self.size)]
            gains = current - self.cost(orders)
            if gains.max() > _PROGRESS:
                return self._combine(order, orders, gains, moves.first[tried], moves.last[tried])
        return None

    def _moving_a_clash(self, order: Ints, moves: "_Moves") -> Ints:
        clashing = np.zeros(self.size, bool)
        for apart in range(1, self.reach + 1):
            close = self.needs[order[:-apart], order[apart:]] >= apart
            clashing[apart:] |= close
            clashing[:-apart] |= close
        return np.flatnonzero(clashing[moves.first] | clashing[moves.last])

    def _combine(self, order: Ints, orders: Ints, gains: Floats, firsts: Ints, lasts: Ints) -> Ints:
        """Make the best move, and every other good one that is too far away to interfere."""
        combined, margin = order.copy(), max(self.reach, 1)
        while gains[move := gains.argmax()] > _PROGRESS:
            first, last = firsts[move], lasts[move]
            combined[first : last + 1] = orders[move, first : last + 1]
            gains[(firsts <= last + margin) & (lasts >= first - margin)] = 0
        return combined


class _Moves(NamedTuple):
    """Each move reverses, rotates or exchanges the ends of the span from `first` to `last`."""

    first: Ints
    last: Ints
    turn: Ints
    joined: Ints
    cut: Ints
    """The steps that it makes and breaks, as indexes into the flat matrix of a path with two added ends."""


@lru_cache(maxsize=4)
def _moves(size: int) -> _Moves:
    starts, ends = (places + 1 for places in np.triu_indices(size, 1))
    parts = []

    def add(a: Ints, z: Ints, turn: Ints | int, *steps: tuple[Ints, Ints]) -> None:
        flat = np.array([start * (size + 2) + end for start, end in steps])
        joined, cut = (np.pad(half, ((0, 4 - len(half)), (0, 0))) for half in np.split(flat, 2))
        parts.append(_Moves(a - 1, z - 1, a * 0 + turn, joined, cut))

    a, z = starts, ends
    add(a, z, _REVERSE, (a - 1, z), (a, z + 1), (a - 1, a), (z, z + 1))
    a, z = starts[ends - starts > 2], ends[ends - starts > 2]
    joined = (a - 1, z), (z, a + 1), (z - 1, a), (a, z + 1)
    add(a, z, _EXCHANGE, *joined, (a - 1, a), (a, a + 1), (z - 1, z), (z, z + 1))
    for moved in range(1, _LONGEST_MOVED + 1):
        a, z = starts[ends - starts > moved], ends[ends - starts > moved]
        for b in (a + moved, z + 1 - moved):
            add(a, z, b - a, (a - 1, b), (z, a), (b - 1, z + 1), (a - 1, a), (b - 1, b), (z, z + 1))
    return _Moves(*(np.concatenate(part, axis=-1) for part in zip(*parts, strict=True)))


def _permutations(moves: _Moves, which: Ints, size: int) -> Ints:
    first, last, turn = moves.first[which, None], moves.last[which, None], moves.turn[which, None]
    places = np.arange(size)
    rotated = first + (places - first + turn) % (last - first + 1)
    inside = (places >= first) & (places <= last)
    moving = np.where(turn == _EXCHANGE, (places == first) | (places == last), inside)
    return np.where(moving, np.where(turn > 0, rotated, first + last - places), places)
