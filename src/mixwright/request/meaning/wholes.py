"""Everything of an artist, album or playlist: as the whole playlist, or as a part of a larger one."""

from functools import reduce

from mixwright.request.grammar.amounts import point
from mixwright.request.grammar.subjects import together
from mixwright.request.grammar.wishes import Role, Wish
from mixwright.request.meaning.ledger import SIZES, Ledger, size_in, topic
from mixwright.request.meaning.portions import SOURCES
from mixwright.request.patterns import ends, has
from mixwright.request.tokens import Item, merged


def fit_in_wholes(ledger: Ledger, items: list[Item]) -> None:
    """ "50 songs, with every Eagles song somewhere in there" leaves room for others."""
    sizes = ledger.of_kind(*SIZES) or [
        item for item in ledger.wishes() if size_in(item) and not item.value.subject.strictly
    ]
    if not sizes or not (has("AMONGOTHERS", items) or ledger.of_kind("OTHERS")):
        return
    only = ledger.wishes("only") if has("fill the rest", items) else []
    said_all = [item for item in only if has("all", [item])]
    said_all += ledger.wishes("mention") if has("KEEPSALL", items) else []
    for item in (*ledger.wishes("every", "whole"), *said_all):
        if topic(item) in SOURCES:
            role = "every" if item in said_all else item.value.role
            ledger.amend(item, item.value._replace(role=role, link="added"))
            for size in ledger.of_kind(*SIZES) if has("TOPUP|fill|filler", items) else []:
                if size.value.low is None and has("up to", [size]):
                    ledger.amend(size, point(size.value.figure, size.kind))


def thin_out(ledger: Ledger) -> None:
    """ "Remove Drake from my gym playlist" asks for the rest of that playlist."""
    for item in ledger.wishes("ban"):
        parts = () if item.value.subject.is_list else item.value.subject.parts
        sources = [part for part in parts if part.field == "playlist"]
        is_removed = has("remove|delete|take|get|throw|cut|strip|drop|kick|weed", [item])
        if is_removed and len(sources) == 1 and len(parts) > 1:
            rest = reduce(together, (part for part in parts if part.field != "playlist"))
            ledger.amend(item, item.value._replace(subject=rest))
            role: Role = "only" if any(map(size_in, ledger.kept)) else "every"
            ledger.kept.append(merged("WISH", Wish(role, sources[0]), [item]))


def take_all_of_it(ledger: Ledger, items: list[Item]) -> None:
    """With no size, "Road Trip sorted by tempo" and "Drake, everything but Views" are all of it."""
    if ledger.of_kind(*SIZES, "OTHERS") or any(item.value.amount for item in ledger.wishes()):
        return
    for item in ledger.wishes("rest"):
        if topic(item) == "playlist" and has("rest of", [item]):
            ledger.amend(item, Wish("every", item.value.subject, link="added"))
    conditions = [item for item in ledger.wishes("only", "mention") if topic(item) != "playlist"]
    is_changed = (
        ledger.of_kind("ORDER")
        or ledger.wishes("ban")
        or any(item.value.subject.loosely for item in conditions)
    )
    for item in ledger.wishes("mention", "only"):
        is_reworked = is_changed and topic(item) == "playlist" and not _is_drawn_from(item, items)
        subject = item.value.subject
        is_reworked |= not subject.is_list and [part.field for part in subject.parts] == ["playlist"] * 2
        if is_reworked or (topic(item) in (*SOURCES, "added") and has("NOTHINGLEFT", items)):
            ledger.amend(item, item.value._replace(role="every"))
            return
    ruled = [item for item in ledger.wishes("mention", "only") if item.value.subject.loosely]
    ruled += [item for item in ledger.wishes("include") if topic(item) in ("added", "plays")]
    said_of = [
        item
        for item in ruled
        if topic(item) in SOURCES and ends("all|every|everything !by|from", list(item.tokens()), 0)
    ]
    for item in said_of or (ruled[:1] if _asks_for_all(ledger, items) else []):
        ledger.amend(item, item.value._replace(role="every"))


def _is_drawn_from(playlist: Item, items: list[Item]) -> bool:
    return has("SONGS|from", [each for each in items if each.start < playlist.end and each.kind != "ORDER"])


def _asks_for_all(ledger: Ledger, items: list[Item]) -> bool:
    """ "Everything" and "whatever" may mean less, but hardly of a few dates, names or play counts."""
    subjects = [leaf for item in ledger.wishes("mention", "only") for leaf in item.value.subject.leaves()]
    is_bounded = any(each.field in (*SOURCES, "added", "plays", "liked") for each in subjects)
    is_plain = not any(each.tag for each in subjects) and not ledger.of_kind("LIMIT")
    return has("ASKSFORALL", items) or (is_bounded and is_plain and has("HINTSATALL", items))
