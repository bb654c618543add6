"""Putting chosen tracks in places so that Pin, Spacing and Sorted hold."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import islice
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


class Placing:
    """What the rules ask of an order. Tracks are numbered by their place in the selection as given.

    Each track has a kind, and may stand only in a place of that kind: its pinned slot, or its run of
    equal values under Sorted.
    """

    def __init__(self, pool: Pool, rules: Sequence[Rule], selection: Selection) -> None:
        rows, slots = selection
        self.size = len(rows)
        self._keys = [pool.sort_key(rule)[rows] for rule in rules if isinstance(rule, Sorted)]
        free = slots == ANYWHERE
        self.kinds: Ints = -slots
        if self._keys:
            self.kinds[free] = np.unique(np.array(self._keys).T[free], axis=0, return_inverse=True)[1].ravel()
        self.places = np.zeros(self.size, np.int64)
        for number, slot in enumerate(pinned_slots(pool, rules, Sizes(self.size, self.size)), 1):
            self.places[list(slot.places)] = -number
        self.places[self.places == 0] = np.sort(self.kinds[free])
        self.gaps = np.zeros(len(pool.library.artists.keys), np.int64)
        for rule in (rule for rule in rules if isinstance(rule, Spacing)):
            held = np.isfinite(pool.limits("artist", 1, rule.exempt))
            self.gaps = np.maximum(self.gaps, held * min(rule.gap, self.size))
        owners, artists = pool.members("artist").of(rows)
        returning = np.bincount(artists)[artists] > 1
        self.artists: list[list[int]] = [[] for _ in range(self.size)]
        """Each track's artists who are on another track too."""
        for owner, artist in zip(owners[returning].tolist(), artists[returning].tolist(), strict=True):
            self.artists[owner].append(artist)
        self._gap_of: dict[int, int] = {a: int(self.gaps[a]) for a in set(artists[returning].tolist())}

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
        waiting: dict[int, dict[int, None]] = defaultdict(dict)
        for track in wished.tolist():
            waiting[int(self.kinds[track])][track] = None
        spacer = _Spacer(self.artists, self._gap_of, wished.tolist())
        kinds = self.places.tolist()
        for place, kind in enumerate(kinds):
            if kind < 0 and len(waiting[kind]) == 1:
                spacer.reserve(next(iter(waiting[kind])), place)
        order = []
        for place, kind in enumerate(kinds):
            track = spacer.choose(waiting[kind], place)
            del waiting[kind][track]
            order.append(track)
        return np.array(order)


class _Spacer:
    """Takes the first waiting track that does not clash, unless an artist is running out of room."""

    def __init__(self, artists: list[list[int]], gaps: dict[int, int], wished: list[int]) -> None:
        self.size = len(artists)
        self.gaps = gaps
        self.artists = [[artist for artist in on_track if gaps[artist]] for on_track in artists]
        self.tracks: dict[int, dict[int, None]] = defaultdict(dict)
        for track in wished:
            for artist in self.artists[track]:
                self.tracks[artist][track] = None
        self.busiest = Counter({artist: self._room_needed(artist) for artist in self.tracks}).most_common()
        self.latest: dict[int, int] = {}
        self.reserved: dict[int, list[int]] = defaultdict(list)

    def reserve(self, track: int, place: int) -> None:
        for artist in self.artists[track]:
            self.reserved[artist].append(place)

    def choose(self, waiting: dict[int, None], place: int) -> int:
        candidates = (t for queue in (*self._pressed(place), waiting) for t in islice(queue, _LOOK_AHEAD))
        track = next((t for t in candidates if t in waiting and self._fits(t, place)), next(iter(waiting)))
        for artist in self.artists[track]:
            self.latest[artist] = place
            del self.tracks[artist][track]
        return track

    def _pressed(self, place: int) -> list[dict[int, None]]:
        """The tracks of each artist who would need nearly all the places left, the neediest first."""
        left, pressed = self.size - place, []
        for artist, needed_at_first in self.busiest:
            if needed_at_first * 1.5 + 2 < left:
                break
            if len(self.tracks[artist]) > 1 and self._room_needed(artist) * 1.5 + 2 >= left:
                pressed.append(artist)
        return [self.tracks[artist] for artist in sorted(pressed, key=self._room_needed, reverse=True)]

    def _room_needed(self, artist: int) -> int:
        return (len(self.tracks[artist]) - 1) * (self.gaps[artist] + 1) + 1

    def _fits(self, track: int, place: int) -> bool:
        for artist in self.artists[track]:
            taken = (self.latest.get(artist, place), *self.reserved.get(artist, ()))
            if any(0 < abs(place - other) <= self.gaps[artist] for other in taken):
                return False
        return True
