"""Words that change an earlier playlist: "drop 3 and 7", "less rap", "20 minutes longer"."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from itertools import pairwise
from math import inf
from typing import NamedTuple

import numpy as np

from mixwright import limits
from mixwright.errors import Refused
from mixwright.music.columns import Floats
from mixwright.music.library import Library
from mixwright.music.track import Track
from mixwright.record.run import Unread
from mixwright.request.catalogue import Catalogue
from mixwright.request.editing.applying import Editor
from mixwright.request.editing.axes import aims_in
from mixwright.request.editing.draft import Draft, Impossible, is_hold, is_spent
from mixwright.request.editing.edits import Action
from mixwright.request.editing.parts import Parts
from mixwright.request.editing.places import NONE_SUCH
from mixwright.request.editing.remainder import NOT_UNDERSTOOD, TRY, means_one_track
from mixwright.request.editing.revising import is_among, lifted, revised, steered
from mixwright.request.editing.sizing import is_adding, is_timed, sizes, with_room
from mixwright.request.editing.spotting import Spotted
from mixwright.request.editing.steering import best_of_each_artist, misfits, softly, suiting
from mixwright.request.editing.turning import Turner
from mixwright.request.tokens import Item
from mixwright.spec.filters import Range
from mixwright.spec.model import Spec, Vibe
from mixwright.spec.rules import Only, Quota, Rule, Sorted
from mixwright.taste.lexicon import is_vibe

_NOTHING = f"This changes nothing. {TRY}"
_UNDO_ALONE = 'Say "undo" on its own, and then make the next change.'
_NO_MISFIT = "No track here stands out as that, so all of them stay. Later changes will steer away from it."
_TWO_STEPS = 'Change the size by one step at a time, or say "more" and "less" with no figures.'
_NO_ROOM = "A shorter playlist cannot keep every track. Leave out the size, or say which must stay."
_NEIGHBOURS = "This order puts one artist twice in a row. Unless your rules allow that, a neighbour moves."


class Change(NamedTuple):
    spec: Spec
    keep: tuple[str | None, ...]
    """The URIs of the tracks to retain, in their new order. None is a place to fill."""
    unread: tuple[Unread, ...] = ()
    notes: tuple[str, ...] = ()
    leaning: Floats | None = None
    """How welcome each row of the library is as a new track, from 0 to 1. It holds for this change only."""
    is_undo: bool = False


def read_change(
    words: str,
    spec: Spec,
    tracks: Sequence[Track],
    library: Library,
    now: datetime,
    seed: int = 0,
    unstated: Sequence[Rule] = (),
) -> Change:
    """`spec` and `tracks` are those of the Run to change. `unstated` rules bind it besides the Spec's."""
    spec = spec.model_copy(update={"rules": tuple(rule for rule in spec.rules if not is_spent(rule))})
    editor = Editor(Draft(tracks, spec.rules, library, now), spec, Catalogue(library), seed, unstated)
    change = _Changer(words, editor).change()
    is_same = change.spec == spec and change.keep == tuple(track.uri for track in tracks)
    if is_same and not (change.unread or change.is_undo):
        return change._replace(unread=(Unread(words=words, reason=_NOTHING),))
    return change


class _Changer:
    def __init__(self, words: str, editor: Editor) -> None:
        self.words, self.editor, self.draft = words, editor, editor.draft
        self.parts = Parts(words, editor.spec, editor.draft, editor.catalogue)
        self.edits, self.unread = self.parts.edits, self.parts.unread
        self.is_softening = False
        self.unruled = 0
        """How many tracks are to be added for a mood, which no rule can count."""

    def change(self) -> Change:
        statements, reading = self.parts.read_rest()
        is_alone = len(self.edits) == 1 and not (statements.kept or self.unread)
        rules: list[Rule] = []
        for each in sorted(self._without_vague_sizes(reading.spec.rules), key=_turn):
            if each.edit.action == "undo" and is_alone:
                return Change(self.editor.spec, self.draft.keep(), is_undo=True)
            try:
                if each.edit.action == "undo":
                    raise Impossible(_UNDO_ALONE)
                rules += _worded(self.editor.apply(each, is_alone), each.words)
            except Impossible as error:
                self.unread.append(Unread(words=each.words, reason=str(error)))
        steps = [each for each in self._doing("grow") if each.edit.amount]
        self.unread += [Unread(words=each.words, reason=_TWO_STEPS) for each in steps[1:]]
        old = self.editor.spec
        retracted = [*statements.retracted, *(each.edit.topic for each in self._doing("lift"))]
        earlier = lifted(old.rules, statements.lifted, retracted)
        earlier = [rule for rule in earlier if not is_hold(rule)]
        rules += self._stated(statements.kept, reading.spec.rules, earlier)
        earlier = [left for rule in earlier if (left := self.draft.unbanning(rule, rules))]
        # In "I like the rock except 4", the exception is to no change.
        if not (any(isinstance(rule, Only) for rule in rules) or self._doing("shuffle", "reverse", "again")):
            self.unread += [Unread(words=each.words, reason=NOT_UNDERSTOOD) for each in self._doing("spare")]
        moods = self._moods(statements.kept, reading.spec.vibe, rules)
        self._drop_figured_complaints(rules)
        rules += list(
            self._turned([*revised(earlier, rules), *self.editor.unstated], self._shrinking(rules), is_alone)
        )
        earlier = [rule for rule in earlier if not self.draft.is_overruled(rule)]
        vibe = self._vibe(statements.kept, reading.spec.vibe)
        leaning = self._steer(moods, reading.spec.vibe)
        if self._shrinking(rules) < 1:
            self.unread += [Unread(words=each.words, reason=_NO_ROOM) for each in self._doing("keep all")]
        adding = {rule.words for rule in rules} if self._doing("keep all") else self.editor.adding
        rules += list(with_room(self.draft, earlier, rules, adding, self.unruled))
        combined = revised(earlier, [*rules, *self._holds(list(map(self.draft.sparing, rules)), retracted)])
        combined = tuple(rule if rule in earlier else self.draft.sparing(rule) for rule in combined)
        if len(combined) > limits.SPEC_RULES:
            raise Refused(f"A request holds at most {limits.SPEC_RULES} rules. Ask for a new playlist.")
        spec = Spec(
            rules=combined,
            vibe=vibe,
            arc=reading.spec.arc or old.arc,
            source=reading.spec.source or old.source,
            name=reading.spec.name or old.name,
        )
        if leaning is not None and any(set(pair) <= self.draft.gone for pair in pairwise(self.draft.order)):
            leaning = best_of_each_artist(leaning, spec.vibe, spec.rules, self.draft)
        notes = [*reading.notes, *self.editor.notes]
        notes += [f'Took "{words}" as background, not as a change.' for words in self.parts.background]
        notes += [_NEIGHBOURS] if self.draft.moved and self.draft.new_neighbours_by_one_artist() else []
        return Change(spec, self.draft.keep(), tuple(self.unread), tuple(notes), leaning)

    def _doing(self, *actions: Action) -> list[Spotted]:
        return [each for each in self.edits if each.edit.action in actions]

    def _without_vague_sizes(self, stated: Sequence[Rule]) -> list[Spotted]:
        """In "too long, make it 12" the figure says how much."""
        sizing = self._doing("grow", "size", "cut")
        vague = [each for each in sizing if each.edit.action == "grow" and not each.edit.amount]
        is_sized = sizing != vague or sizes(stated)
        return [each for each in self.edits if not (is_sized and each in vague)]

    def _stated(self, items: list[Item], read: Sequence[Rule], earlier: list[Rule]) -> Iterator[Rule]:
        wishes = [item for item in items if item.kind == "WISH" and self.draft.tracks]
        relative = {
            self.parts.text(item): item.value for item in wishes if item.value.role in ("more", "less")
        }
        rules = [rule.model_copy(update={"words": self.parts.typed(rule.words)}) for rule in read]
        rules = [rule for rule in rules if rule.words not in relative]
        yield from rules
        for rule in (rule for rule in rules if isinstance(rule, Only)):
            if 0 < len(self.draft.matching(rule.filter)) == self.draft.size:
                self.editor.notes.append(f'"{rule.words}" removes nothing here, but it holds from now on.')
                self.unread += [Unread(words=rule.words, reason=NONE_SUCH)] * means_one_track(
                    rule, self.words
                )
        for words, wish in relative.items():
            if wish.role == "more" and wish.subject.names("title"):
                yield from _worded(self.editor.one_more_of_each(wish.subject), words)
                continue
            for subject in wish.subject.members:
                made: list[Rule] = []
                try:
                    if wish.role == "less" and subject.banned:
                        made += self.editor.less(subject.banned)
                    elif wish.role == "more" and subject.strictly:
                        in_force = revised(earlier, [*rules, Quota(min=1, filter=subject.strictly)])
                        made.append(self.editor.more(subject.strictly, in_force))
                except Impossible as error:
                    self.unread.append(Unread(words=words, reason=str(error)))
                yield from _worded(made, words)

    def _moods(self, items: list[Item], vibe: Vibe, rules: list[Rule]) -> list[str]:
        """The words of the wishes that no rule enforces. Those along an axis are complaints instead."""
        enforced = {rule.words for rule in rules}
        soft = [item for item in items if _is_soft(item) and self.parts.text(item) not in enforced]
        # "Working up to the long ones" belongs to the order.
        sorts = {item.value.field for item in items if item.kind == "ORDER"}
        soft = [item for item in soft if item.value.subject.field not in sorts]
        if vibe == Vibe() or not (soft and self.draft.tracks) or any(item.kind == "SHAPE" for item in items):
            return []
        self.editor.leanings.append(suiting(vibe, self.draft))
        moods = list(map(self.parts.text, soft))
        aims = [aims_in(f"more {tag}") for tag in vibe.tags] + [aims_in(f"too {tag}") for tag in vibe.avoid]
        is_ban = any(item.value.role == "ban" for item in soft)
        if not (aims and all(aims)) or is_ban or vibe.like or any(map(is_adding, moods)):
            return moods
        self.editor.complain(sum(aims, ()), [], moods[0])
        return []

    def _vibe(self, items: list[Item], wished: Vibe) -> Vibe:
        """Less of the playlist's own mood is a softening: the mood stays, and new tracks are like the old."""
        old = self.editor.spec.vibe
        leaned = [aim.away_from for each in self._doing("lean") for aim in each.edit.aims]
        less = (item.value.subject for item in items if item.kind == "WISH" and item.value.role == "less")
        lessened = [tag for subject in less if not subject.banned for tag in subject.tags]
        softened = {tag for tag in (*leaned, *lessened) if is_among(tag, old.tags)}
        self.is_softening = bool(softened) and not wished.tags
        away = Vibe(avoid={tag: 1 for tag in leaned if is_vibe(tag) and tag not in softened})
        avoid = {tag: weight for tag, weight in wished.avoid.items() if tag not in softened}
        return steered(steered(old, away), wished.model_copy(update={"avoid": avoid}))

    def _drop_figured_complaints(self, rules: list[Rule]) -> None:
        """In "newer stuff, 2020 and up" the figure says how far to go."""
        figured = {r.filter.field for r in rules if isinstance(r, Only) and isinstance(r.filter, Range)}
        overall = self.editor.complaints.get(())
        if overall and {aim.field for aim in overall.aims} <= figured:
            del self.editor.complaints[()]

    def _turned(self, in_force: list[Rule], shrinking: float, is_alone: bool) -> Iterator[Rule]:
        pinning = shrinking == 1 and not any(isinstance(rule, Sorted) for rule in in_force)
        # A mood that was asked for says better than a direction how far to go.
        has_mood = bool(self.editor.leanings)
        for complaint in self.editor.complaints.values():
            turner = Turner(complaint, self.draft.open(in_force), self.draft)
            # A length in time has room for fewer tracks once they are longer.
            is_crowded = is_timed(in_force) and any(aim.field == "length" for aim in complaint.aims)
            try:
                made = turner.rules(pinning and not is_crowded, shrinking, is_alone and is_timed(in_force))
                yield from _worded(made, complaint.words)
                self.editor.notes += turner.notes
                self.editor.leanings += [] if has_mood else turner.leanings
            except Impossible as error:
                self.unread.append(Unread(words=complaint.words, reason=str(error)))

    def _shrinking(self, rules: list[Rule]) -> float:
        """The share of the playlist's size that the new rules leave."""
        now = {"seconds": self.draft.seconds, "tracks": self.draft.size}
        return min([1, *((r.max or inf) / now[r.unit] for r in sizes(rules) if now.get(r.unit))])

    def _steer(self, moods: list[str], vibe: Vibe) -> Floats | None:
        """A wish that no rule enforces must still change something, so some tracks make room for it."""
        draft, leanings = self.draft, self.editor.leanings
        if not (leanings or draft.gone):
            return None
        leaning: Floats = np.mean(leanings or [np.ones(len(draft.library))], axis=0)
        leaned = [each.words for each in self._doing("more like")]
        asked = [*moods, *leaned]
        counts = [int(each.edit.amount.figure) for each in self._doing("more like") if each.edit.amount]
        if counts or (asked and all(map(is_adding, asked))):
            self.unruled = min(sum(counts), limits.PLAYLIST_TRACKS) or draft.a_few
        if asked and not (self.unruled or () in self.editor.complaints):
            leaving = misfits(leaning, draft, spared=self.editor.examples)
            draft.gone.update(leaving)
            self.editor.notes += [] if leaving or not vibe.avoid else [_NO_MISFIT]
        if self.is_softening:
            leaning = softly(leaning, draft)
        leaning[draft.copies(list(draft.gone)) | draft.crowding()] = 0
        return leaning

    def _holds(self, rules: list[Rule], retracted: list[str]) -> Iterator[Rule]:
        """A kept or placed track gives way to a newer rule that it breaks, or that takes its place."""
        draft = self.draft
        for rule in rules:
            if isinstance(rule, Only):
                passing = draft.matching(rule.filter)
                draft.pinned = {place: words for place, words in draft.pinned.items() if place in passing}
        taken = {getattr(rule, "position", 0) for rule in rules}
        taken |= {position for topic, position in (("first", 1), ("last", -1)) if topic in retracted}
        holds = draft.holds(is_shrinking=self._shrinking(rules) < 1)
        return (hold for hold in holds if getattr(hold, "position", None) not in taken)


def _worded(rules: Iterable[Rule], words: str) -> list[Rule]:
    return [rule.model_copy(update={"words": words}) for rule in rules]


def _turn(spotted: Spotted) -> int:
    """Tracks are held before any is dropped, and placed before the others are shuffled."""
    action = spotted.edit.action
    return (action in ("shuffle", "reverse", "group", "again")) - (action in ("hold", "keep", "spare"))


def _is_soft(item: Item) -> bool:
    return item.kind == "WISH" and (bool(item.value.subject.tags) or item.value.role in ("like", "less"))
