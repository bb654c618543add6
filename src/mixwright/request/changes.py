"""Words that change an earlier playlist: "drop 3 and 7", "less rap", "20 minutes longer"."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import datetime
from math import ceil
from typing import NamedTuple

import numpy as np

from mixwright.music.library import Library
from mixwright.music.track import Track
from mixwright.record.run import Unread
from mixwright.request.amounts import point
from mixwright.request.catalogue import Catalogue
from mixwright.request.edits import EDITS, PLACES, Edit
from mixwright.request.parsing import parse
from mixwright.request.reader import interpret
from mixwright.request.revising import lifted, revised, steered
from mixwright.request.statements import Statements
from mixwright.request.subjects import opposite
from mixwright.request.tokens import Item
from mixwright.request.wishes import Wish
from mixwright.spec.filters import Exactly, Filter, Not
from mixwright.spec.matching import match, settle
from mixwright.spec.model import Spec
from mixwright.spec.rules import Only, Pin, Quota, Rule, lasting

_A_STEP = 0.25
"""How much "longer" and "shorter" change a playlist when no figure is given."""
_MOST_PINS = 50
_SOME_MORE = 0.15
_NOTHING = (
    'This changes nothing. Try "drop 3 and 7", "keep the first five", "less rap" or "20 minutes longer".'
)


class Change(NamedTuple):
    spec: Spec
    keep: tuple[str, ...]
    """The URIs of the tracks to retain, in order."""
    unread: tuple[Unread, ...]
    notes: tuple[str, ...]


def read_change(words: str, spec: Spec, tracks: Sequence[Track], library: Library, now: datetime) -> Change:
    """`spec` and `tracks` are the earlier Run's. A new rule replaces the old one of its kind."""
    items = parse(words, Catalogue(library), now.date(), extra=(PLACES, EDITS))
    statements = Statements(items)
    relative = [
        item for item in statements.kept if item.kind == "WISH" and item.value.role in ("more", "less")
    ]
    edits = [item for item in items if item.kind == "EDIT"]
    sizes = [point(len(tracks), "COUNT"), point(_seconds(tracks), "TIME")] if tracks else []
    reading = interpret(words, items, statements, library, now, sizes)
    playlist = _Playlist(words, tracks, Library(tracks), library, now)
    superseded = {playlist.text(item) for item in relative} if tracks else set()
    rules = [rule for rule in reading.spec.rules if rule.words not in superseded]
    for item in [*edits, *(relative if tracks else ())]:
        made = playlist.edit(item) if item.kind == "EDIT" else playlist.shift(item.value)
        rules += [rule.model_copy(update={"words": playlist.text(item)}) for rule in made]
    rules += playlist.resized(spec, rules)
    changed = Spec(
        rules=revised(lifted(spec.rules, statements.lifted, statements.retracted), rules),
        vibe=steered(spec.vibe, reading.spec.vibe),
        arc=reading.spec.arc or spec.arc,
        source=reading.spec.source or spec.source,
        name=reading.spec.name or spec.name,
    )
    unread = [*reading.unread, *playlist.unread]
    if changed == spec and not unread and playlist.keep == list(range(len(tracks))):
        unread.append(Unread(words=words, reason=_NOTHING))
    keep = playlist.keep
    if changed.vibe != spec.vibe and not rules and not edits:
        keep = playlist.best_fitting(changed)
    return Change(changed, tuple(tracks[at].uri for at in keep), tuple(unread), reading.notes)


def _seconds(tracks: Sequence[Track]) -> float:
    return sum(track.duration_ms or 0 for track in tracks) / 1000


class _Playlist:
    def __init__(
        self, words: str, tracks: Sequence[Track], columns: Library, library: Library, now: datetime
    ) -> None:
        self.words = words
        self.tracks = tracks
        self.columns = columns
        self.library = library
        self.now = now
        self.keep = list(range(len(tracks)))
        self.unread: list[Unread] = []
        self._kept: set[int] = set()
        self._growth: list[Item] = []

    def text(self, item: Item) -> str:
        return self.words[item.start : item.end]

    def edit(self, item: Item) -> Iterator[Rule]:
        edit: Edit = item.value
        size = len(self.tracks)
        places = [place - 1 if place > 0 else size + place for place in edit.places]
        if not all(0 <= place < size for place in places) or not size:
            self.unread.append(Unread(words=self.text(item), reason=f"The playlist has {size} tracks."))
        elif edit.action == "grow":
            self._growth.append(item)
            yield from self._more_of(edit)
        elif edit.action == "move":
            yield self._pinned(places[0], edit.to)
        elif edit.action == "exchange":
            yield from (self._pinned(place, other + 1) for place, other in (places, places[::-1]))
        else:
            if edit.subject and (filter := edit.subject.strictly):
                places = np.flatnonzero(self._matching(filter)).tolist()
            if edit.action in ("keep", "keep only"):
                self._kept |= set(places)
                if edit.action == "keep" and edit.places:
                    yield from (self._pinned(place, place + 1) for place in places[:_MOST_PINS])
                places = [place for place in range(size) if place not in self._kept]
            yield from self._dropping(places)
            if edit.action == "keep only":
                yield Quota(min=len(self._kept), max=len(self._kept))

    def _pinned(self, place: int, position: int) -> Pin:
        return Pin(position=position, filter=Exactly(uris=(self.tracks[place].uri,)))

    def _dropping(self, places: Sequence[int]) -> Iterator[Rule]:
        """Every copy of a dropped song is banned, so that it does not return under another ID."""
        self.keep = [place for place in self.keep if place not in places]
        uris = [self.tracks[place].uri for place in places]
        rows = [self.library.row_by_uri[uri] for uri in uris if uri in self.library.row_by_uri]
        copies = np.flatnonzero(np.isin(self.library.song, self.library.song[rows])).tolist()
        if uris:
            yield Only(
                filter=Not(
                    filter=Exactly(
                        uris=tuple(dict.fromkeys([*uris, *(self.library.uris[row] for row in copies)]))
                    )
                )
            )

    def _more_of(self, edit: Edit) -> Iterator[Rule]:
        if edit.subject and (filter := edit.subject.strictly) and edit.amount:
            count = max(0, int(self._matching(filter).sum()) + edit.sign * int(edit.amount.figure))
            yield Quota(min=count, max=count, filter=filter)

    def shift(self, wish: Wish) -> Iterator[Rule]:
        """ "More" and "less" are measured against what the playlist has now."""
        for subject in wish.subject.members:
            filter = subject.strictly if wish.role == "more" else subject.banned
            if not filter:
                continue
            count = int(self._matching(filter).sum())
            if wish.role == "more":
                more = count + max(2, ceil(_SOME_MORE * len(self.tracks)))
                yield Quota(
                    min=min(more, len(self.tracks), max(count + 1, self._songs(filter))), filter=filter
                )
            elif count:
                yield Quota(max=count // 2, filter=filter) if count > 1 else Only(filter=opposite(filter))

    def resized(self, spec: Spec, rules: Sequence[Rule]) -> Iterator[Rule]:
        for item in self._growth:
            edit: Edit = item.value
            is_timed = any(
                isinstance(rule, Quota) and rule.unit == "seconds" and not rule.filter for rule in spec.rules
            )
            amount = edit.amount or point(_A_STEP, "SHARE")
            if amount.kind == "SHARE":
                whole = point(_seconds(self.tracks), "TIME") if is_timed else point(len(self.tracks), "COUNT")
                amount = replace(whole.at(ceil(whole.figure * amount.figure)))
            if amount.kind == "TIME":
                yield lasting(
                    max(0, round(_seconds(self.tracks)) + edit.sign * amount.figure), words=self.text(item)
                )
            else:
                count = max(0, len(self.tracks) + edit.sign * amount.figure)
                yield Quota(min=count, max=count, words=self.text(item))

    def best_fitting(self, spec: Spec) -> list[int]:
        """A change of mood alone must change something: the half that fits it worst makes room."""
        from mixwright.taste.score import score

        fit = score(spec.vibe, self.library, self.now).values
        rows = self.library.row_by_uri
        ranked = sorted(
            self.keep, key=lambda at: -fit[rows[self.tracks[at].uri]] if self.tracks[at].uri in rows else 0
        )
        return sorted(ranked[: len(ranked) // 2])

    def _matching(self, filter: Filter) -> np.ndarray:
        return match(filter, self.columns, settle([Only(filter=filter)], self.library, self.now)).yes

    def _songs(self, filter: Filter) -> int:
        basis = settle([Only(filter=filter)], self.library, self.now)
        return len(np.unique(self.library.song[match(filter, self.library, basis).yes]))
