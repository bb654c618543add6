"""Whether a request is in another language. The grammar knows a few foreign words, and no more."""

from mixwright.request.meaning.ledger import subjects_in
from mixwright.request.tokens import WORD, Item
from mixwright.request.vocabulary import listed
from mixwright.request.words import is_common, is_grammar

_LAST_LATIN, _LAST_ALPHABETIC = "\u024f", "\u0900"
_LONGEST_PARTICLE = 2
"""In an alphabet, a word as short as "по" is no name."""


def is_foreign(items: list[Item]) -> bool:
    foreign = listed("foreign")
    unknown = [
        token.typed
        for item in items
        if item.kind == WORD or any(subject.absent for subject in subjects_in(item))
        for token in item.tokens()
        if token.typed in foreign or not is_grammar(token.text)
    ]
    is_mixed = (
        sum(token.typed in foreign for item in items if item.kind != "SUBJECT" for token in item.tokens()) > 1
    )
    if sum(word in foreign for word in unknown) > 1 or (is_mixed and not all(map(is_common, unknown))):
        return True
    return not _only_repeats_names([item for item in items if item.kind != WORD or item.typed in unknown])


def _only_repeats_names(items: list[Item]) -> bool:
    """Words in another script beside an artist are mostly the name again: "방탄소년단 (BTS)"."""
    others = [
        at for at, item in enumerate(items) if item.kind == WORD and max(item.typed, default="") > _LAST_LATIN
    ]
    beside = [item for at in others for item in items[max(0, at - 1) : at + 2]]
    is_one_run = all(at + 1 in others for at in others[:-1])
    return not others or (
        is_one_run
        and all(
            len(items[at].typed) > _LONGEST_PARTICLE or items[at].typed > _LAST_ALPHABETIC for at in others
        )
        and any(subject.field == "artist" for item in beside for subject in subjects_in(item))
        and any(part.kind in ("COUNT", "TIME", "ALLTHEIRS") for item in items for part in item.walk())
    )
