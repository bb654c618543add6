"""A playlist of the listener's that is to grow: by another source in full, by a part, or up to a size."""

from mixwright.request.grammar.amounts import point
from mixwright.request.grammar.joining import lacking
from mixwright.request.grammar.subjects import listing
from mixwright.request.grammar.wishes import Wish
from mixwright.request.meaning.ledger import SIZES, Ledger, size_in, topic
from mixwright.request.meaning.portions import SOURCES
from mixwright.request.patterns import has
from mixwright.request.tokens import Item, merged, tokens_of

_PLAIN = ("mention", "only", "every", "whole")
_LISTS = ("playlist", "top")
_WORDS_OF_A_LINK = 4


def settle_growth(ledger: Ledger, items: list[Item]) -> None:
    added_to = {item.start for item in items if item.kind == "REWORKED" and item.value.role == "every"}
    if has("GROWING", items) and not has("ONLYWHATSINIT", items):
        _top_up(ledger, items)
    for playlist in [
        item for item in ledger.wishes("every") if item.start in added_to and item.value.is_closed
    ]:
        _add_parts(ledger, playlist)
    if has("INBOTH", items):
        _keep_what_both_hold(ledger)
    elif has("MERGING", items) and not (any(map(size_in, ledger.kept)) or ledger.of_kind("OTHERS")):
        _merge(ledger, items, is_joined=bool(added_to))


def _top_up(ledger: Ledger, items: list[Item]) -> None:
    """ "Pad gym out to 120 songs" keeps all that it has."""
    playlists = [item for item in ledger.wishes(*_PLAIN, "amount") if topic(item) == "playlist"]
    if not playlists:
        return
    source, *others = playlists
    wish: Wish = source.value
    if wish.amount and wish.amount.kind in SIZES and not ledger.of_kind(*SIZES) and has("to", [source]):
        ledger.kept.append(merged(wish.amount.kind, wish.amount, [source]))
    elif wish.amount or not ledger.of_kind(*SIZES):
        return
    reach_the_size(ledger)
    ledger.amend(source, Wish("every", wish.subject, link="added"))
    for other in (*others, *(item for item in ledger.wishes("include") if topic(item) == "playlist")):
        if other.value.subject.filter == wish.subject.filter:
            ledger.drop(other)
        elif not other.value.amount:
            ledger.amend(other, Wish("rest", other.value.subject))
    # Here "the new ones" are those that are added, and "the current ones" no matter of release dates.
    ledger.drop(*(item for item in ledger.wishes() if topic(item) == "new" and has("the|, new", items)))
    ledger.drop(*(item for item in ledger.wishes() if topic(item) == "year" and has("current", [item])))


def reach_the_size(ledger: Ledger) -> None:
    """To fill a playlist "up to 40 songs" is to make it forty."""
    for size in ledger.of_kind(*SIZES):
        if size.value.low is None and has("up to", [size]):
            ledger.amend(size, point(size.value.figure, size.kind))


def _add_parts(ledger: Ledger, playlist: Item) -> None:
    """ "Add five Drake songs to gym": all of gym, and five that it lacks."""
    parts = [
        item
        for item in ledger.wishes("amount", "include", "pin")
        if item.value.amount or not _is_a_whole(item)
    ]
    if not parts:
        return
    ledger.amend(playlist, playlist.value._replace(link="added"))
    ledger.kept.append(merged("OTHERS", True, [playlist]))
    ledger.stray = [item for item in ledger.stray if item.kind != "ABSENT"]
    for part in (item for item in parts if item.value.amount):
        subject = lacking(part.value.subject, playlist.value.subject) or part.value.subject
        ledger.amend(part, part.value._replace(subject=subject, link="added"))


def _keep_what_both_hold(ledger: Ledger) -> None:
    """ "Gym and car, only what is on both"."""
    for item in ledger.wishes(*_PLAIN):
        subject = item.value.subject
        if subject.is_list and len(subject.parts) == 2 and topic(item) in _LISTS:
            ledger.amend(item, Wish("every", subject._replace(is_list=False)))


def _merge(ledger: Ledger, items: list[Item], is_joined: bool) -> None:
    """ "Gym with all my Drake thrown in" is both in full, not the Drake songs on gym."""
    wholes = [item for item in ledger.wishes(*_PLAIN, "include") if _is_a_whole(item)]
    subjects = list(dict.fromkeys(member for item in wholes for member in item.value.subject.members))
    if len(subjects) < 2 or not any(each.field in _LISTS for each in subjects):
        return
    if is_joined or len(wholes) == 1 or _are_joined(wholes[0], wholes[-1], items):
        ledger.drop(*wholes[1:])
        ledger.amend(wholes[0], Wish("every", listing(*subjects)), *wholes[1:])


def _is_a_whole(item: Item) -> bool:
    wish: Wish = item.value
    if not wish.subject.strictly or topic(item) not in (*SOURCES, "top", "added"):
        return False
    is_some_of_it = wish.role == "include" and has("SONGS from", [item])
    is_all_of_it = wish.role in ("every", "whole") or has("all|every|everything", [item])
    return is_all_of_it or (topic(item) in _LISTS and not is_some_of_it)


def _are_joined(first: Item, last: Item, items: list[Item]) -> bool:
    """In "merge gym and car, my top 20" they are not: the ranking is of the two."""
    link = [token for token in tokens_of(items) if first.end <= token.start <= last.start]
    link += list(last.tokens())[1:2] if has("put_in|in_with", [last]) else []
    link = link[-_WORDS_OF_A_LINK:]
    is_narrowing = has("that|which|only|also|are|is", link)
    return has("AND|with|add|adding|to|into|for|put_in|in_with|update", link) and not is_narrowing
