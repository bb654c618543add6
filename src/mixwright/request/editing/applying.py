"""Carrying out the edits, and "more" and "less", which are measured against what the playlist has now."""

import re
from collections.abc import Iterator, Sequence

from mixwright.music.columns import Floats
from mixwright.request.catalogue import Catalogue
from mixwright.request.editing.arranging import ONE_PLACE, move, rearranged
from mixwright.request.editing.axes import Aim, aims_in
from mixwright.request.editing.draft import Draft, Impossible
from mixwright.request.editing.mentions import subject_in
from mixwright.request.editing.places import NONE_SUCH, SEVERAL, Kind
from mixwright.request.editing.remainder import NOT_UNDERSTOOD
from mixwright.request.editing.sizing import resized
from mixwright.request.editing.spotting import Spotted
from mixwright.request.editing.steering import resembling, suiting
from mixwright.request.editing.turning import Complaint
from mixwright.request.grammar.amounts import point
from mixwright.request.grammar.subjects import Subject, opposite
from mixwright.request.meaning.sizes import quota
from mixwright.spec.filters import Filter, Is, Not
from mixwright.spec.model import Spec, Vibe
from mixwright.spec.rules import Cap, Only, Pin, Quota, Rule, Sorted
from mixwright.spec.wording import counted

_LONGEST_NAME = 100
_PLACING = ("move", "before", "after")
_NO_MORE = "The playlist already has {}, and the library has no more that your rules allow."
_RENEWED = 'Said alone, "keep" replaces the rest. To hold tracks and no more, undo this and say "lock".'


class Editor:
    """`spec` is the earlier one, less whatever the edits so far have overruled."""

    def __init__(
        self, draft: Draft, spec: Spec, catalogue: Catalogue, seed: int, unstated: Sequence[Rule]
    ) -> None:
        self.draft, self.spec, self.catalogue, self.seed = draft, spec, catalogue, seed
        self.unstated = unstated
        self.notes: list[str] = []
        self.leanings: list[Floats] = []
        """What new tracks should be like, for each row of the library."""
        self.examples: list[int] = []
        self.complaints: dict[tuple[int, ...], Complaint] = {}
        self.adding: set[str] = set()
        """The words of the edits that ask for tracks besides those that are here."""

    def apply(self, spotted: Spotted, is_alone: bool) -> Iterator[Rule]:
        draft, edit = self.draft, spotted.edit
        places, to = list(edit.places(draft)), list(edit.to(draft))
        is_general = edit.action in ("name", "size", "lift")
        if not (draft.size or is_general) or not all(1 <= place <= draft.size for place in places + to):
            raise Impossible(f"The playlist has {counted(draft.size, 'track')}.")
        draft.spared.update(to if edit.action == "drop" else [])
        if edit.aims and (places or edit.action == "lean"):
            self.complain(edit.aims, places, spotted.words)
            yield from [draft.drop(places)] if edit.action == "drop" else []
            return
        if isinstance(edit.places, Kind):
            self.notes += [leaf.note for leaf in edit.places.subject.leaves() if leaf.note]
            if rules := self._of_a_kind(spotted, edit.places.subject, places, to):
                yield from rules
                return
        elif edit.action in ("hold", "keep", "spare"):
            draft.spared.update(places)
        if edit.action in ("drop", "cut"):
            places = [place for place in places if place not in draft.spared]
        elif edit.action == "keep":
            edit = edit._replace(action="renew" if is_alone else "hold")
            self.notes += [_RENEWED] if is_alone else []
        elif edit.action == "swap" and len(places) != 2:
            edit = edit._replace(action="drop")
        if edit.action in (*_PLACING, "swap", "nudge", "hold", "spare", "renew"):
            draft.pinned |= dict.fromkeys(places, spotted.words)
        yield from self._take_out(spotted._replace(edit=edit), places)
        yield from self._others(spotted._replace(edit=edit), places, to)

    def complain(self, aims: tuple[Aim, ...], places: list[int], words: str) -> None:
        """Complaints about the same tracks are answered together, so that room is made only once."""
        earlier = self.complaints.get(tuple(places), Complaint((), places, words))
        self.complaints[tuple(places)] = earlier._replace(aims=earlier.aims + aims)

    def _of_a_kind(self, spotted: Spotted, kind: Subject, places: list[int], to: list[int]) -> list[Rule]:
        """The lasting rules that an edit of "the rap" gives, or none if it is only about the tracks here."""
        draft, action = self.draft, spotted.edit.action
        if not (kind.banned and kind.strictly):
            raise Impossible(NOT_UNDERSTOOD)
        match action:
            case "drop" | "fill" if getattr(spotted.edit.places, "is_one", False) and not kind.is_list:
                if len(places) != 1:
                    raise Impossible(SEVERAL if places else NONE_SUCH)
                return []
            case "drop":
                return [Only(filter=opposite(kind.banned))]
            case "more" | "more like":
                return [self.more(kind.strictly, self.spec.rules)]
            case "less" if places:
                return list(self.less(kind.banned))
            case "no more":
                return [Quota(max=len(places), filter=kind.banned)]
            case "fill" if places:
                wanted = self._filling(spotted)
                counts = [Quota(min=len({*places, *draft.matching(wanted)}), filter=wanted)] if wanted else []
                return [Only(filter=opposite(kind.banned)), *counts]
            case "add":
                self.adding.add(spotted.words)
                return self.one_more_of_each(kind)
            case _ if places or action == "hold":
                return []
        if action not in _PLACING or len(to) != 1:
            raise Impossible(ONE_PLACE if action in _PLACING else NONE_SUCH)
        self.adding.add(spotted.words)
        at = to[0] if action == "move" else draft.order.index(to[0]) + 1 + (action == "after")
        return [Pin(position=-1 if action == "move" and at == draft.size else at, filter=kind.strictly)]

    def _take_out(self, spotted: Spotted, places: list[int]) -> Iterator[Rule]:
        draft = self.draft
        match spotted.edit.action:
            case "drop" if places:
                yield draft.drop(places)
            case "cut" if places:
                if len({*draft.gone, *places}) == draft.size:
                    raise Impossible("That would leave nothing of the playlist.")
                yield draft.drop(places)
                yield quota(point(draft.size - len(draft.gone), "COUNT"))
            case "fill" | "fault" | "same artist" if places:
                yield from self._refill(spotted, places)
                yield draft.drop(places)
            case "renew" if rest := draft.free:
                yield draft.drop(rest)
            case "again":
                draft.gone.update(draft.free)
            case "drop artist":
                theirs = draft.by_artists_of(places)
                draft.drop(draft.matching(theirs))
                yield Only(filter=Not(filter=theirs))

    def _others(self, spotted: Spotted, places: list[int], to: list[int]) -> Iterator[Rule]:
        draft, edit = self.draft, spotted.edit
        match edit.action:
            case "add" | "less":
                raise Impossible(NOT_UNDERSTOOD)
            case "move" | "before" | "after" | "swap" | "nudge" | "gather":
                move(draft, edit, places, to)
                # Tracks by one artist that were put side by side would else be parted again.
                named = {*places, *(to if edit.action in ("before", "after") else [])}
                pairs = (pair for pair in draft.new_neighbours_by_one_artist() if named.issuperset(pair))
                draft.pinned |= {place: spotted.words for pair in pairs for place in pair}
            case "shuffle" | "reverse" | "group":
                self.spec = rearranged(draft, edit, places, self.spec, self.seed)
                if len(draft.free) + len(draft.gone) < draft.size:
                    self.notes.append("The tracks that you kept or placed stay where they are.")
            case "sort":
                yield Sorted(field=edit.topic)
            case "cap" if edit.amount:
                yield Cap(per="artist", max=int(edit.amount.figure))
            case "grow" | "size":
                yield from resized(draft, edit, self.spec.rules, self._filling(spotted))
            case "name":
                name = spotted.tail.strip("\"“”„«»「」'‘’ ")[:_LONGEST_NAME]
                self.spec = self.spec.model_copy(update={"name": name or None})
            case "more artist" if edit.amount:
                theirs = draft.by_artists_of(places)
                self.adding.add(spotted.words)
                yield Quota(min=len(draft.matching(theirs)) + edit.amount.figure, filter=theirs)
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
        if not filter and (aims := aims_in(f"more {re.sub('^(something|an?) ', '', spotted.tail)}")):
            self.complain(aims, places, spotted.words)
        here = draft.matching(filter)
        if not (filter and here) or (isinstance(filter, Is) and filter.field == "title"):
            return [Pin(position=draft.order.index(at) + 1, filter=filter) for at in places if filter]
        rules: list[Rule] = [self._newcomer(at, filter) for at in places]
        if isinstance(filter, Is) and filter.field == "artist":
            # The count lifts the default cap, which would push out another of theirs.
            rules.append(Quota(min=len({*places, *here}), filter=filter))
        return rules

    def _newcomer(self, place: int, filter: Filter) -> Pin:
        if not self.draft.allowed(new := self.draft.newcomer(filter), self.spec.rules).any():
            raise Impossible("The library has no other such song that your rules allow.")
        return Pin(position=self.draft.order.index(place) + 1, filter=new)

    def one_more_of_each(self, kinds: Subject) -> list[Rule]:
        """Of a title, one is enough."""
        wishes = {each.strictly: each.field != "title" for each in kinds.members if each.strictly}
        return [
            Quota(min=1 + more * len(self.draft.matching(each)), filter=each) for each, more in wishes.items()
        ]

    def more(self, filter: Filter, rules: Sequence[Rule], is_one_artist: bool = False) -> Quota:
        """A few more than now, as far as the library and the rules have room for them."""
        count = len(self.draft.matching(filter))
        firm = [rule for rule in self.unstated if rule.origin != "default"]
        spare = self.draft.songs(self.draft.allowed(self.draft.newcomer(filter), [*rules, *firm]))
        # With none at all, asking for one shows which rule is in the way.
        wanted = min(count + min(self.draft.a_few, spare), self.draft.size) or 1
        if count and not spare:
            self.notes.append(_NO_MORE.format(counted(count, "such track")))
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
        """The condition that new tracks must meet. A mood is none, but the choice leans towards it."""
        if spotted.edit.wanted or not spotted.tail:
            return spotted.edit.wanted.subject.strictly if spotted.edit.wanted else None
        if not (subject := subject_in(spotted.tail, self.catalogue, self.draft.now)):
            raise Impossible(NOT_UNDERSTOOD)
        if subject.tags:
            self.leanings.append(suiting(Vibe(tags=dict.fromkeys(subject.tags, 1)), self.draft))
        return subject.strictly
