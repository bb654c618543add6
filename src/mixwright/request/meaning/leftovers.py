"""The words that no row claimed. Nothing is dropped silently: each is filler, a soft word or unread."""

from collections.abc import Sequence

from mixwright.record.run import Unread
from mixwright.request import reasons
from mixwright.request.meaning.doubts import Spot, among, is_content
from mixwright.request.meaning.language import is_foreign
from mixwright.request.meaning.ledger import SIZES
from mixwright.request.meaning.references import REFERENCES
from mixwright.request.meaning.signals import topics
from mixwright.request.meaning.statements import Statements
from mixwright.request.meaning.story import clauses
from mixwright.request.patterns import ends, has
from mixwright.request.tokens import WORD, Item
from mixwright.request.words import is_common


class Leftovers:
    def __init__(self, words: str, items: list[Item], statements: Statements) -> None:
        self.unread: list[Unread] = []
        self.notes: list[str] = []
        self.is_only_wary = True
        """No doubt is firm: the unread words may only have changed a rule that was read."""
        self.understood: list[list[Item]] = []
        """The clauses that hold nothing unread."""
        self._words, self._stop = words, items[-1]
        kept = statements.kept
        wishes = [item for item in kept if item.kind == "WISH"]
        self._topics = topics(kept)
        self._stray = {item.start for item in statements.stray}
        insisted = [
            each.strictly
            for item in wishes
            if item.value.role in ("only", "amount")
            for each in (item.value.subject, *item.value.subject.members, *item.value.subject.leaves())
        ]
        self._mentions = {
            (item.start, item.end)
            for item in wishes
            if item.value.role == "mention" and item.value.subject.strictly not in insisted
        }
        self._is_all_soft = not any(item.kind != "WISH" or item.value.subject.strictly for item in kept)
        self._is_wordy = sum(item.kind == "SUBJECT" or is_content(item) for item in items) > 1
        self._names = {name for item in wishes for name in item.value.subject.names("artist")}
        self._has_size = bool(statements.of_kind(*SIZES)) or any(item.value.amount for item in wishes)
        self._has_album = any(item.kind in ("LIMIT", "VARIETY") for item in kept) or any(
            part.kind == "SUBJECT" and part.value.field == "album" for item in items for part in item.walk()
        )
        self._story = statements.story
        self._standing = {item.start for item in kept}
        for clause in clauses(items):
            is_glossed = bool(ends("GLOSS", items, items.index(clause[-1]) + 1))
            self._read(clause, is_glossed)
        for item in statements.background:
            self._note_as_background([item])
        if is_foreign(items):
            self.is_only_wary = False
            self.unread = [Unread(words=words, reason=reasons.FOREIGN)]

    def _read(self, clause: list[Item], is_glossed: bool) -> None:
        """It `is_glossed` if what follows says what it meant: "his early stuff only, so pre-1990"."""
        is_story = (clause[0].start, clause[0].end) in self._story
        spots = [Spot(clause, at, self._stop) for at in range(len(clause))]
        doubts = [(spot, reason) for spot in spots if (reason := self._doubt(spot))]
        doubts = [(spot, reason) for spot, reason in doubts if not (is_glossed and spot.item.kind == WORD)]
        standing = [(spot, reason) for spot, reason in doubts if not is_story or self._outlasts_a_story(spot)]
        for spot, reason in standing[:1]:
            is_name = spot.item.kind == "DOUBT"
            words = self._text([spot.item] if is_name else spot.run)
            self.unread.append(Unread(words=words, reason=reason, options=spot.item.value if is_name else ()))
        if standing:
            self.is_only_wary &= not any(self._is_firm(spot) for spot, _ in standing)
            return
        if doubts:
            self._note_as_background(clause)
        if has("MEMORY", clause):
            self.is_only_wary = False
            self.unread.append(Unread(words=self._text(clause), reason=reasons.UNCHECKABLE))
        self.understood.append(clause)

    def _is_firm(self, spot: Spot) -> bool:
        """The words left over hold a figure, a name, strict wording or the sign of a lost rule."""
        item = spot.item
        if item.start in self._stray or item.kind not in (WORD, "SUBJECT", "WISH", *SIZES):
            return True
        others = (*spot.before, *spot.after)
        has_a_figure = any(each.kind not in (WORD, "SUBJECT") for each in others)
        return has_a_figure or among("strict", spot.run) or bool(spot.lost_rule(self._topics))

    def _outlasts_a_story(self, spot: Spot) -> bool:
        """A story is full of figures and strict words. What it says of songs, or of a name, still counts."""
        item = spot.item
        if item.start in self._stray:
            return item.kind in REFERENCES or (item.kind != "DOUBT" and spot.may_be_the_size(self._has_size))
        return (
            (item.kind in ("WISH", "SUBJECT") and item.start in self._standing)
            or has("SONGS|nothing_my|nothing_that|any_that", spot.run)
            or spot.asks_a_fact()
        )

    def _note_as_background(self, span: Sequence[Item]) -> None:
        self.notes.append(f'Took "{self._text(span)}" as background, not as a rule.')

    def _doubt(self, spot: Spot) -> str | None:
        item = spot.item
        if item.kind == "DOUBT":
            reason = reasons.RIVALS if len(item.value) > 1 else reasons.NEAR.format(*item.value)
            is_everyday = self._is_wordy or all(is_common(token.text) for token in item.tokens())
            is_scenery = self._is_all_soft and is_everyday and len(item.value) == 1
            return reason if self._names.isdisjoint(item.value) and not is_scenery else None
        if item.start in self._stray and not (self._has_size and spot.counts_something_else()):
            return reasons.NO_ALBUM if item.kind == "INFULL" else reasons.FIGURE
        if item.kind == "SUBJECT" and (item.start, item.end) in self._mentions and spot.is_adrift():
            return reasons.ADRIFT.format(self._text([item]))
        if item.typed in ("album", "albums") and not self._has_album and not spot.is_personal():
            return reasons.NO_ALBUM
        if spot.misses_its_object():
            return reasons.NO_NAME
        if spot.is_uncheckable() or spot.asks_a_fact() or spot.insists_on_a_fact():
            return reasons.UNCHECKABLE
        if signal := spot.lost_rule(self._topics):
            return f'{reasons.A_RULE} Wordings that work: "{signal.example}".'
        # With no rule at all, "no drama" is a mood.
        is_mood = (
            self._is_all_soft and item.text == "no" and len(spot.after) == 1 and is_common(spot.after[0].text)
        )
        return reasons.STRICT if spot.is_half_read() or (spot.is_strict() and not is_mood) else None

    def _text(self, span: Sequence[Item]) -> str:
        return self._words[min(item.start for item in span) : max(item.end for item in span)]
