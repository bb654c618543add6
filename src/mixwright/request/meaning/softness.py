"""The soft side of a request: the vibe and the arc."""

from collections.abc import Iterator, Sequence

from mixwright.request.grammar.shapes import Shape
from mixwright.request.grammar.wishes import Wish
from mixwright.request.meaning.doubts import among, is_content
from mixwright.request.patterns import ends, has
from mixwright.request.tokens import WORD, Item
from mixwright.request.vocabulary import listed
from mixwright.request.words import is_common
from mixwright.spec.model import Arc, Vibe
from mixwright.taste.lexicon import is_vibe

_WEAK = 0.5
_AWAY = ("ban", "less")
_PLATEAU = (0, 1, 1, 1, 0)


class _SpareWords:
    """The words of substance that no row claimed."""

    def __init__(self, clauses: Sequence[list[Item]]) -> None:
        self.wanted: list[Item] = []
        self.unwanted: list[Item] = []
        self.listeners: list[Item] = []
        for clause in clauses:
            self._take(clause)

    def _take(self, clause: list[Item]) -> None:
        soft, is_chat = self.wanted, among("speakers", clause)
        for at, item in enumerate(clause):
            if ends("NEG|LESS", clause, at):
                soft = self.unwanted
            elif item.kind == "DATE":
                soft += [token for token in item.tokens() if has("SEASON", [token])]
            elif item.kind != WORD or item.text in listed("purpose"):
                soft = self.wanted
            elif among("people", [item]):
                self.listeners += [item] * (soft is self.wanted and is_vibe(item.typed))
            elif (
                is_content(item) and not (is_chat and is_common(item.text)) and not among("reworking", [item])
            ):
                soft.append(item)


def vibe_of(statements: Sequence[Item], clauses: Sequence[list[Item]], words: str) -> Vibe:
    spare = _SpareWords(clauses)
    wishes = [item for item in statements if item.kind == "WISH"]
    wanted = [item for item in wishes if item.value.role not in _AWAY and not _is_silent(item.value)]
    unwanted = [item for item in wishes if item.value.role in _AWAY]
    shapes = [item.value for item in statements if item.kind == "SHAPE"]
    tags = _tags(wanted, spare.wanted, words)
    if len(shapes) == 1 and shapes[0].tag and not tags:
        tags[shapes[0].tag] = 1
    if not (tags or any(item.value.subject.strictly for item in wanted)):
        tags = _tags([], spare.listeners, words)
    liked = [item.value.subject for item in wanted if item.value.role in ("like", "more", "mostly")]
    return Vibe(
        tags=tags,
        avoid=_tags([item for item in unwanted if _is_soft(item.value)], spare.unwanted, words),
        like=tuple(
            name
            for subject in liked
            for member in subject.members
            if member.field == "artist"
            for name in member.names("artist")
        ),
        like_songs=tuple(name for subject in liked for name in subject.names("title")),
        unlike=tuple(
            name
            for item in unwanted
            if item.value.role == "less"
            for name in item.value.subject.names("artist")
        ),
    )


def known_part(vibe: Vibe) -> Vibe:
    """Where a reading was recast, an unknown word such as "evicted" was its operator, and no mood."""
    return vibe.model_copy(
        update={"tags": {tag: weight for tag, weight in vibe.tags.items() if weight > _WEAK}}
    )


def _is_silent(wish: Wish) -> bool:
    """One pinned track says nothing of the others, but "start sad" is a mood."""
    return wish.role in ("allow", "not pin") or (wish.role == "pin" and bool(wish.subject.strictly))


def _is_soft(wish: Wish) -> bool:
    return wish.role == "less" or not all(member.banned for member in wish.subject.members)


def _tags(wishes: Sequence[Item], spare: Sequence[Item], words: str) -> dict[str, float]:
    """Neighbouring soft words make one tag, so that "dark trap" stays together."""
    tags: dict[str, float] = {}
    weights = {token: 1 if is_vibe(token.typed) else _WEAK for token in spare}
    for item in wishes:
        tokens = list(item.tokens())
        for tag in item.value.subject.tags:
            spans = (tokens[at : at + len(tag.split())] for at in range(len(tokens)))
            if span := next((span for span in spans if [token.typed for token in span] == tag.split()), None):
                weights |= dict.fromkeys(span, 1)
            else:
                tags[tag] = 1
    for run in _runs(sorted(weights, key=lambda token: token.start), words):
        tags[" ".join(token.typed for token in run)] = max(weights[token] for token in run)
    return tags


def _runs(tokens: list[Item], words: str) -> Iterator[list[Item]]:
    run: list[Item] = []
    for token in tokens:
        if run and words[run[-1].end : token.start] not in ("", " ", "-"):
            yield run
            run = []
        run.append(token)
    if run:
        yield run


def arc_of(statements: Sequence[Item]) -> Arc | None:
    shapes: list[Shape] = [item.value for item in statements if item.kind == "SHAPE"]
    start, middle, end = (
        next((level for level in reversed(levels) if level is not None), None)
        for levels in (
            [shape.start for shape in shapes],
            [shape.middle for shape in shapes],
            [shape.end for shape in shapes],
        )
    )
    if not shapes:
        return None
    if start == end == 0 and middle is None:
        return Arc(points=_PLATEAU)
    if middle == 1 or (start == end and start is not None):
        edge = 1 - middle if start is None and middle is not None else start or 0
        return Arc(points=(edge, 1 - edge, edge if end is None else end))
    first = 1 - (end or 0) if start is None else start
    return Arc(points=(first, 1 - first if end is None else end))
