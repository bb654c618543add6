"""Well-known artists whom the library lacks. "Paul Simon" is neither Paul Simonon nor a mood."""

import re
from collections.abc import Iterator, Sequence
from functools import cache

from mixwright.request.naming.cues import Cues
from mixwright.request.naming.likeness import is_odd
from mixwright.request.naming.phrases import is_usual
from mixwright.request.naming.spellings import Candidate, Span
from mixwright.request.vocabulary import listed
from mixwright.request.words import is_grammar
from mixwright.taste.lexicon import is_vibe, lexicon

_CUES = {"by", "ban", "only", "like", "size", "number"}


def absent_artists(spans: Sequence[Span], exact: Sequence[Candidate], cues: Cues) -> Iterator[Span]:
    """In order, and the longest of those that overlap. The library's `exact` names come first."""
    taken = 0
    for span in sorted(spans, key=lambda span: (span.start, -span.end)):
        is_open = span.start >= taken and _is_telling(span, cues) and not _is_held(span, exact)
        if is_open and f", {' '.join(span.words)}," in _well_known():
            taken = span.end
            yield span


def _is_held(span: Span, exact: Sequence[Candidate]) -> bool:
    holders = (name for name in exact if name.start <= span.start and span.end <= name.end)
    is_cut = any(name.field == "artist" and name.start < span.start < name.end for name in exact)
    return is_cut or any(name.field == "artist" or name.size > span.end - span.start for name in holders)


def _is_telling(span: Span, cues: Cues) -> bool:
    words, phrase = span.words, " ".join(span.words)
    if (
        all(is_usual(word) or is_grammar(word) for word in words)
        or is_vibe(phrase)
        or phrase in listed("namesakes")
    ):
        return False
    if re.search(r"\w\w[.,;:!?]", cues.typed(span.start, span.end)):
        return False
    is_marked = bool(cues.before(span.start) & _CUES) or cues.is_capitalised(span.start, span.end)
    return any(map(is_odd, words)) or (len(words) > 1 and is_marked)


@cache
def _well_known() -> str:
    return "".join(genre.artist_line for genre in lexicon().genres)
