"""Wishes that each fill a part of the playlist: "all of Rumours plus 5 by Drake"."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import isclose

from mixwright.request.grammar.amounts import point
from mixwright.request.grammar.subjects import listing
from mixwright.request.grammar.wishes import Wish, placed
from mixwright.request.meaning.ledger import WANTED, Ledger, topic
from mixwright.request.patterns import has
from mixwright.request.tokens import Item, merged, tokens_of
from mixwright.spec.filters import Filter, Is
from mixwright.spec.rules import Quota, Rule

SOURCES = ("artist", "album", "playlist")
_ONLY_THE_ENDS = (
    "Parts given as times fix only the first and last tracks. Give counts to keep the parts apart."
)


def set_side_by_side(ledger: Ledger, items: list[Item]) -> None:
    """Joined by "plus" or "then", a second wish adds to the first rather than narrows it."""
    says_add_it = has("add it", items)
    for first, second in pairwise(ledger.wishes()):
        link = [item for item in items if first.end <= item.start < second.end and item.start <= second.start]
        words = [token for token in tokens_of(link) if token.start <= second.start]
        one, two = first.value, second.value
        is_added = has("plus|add|tack|mix_in|throw_in", [second]) or says_add_it
        if is_all(one) and two.role in ("pin", "include") and is_added:
            ledger.amend(first, one._replace(link="added"))
            ledger.kept.append(merged("OTHERS", True, [second]))
            continue
        are_wholes = all(is_all(wish) or _is_a_ranking(wish) for wish in (one, two))
        joiner = "with" if is_all(one) == is_all(two) else "with|AND"
        if are_wholes and has(joiner, words) and not has("also in|on", link):
            ledger.drop(first)
            ledger.amend(second, Wish("every", listing(one.subject, two.subject)), first)
            continue
        if not has("AND|then|followed_by", words) or one.subject == two.subject:
            continue
        if has("then|followed_by", words) and _is_timed(one) and _is_timed(two):
            _put_at_the_ends(ledger, first, second)
        if not _is_counted(two, one):
            continue
        if one.role == "pin" and has("then|plus|followed_by", words) and not has("other|more", [second]):
            ledger.kept += [] if ledger.of_kind("COUNT") else [merged("OTHERS", point(0), link[:1])]
        elif is_all(one) and is_all(two):
            ledger.drop(first)
            ledger.amend(second, two._replace(subject=listing(one.subject, two.subject), link="of"), first)
        elif is_all(one) or is_all(two):
            for item in (first, second):
                role = item.value.role if item.value.amount else "every"
                ledger.amend(item, item.value._replace(role=role, link="added"))
            ledger.kept.append(merged("OTHERS", True, link[:1]))
        elif has("then|followed_by", words) and (leading := placed(1)(one)) and not ledger.wishes("pin"):
            ledger.kept.append(merged("WISH", leading, [first]))


def _is_a_ranking(wish: Wish) -> bool:
    return wish.subject.field == "top" and wish.role in WANTED and not wish.amount


def _put_at_the_ends(ledger: Ledger, first: Item, second: Item) -> None:
    for item, position in ((first, 1), (second, -1)) if not ledger.wishes("pin") else ():
        pin = Wish("pin", item.value.subject._replace(note=_ONLY_THE_ENDS), positions=(position,))
        ledger.kept.append(merged("WISH", pin, [item]))


def _is_timed(wish: Wish) -> bool:
    return wish.amount is not None and wish.amount.kind == "TIME" and wish.subject.field in SOURCES


def pair_with_counts(ledger: Ledger) -> None:
    """ "Drake, five songs. Future, four songs"."""
    said = [item for item in ledger.kept if item.kind == "COUNT" or topic(item) == "artist"]
    pairs = list(zip(said[::2], said[1::2], strict=False))
    is_paired = all(
        name.kind == "WISH" and name.value.role in ("mention", "only") and count.kind == "COUNT"
        for name, count in pairs
    )
    for name, count in pairs if is_paired and len(said) == 2 * len(pairs) > 2 else []:
        ledger.drop(count)
        ledger.amend(name, Wish("amount", name.value.subject, count.value), count)


def is_all(wish: Wish) -> bool:
    return wish.role in ("every", "whole") and wish.subject.field in SOURCES


def _is_counted(second: Wish, first: Wish) -> bool:
    def is_a_portion(wish: Wish) -> bool:
        is_count = wish.amount is not None and wish.amount.kind == "COUNT" and wish.amount.is_point
        return is_all(wish) or (is_count and wish.subject.field in SOURCES)

    if first.role == "pin":
        return is_a_portion(second) and second.role == "amount" and first.subject.field == "artist"
    is_a_source = first.role == "only" or (
        first.role == "mention" and first.subject.field in ("playlist", "album")
    )
    return (is_a_portion(first) or (is_a_source and is_all(second))) and is_a_portion(second)


def filling(rules: Sequence[Rule], is_a_partition: bool = False) -> Iterator[list[Filter]]:
    """The names whose quotas add up to the whole playlist, for each field.

    With "the other half" it `is_a_partition` whatever the fields.
    """
    quotas = [rule for rule in rules if isinstance(rule, Quota) and rule.min and rule.min == rule.max]
    wholes = {"share": 1.0} | {rule.unit: rule.min for rule in quotas if not rule.filter}
    groups: dict[tuple[str, str], list[Quota]] = {}
    for rule in quotas:
        if rule.filter and is_a_partition:
            groups.setdefault((rule.unit, ""), []).append(rule)
        elif isinstance(rule.filter, Is):
            groups.setdefault((rule.unit, rule.filter.field), []).append(rule)
    for (unit, _), parts in groups.items():
        if len(parts) > 1 and isclose(sum(part.min or 0 for part in parts), wholes.get(unit) or 0):
            yield [part.filter for part in parts if part.filter]
