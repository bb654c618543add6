"""Quotes from a request: the only tie between what a model says and what the user wrote."""

from collections.abc import Iterable

from mixwright.music.names import fold


def is_quote(text: str, request: str) -> bool:
    return bool(text.strip()) and fold(text) in fold(request)


def overlap(one: str, other: str) -> bool:
    return is_quote(one, other) or is_quote(other, one)


def touches(span: str, quotes: Iterable[str], request: str) -> bool:
    """Whether any of the quotes covers a part of the span."""
    return unquoted(span, quotes, request) != fold(span)


def unquoted(span: str, quotes: Iterable[str], request: str) -> str:
    """The folded span, less what the quotes cover. A quote may reach outside the span."""
    whole, part = fold(request), fold(span)
    start = whole.find(part)
    if start < 0:
        return part
    kept = list(whole)
    for quote in map(fold, quotes):
        at = whole.find(quote, max(0, start - len(quote) + 1))
        if at >= 0:
            kept[at : at + len(quote)] = " " * len(quote)
    return " ".join("".join(kept[start : start + len(part)]).split())
