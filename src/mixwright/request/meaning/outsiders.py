"""Songs that come from outside a playlist: "15 from gym and 10 that aren't on it"."""

from itertools import pairwise

from mixwright.request.grammar.amounts import Amount, point
from mixwright.request.grammar.joining import lacking
from mixwright.request.grammar.subjects import Subject, opposite
from mixwright.request.grammar.wishes import Wish, unit_of
from mixwright.request.meaning.ledger import WANTED, Ledger, between, size_in, topic
from mixwright.request.meaning.portions import is_all
from mixwright.request.patterns import has
from mixwright.request.tokens import Item, merged


def leave_out_what_it_has(ledger: Ledger) -> None:
    """ "Gym plus 8 Drake songs that aren't already in it": all of gym, and eight besides."""
    marker = next((item for item in ledger.stray if item.kind == "ABSENT"), None)
    if marker and any(topic(item) in ("playlist", "top") for item in ledger.wishes("ban")):
        ledger.forget(marker)
        return
    playlists = [item for item in ledger.wishes(*WANTED) if topic(item) == "playlist"]
    extras = [item for item in ledger.wishes("amount") if marker and item.start < marker.start]
    if not (marker and extras and len(playlists) == 1 and playlists[0].end <= extras[-1].start):
        return
    source, extra = playlists[0].value, extras[-1].value
    ledger.stray.remove(marker)
    ledger.amend(
        extras[-1], extra._replace(subject=lacking(extra.subject, source.subject), link="added"), marker
    )
    ledger.amend(playlists[0], source._replace(role="amount" if source.amount else "every", link="added"))
    ledger.drop(*ledger.of_kind("OTHERS"))
    ledger.kept.append(merged("OTHERS", point(0) if source.amount else True, [marker]))


def drop_the_heading(ledger: Ledger) -> None:
    """In "gym: 30 songs, 10 of them from gym", the first "gym" only says what is being remade."""
    playlists = [item for item in ledger.wishes() if topic(item) == "playlist"]
    for first in playlists[:1]:
        ruled = [item.value.subject for item in playlists[1:] if item.value.role in ("amount", "ban")]
        is_ruled = any(subject.filter == first.value.subject.filter for subject in ruled)
        if is_ruled and (size := size_in(first)) and has(":|for|at|refresh", [first]):
            ledger.amend(first, size, kind=size.kind)


def add_to_what_is_kept(ledger: Ledger, items: list[Item]) -> None:
    """ "Keep 20 from gym and add 10 new likes" is thirty."""
    parts = [item for item in ledger.wishes("amount") if item.value.amount.is_point]
    if len(parts) != 2 or ledger.of_kind("COUNT", "TIME", "OTHERS") or not has("keep|borrow", items):
        return
    if (
        topic(parts[0]) == "playlist"
        and has("add|plus", parts[1:])
        and {item.value.amount.kind for item in parts} == {"COUNT"}
    ):
        ledger.amend(parts[0], parts[0].value._replace(link="added"))
        ledger.kept.append(merged("OTHERS", point(0), parts[1:]))


def count_the_pinned(ledger: Ledger, items: list[Item]) -> None:
    """ "Open with X, end with Y, 10 from gym in between" is twelve, as is "11 from gym, Y at 12"."""
    pins = [item for item in ledger.wishes("pin") if item.value.subject.field in ("title", "top")]
    parts = [
        item
        for item in ledger.wishes("amount")
        if item.value.amount.kind == "COUNT" and item.value.amount.is_point
    ]
    if not pins or len(parts) != 1 or ledger.of_kind("COUNT", "OTHERS") or has("<!or other|more|to", parts):
        return
    part, count = parts[0], parts[0].value.amount.figure
    places = [place for pin in pins for place in pin.value.positions]
    lead = between(pins[-1], part, items) or between(part, pins[0], items)
    is_besides = (
        has("then|follow|followed|after|the_other", lead)
        or has("in_between|before_it|before_that", items)
        or max(places) > count
    )
    if is_besides and topic(part) in ("playlist", "top", "plays", "vibe") and not has("fill|to", lead):
        ledger.amend(part, part.value._replace(amount=point(count + len(places), "COUNT"), link="of"))


def count_the_outsiders(ledger: Ledger, items: list[Item]) -> None:
    sources = [
        item for item in ledger.wishes("amount", "every", "whole", "only") if topic(item) == "playlist"
    ]
    if len(sources) != 1 or not (inside := sources[0].value.subject.strictly):
        return
    absent = {item.start for item in ledger.stray if item.kind == "ABSENT"}
    said = [item for item in items if item.text not in ("that", "more", "are")]
    for count, after in pairwise(said):
        is_banned = (
            after.kind == "WISH" and after.value.role == "ban" and after.value.subject.filter == inside
        )
        is_a_part = (
            count.start > sources[0].start and isinstance(count.value, Amount) and count.kind != "TIME"
        )
        if is_a_part and (after.start in absent or is_banned):
            ledger.forget(count, after)
            amount = count.value._replace(kind=unit_of(count.value))
            ledger.kept.append(
                merged("WISH", Wish("amount", Subject("playlist", opposite(inside)), amount), [count, after])
            )
            if is_all(sources[0].value):
                ledger.amend(sources[0], sources[0].value._replace(link="added"))
                ledger.kept.append(merged("OTHERS", True, [after]))
