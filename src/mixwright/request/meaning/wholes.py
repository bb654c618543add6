"""Everything of an artist, album or playlist: as the whole playlist, or as a part of a larger one."""

from mixwright.request.grammar.wishes import Wish
from mixwright.request.meaning.growing import reach_the_size
from mixwright.request.meaning.ledger import SIZES, Ledger, size_in, topic
from mixwright.request.meaning.portions import SOURCES
from mixwright.request.patterns import ends, has
from mixwright.request.tokens import Item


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
        if topic(item) in (*SOURCES, "top"):
            role = "every" if item in said_all else item.value.role
            ledger.amend(item, item.value._replace(role=role, link="added"))
            if has("TOPUP|fill|filler", items):
                reach_the_size(ledger)


def take_all_of_it(ledger: Ledger, items: list[Item]) -> None:
    """With no size, "Road Trip sorted by tempo" and "Drake, everything but Views" are all of it."""
    if ledger.of_kind(*SIZES, "OTHERS") or any(item.value.amount for item in ledger.wishes()):
        return
    for item in ledger.wishes("rest"):
        if topic(item) == "playlist" and has("rest of", [item]):
            ledger.amend(item, Wish("every", item.value.subject, link="added"))
    for item in ledger.wishes("mention", "only"):
        if _is_reworked(item, ledger, items) or (
            topic(item) in (*SOURCES, "added") and has("NOTHINGLEFT", items)
        ):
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


def _is_reworked(source: Item, ledger: Ledger, items: list[Item]) -> bool:
    """A playlist that is thinned, sorted or spaced out."""
    subject = source.value.subject
    fields = [part.field for part in subject.parts if part.loosely]
    if not subject.is_list and len(fields) > 1 and "playlist" in fields:
        return True
    others = [item.value for item in ledger.wishes("only", "mention") if topic(item) != "playlist"]
    return topic(source) == "playlist" and bool(
        ledger.wishes("ban")
        or any(wish.subject.strictly if wish.role == "only" else wish.subject.loosely for wish in others)
        or any(topic(item) in ("sorted", "spacing") for item in ledger.kept)
        or any(item.kind == "REWORKED" and item.start == source.start for item in items)
        or has("keep|keeping !it", items)
    )


def _asks_for_all(ledger: Ledger, items: list[Item]) -> bool:
    """ "Everything" and "whatever" may mean less, but hardly of a few dates, names or play counts."""
    subjects = [leaf for item in ledger.wishes("mention", "only") for leaf in item.value.subject.leaves()]
    is_bounded = any(each.field in (*SOURCES, "added", "plays", "liked") for each in subjects)
    is_plain = not any(each.tag for each in subjects) and not ledger.of_kind("LIMIT")
    return has("ASKSFORALL", items) or (is_bounded and is_plain and has("HINTSATALL", items))
