"""Figures that no row claimed: which are the playlist's size, and which say nothing new."""

from collections.abc import Iterator
from itertools import islice, takewhile

from mixwright.request.grammar.amounts import MINUTE, Amount
from mixwright.request.meaning.ledger import SIZES, amounts, size_in
from mixwright.request.patterns import ends, has
from mixwright.request.tokens import WORD, Item, merged
from mixwright.request.words import is_filler, is_grammar

_A_PART = 4


def with_sizes(items: list[Item], story: set[tuple[int, int]]) -> Iterator[Item]:
    """A number with only filler around it becomes a FIGURE, which may be the size."""
    for at, item in enumerate(items):
        if item.kind == "NUM" and _totals_the_times(items, at):
            total = items[at : max(ends("NUM TOTAL", items, at))]
            yield merged("TIME", item.value.in_unit("TIME", MINUTE), total)
        elif item.kind == "NUM" and not _is_said_again(items, at):
            is_stated = (item.start, item.end) not in story or ends(
                "total|in_total|is_plenty|is_enough", items, at + 1
            )
            is_size = is_stated and _is_free(items, at) and _has_no_rival(items, at)
            yield item._replace(kind="FIGURE") if is_size else item
        elif item.kind != "NUM" and not _says_when(items, at) and not _names_an_hour(items, at):
            yield item


def _totals_the_times(items: list[Item], at: int) -> bool:
    """ "Three rounds of 15 minutes, so 45 total"."""
    times = [amount for item in items[:at] for amount in islice(_times_in(item), 1)]
    is_their_sum = len(times) > 1 and sum(time.figure for time in times) == items[at].value.figure * MINUTE
    return bool(ends("NUM TOTAL", items, at) and (is_their_sum or (times and items[at - 1].text == "so")))


def _times_in(item: Item) -> Iterator[Amount]:
    return (amount for amount in amounts(item) if amount.kind == "TIME")


def _is_said_again(items: list[Item], at: int) -> bool:
    """ "Six songs apart (6 in between)", "it holds 99 songs, so do 99"."""
    number: Amount = items[at].value
    if ends("<be|full NUM", items, at) or (number.slack == 0 and has("MOSTPLAYED|top", items[:at])):
        return False
    if not ends("END|and|in_between|please|so|ALLOWED|TOTAL", items, at + 1):
        return False
    earlier = takewhile(lambda item: item.kind != "SECONDTHOUGHT", reversed(items[:at]))
    return any(
        (number.low, number.high) in _as_typed(amount)
        or (item.kind == "LIMIT" and amount.figure == number.figure and ends("in between", items, at + 1))
        for item in earlier
        if item.kind != "NUM"
        for amount in amounts(item)
    )


def _as_typed(amount: Amount) -> list[tuple[float | None, float | None]]:
    minutes = amount.in_unit("NUM", 1 / MINUTE) if amount.kind == "TIME" else amount
    # "Over 25 plays, so 26 and up".
    whole = amount.whole() if amount.kind in ("TIMES", "PLAYS", "NUM") else amount
    return [(each.low, each.high) for each in (amount, minutes, whole)]


def _says_when(items: list[Item], at: int) -> bool:
    """Beside another duration, "in an hour" says when the music is needed."""
    if items[at].kind != "TIME" or not (items[at - 1].text == "in" or items[at + 1].text == "ago"):
        return False
    if not items[at].value.is_point or ends("long|playlist|mix|set|list", items, at + 1):
        return False
    said = [getattr(item.value, "amount", item.value) for item in items]
    return sum(isinstance(amount, Amount) and amount.kind == "TIME" for amount in said) > 1


def _names_an_hour(items: list[Item], at: int) -> bool:
    """Beside another size, "my lunch hour" and "the radio hour" are occasions."""
    is_bare = items[at].kind == "TIME" and [token.text for token in items[at].tokens()] == ["hour"]
    before = items[at - 1]
    is_compound = not before.value.filter if before.kind == "SUBJECT" else not is_grammar(before.text)
    return is_bare and is_compound and sum(item.kind in SIZES for item in items) > 1


def _is_free(items: list[Item], at: int) -> bool:
    before, after = items[at - 1], items[at + 1]
    opens = not before.typed or is_filler(before.text) or ends("TOTAL|only|length|full", items, at - 1)
    closes = (
        after.kind not in (WORD, "SUBJECT")
        or is_filler(after.text)
        or ends("END|TOTAL|NO|ONLY|long|left", items, at + 1)
    )
    is_an_object = before.text in ("at", "for") and not ends("TOTAL", items, at + 1)
    return bool(opens and closes) and not is_an_object and items[at].value.figure != 1


def _has_no_rival(items: list[Item], at: int) -> bool:
    """Beside a size that has a unit, a bare number needs a word such as "total" or a clause of its own."""
    if any(size.kind == "TIME" for size in map(size_in, items) if size):
        return bool(ends("TOTAL|of|tops", items, at + 1))
    counts = (part for item in items if item.kind in ("COUNT", "WISH") for part in item.walk())
    return all(part.kind != "COUNT" or part.value.figure <= _A_PART for part in counts) or any(
        ends(pattern, items, at + offset)
        for offset, pattern in (
            (-1, "END NUM of_them? END"),
            (-1, "TOTAL|SECONDTHOUGHT"),
            (-2, "list|playlist|set|mix|total of|is"),
            (-2, "to|up make|reach|to"),
            (-3, "to|and make|makes|bring it"),
            (1, "TOTAL"),
        )
    )
