"""Splitting a line of credits into artists, without splitting a band."""

import re
from collections.abc import Container

from mixwright.music.names import fold_artist

# Only an import needs these, so they are left for `re` to compile then.
_BETWEEN_GUESTS = r"(,? & |,? and |[,;] |,(?!\d)| x )"
_AMPERSAND = "( & )"
_FEATURING = r"(?i) (?:feat\.?|ft\.|featuring) "
_REST_OF_A_NAME = r"(?i)(?:the|his|her|los|les) |(?:jr|sr|ii|iii|inc|sons|friends)\.?$"
_LONGEST_NAME = 5


def split_guests(label: str, known: Container[str]) -> list[str]:
    """The artists in "A, B & C". `known` holds folded names, and the longest known run stays whole."""
    return _split(re.split(_BETWEEN_GUESTS, label), known)


def split_ampersands(line: str, known: Container[str]) -> list[str]:
    return _split(re.split(_AMPERSAND, line), known)


def split_line(line: str, known: Container[str], *, commas_divide: bool) -> list[str]:
    """The artists in a cell that may as well hold one band: "Earth, Wind & Fire".

    It is split where its parts are known artists: half of them, or all if the word "and" joins them. Failing
    that, and if `commas_divide`, it is split at the commas after its last "&" or "and".
    """
    leads, *featured = re.split(_FEATURING, line)
    pieces = re.split(_BETWEEN_GUESTS, leads)
    names = _split(pieces, known)
    enough = len(names) if " and " in leads else len(names) / 2
    if sum(fold_artist(name) in known for name in names) < enough:
        band_ends = max((at + 2 for at in range(1, len(pieces), 2) if pieces[at].strip() != ","), default=1)
        names = (
            _split(["".join(pieces[:band_ends]), *pieces[band_ends:]], known) if commas_divide else [leads]
        )
    return names + [name for guests in featured for name in split_guests(guests, known)]


def is_one_name(line: str) -> bool:
    return not re.search(_BETWEEN_GUESTS, line) and not re.search(_FEATURING, line)


def _split(pieces: list[str], known: Container[str]) -> list[str]:
    """`pieces` are names with the separators between them."""
    names = []
    start = 0
    while start < len(pieces):
        ends = range(min(len(pieces), start + 2 * _LONGEST_NAME - 1), start, -2)
        end = next((end for end in ends if fold_artist("".join(pieces[start:end])) in known), start + 1)
        # "Bob Marley & The Wailers" and "Tyler, The Creator" are whole even where the library lacks them.
        if end < len(pieces) and _continues_a_name(pieces[end + 1], known):
            end += 2
        names.append("".join(pieces[start:end]).strip())
        start = end + 1
    return [name for name in names if name]


def _continues_a_name(piece: str, known: Container[str]) -> bool:
    return bool(re.match(_REST_OF_A_NAME, piece)) and fold_artist(piece) not in known
