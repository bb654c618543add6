"""Statements into the rules, vibe, arc and source of a Spec."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from itertools import pairwise

import numpy as np

from mixwright.music.columns import Mask
from mixwright.music.library import Library
from mixwright.request.grammar.amounts import Amount, point
from mixwright.request.grammar.subjects import (
    EVERYTHING,
    EXPLICIT,
    NAMED_FIELDS,
    PROPER_NAMES,
    Subject,
    all_of,
    any_of,
    listing,
    opposite,
)
from mixwright.request.grammar.wishes import Wish
from mixwright.request.meaning.guests import said_of_the_others, with_guests
from mixwright.request.meaning.ledger import SIZES
from mixwright.request.meaning.portions import SOURCES, filling
from mixwright.request.meaning.sizes import SONG_SECONDS, quota, seconds_of, total_of, wholes, with_others
from mixwright.request.meaning.statements import Statements
from mixwright.request.patterns import has
from mixwright.request.tokens import Item, merged, tokens_of
from mixwright.spec.filters import AllOf, AnyOf, Filter, Flag, Is, Not, Range, Top, When
from mixwright.spec.matching import match, settle
from mixwright.spec.model import Source
from mixwright.spec.rules import Cap, Only, Pin, Quota, Rule, Sorted

_SHARES = {"mostly": Amount(0.6, None, "SHARE"), "more": Amount(0.25, None, "SHARE")}
_ADDS_UP = frozenset(["then", "plus", "+", "and"])
_MOSTLY_UNKNOWN = 0.5
_VARIED = 2
"""Songs per artist, as in a playlist that says nothing of variety."""
_NEW = Flag(field="new")
_SOME = Amount(1, None, "COUNT")


class Builder:
    """`earlier_sizes` are those of a playlist that is being changed: no new amount is then the whole."""

    def __init__(
        self,
        words: str,
        statements: Statements,
        library: Library,
        now: datetime,
        earlier_sizes: Sequence[Amount] = (),
    ) -> None:
        self.words = words
        self.items, self._said = statements.kept, statements.items
        self.library = library
        self.now = now
        self.notes: list[str] = []
        self.impossible: list[Item] = []
        """Statements with a figure that no rule can have: "200% rock", "track 0"."""
        self.wishes: list[Wish] = [item.value for item in self.items if item.kind == "WISH"]
        self.sizes = self._sizes()
        is_open = bool(self.of_kind("OTHERS")) or any(wish.role == "rest" for wish in self.wishes)
        amounts = [*earlier_sizes, *(item.value for item in self.sizes)]
        self.wholes = wholes(self.wishes, amounts, is_open)
        self.has_size = bool(amounts or self.wholes or self.of_kind("VARIETY"))

    def rules(self) -> list[Rule]:
        rules = [
            rule.model_copy(update={"words": self.words[item.start : item.end]})
            for item in sorted(
                [*self.sizes, *(item for item in self.items if item.kind not in SIZES)],
                key=lambda item: item.start,
            )
            for rule in self._possible_rules_of(item)
        ]
        rules = self._with_plentiful_genres(_united(rules))
        rules += list(self._without_strangers(rules))
        strict = [item for item in self.of_kind("WISH") if has("ONLY|ONLYAFTER", [item])]
        insisted = [item.value.subject.strictly for item in strict]
        lenient = {self._text(item) for item in said_of_the_others(self.items, self._said)}
        rules = list(with_guests(rules, insisted, lenient, self._overlap))
        if self.of_kind("ALSOTEMPO"):
            rules = [_with_half_time(rule) for rule in rules]
        return list({rule.model_copy(update={"words": ""}): rule for rule in rules}.values())

    def source(self, rules: Sequence[Rule]) -> Source | None:
        roles = {wish.role for wish in self.wishes if _NEW in [leaf.filter for leaf in wish.subject.leaves()]}
        if any(Only(filter=_NEW) == rule.model_copy(update={"words": ""}) for rule in rules):
            return "discovery"
        is_partly_known = any(
            wish.subject.field == "new" and wish.role in ("mostly", "amount") for wish in self.wishes
        )
        if roles - {"ban", "less"} or is_partly_known:
            return "adjacent"
        return next((item.value for item in self.items if item.kind == "FROM"), None)

    def of_kind(self, kind: str) -> list[Item]:
        return [item for item in self.items if item.kind == kind]

    def _sizes(self) -> list[Item]:
        sizes = [item for item in self.items if item.kind in SIZES]
        times = [
            item
            for item in self.items
            if item.kind == "TIME" or (item.kind == "SHAPE" and item.value.seconds)
        ]
        links = [self.words[first.end : second.start].lower().split() for first, second in pairwise(times)]
        is_sequence = (
            bool(links)
            and all(
                _ADDS_UP & set(link) and not {"so", "but", "say"} & set(link) and len(link) < 6
                for link in links
            )
            and all(item.kind == "SHAPE" or item.value.is_point for item in times)
        )
        has_total = any(has("TOTAL", [item]) for item in times)
        if times and not has_total and (times[0].kind == "SHAPE" or is_sequence):
            total = sum(item.value.seconds if item.kind == "SHAPE" else item.value.figure for item in times)
            return [
                merged("TIME", Amount(total, total, "TIME"), times),
                *(item for item in sizes if item.kind != "TIME"),
            ]
        for kind in SIZES:
            exact = [item for item in sizes if item.kind == kind and item.value.is_point]
            for item in exact[:-1]:
                sizes.remove(item)
                if item.value.figure != exact[-1].value.figure:
                    self.notes.append(
                        f'Took "{self._text(exact[-1])}" as the size, not "{self._text(item)}".'
                    )
        return sizes

    def _text(self, item: Item) -> str:
        return self.words[item.start : item.end]

    def _possible_rules_of(self, item: Item) -> list[Rule]:
        try:
            return list(self._rules_of(item))
        except ValueError:
            self.impossible.append(item)
            return []

    def _rules_of(self, item: Item) -> Iterator[Rule]:
        if item.kind in SIZES:
            yield quota(item.value)
        elif item.kind == "LIMIT":
            yield item.value
        elif item.kind == "ORDER" and item.value.field:
            is_of_likes = any(
                isinstance(leaf.filter, Top | When) and leaf.filter.field == "added"
                for wish in self.wishes
                for leaf in wish.subject.leaves()
            )
            is_unsaid = (
                item.value.field == "year"
                and not item.value.is_named
                and not has("RELEASED|chronological|chronologically", [item])
            )
            order = item.value._replace(field="added") if is_of_likes and is_unsaid else item.value
            is_of_plays = any(getattr(wish.subject.filter, "field", "") == "plays" for wish in self.wishes)
            is_biggest = order.field == "popularity" and not order.is_named and has("biggest", [item])
            yield (order._replace(field="plays") if is_of_plays and is_biggest else order).rule
        elif item.kind == "SHAPE" and item.value.is_steady and self._knows_energy():
            yield Sorted(field="energy", descending=bool(item.value.start))
        elif item.kind == "OTHERS" and isinstance(item.value, Amount) and not self.sizes:
            yield with_others(self.wishes, item.value)
        elif item.kind == "VARIETY":
            yield Cap(per="album" if "album" in self._text(item).lower() else "artist", max=1)
            if not any(size.kind == "COUNT" for size in self.sizes):
                yield quota(item.value._replace(kind="COUNT"))
        elif item.kind == "WISH":
            self.notes += [leaf.note for leaf in item.value.subject.leaves() if leaf.note]
            yield from self._wished(item.value)

    def _wished(self, wish: Wish) -> Iterator[Rule]:
        subject = wish.subject
        if wish.role == "split" or wish.shares:
            shares = wish.shares or [1 / max(2, len(subject.members))] * len(subject.members)
            parts = zip(shares, subject.members, strict=False)
            yield from (quota(point(share, "SHARE"), part.strictly) for share, part in parts if part.strictly)
            yield from only(subject.strictly if subject.is_list else None)
        if wish.role == "amount":
            yield from self._counted(wish)
            yield from only(subject.strictly if wish.confines else None)
        elif wish.role == "ban":
            yield from _bans(subject, wish.sparing)
            if wish.sparing and wish.sparing.field == "title":
                yield from _included(Wish("include", wish.sparing))
        elif wish.role in ("pin", "not pin") and (filter := subject.strictly):
            yield from (Pin(position=at, filter=self._placed(wish, filter)) for at in wish.positions)
        elif wish.role == "include" or (wish.role == "mention" and subject.field == "title"):
            choice = self._choice_in(wish)
            yield from [quota(wish.amount or _SOME, choice)] if choice else _included(wish)
        elif wish.role in _SHARES and (
            filter := subject.strictly if wish.role == "mostly" else subject.loosely
        ):
            if subject.field == "title":
                yield from _included(wish)
            elif subject.field != "new" or filter == _NEW:
                yield quota(_SHARES[wish.role], filter)
        elif wish.role == "rest" and (filter := subject.strictly):
            wanted = [
                each.subject.strictly
                for each in self.wishes
                if each.role in ("amount", "pin", "whole", "every")
                or (each.role == "include" and each.subject.field in NAMED_FIELDS)
            ]
            yield from only(any_of([*wanted, filter]))
        elif wish.role in ("mention", "only", "every", "whole"):
            yield from self._confined(wish)

    def _choice_in(self, wish: Wish) -> Filter | None:
        """ "With Drake or Future" needs only one of them."""
        is_of_names = wish.role == "include" and wish.subject.field in PROPER_NAMES
        is_a_choice = is_of_names and has("or", [item for item in self.items if item.value is wish])
        return wish.subject.strictly if is_a_choice else None

    def _placed(self, pin: Wish, filter: Filter) -> Filter:
        """ "End with Purple Rain" means the song, if the album has one of that name and no "from" is said."""
        if pin.role == "not pin":
            return opposite(filter)
        names = tuple(pin.subject.names("album"))
        is_bare = names and not any(has("from|off|album", [item]) for item in self.items if item.value is pin)
        song = all_of([filter, Is(field="title", values=names)]) if is_bare else None
        return song if song and passing(only(song), self.library, self.now).any() else filter

    def _confined(self, wish: Wish) -> Iterator[Rule]:
        subject = wish.subject
        filter = subject.loosely if wish.role == "mention" else subject.strictly
        if filter and wish.role in ("whole", "every") and self._has_company(wish):
            yield Quota(unit="all", filter=filter)
            return
        yield from only(filter)
        is_album = subject.field == "album" and wish.role in ("whole", "every")
        is_ranking = any(leaf.field == "top" for leaf in subject.leaves())
        if (
            (filter or subject == EVERYTHING)
            and not self.has_size
            and (is_ranking or wish.role in ("every", "whole"))
        ):
            yield Quota(unit="all")
            # Otherwise another take of a song could stand in for the playlist's own.
            lists = [each.strictly for each in subject.members if each.field == "playlist"]
            if len(lists) == 1 < len(subject.members):
                yield Quota(unit="all", filter=lists[0])
        elif wish.role in ("whole", "every") and subject.field in (*SOURCES, "top") and self._means_all(wish):
            yield Quota(unit="all", filter=filter)
        if is_album and not self.of_kind("ORDER") and self._has_track_numbers() and not subject.is_list:
            yield Sorted(field="track_number")

    def _has_company(self, whole: Wish) -> bool:
        """ "All of Road Trip, ending with Hello" adds that song if the playlist lacks it."""
        if whole.link == "added" or self.of_kind("OTHERS"):
            return True
        songs = [
            song.strictly
            for wish in self.wishes
            if wish.role in ("pin", "include") and wish.subject.field == "title"
            for song in wish.subject.members
        ]
        is_a_list = whole.subject.field in ("playlist", "album")
        return is_a_list and not all(self._overlap(whole.subject.strictly, song) for song in songs)

    def _overlap(self, *filters: Filter | None) -> bool:
        return bool(passing(only(all_of(filters)), self.library, self.now).any())

    def _means_all(self, wish: Wish) -> bool:
        """Beside a size, "all my Drake" is every song of his, but "all of them by Drake" is not."""
        said = [item for item in self.items if item.value is wish]
        is_of_each = has("all_of_it|all_of_them|every_SONGS|every_single|every_one", said)
        # Every song of a list may be too many for a limit, but a plain size says how many are wanted.
        has_only_limits = all(size.value.is_open for size in self.sizes)
        if (has_only_limits and wish.subject.field in ("playlist", "top")) or has(
            "all NUM|TEEN|TENS|DIGIT", said
        ):
            return True
        return has("all_my|all_of_my|all_of_the|whole|entire|i_have|ive_got|NOTHINGMISSED", said) or (
            has("every|i|ive|WHOLE|WHOLEALBUM", said) and not is_of_each
        )

    def _knows_energy(self) -> bool:
        return not self.of_kind("ORDER") and bool(
            np.isnan(self.library.numbers["energy"]).mean() < _MOSTLY_UNKNOWN
        )

    def _has_track_numbers(self) -> bool:
        if np.isnan(self.library.numbers["track_number"]).all():
            self.notes.append("The library has no track numbers, so the album is not in its own order.")
            return False
        return True

    def _counted(self, wish: Wish) -> Iterator[Rule]:
        assert wish.amount
        top = wish.subject.filter
        if wish.each and isinstance(top, Top) and top.per == "artist" and wish.amount.kind == "COUNT":
            each = max(1, int(wish.amount.figure))
            yield from (Only(filter=top), Cap(max=each))
            yield from [] if self.sizes else [quota(point(each * top.n, "COUNT"))]
            return
        group = next((group for group in self.wholes if any(each is wish for each in group)), [])
        is_part = not group or len(group) > 1 or wish.each
        if is_part:
            for subject in wish.subject.members if wish.each else [wish.subject]:
                amount = wish.amount
                if amount.high == 0:
                    yield from _bans(subject)
                elif filter := subject.strictly:
                    yield from (
                        only(filter)
                        if (amount.kind == "SHARE" and amount.low == 1) or self._fills_the_time(amount)
                        else [quota(amount, filter)]
                    )
        if group and group[0] is wish:
            yield quota(_added_up([total_of(each) for each in group]))
            if not is_part:
                yield from only(wish.subject.loosely)
            elif wish.amount.kind == "TIME" or wish.each:
                yield from only(any_of(each.subject.strictly for each in group))

    def _fills_the_time(self, amount: Amount) -> bool:
        return amount.kind == "TIME" and amount.is_point and any(size.value == amount for size in self.sizes)

    def _with_plentiful_genres(self, rules: list[Rule]) -> list[Rule]:
        """ "20 jazz songs" are all tagged jazz where the library has plenty, and sound like it otherwise."""
        if any(wish.role in ("include", "pin") or wish.link == "added" for wish in self.wishes):
            return rules
        for wish in (group[0] for group in self.wholes if len(group) == 1 and not group[0].is_closed):
            if (filter := wish.subject.strictly) and filter != wish.subject.loosely:
                item = next(item for item in self.items if item.value is wish)
                extra = [rule.model_copy(update={"words": self._text(item)}) for rule in only(filter)]
                if self._varied_songs([*rules, *extra]) * SONG_SECONDS >= seconds_of(total_of(wish)):
                    rules = [*rules, *extra]
        return rules

    def _without_strangers(self, rules: list[Rule]) -> Iterator[Rule]:
        """In "half Drake, half Future", a song by both or an odd count would leave room for a stranger."""
        has_shares = any(wish.amount and wish.amount.kind == "SHARE" for wish in self.wishes)
        is_rounded = has_shares and not any(size.kind == "COUNT" for size in self.sizes)
        halves = sum(token.text == "half" for token in tokens_of(self._said))
        for parts in filling(rules, is_a_partition=halves == 2 or has("the_other|other_half", self._said)):
            matches = np.sum([passing(only(part), self.library, self.now) for part in parts], axis=0)
            if is_rounded or matches.max(initial=0) > 1:
                yield from only(any_of(parts))

    def _varied_songs(self, rules: list[Rule]) -> int:
        leads = self.library.artists.first[passing(rules, self.library, self.now)]
        return int(np.unique_counts(leads).counts.clip(max=_VARIED).sum())


def passing(rules: Sequence[Rule], library: Library, now: datetime) -> Mask:
    """The tracks that every Only rule lets in."""
    onlys = [rule for rule in rules if isinstance(rule, Only)]
    basis = settle(onlys, library, now)
    masks = (match(rule.filter, library, basis).yes for rule in onlys)
    return np.asarray(np.all([np.ones(len(library), bool), *masks], axis=0))


def _added_up(amounts: list[Amount]) -> Amount:
    if len(amounts) == 1:
        return amounts[0]
    return Amount(
        sum(each.low or 0 for each in amounts), sum(each.high or 0 for each in amounts), amounts[0].kind
    )


def only(filter: Filter | None) -> list[Rule]:
    parts = filter.filters if isinstance(filter, AllOf) else [filter] if filter else []
    return [Only(filter=part) for part in parts]


def _bans(subject: Subject, sparing: Subject | None = None) -> list[Rule]:
    banned, spared = subject.banned, sparing and sparing.strictly
    if banned and spared:
        return [Only(filter=Not(filter=AllOf(filters=(banned, opposite(spared)))))]
    parts = banned.filters if isinstance(banned, AnyOf) else [banned] if banned else []
    return [Only(filter=opposite(part)) for part in parts]


def _included(wish: Wish) -> Iterator[Rule]:
    """ "With X" requires X. A property, as in "with no swearing, under 4 minutes", holds for every track."""
    hard = [part for part in wish.subject.parts if part.strictly]
    members = hard[0].members if len(hard) == 1 and not wish.subject.is_list else wish.subject.members
    if len(members) > 1 and {member.field for member in members} in ({"added"}, {"tempo"}, {"length"}):
        members = (listing(*members),)
    for member in members:
        filter = member.strictly if member.field != "genre" or wish.role == "include" else None
        if (
            not filter
            or filter == _NEW
            or (member.tag and member.field not in ("genre", "category", "version"))
        ):
            continue
        if member.field == "top" and not wish.amount:
            yield Quota(unit="all", filter=filter)
            continue
        is_kind = member.field in (*NAMED_FIELDS, "year", "version") or filter == EXPLICIT
        yield from [quota(wish.amount or _SOME, filter)] if is_kind or wish.amount else only(filter)


def _united(rules: list[Rule]) -> list[Rule]:
    """ "Drake ... and Future too" names one set of artists."""
    united: list[Rule] = []
    places: dict[str, int] = {}
    for rule in rules:
        field = _choice_field(rule)
        earlier = united[places[field]] if field in places else None
        if isinstance(rule, Only) and isinstance(earlier, Only) and earlier.words != rule.words:
            united[places[field]] = earlier.model_copy(
                update={"filter": any_of([earlier.filter, rule.filter])}
            )
            continue
        if field:
            places[field] = len(united)
        united.append(rule)
    return united


def _choice_field(rule: Rule) -> str:
    filter = rule.filter if isinstance(rule, Only) else None
    if isinstance(filter, Is) and filter.field in ("artist", "album", "playlist", "genre"):
        return filter.field
    return ""


def _with_half_time(rule: Rule) -> Rule:
    if not (isinstance(rule, Only) and isinstance(tempo := rule.filter, Range) and tempo.field == "tempo"):
        return rule
    ranges = (
        Range(field="tempo", min=tempo.min and tempo.min * by, max=tempo.max and tempo.max * by)
        for by in (1, 0.5, 2)
    )
    return rule.model_copy(update={"filter": any_of(ranges)})
