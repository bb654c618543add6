"""Carrying out the edits, and "more" and "less", which are measured against what the playlist has now."""

import re
from collections.abc import Iterator, Sequence
from math import ceil

import numpy as np

from mixwright import limits
from mixwright.music.columns import Floats
from mixwright.request.catalogue import Catalogue
from mixwright.request.editing.arranging import ONE_PLACE, move, rearranged
from mixwright.request.editing.draft import Draft, Impossible
from mixwright.request.editing.mentions import subject_in
from mixwright.request.editing.places import ONE, Kind
from mixwright.request.editing.remainder import NOT_UNDERSTOOD
from mixwright.request.editing.returning import put_back, returning, unbanned
from mixwright.request.editing.spotting import Spotted
from mixwright.request.editing.steering import resembling, standing_in, suiting
from mixwright.request.grammar.amounts import Amount, point
from mixwright.request.grammar.subjects import Subject, opposite
from mixwright.request.meaning.sizes import quota
from mixwright.spec.filters import Filter, Is, Not
from mixwright.spec.model import Spec, Vibe
from mixwright.spec.rules import Cap, Only, Pin, Quota, Rule, Sorted, lasting
from mixwright.spec.wording import counted

_A_STEP = 0.25
"""How much "longer" and "shorter" change a playlist when no figure is given."""
_SOME_MORE = 0.15
_LEAST_SLACK = 45
_LONGEST_NAME = 100
_PLACING = ("move", "before", "after")
_MOVING = (*_PLACING, "swap", "nudge", "gather", "spread")
_NONE_SUCH = 'No track here is known to be that. Give numbers, as in "replace 3 and 7".'
_RENEWED = 'Said alone, "keep" replaces the rest. To hold tracks and no more, undo this and say "lock".'


class Editor:
    """`spec` is the earlier one, less whatever the edits so far have overruled."""

    def __init__(self, draft: Draft, spec: Spec, catalogue: Catalogue, seed: int) -> None:
        self.draft, self.spec, self.catalogue, self.seed = draft, spec, catalogue, seed
        self.notes: list[str] = []
        self.leanings: list[Floats] = []
        """What new tracks should be like, for each row of the library."""
        self.examples: list[int] = []
        self.adding: set[str] = set()
        """The words of the edits that ask for tracks besides those that are here."""

    @property
    def a_few(self) -> int:
        return max(2, ceil(_SOME_MORE * self.draft.size))

    def apply(self, spotted: Spotted, is_alone: bool) -> list[Rule]:
        return [rule.model_copy(update={"words": spotted.words}) for rule in self._rules(spotted, is_alone)]

    def _rules(self, spotted: Spotted, is_alone: bool) -> list[Rule]:
        edit = spotted.edit
        places, to = list(edit.places(self.draft)), list(edit.to(self.draft))
        if edit.action == "restore":
            departures = returning(self.draft, edit.former, places)
            self._update(rules=unbanned(self.spec.rules, departures))
            return list(put_back(self.draft, departures, self.spec.rules))
        is_general = edit.action in ("name", "size", "lift")
        if not (self.draft.size or is_general) or not all(
            1 <= place <= self.draft.size for place in places + to
        ):
            raise Impossible(f"The playlist has {counted(self.draft.size, 'track')}.")
        kind = edit.places if isinstance(edit.places, Kind) else None
        self.notes += [leaf.note for leaf in kind.subject.leaves() if leaf.note] if kind else []
        action = edit.action
        if kind and (action == "add" or (action in _PLACING and not places)):
            return self._add(spotted, kind, to)
        if action == "drop":
            self.draft.spared.update(to)
        if kind and action in ("drop", "less", "no more", "more", "more like"):
            return self._in_degree(action, kind.subject)
        if kind and not places and action != "hold":
            raise Impossible(_NONE_SUCH)
        if action in ("drop", "cut"):
            places = [place for place in places if place not in self.draft.spared]
        if action in ("hold", "keep", "spare") and not kind:
            self.draft.spared.update(places)
        if action == "keep":
            action = "renew" if is_alone else "hold"
            self.notes += [_RENEWED] if is_alone else []
        elif action == "swap" and len(places) != 2:
            action = "drop"
        spotted = spotted._replace(edit=edit._replace(action=action))
        self._arrange(spotted, places, to)
        return [*self._take_out(spotted, places), *self._others(spotted, places), *self._resize(spotted)]

    def _in_degree(self, action: str, subject: Subject) -> list[Rule]:
        if not (subject.banned and subject.strictly):
            raise Impossible(NOT_UNDERSTOOD)
        match action:
            case "drop":
                return [Only(filter=opposite(subject.banned))]
            case "less":
                return list(self.less(subject.banned))
            case "no more":
                return [Quota(max=len(self.draft.matching(subject.banned)), filter=subject.banned)]
        return [self.more(subject.strictly, self.spec.rules)]

    def _add(self, spotted: Spotted, kind: Kind, to: list[int]) -> list[Rule]:
        draft, action = self.draft, spotted.edit.action
        if not (filter := kind.subject.strictly) or (action != "add" and len(to) != 1):
            raise Impossible(ONE_PLACE)
        self.adding.add(spotted.words)
        if action == "add":
            count = (spotted.edit.amount or ONE).figure
            return [
                Quota(
                    min=count + (0 if each.field == "title" else len(draft.matching(each.strictly))),
                    filter=each.strictly,
                )
                for each in kind.subject.members
            ]
        position = to[0] if action == "move" else draft.order.index(to[0]) + 1 + (action == "after")
        return [Pin(position=-1 if action == "move" and position == draft.size else position, filter=filter)]

    def _arrange(self, spotted: Spotted, places: list[int], to: list[int]) -> None:
        draft, edit = self.draft, spotted.edit
        if edit.action in _MOVING:
            move(draft, edit, places, to)
        elif edit.action in ("shuffle", "reverse", "group"):
            self.spec = rearranged(draft, edit, places, self.spec, self.seed)
            if len(draft.free) + len(draft.gone) < draft.size:
                self.notes.append("The tracks that you kept or placed stay where they are.")
        if edit.action in (*_PLACING, "swap", "nudge", "hold", "spare", "renew"):
            draft.pinned |= dict.fromkeys(places, spotted.words)

    def _take_out(self, spotted: Spotted, places: list[int]) -> Iterator[Rule]:
        draft, action = self.draft, spotted.edit.action
        if action in ("drop", "cut", "fill") and not places:
            return
        match action:
            case "drop":
                yield draft.drop(places)
            case "cut":
                yield draft.drop(places)
                yield quota(point(self.draft.size - len(draft.gone), "COUNT"))
            case "fill" | "fault" | "same artist":
                yield from self._refill(spotted, places)
                yield draft.drop(places)
            case "renew" if rest := [place for place in draft.free if place not in places]:
                yield draft.drop(rest)
            case "again":
                draft.gone.update(draft.free)
            case "trade":
                yield from self._trade(spotted)
            case "drop artist":
                theirs = draft.by_artists_of(places)
                draft.drop(draft.matching(theirs))
                yield Only(filter=Not(filter=theirs))

    def _others(self, spotted: Spotted, places: list[int]) -> Iterator[Rule]:
        draft = self.draft
        match spotted.edit.action:
            case "add" | "less":
                raise Impossible(NOT_UNDERSTOOD)
            case "lean":
                self.leanings.append(standing_in(spotted.edit.field, spotted.edit.sign, draft))
            case "sort":
                yield Sorted(field=spotted.edit.field)
            case "name":
                self._update(name=spotted.tail.strip("\"“”„«»「」'‘’ ")[:_LONGEST_NAME] or None)
            case "more artist" if spotted.edit.amount:
                theirs = draft.by_artists_of(places)
                self.adding.add(spotted.words)
                yield Quota(min=len(draft.matching(theirs)) + spotted.edit.amount.figure, filter=theirs)
            case "more artist":
                yield self.more(draft.by_artists_of(places), self.spec.rules, is_one_artist=True)
            case "more like":
                self.leanings.append(resembling(places, draft))
                self.examples += places

    def _refill(self, spotted: Spotted, places: list[int]) -> list[Rule]:
        draft = self.draft
        if spotted.edit.action == "same artist":
            return [self._newcomer(at, draft.by_artists_of([at])) for at in places]
        if spotted.edit.action == "fault":
            if (subject := subject_in(spotted.tail, self.catalogue, draft.now)) and subject.tags:
                self.leanings.append(suiting(Vibe(avoid=dict.fromkeys(subject.tags, 1)), draft))
            return []
        filter = self._filling(spotted)
        here = draft.matching(filter)
        if not (filter and here) or (isinstance(filter, Is) and filter.field == "title"):
            return [Pin(position=draft.order.index(at) + 1, filter=filter) for at in places if filter]
        rules: list[Rule] = [self._newcomer(at, filter) for at in places]
        if isinstance(filter, Is) and filter.field == "artist":
            # The count lifts the default cap, which would push out another of theirs.
            rules.append(Quota(min=len({*places, *here}), filter=filter))
        return rules

    def _newcomer(self, place: int, filter: Filter) -> Pin:
        """A matching track that is here already must not just move over."""
        if not (others := self.draft.absent(filter, self.spec.rules)):
            raise Impossible("The library has no other such song that your rules allow.")
        return Pin(position=self.draft.order.index(place) + 1, filter=others)

    def _trade(self, spotted: Spotted) -> Iterator[Rule]:
        unwanted, *wanted = re.split(r"\s+(?:with|for|into|to)\s+", spotted.tail, maxsplit=1)
        kind = spotted.edit.places
        banned = (kind.subject if isinstance(kind, Kind) else self._subject(unwanted)).banned
        if not banned or not (places := self.draft.matching(banned)):
            raise Impossible(_NONE_SUCH)
        filter = self._filling(spotted._replace(tail=wanted[0] if wanted else ""))
        yield Only(filter=opposite(banned))
        if filter:
            yield Quota(min=len({*places, *self.draft.matching(filter)}), filter=filter)

    def _resize(self, spotted: Spotted) -> Iterator[Rule]:
        edit = spotted.edit
        if edit.action == "size" and edit.amount:
            yield quota(_with_unit(edit.amount))
        if edit.action != "grow":
            return
        amount = self._absolute(edit.amount or point(_A_STEP, "SHARE"))
        step = edit.sign * amount.figure
        total = step + (round(self.draft.seconds) if amount.kind == "TIME" else self.draft.size)
        if total <= 0:
            raise Impossible("That would leave nothing of the playlist.")
        if amount.kind == "TIME":
            # The usual slack could swallow a small step whole.
            slack = max(abs(step) / 2, _LEAST_SLACK)
            yield min(lasting(total), lasting(total, slack), key=lambda rule: rule.max or 0)
        else:
            yield quota(point(total, "COUNT"))
            self.draft.room = min(max(int(step), 0), limits.PLAYLIST_TRACKS)
        if filter := self._filling(spotted):
            places = self.draft.matching(filter)
            if amount.kind == "TIME":
                seconds = sum(self.draft.tracks[place].duration_ms or 0 for place in places) / 1000
                yield lasting(max(seconds + step, 0)).model_copy(update={"filter": filter})
            else:
                yield quota(point(max(len(places) + step, 0), "COUNT"), filter)

    def _absolute(self, amount: Amount) -> Amount:
        if amount.kind != "SHARE":
            return _with_unit(amount)
        if any(isinstance(r, Quota) and r.unit == "seconds" and not r.filter for r in self.spec.rules):
            return point(ceil(self.draft.seconds * amount.figure), "TIME")
        return point(ceil(self.draft.size * amount.figure), "COUNT")

    def more(self, filter: Filter, rules: Sequence[Rule], is_one_artist: bool = False) -> Quota:
        """A few more than now, as far as the library and the rules have room for them."""
        count, library = len(self.draft.matching(filter)), self.draft.library
        songs = len(np.unique(library.song[self.draft.allowed(filter, rules)]))
        wanted = min(count + self.a_few, self.draft.size, max(count + 1, songs))
        names = filter.values if isinstance(filter, Is) and filter.field == "artist" else ()
        for cap in (rule for rule in rules if isinstance(rule, Cap) and rule.per == "artist"):
            if (is_one_artist or names) and not set(names) & set(cap.exempt) and wanted > cap.max:
                way = f'To have more, add "max {wanted} per artist" to the change.'
                if count >= cap.max:
                    raise Impossible(f"The cap of {cap.max} per artist is already reached. {way}")
                self.notes.append(
                    f"The cap of {cap.max} per artist leaves room for {cap.max - count} more. {way}"
                )
                wanted = cap.max
        return Quota(min=wanted, filter=filter)

    def less(self, filter: Filter) -> Iterator[Rule]:
        if count := len(self.draft.matching(filter)):
            yield Quota(max=count // 2, filter=filter) if count > 1 else Only(filter=opposite(filter))

    def _filling(self, spotted: Spotted) -> Filter | None:
        if spotted.edit.wanted:
            return spotted.edit.wanted.subject.strictly
        return self._wanted(spotted.tail) if spotted.tail else None

    def _wanted(self, words: str) -> Filter | None:
        """The condition that new tracks must meet. A mood is none, but the choice leans towards it."""
        subject = self._subject(words)
        if subject.tags:
            self.leanings.append(suiting(Vibe(tags=dict.fromkeys(subject.tags, 1)), self.draft))
        return subject.strictly

    def _subject(self, words: str) -> Subject:
        if subject := subject_in(words, self.catalogue, self.draft.now):
            return subject
        raise Impossible(NOT_UNDERSTOOD)

    def _update(self, **fields: object) -> None:
        self.spec = self.spec.model_copy(update=fields)


def _with_unit(amount: Amount) -> Amount:
    if amount.kind != "TIME" and amount.figure % 1:
        raise Impossible(NOT_UNDERSTOOD)
    return amount.in_unit("COUNT") if amount.kind == "NUM" else amount
