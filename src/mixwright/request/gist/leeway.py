"""How far the network may move a reading."""

from bisect import bisect
from collections.abc import Iterator, Sequence
from itertools import pairwise

from mixwright.request.gist import recasting
from mixwright.request.gist.outline import MAYBE_A_PLAYLIST, Word
from mixwright.request.gist.recasting import Reading
from mixwright.request.grammar.subjects import EVERYTHING, NAMED_FIELDS
from mixwright.request.grammar.wishes import Wish
from mixwright.request.meaning.ledger import SIZES, WANTED
from mixwright.request.meaning.statements import Statements
from mixwright.request.tokens import Item
from mixwright.request.vocabulary import listed

_SOURCES = (*NAMED_FIELDS, "top")
_ASKING = frozenset(("give", "me", "play", "want", "need", "some"))
_LINKS = frozenset(("and", "or", "but", "so", "with", "then"))


class Leeway:
    """In a clause with no word left over, no operator changes and nothing is dropped or banned."""

    def __init__(self, items: Sequence[Item], read: Statements, outlined: Sequence[Word]) -> None:
        self._outlined = outlined
        taken = recasting.taken_by(read.kept)
        self._breaks = [item.start for item in items if item.text in (".", ",")]
        loose = (word for word in outlined if word.start not in taken and _is_of_substance(word))
        self._open_clauses = {bisect(self._breaks, word.start) for word in loose}
        self.has_loose_words = bool(self._open_clauses)
        self._settled = {
            item.start for item in read.kept if _has_an_operator(item) and not self.is_open(item)
        }
        # With nothing to do to a playlist, "the walk into work" is only an occasion.
        has_a_task = not all(map(recasting.is_a_mood, read.kept))
        maybe = [word for word in outlined if word.text == MAYBE_A_PLAYLIST]
        self._playlists = maybe if has_a_task or len(maybe) > 1 else []
        self._asked_for = {item.start for before, item in pairwise(items) if before.text in _ASKING}
        self._told = [
            item for item in items if (item.start, item.end) in read.story and item.start not in taken
        ]

    def recastings(self, kept: Reading) -> Iterator[Reading]:
        settled = [item for item in kept if item.start in self._settled]
        others = [item for item in kept if item.start not in self._settled]
        yield from ([*settled, *each] for each in self._changed(others))
        yield from ([*kept, *added] for added in self._additions(kept))

    def is_plain(self, item: Item) -> bool:
        """Its clause was read in full, and it is more than a bare name, whose part is a guess."""
        is_a_name = item.kind == "WISH" and not item.value.amount and item.value.subject.field in _SOURCES
        return not self.is_open(item) and (_has_an_operator(item) or not is_a_name)

    def is_open(self, item: Item) -> bool:
        """Its clause has a word left over."""
        return bisect(self._breaks, item.start) in self._open_clauses

    def _allows(self, item: Item, instead: Reading) -> bool:
        if any(map(recasting.is_a_ban, instead)):
            return self.is_open(item) and item.start not in self._asked_for
        return bool(instead) or self.is_open(item)

    def _changed(self, kept: Reading) -> Iterator[Reading]:
        for at, item in enumerate(kept):
            for others in recasting.of(item):
                if self._allows(item, others):
                    yield [*kept[:at], *others, *kept[at + 1 :]]
        for at, pair in enumerate(pairwise(kept)):
            yield from ([*kept[:at], joined, *kept[at + 2 :]] for joined in recasting.counted(*pair))
        yield from recasting.ranked_within(kept)
        yield from recasting.added_together(kept)
        for word in self._playlists:
            yield from recasting.with_a_playlist(kept, word)

    def _additions(self, kept: Reading) -> Iterator[Reading]:
        everywhere = Item("WISH", "", 0, self._outlined[-1].end)
        # With nothing but bans, every match is most of the library.
        if any(
            item.kind == "WISH" and item.value.role in WANTED and item.value.subject.strictly for item in kept
        ):
            yield [everywhere._replace(value=Wish("every", EVERYTHING))]
        if not any(item.kind == "ORDER" for item in kept):
            yield from ([everywhere._replace(kind="ORDER", value=order)] for order in recasting.ORDERS)
        for item in self._told:
            yield from recasting.restored(item)


def _is_of_substance(word: Word) -> bool:
    return any(map(str.isalnum, word.text)) and not (word.text in listed("glue") or word.text in _LINKS)


def _has_an_operator(item: Item) -> bool:
    if item.kind != "WISH":
        return item.kind not in SIZES
    return item.value.role in ("only", "rest", "ban", "pin", "not pin") or recasting.has_a_bound(item)
