"""An earlier playlist while it is being changed: which tracks stay, in what order, and which are pinned."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from itertools import pairwise, takewhile
from math import ceil

import numpy as np

from mixwright.music.columns import Mask
from mixwright.music.library import Library
from mixwright.music.track import Track
from mixwright.request.editing.revising import named_in
from mixwright.request.meaning.building import only, passing
from mixwright.spec.fields import FIELDS
from mixwright.spec.filters import AllOf, AnyOf, Exactly, Filter, Is, Not, leaves
from mixwright.spec.matching import match, missing, settle, values
from mixwright.spec.rules import Only, Pin, Quota, Rule, filter_of

_SOME_MORE = 0.15
MOST_PINS = 50


class Impossible(Exception):
    """The words were understood, but do not apply to this playlist. The message says why."""


class Draft:
    """A track is known by its number in the earlier playlist, counted from 1, wherever it moves."""

    def __init__(
        self, tracks: Sequence[Track], rules: Sequence[Rule], library: Library, now: datetime
    ) -> None:
        self.tracks = dict(enumerate(tracks, 1))
        self.size = len(tracks)
        self.seconds = sum(track.duration_ms or 0 for track in tracks) / 1000
        self.a_few = max(2, ceil(_SOME_MORE * self.size))
        self.library, self.now = library, now
        rows = library.rows_of(track.uri for track in tracks)
        self.rows = {place: rows[track.uri] for place, track in self.tracks.items() if track.uri in rows}
        self._columns = Library(tracks)
        self.order = list(self.tracks)
        self.gone: set[int] = set()
        self.dropped: set[int] = set()
        """Those that the listener named, of the tracks that have gone."""
        self.moved: set[int] = set()
        self.pinned: dict[int, str] = {}
        """The tracks that are held in their places, each with the words that asked for it."""
        self.spared: set[int] = set()
        """Those that this change holds, and so exempts from its own drops and bans."""
        self.room = 0
        """How many places are being added."""
        self._earlier = rules
        for rule in rules:
            if is_hold(rule):
                self.pinned |= dict.fromkeys(self.matching(filter_of(rule)), rule.words)

    @property
    def free(self) -> list[int]:
        """The tracks that are still there, and that no rule holds in a place."""
        pins = {self._place(rule) for rule in self._earlier if isinstance(rule, Pin)}
        return [place for place in self.order if place not in {*self.gone, *self.pinned, *pins}]

    def keep(self) -> tuple[str | None, ...]:
        """Added places go last where tracks are pinned, so that the others do not slide past those."""
        uris = (None if place in self.gone else self.tracks[place].uri for place in self.order)
        return (*uris, *[None] * (self.room if self.pinned else 0))

    def matching(self, filter: Filter | None) -> list[int]:
        if not (filter and self.tracks):
            return []
        truth = match(filter, self._columns, settle(only(filter), self.library, self.now))
        return [int(at) + 1 for at in np.flatnonzero(truth.yes)]

    def ranked(self, field: str, highest: bool, count: int) -> list[int]:
        figures, unknown = values(field, self.library), missing(field, self.library)
        known = {place: figures[row] for place, row in self.rows.items() if not unknown[row]}
        if len(known) < count:
            raise Impossible(f"Too few tracks here have a known {FIELDS[field].label}. Give track numbers.")
        return sorted(known, key=known.__getitem__, reverse=highest)[:count]

    def copies(self, places: Sequence[int]) -> Mask:
        rows = [self.rows[place] for place in places if place in self.rows]
        return np.isin(self.library.song, self.library.song[rows])

    def songs(self, rows: Mask) -> int:
        return int(np.count_nonzero(np.bincount(self.library.song[rows])))

    def by_artists_of(self, places: Sequence[int]) -> Exactly:
        """As URIs, since a rule may not give away a name that the listener did not type."""
        names = tuple(artist.name for place in places for artist in self.tracks[place].artists[:1])
        return self._exactly(places, self._by(names))

    def allowed(self, filter: Filter | None, rules: Sequence[Rule]) -> Mask:
        return passing([*only(filter), *rules], self.library, self.now)

    def open(self, rules: Sequence[Rule]) -> Mask:
        """The songs that are not here yet, and may come in."""
        return self.allowed(self.newcomer(), rules)

    def newcomer(self, *conditions: Filter) -> Filter:
        """A matching track that is here already must not just move over."""
        return AllOf(
            filters=(*conditions, Not(filter=self._exactly(list(self.tracks), self.copies(self.order))))
        )

    def crowding(self) -> Mask:
        """The rows that share an artist with a neighbour of a dropped track, and so cannot take its place."""
        pairs = (pair for pair in pairwise(self.order) if not self.dropped.isdisjoint(pair))
        staying = {place for pair in pairs for place in pair} - self.gone
        names = tuple(artist.name for place in staying for artist in self.tracks[place].artists)
        return self._by(names)

    def drop(self, places: Sequence[int]) -> Only:
        """Every copy of a dropped song is banned, so that it does not return under another ID."""
        self.gone.update(places)
        self.dropped.update(places)
        return _ban(self._exactly(places), self._exactly(places, self.copies(places)))

    def sparing(self, rule: Rule) -> Rule:
        if not isinstance(rule, Only) or not (broken := self.spared - set(self.matching(rule.filter))):
            return rule
        return rule.model_copy(update={"filter": AnyOf(filters=(rule.filter, self._exactly(sorted(broken))))})

    def new_neighbours_by_one_artist(self) -> list[tuple[int, int]]:
        return [
            (one, other)
            for one, other in pairwise(self.order)
            if abs(one - other) > 1 and set(self.tracks[one].artists) & set(self.tracks[other].artists)
        ]

    def is_overruled(self, rule: Rule) -> bool:
        """Whether an earlier rule asks for a song that was now dropped, or for a place that it has left."""
        if isinstance(rule, Pin) and self._place(rule) in self.moved:
            return True
        return names_a_song(rule) and not self.dropped.isdisjoint(self.matching(filter_of(rule)))

    def unbanning(self, ban: Rule, rules: Sequence[Rule]) -> Rule | None:
        """A ban that `drop` wrote gives way for the songs that newer rules ask for by title."""
        songs = [filter_of(rule) for rule in rules if names_a_song(rule)]
        parts = list(leaves(ban.filter)) if songs and isinstance(ban, Only) else []
        lists = [leaf.uris for leaf, wanted in parts if isinstance(leaf, Exactly) and not wanted]
        if not lists or len(lists) < len(parts):
            return ban
        rows = np.flatnonzero(np.any([self.allowed(song, ()) for song in songs], axis=0))
        back = {self.library.uris[row] for row in rows.tolist()}
        left = filter(None, (tuple(uri for uri in uris if uri not in back) for uris in lists))
        return _ban(*exact, words=ban.words) if (exact := [Exactly(uris=uris) for uris in left]) else None

    def holds(self, is_shrinking: bool) -> Iterator[Rule]:
        """Runs at the end are pinned from the end. Other places may not exist in a shorter playlist."""
        order = [place for place in self.order if not (is_shrinking and place in self.gone)]
        held = {place: words for place, words in self.pinned.items() if place not in self.gone}
        opening = set(takewhile(held.__contains__, order))
        closing = set(takewhile(held.__contains__, reversed(order))) - opening
        loose: list[int] = []
        for count, place in enumerate(filter(held.__contains__, order)):
            is_adrift = is_shrinking and place not in {*opening, *closing, *self.moved}
            if is_adrift or (count >= MOST_PINS and place not in self.moved):
                loose.append(place)
            else:
                position = order.index(place) + (-len(order) if place in closing else 1)
                yield Pin(position=position, filter=self._exactly([place]), words=held[place])
        if loose:
            yield Quota(min=len(loose), filter=self._exactly(loose), words=held[loose[0]])

    def _place(self, pin: Pin) -> int:
        return pin.position if pin.position > 0 else self.size + 1 + pin.position

    def _exactly(self, places: Sequence[int], rows: Mask | None = None) -> Exactly:
        others = () if rows is None else (self.library.uris[row] for row in np.flatnonzero(rows).tolist())
        return Exactly(uris=tuple(dict.fromkeys([*(self.tracks[place].uri for place in places), *others])))

    def _by(self, names: tuple[str, ...]) -> Mask:
        if not names:
            return np.zeros(len(self.library), bool)
        return self.allowed(Is(field="artist", values=names), ())


def is_hold(rule: Rule) -> bool:
    """Whether the rule is one that `Draft.holds` writes afresh at each change."""
    filter = filter_of(rule)
    if not isinstance(filter, Exactly):
        return False
    return isinstance(rule, Pin) or getattr(rule, "min", 0) == len(filter.uris)


def is_spent(rule: Rule) -> bool:
    """Whether the rule asked for a `Draft.newcomer`, and so held for one change only."""
    match filter_of(rule):
        case AllOf(filters=(*_, Not(filter=Exactly()))):
            return not isinstance(rule, Only)
    return False


def names_a_song(rule: Rule) -> bool:
    return not isinstance(rule, Only) and any(name.field == "title" for name in named_in([rule], wanted=True))


def _ban(*lists: Exactly, words: str = "") -> Only:
    """The named tracks are listed apart from their copies, so that the check can count them."""
    return Only(filter=Not(filter=lists[0] if lists[0] == lists[-1] else AnyOf(filters=lists)), words=words)
