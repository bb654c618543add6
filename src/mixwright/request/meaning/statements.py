"""The statements of a request, after its second thoughts and its references have been applied."""

from mixwright.request.grammar.wishes import Wish
from mixwright.request.meaning.context import in_context
from mixwright.request.meaning.corrections import corrects, lift, redate, restates, with_markers_first
from mixwright.request.meaning.figures import with_sizes
from mixwright.request.meaning.ledger import SIZES, Ledger, size_in, topic
from mixwright.request.meaning.references import REFERENCES, bounds_the_time, rejects
from mixwright.request.meaning.story import drop_background, drop_contradicted, told
from mixwright.request.meaning.tidying import tidy
from mixwright.request.patterns import ends
from mixwright.request.tokens import Item

_STATEMENTS = (*SIZES, "WISH", "LIMIT", "ORDER", "SHAPE", "FROM", "NAME", "ALSOTEMPO", "OTHERS", "VARIETY")
_FIGURES = (
    "SHARE",
    "TIMES",
    "BPM",
    "PLAYS",
    "SKIPS",
    "POSITION",
    "CLOCK",
    "DOUBT",
    "RATIO",
    "VAGUE",
    "ABSENT",
    "DECADE",
)
_NEXT_TO = 4
"""In characters: a figure so close before a second thought is what it takes back."""


def _as_a_wish(item: Item) -> Item:
    if item.kind == "SUBJECT":
        return item._replace(kind="WISH", value=Wish("mention", item.value))
    return item._replace(kind="WISH") if item.kind == "REWORKED" else item


class Statements(Ledger):
    def __init__(self, items: list[Item]) -> None:
        super().__init__()
        self.lifted: list[Wish] = []
        """Things said to be fine, which lift an earlier ban."""
        self.retracted: list[str] = []
        self._correctable: list[int] = []
        """Where the statements start that were made before the latest second thought."""
        self._doomed: Item | None = None
        self._after_then = {
            items[at + 1].start
            for at in range(len(items))
            if ends("then SUBJECT|WISH END|then|and", items, at)
        }
        self.items = items
        self.story = told(items)
        self.year_in_passing = next((item.value for item in items if item.kind == "PASTYEAR"), None)
        for item in with_sizes(with_markers_first(items), self.story):
            self._read(_as_a_wish(item))
        self.drop(self._doomed)
        self._start_afresh(items)
        self.background = list(drop_background(self, self.story, items))
        drop_contradicted(self, items, self.story)
        tidy(self, items)

    def _read(self, item: Item) -> None:
        if item.kind == "REJECTED" and rejects(self, item):
            return
        if item.kind in ("SECONDTHOUGHT", "RETRACTION", "REJECTED"):
            self._correctable = [each.start for each in self.kept]
            self.stray = [each for each in self.stray if item.start - each.end > _NEXT_TO]
            if item.kind == "RETRACTION":
                self._retract(item.value)
        elif item.kind in REFERENCES:
            self.stray += [] if REFERENCES[item.kind](self, item) else [item]
        elif item.kind == "DATE":
            redate(self, item, self._correctable)
        elif item.kind in _FIGURES:
            self.stray.append(item)
        elif item.kind in (*_STATEMENTS, "NUM", "FIGURE", "OUTOF"):
            if restates(self, item) or corrects(self, item, self._correctable):
                self._doomed = None
            else:
                self._add(item)

    def _add(self, item: Item) -> None:
        if item.kind in ("FIGURE", "OUTOF"):
            item = item._replace(kind="COUNT", value=item.value._replace(kind="COUNT"))
        if item.kind == "WISH":
            item = item._replace(value=in_context(item, self, item.start in self._after_then))
            if item.value.role == "allow":
                self.lifted.append(item.value)
                lift(self, item.value)
        if item.kind == "NUM":
            is_pronoun = [token.text for token in item.tokens()] == ["one"]
            self.stray += [] if is_pronoun or bounds_the_time(self, item) else [item]
        elif item.kind == "COUNT" and item.value.figure % 1:
            self.stray.append(item)
        else:
            self.kept.append(item)

    def _start_afresh(self, items: list[Item]) -> None:
        """ "My 75 oldest likes, no, forget that, 75 from 2021": a new size takes back the whole request."""
        for marker in (item for item in items if item.kind == "RETRACTION" and not item.value):
            earlier = [item for item in self.kept if item.end <= marker.start]
            is_ranked = any(topic(item) == "top" for item in earlier)
            if is_ranked and any(size_in(item) for item in self.kept if item.start >= marker.end):
                self.drop(*earlier)

    def _retract(self, name: str) -> None:
        self.retracted.append(name)
        earlier = [item for item in self.kept if not name or topic(item).startswith(name)]
        self.drop(self._doomed)
        self._doomed = earlier[-1] if earlier else None
        if name:
            self.drop(self._doomed)
