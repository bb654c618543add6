"""Where a ranking starts and stops, when its figure stands apart from its measure."""

from itertools import pairwise

from mixwright import limits
from mixwright.request.grammar import rankings
from mixwright.request.grammar.amounts import Amount, point
from mixwright.request.grammar.joining import ranked_in_each
from mixwright.request.grammar.subjects import Subject, together
from mixwright.request.grammar.wishes import Wish
from mixwright.request.meaning.ledger import Ledger, size_in, subjects_in
from mixwright.request.meaning.ranking.standing import is_numbered, rankings_in, top_of
from mixwright.request.patterns import has
from mixwright.request.tokens import Item, merged, tokens_of
from mixwright.spec.filters import Top


def is_a_length(count: Amount) -> bool:
    """Any other figure stays the playlist's size, and is refused as that."""
    return count.kind == "COUNT" and count.is_point and 1 <= count.figure <= limits.PLAYLIST_TRACKS


def _length_in(item: Item) -> Amount | None:
    return count if (count := size_in(item)) and is_a_length(count) else None


def _is_after_top(count: Item, items: list[Item]) -> bool:
    after_top = (after.start for word, after in pairwise(items) if word.text == "top")
    return has("top", [count]) or count.start in after_top


def _needs_no_choice(ledger: Ledger, size: Item) -> bool:
    """Caps and quotas need more songs to choose from than the playlist will hold."""
    others = [item for item in ledger.wishes("amount", "pin", "include", "ban") if item is not size]
    return not others and not ledger.of_kind("LIMIT", "TIME")


def _within(top: Subject, wish: Wish) -> Subject:
    return (wish.each and ranked_in_each(top, wish.subject)) or together(top, wish.subject)


def number_by_the_amount(ledger: Ledger, items: list[Item]) -> None:
    """ "The 12 songs on gym that I play the most", though "12 of my most played" are any twelve."""
    for item in ledger.wishes("amount"):
        wish, count = item.value, _length_in(item)
        if not count or (has("of|from my MOSTPLAYED", [item]) and not _is_after_top(item, items)):
            continue
        apart = next((each for each in rankings_in(ledger) if not is_numbered(each)), None)
        if isinstance(wish.subject.filter, Top):
            if wish.subject.filter.per == "track" and not is_numbered(item) and not wish.each:
                ledger.amend(item, Wish("mention", wish.subject.of_length(count)))
        elif apart and wish.subject.strictly and (wish.each or _needs_no_choice(ledger, item)):
            ledger.drop(apart)
            ledger.amend(item, Wish("mention", _within(apart.value.subject.of_length(count), wish)), apart)


def number_by_the_size(ledger: Ledger) -> None:
    """ "Which of these did I play most? Top 20"."""
    for ranking in [item for item in rankings_in(ledger)[-1:] if not is_numbered(item)]:
        counts = [item for item in ledger.of_kind("COUNT") if is_a_length(item.value)]
        for count in [item for item in counts if has("top", [item]) or _needs_no_choice(ledger, item)][:1]:
            ledger.drop(count)
            ledger.restate(ranking, ranking.value.subject.of_length(count.value))


def find_the_measure(ledger: Ledger, items: list[Item]) -> None:
    """ "Drake by plays, top 12", "my top 5 Abba and top 5 Queen"."""
    orders = [item for item in ledger.of_kind("ORDER") if item.value.field in ("plays", "popularity")]
    if not (measure := _stated_measure(ledger, orders, items) or _usual_measure(ledger, items)):
        return
    for item in (*ledger.of_kind("COUNT"), *ledger.wishes("amount")):
        count = _length_in(item)
        is_of_a_ranking = any(isinstance(each.filter, Top) for each in subjects_in(item))
        if is_of_a_ranking or (item.kind == "COUNT" and rankings_in(ledger)):
            continue
        if count and _is_after_top(item, items) and (top := rankings.ranking(count, (measure, True))):
            subject = _within(top, item.value) if item.kind == "WISH" else top
            ledger.amend(item, Wish("mention", subject), kind="WISH")
            ledger.drop(
                *(each for each in orders if each.value.descending is None and not has("SORT", [each]))
            )


def _stated_measure(ledger: Ledger, orders: list[Item], items: list[Item]) -> str | None:
    measures = [top_of(item).field for item in rankings_in(ledger)]
    for item in orders:
        # "Biggest first" may be by either.
        if item.value.is_named or (item.value.descending and not has("biggest", [item])):
            measures.append(item.value.field)
    return next(iter(measures), "plays" if has("BYLISTENING", items) else None)


def _usual_measure(ledger: Ledger, items: list[Item]) -> str | None:
    """Beside a mood or a cap, "top 20" is only a size."""
    has_a_mood = any(each.field == "vibe" for item in ledger.kept for each in subjects_in(item))
    if has_a_mood or ledger.of_kind("LIMIT", "TIME") or ledger.wishes("pin", "include"):
        return None
    return next((token.value for token in tokens_of(items) if token.text == "top"), None)


def pass_over_the_top(ledger: Ledger, ranking: Item, items: list[Item]) -> None:
    """ "Ranks 11 to 30", "my top 50 without the top 10"."""
    passed = [(part, part.value.low - 1) for part in ranking.walk() if part.kind == "RANKS"]
    passed += [(item, item.value) for item in items if item.kind == "PASSOVER"]
    for words, count in passed:
        if count > 0:
            ledger.kept.append(
                merged("WISH", Wish("ban", ranking.value.subject.of_length(point(count))), [words])
            )
