"""Putting chosen tracks in places so that Pin, Spacing and Sorted hold."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice, takewhile
from typing import NamedTuple

import numpy as np

from mixwright.assemble.pool import Pool
from mixwright.assemble.programme import ANYWHERE, Sizes, pinned_slots
from mixwright.music.columns import Floats, Ints
from mixwright.spec.rules import Rule, Sorted, Spacing

_LOOK_AHEAD = 200


class Selection(NamedTuple):
    rows: Ints
    slots: Ints

    def ordered(self, order: Ints) -> "Selection":
        return Selection(self.rows[order], self.slots[order])


class Clash(NamedTuple):
    place: int
    artist: int


def distinct_sorts(rules: Sequence[Rule]) -> list[Sorted]:
    return list({(r.field, r.descending): r for r in rules if isinstance(r, Sorted)}.values())


class Placing:
    """What the rules ask of an order. Tracks are numbered by their place in the selection as given.

    Each track has a kind, and may stand only in a place of that kind: its pinned slot, or its run of
    equal values under Sorted.
    """

    def __init__(self, pool: Pool, rules: Sequence[Rule], selection: Selection) -> None:
        rows, slots = selection
        self.size = len(rows)
        self._keys = [pool.sort_key(rule)[rows] for rule in distinct_sorts(rules)]
        free = slots == ANYWHERE
        self.kinds: Ints = -slots
        if self._keys:
            self.kinds[free] = np.unique(np.array(self._keys).T[free], axis=0, return_inverse=True)[1].ravel()
        self.places = np.zeros(self.size, np.int64)
        for number, slot in enumerate(pinned_slots(pool, rules, Sizes(self.size, self.size)), 1):
            self.places[list(slot.places)] = -number
        self.places[self.places == 0] = np.sort(self.kinds[free])
        gaps = np.zeros(len(pool.library.artists.keys), np.int64)
        for rule in (rule for rule in rules if isinstance(rule, Spacing)):
            held = np.isfinite(pool.limits("artist", 1, rule.exempt))
            gaps = np.maximum(gaps, held * min(rule.gap, self.size))
        self.reach = int(gaps.max(initial=0))
        owners, artists = pool.members("artist").of(rows)
        returning = np.bincount(artists)[artists] > 1
        self.artists: list[list[int]] = [[] for _ in range(self.size)]
        """Each track's artists who are on another track too."""
        for owner, artist in zip(owners[returning].tolist(), artists[returning].tolist(), strict=True):
            self.artists[owner].append(artist)
        self._gap_of = {artist: int(gaps[artist]) for artist in set(artists[returning].tolist())}

    def clashes(self, order: Ints) -> list[Clash]:
        latest: dict[int, int] = {}
        found = []
        for place, track in enumerate(order.tolist()):
            for artist in self.artists[track]:
                if artist in latest and place - latest[artist] <= self._gap_of[artist]:
                    found.append(Clash(place, artist))
                latest[artist] = place
        return found

    def unsorted(self, order: Ints) -> Ints:
        """The places that break a second Sorted rule; the kinds see to the first."""
        free = np.flatnonzero(self.places >= 0)
        falls = [np.diff(key[order[free]]) < 0 for key in self._keys[1:]]
        return free[1:][np.any(falls, axis=0)] if falls else free[:0]

    def needs_between(self, tracks: Ints) -> Floats:
        """For each pair: how many tracks must lie between them, or a half if they merely share an artist."""
        needs = np.zeros((len(tracks), len(tracks)))
        shared = defaultdict(list)
        for index, track in enumerate(tracks.tolist()):
            for artist in self.artists[track]:
                shared[artist].append(index)
        for artist, indexes in shared.items():
            if len(indexes) > 1:
                pairs = np.ix_(indexes, indexes)
                needs[pairs] = np.maximum(needs[pairs], self._gap_of[artist] or 0.5)
        return needs

    def follow(self, wished: Ints) -> Ints:
        """An order close to the wished one, with every track in a place of its kind and few clashes."""
        spaced = [[artist for artist in on_track if self._gap_of[artist]] for on_track in self.artists]
        of_kind = defaultdict(list)
        for track in wished.tolist():
            of_kind[int(self.kinds[track])].append(track)
        queues = {kind: _Queue(tracks, spaced, self._gap_of) for kind, tracks in of_kind.items()}
        kinds = self.places.tolist()
        reserved = defaultdict(list)
        for place, kind in enumerate(kinds):
            if kind < 0 and len(of_kind[kind]) == 1:
                for artist in spaced[of_kind[kind][0]]:
                    reserved[artist].append(place)
        latest: dict[int, int] = {}

        def fits(track: int, place: int) -> bool:
            taken = ((a, other) for a in spaced[track] for other in (latest.get(a, place), *reserved[a]))
            return not any(0 < abs(place - other) <= self._gap_of[artist] for artist, other in taken)

        order = []
        for place, kind in enumerate(kinds):
            queue = queues[kind]
            track = next((t for t in queue.candidates() if fits(t, place)), next(iter(queue.waiting)))
            queue.remove(track)
            latest.update(dict.fromkeys(spaced[track], place))
            order.append(track)
        return np.array(order)


class _Queue:
    """The tracks of one kind in their wished order. Those of an artist running out of room jump ahead."""

    def __init__(self, tracks: list[int], artists: list[list[int]], gaps: dict[int, int]) -> None:
        self.waiting = dict.fromkeys(tracks)
        self._artists, self._gaps = artists, gaps
        self._by_artist: dict[int, dict[int, None]] = defaultdict(dict)
        for track in tracks:
            for artist in artists[track]:
                self._by_artist[artist][track] = None
        self._busiest = Counter({artist: self._room(artist) for artist in self._by_artist}).most_common()

    def candidates(self) -> Iterator[int]:
        left = len(self.waiting)
        possible = takewhile(lambda at_first: at_first[1] >= left, self._busiest)
        pressed = [a for a, _ in possible if len(self._by_artist[a]) > 1 and self._room(a) >= left]
        for artist in sorted(pressed, key=self._room, reverse=True):
            yield from islice(self._by_artist[artist], _LOOK_AHEAD)
        yield from islice(self.waiting, _LOOK_AHEAD)

    def remove(self, track: int) -> None:
        del self.waiting[track]
        for artist in self._artists[track]:
            del self._by_artist[artist][track]

    def _room(self, artist: int) -> int:
        """The places that an artist's waiting tracks need, with a margin for other artists' needs."""
        return (len(self._by_artist[artist]) - 1) * (self._gaps[artist] + 1) * 3 // 2 + 3
