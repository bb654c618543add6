"""What an import brought, and what the library holds after it."""

from datetime import date, datetime

import numpy as np

from mixwright.music.library import Library
from mixwright.music.track import KNOWN_BY_NAME
from mixwright.spec.filters import Value


class LeftOut(Value):
    reason: str
    count: int


class FileReport(Value):
    name: str
    format: str
    tracks: int
    plays: int
    lists: list[str]


class LibrarySummary(Value):
    tracks: int
    liked: int
    playlists: int
    without_id: int
    """Tracks known by name alone."""
    listens: int
    first_listen: date | None
    last_listen: date | None
    coverage: dict[str, int]
    """How many tracks have lengths, years, genres and tempo."""


class ImportReport(Value):
    tracks: int
    """Rows of lists that were read, before repeats are merged. Rows left out are not among them."""
    plays: int
    """The same for plays, brief ones too."""
    left_out: list[LeftOut]
    files: list[FileReport]
    passed_over: list[str]
    """Files in a folder or zip that are no exports."""
    notes: list[str]
    library: LibrarySummary


def summarise_library(library: Library, now: datetime) -> LibrarySummary:
    numbers, times = library.numbers, library.plays.values
    # Copies share their plays, so one copy speaks for each take.
    one_per_take = np.unique(library.take, return_index=True)[1]
    known = {
        "lengths": ~np.isnan(numbers["duration_ms"]),
        "years": ~np.isnan(numbers["original_year"]),
        "genres": library.genres.sizes > 0,
        "tempo": ~np.isnan(numbers["tempo"]),
    }
    return LibrarySummary(
        tracks=len(library),
        liked=int(numbers["liked"].sum()),
        playlists=len(library.playlists.keys),
        without_id=library.uris.block.count(KNOWN_BY_NAME.encode()),
        listens=int(library.plays.sizes[one_per_take].sum()),
        first_listen=datetime.fromtimestamp(times.min(), now.tzinfo).date() if len(times) else None,
        last_listen=datetime.fromtimestamp(times.max(), now.tzinfo).date() if len(times) else None,
        coverage={name: int(mask.sum()) for name, mask in known.items()},
    )
