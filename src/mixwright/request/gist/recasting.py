"""Other readings of the same statements. Each changes what one of them does, and adds no name or figure."""

from collections.abc import Iterable, Iterator, Sequence
from functools import reduce
from itertools import permutations

from mixwright.request.gist.outline import Word
from mixwright.request.grammar.amounts import Amount, point
from mixwright.request.grammar.order import Order
from mixwright.request.grammar.rankings import ranking
from mixwright.request.grammar.subjects import NAMED_FIELDS, Subject, listing, together
from mixwright.request.grammar.wishes import Wish
from mixwright.request.meaning.ledger import SIZES, WANTED
from mixwright.request.meaning.portions import SOURCES
from mixwright.request.meaning.ranking.lengths import is_a_length
from mixwright.request.tokens import Item, merged, tokens_of
from mixwright.spec.filters import Top

_MOST_PARTS = 4
_RANKED_BY = ("plays", "added", "popularity")
ORDERS = [
    Order(field, descending, is_named=True)
    for field in (*_RANKED_BY, "year", "tempo", "length", "energy")
    for descending in (False, True)
]

Reading = list[Item]


def with_a_playlist(kept: Reading, name: Word) -> Iterator[Reading]:
    """The playlist takes the place of the mood that its name was taken for."""
    others = [
        item for item in kept if not (is_a_mood(item) and item.start < name.end and name.start < item.end)
    ]
    if isinstance(name.about, Subject):
        place = Item("WISH", "", name.start, name.end)
        yield from ([*others, *wishes] for wishes in _in_each_role(place, name.about))


def restored(item: Item) -> Iterator[Reading]:
    """What was taken as background."""
    if item.kind in (*SIZES, "WISH", "LIMIT", "ORDER"):
        yield [item]
    if item.kind in ("WISH", "SUBJECT"):
        yield from _in_each_role(item, item.value if item.kind == "SUBJECT" else item.value.subject)


def is_a_mood(item: Item) -> bool:
    return item.kind == "WISH" and not item.value.amount and not item.value.subject.banned


def is_a_ban(item: Item) -> bool:
    return item.kind == "WISH" and item.value.role == "ban"


def has_a_bound(item: Item) -> bool:
    """Its figure is "at most" or "at least" so much."""
    amount = item.value if item.kind in SIZES else item.value.amount if item.kind == "WISH" else None
    return bool(amount and amount.is_open)


def taken_by(statements: Iterable[Item]) -> set[int]:
    """Where their tokens start."""
    return {token.start for token in tokens_of(statements)}


def _as(item: Item, wish: Wish) -> Item:
    return item._replace(kind="WISH", value=wish)


def of(item: Item) -> Iterator[Reading]:
    # A figure with a bound was hardly said in passing.
    dropped: list[Reading] = [] if has_a_bound(item) else [[]]
    if item.kind in SIZES:
        yield from dropped
        if item.value.low is None:
            yield [item._replace(value=point(item.value.figure, item.kind))]
        yield from ([_as(item, Wish("mention", top))] for top in _rankings(item.value))
    elif item.kind == "ORDER":
        yield from ([item._replace(value=order)] for order in ORDERS)
    elif is_a_ban(item):
        yield from _drawn_from_a_playlist(item)
    elif item.kind == "WISH" and (item.value.amount or item.value.subject.loosely):
        yield from dropped
        yield from _with_its_amount(item) if item.value.amount else _with_its_subject(item)


def _drawn_from_a_playlist(ban: Item) -> Iterator[Reading]:
    """ "Scrap any remix on Gym" keeps the rest of Gym. No other ban is ever lifted."""
    subject: Subject = ban.value.subject
    for source in (each for each in subject.parts or [subject] if each.field == "playlist"):
        remaining = [_as(ban, Wish("ban", _without(subject, source)))] if len(subject.parts) > 1 else []
        yield [*remaining, _as(ban, Wish("only", source))]


def _rankings(length: Amount) -> list[Subject]:
    fields = _RANKED_BY if is_a_length(length) else ()
    artists = ranking(length, ("plays", True), per="artist") if fields else None
    return [top for top in (*(ranking(length, (field, True)) for field in fields), artists) if top]


def _with_its_amount(item: Item) -> Iterator[Reading]:
    wish: Wish = item.value
    assert wish.amount
    sizes = [item._replace(kind=wish.amount.kind, value=wish.amount)] if wish.amount.kind in SIZES else []
    for wishes in _in_each_role(item, wish.subject):
        yield from (wishes, [*sizes, *wishes])
    yield [_as(item, wish._replace(link="added")), _others(item)]
    yield from ([_as(item, Wish("mention", together(top, wish.subject)))] for top in _rankings(wish.amount))


def _with_its_subject(item: Item) -> Iterator[Reading]:
    subject: Subject = item.value.subject
    yield from _in_each_role(item, subject)
    if isinstance(top := subject.filter, Top) and subject.field == "top":
        others = (together(other, Subject("top", top.among)) for other in _rankings(point(top.n, "COUNT")))
        yield from ([_as(item, item.value._replace(subject=other))] for other in others)
    fields = {part.field for part in subject.parts}
    is_one_work = not subject.is_list and subject.field in ("title", "album") and "playlist" not in fields
    if not 1 < len(subject.parts) <= _MOST_PARTS or is_one_work:
        return
    if subject.is_list and fields in ({"artist"}, {"playlist"}):
        yield [_as(item, Wish("only", reduce(together, subject.parts)))]
    for part in subject.parts:
        remaining = _as(item, item.value._replace(subject=_without(subject, part)))
        yield from ([remaining, *wishes] for wishes in _in_each_role(item, part))


def _without(subject: Subject, part: Subject) -> Subject:
    others = [each for each in subject.parts if each is not part]
    return listing(*others) if subject.is_list and len(others) > 1 else reduce(together, others)


def _in_each_role(place: Item, subject: Subject) -> Iterator[Reading]:
    if not subject.strictly:
        return
    wishes = [Wish("only", subject), Wish("ban", subject)]
    if subject.field in NAMED_FIELDS:
        wishes += [Wish("every", subject), Wish("include", subject)]
    if subject.field in ("artist", "title"):
        wishes += [Wish("pin", subject, positions=(position,)) for position in (1, -1)]
    yield from ([_as(place, wish)] for wish in wishes)
    if subject.field in (*SOURCES, "genre", "top", "added"):
        yield [_as(place, Wish("every", subject, link="added")), _others(place)]


def _others(beside: Item) -> Item:
    return merged("OTHERS", True, [beside])


def _is_wanted(item: Item, fields: Sequence[str]) -> bool:
    wish = item.value if item.kind == "WISH" else None
    is_plain = wish and wish.role in WANTED and not wish.amount
    return bool(wish and is_plain and wish.subject.field in fields and wish.subject.strictly)


def counted(*pair: Item) -> Iterator[Item]:
    """A count may belong to the name on either side of it."""
    for count, name in permutations(pair):
        if count.kind == "COUNT" and _is_wanted(name, (*SOURCES, "genre")):
            wish = Wish("amount", name.value.subject, count.value)
            yield from (merged("WISH", each, list(pair)) for each in (wish, wish._replace(link="added")))


def ranked_within(kept: Sequence[Item]) -> Iterator[Reading]:
    for top, source in permutations(kept, 2):
        if _is_wanted(top, ["top"]) and _is_wanted(source, (*SOURCES, "genre", "year", "added", "top")):
            wish = Wish("mention", together(top.value.subject, source.value.subject))
            others = [item for item in kept if item is not top and item is not source]
            yield [*others, merged("WISH", wish, [top, source])]


def added_together(kept: Sequence[Item]) -> Iterator[Reading]:
    """Each source in full, side by side."""
    sources = [item for item in kept if _is_wanted(item, (*SOURCES, "top"))]
    if len(sources) > 1:
        wholes = [_as(item, Wish("every", item.value.subject, link="added")) for item in sources]
        yield [*wholes, *(item for item in kept if item not in sources), _others(sources[-1])]
