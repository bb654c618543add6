"""Local search over orders: 2-opt, or-opt and exchanges, for a fixed amount of work."""

from random import Random
from typing import NamedTuple

import numpy as np

from mixwright.music.columns import Floats, Ints, Mask

FORBIDDEN = 1e6
_CLASH = 1e3
_REVERSE, _EXCHANGE = 0, 99
_TURNS = np.array([_REVERSE, _EXCHANGE, 1, -1, 2, -2, 3, -3])
_SHORTEST_SPANS = np.array([1, 3, 2, 2, 3, 3, 4, 4])
_NEIGHBOURS = 7
_SHORTLIST = 32
_SHORTLISTS = 12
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
        apart = self.steps[:-1, :-1] + np.diag(np.full(self.size, np.inf))
        self.neighbours = np.argsort(apart, axis=1, kind="stable")[:, : min(_NEIGHBOURS, self.size - 1)]
        self.stands = stands
        self.needs = needs
        self.reach = min(int(needs.max()), self.size - 1)
        self._improved: dict[bytes, Ints | None] = {}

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

    def search(self, order: Ints, kicks: int) -> Ints:
        """Descend, then `kicks` times exchange two stretches of the best order and descend again."""
        best, draw = self.descend(order), Random(0)
        for _ in range(kicks if self.size > 3 else 0):
            head, one, other, tail = np.split(best, sorted(draw.sample(range(self.size + 1), 3)))
            best = self.cheapest([best, self.descend(np.concatenate([head, other, one, tail]))])
        return best

    def descend(self, order: Ints) -> Ints:
        for _ in range(3 * self.size):
            # Descents from nearby orders often end along the same path.
            if (key := order.tobytes()) not in self._improved:
                self._improved[key] = self._improve(order)
            if (better := self._improved[key]) is None:
                break
            order = better
        return order

    def _improve(self, order: Ints) -> Ints | None:
        """Steps alone are quick to price, so they shortlist the moves that are then costed in full."""
        path = np.concatenate([[self.size], order, [self.size]])
        moves = self._moves(order)
        change = self._change_in_steps(path, moves)
        current = self.cost(order[None])[0]
        promising = change < -_PROGRESS
        if current >= _CLASH:
            clashing = self._clashing(order)
            promising |= clashing[moves.first] | clashing[moves.last]
        ranked = np.flatnonzero(promising)
        ranked = ranked[np.argsort(change[ranked], kind="stable")]
        for start in range(0, min(len(ranked), _SHORTLIST * _SHORTLISTS), _SHORTLIST):
            tried = _Moves(*(part[ranked[start : start + _SHORTLIST]] for part in moves))
            orders = order[tried.permutations(self.size)]
            gains = current - self.cost(orders)
            if gains.max() > _PROGRESS:
                return self._combine(order, orders, gains, tried)
        return None

    def _moves(self, order: Ints) -> "_Moves":
        """The moves that put a track beside one of its nearest neighbours, or at an end."""
        neighbours = np.argsort(order)[self.neighbours[order]]
        ends = np.broadcast_to([-1, self.size], (self.size, 2))
        theirs = np.hstack([neighbours, ends])
        own = np.arange(self.size)[:, None]
        low, high = np.minimum(own, theirs).ravel(), np.maximum(own, theirs).ravel()
        # One of the pair stays put just outside the span, and the other is at its far end.
        first, last = np.append(low + 1, low), np.append(high, high - 1)
        sound = (first >= 0) & (last < self.size) & (first < last)
        first, last = first[sound, None], last[sound, None]
        possible = last - first >= _SHORTEST_SPANS
        span, kind = np.nonzero(possible)
        return _Moves(first[span, 0], last[span, 0], _TURNS[kind])

    def _change_in_steps(self, path: Ints, moves: "_Moves") -> Floats:
        a, z, turn = moves.first + 1, moves.last + 1, moves.turn
        exchange, rotation = turn == _EXCHANGE, (turn != _EXCHANGE) & (turn != _REVERSE)
        b = np.where(rotation, np.where(turn > 0, a + turn, z + 1 + turn), a + 1)
        before, head, tail, after = path[a - 1], path[a], path[z], path[z + 1]
        left, right, inner = path[b - 1], path[b], path[z - 1]
        step = self._step
        rotated = step(before, right) + step(tail, head) + step(left, after) - step(left, right)
        inside = step(tail, right) + step(inner, head) - step(head, right) - step(inner, tail)
        flipped = step(before, tail) + step(head, after) + exchange * inside
        change: Floats = np.where(rotation, rotated, flipped) - step(before, head) - step(tail, after)
        return change

    def _step(self, before: Ints, after: Ints) -> Floats:
        """As `steps[before, after]`, in half the time."""
        return self.steps.take(before * len(self.steps) + after)

    def _clashing(self, order: Ints) -> Mask:
        clashing = self.stands[order, np.arange(self.size)] >= FORBIDDEN
        for apart in range(1, self.reach + 1):
            close = self.needs[order[:-apart], order[apart:]] >= apart
            clashing[apart:] |= close
            clashing[:-apart] |= close
        return clashing

    def _combine(self, order: Ints, orders: Ints, gains: Floats, moves: "_Moves") -> Ints:
        """Make the best move, and every other good one that is too far away to interfere."""
        combined, margin = order.copy(), max(self.reach, 1)
        while gains[move := gains.argmax()] > _PROGRESS:
            first, last = moves.first[move], moves.last[move]
            combined[first : last + 1] = orders[move, first : last + 1]
            gains[(moves.first <= last + margin) & (moves.last >= first - margin)] = 0
        return combined


class _Moves(NamedTuple):
    """Each reverses the span from `first` to `last`, exchanges its ends, or rotates it left by `turn`."""

    first: Ints
    last: Ints
    turn: Ints

    def permutations(self, size: int) -> Ints:
        first, last, turn = (part[:, None] for part in self)
        places = np.arange(size)
        rotated = first + (places - first + turn) % (last - first + 1)
        mirrors = (turn == _REVERSE) | (turn == _EXCHANGE)
        inside = (places >= first) & (places <= last)
        moving = np.where(turn == _EXCHANGE, (places == first) | (places == last), inside)
        return np.where(moving, np.where(mirrors, first + last - places, rotated), places)
