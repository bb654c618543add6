"""The words of a change, sorted into edits, wishes, background and what is not understood."""

from mixwright.record.run import Unread
from mixwright.request.catalogue import Catalogue
from mixwright.request.editing.classes import blanked
from mixwright.request.editing.draft import Draft
from mixwright.request.editing.remainder import TRY, doubts, statements_in, stories
from mixwright.request.editing.remarks import as_complaints
from mixwright.request.editing.spotting import spot
from mixwright.request.grammar.amounts import point
from mixwright.request.meaning.statements import Statements
from mixwright.request.patterns import has
from mixwright.request.reader import Reading, interpret
from mixwright.request.tokens import WORD, Item
from mixwright.spec.model import Spec

_MAKES_ADVICE = "Wordings that work"
_SECOND_THOUGHT = "It is not clear which part this takes back. Say only the change that you want."


class Parts:
    """`rest` is what no edit has taken. Each word of it stands where it was typed."""

    def __init__(self, words: str, spec: Spec, draft: Draft, catalogue: Catalogue) -> None:
        self.words, self.draft, self.catalogue = words, draft, catalogue
        self.unread: list[Unread] = []
        self.sizes = [point(draft.size, "COUNT"), point(draft.seconds, "TIME")] if draft.tracks else []
        edits, self.rest = spot(words, draft, catalogue)
        if (reworded := as_complaints(self.rest, spec, catalogue, draft.now)) != self.rest:
            complaints, self.rest = spot(reworded, draft, catalogue)
            edits += [each._replace(words=words[each.start :][: len(each.words)]) for each in complaints]
        self.edits = [each for each in edits if each.edit.action != "reason"]
        self.background = [each.words for each in edits if each.edit.action == "reason"]

    def read_rest(self) -> tuple[Statements, Reading]:
        """A clause that is not understood is read again without, so that no part of it takes effect."""
        items, statements, reading = self._read()
        if told := stories(items, beside_edits=bool(self.edits)):
            for start, end in told:
                self.background.append(self.words[start:end])
                self.rest = blanked(self.rest, start, end)
            items, statements, reading = self._read()
        self.unread += [
            each.model_copy(update={"words": self.typed(each.words)})
            for each in reading.unread
            if _MAKES_ADVICE not in each.reason
        ]
        for start, doubt in list(doubts(self.rest, items, self.sizes)):
            typed = self.words[start : start + len(doubt.words)]
            if not any(each.words in typed or typed in each.words for each in self.unread):
                self.unread.append(doubt.model_copy(update={"words": typed}))
            self.rest = blanked(self.rest, start, start + len(doubt.words))
        # A word that was passed over is no mood.
        passed = [item for item in items if item.kind == WORD and item.typed in reading.spec.vibe.tags]
        for item in passed:
            self.rest = blanked(self.rest, item.start, item.end, mark=" ")
        if self.unread or passed:
            items, statements, reading = self._read()
        for each in (each for each in reading.unread if _MAKES_ADVICE in each.reason):
            reason = each.reason.partition(_MAKES_ADVICE)[0] + TRY
            self.unread.append(Unread(words=self.typed(each.words), reason=reason))
        self.unread += [
            Unread(words=self.text(item), reason=_SECOND_THOUGHT) for item in items if self._takes_back(item)
        ]
        return statements, reading

    def _read(self) -> tuple[list[Item], Statements, Reading]:
        draft = self.draft
        items = statements_in(self.rest, self.catalogue, draft.now)
        statements = Statements(items)
        return (
            items,
            statements,
            interpret(self.rest, items, statements, draft.library, draft.now, self.sizes),
        )

    def _takes_back(self, item: Item) -> bool:
        is_retraction = item.kind == "RETRACTION" and not item.value
        is_regret = item.kind == "SECONDTHOUGHT" and has("actually|wait|mean|meant|no|oops|rather", [item])
        # "No wait, keep that" says for itself what it takes back.
        following = next((each.edit.action for each in self.edits if each.start > item.start), "")
        is_open = following not in ("hold", "keep") and any(each.start < item.start for each in self.edits)
        return (is_retraction or is_regret) and is_open

    def text(self, item: Item) -> str:
        return self.words[item.start : item.end]

    def typed(self, blanked_words: str) -> str:
        start = self.rest.find(blanked_words)
        return self.words[start : start + len(blanked_words)]
