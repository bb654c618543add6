"""How well each track fits a vibe."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime

import numpy as np

from mixwright.music.columns import Floats
from mixwright.music.library import Library
from mixwright.music.names import fold, has_phrase
from mixwright.spec.model import Vibe
from mixwright.taste.lexicon import genre_family


@dataclass(frozen=True)
class Fit:
    values: Floats
    """From 0 to 1, for each row of the library."""
    notes: tuple[str, ...]
    why: Callable[[int], str]


def score(vibe: Vibe, library: Library, now: datetime) -> Fit:
    wanted = [name for tag in vibe.tags for name in genre_family(fold(tag))]
    genres = library.genres
    codes = [code for code, key in enumerate(genres.keys.all) if any(has_phrase(key, w) for w in wanted)]
    values = 0.1 + 0.7 * genres.having(codes) + np.nan_to_num(library.numbers["popularity"]) / 500

    def why(row: int) -> str:
        return ", ".join(genres.names[code] for code in genres.of(row)[:2]) or "in your library"

    return Fit(values, (), why)
