"""Many tracks as one column per field: the form in which a library is joined and completed."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from operator import attrgetter

import numpy as np

from mixwright.music.columns import Floats
from mixwright.music.track import Artist, Track, Verdict

NUMBERS: dict[str, type[float] | type[int] | type[bool]] = {
    **dict.fromkeys(("tempo", "loudness", "energy", "valence", "danceability", "acousticness"), float),
    **dict.fromkeys(("instrumentalness", "liveness", "speechiness"), float),
    **dict.fromkeys(("duration_ms", "popularity", "key", "mode", "disc_number", "track_number"), int),
    **dict.fromkeys(("original_year", "year_at_most"), int),
    **dict.fromkeys(("explicit", "liked", "new"), bool),
}


@dataclass(eq=False, repr=False)
class Table:
    """Each column has a row for every track."""

    numbers: dict[str, Floats]
    """Track's numbers and flags, and `added` in Unix seconds, with NaN for unknown."""
    uri: list[str]
    title: list[str]
    artists: list[tuple[Artist, ...]]
    guests: list[tuple[Artist, ...]]
    album: list[str]
    isrc: list[str | None]
    mbid: list[str | None]
    release_date: list[str | None]
    genres: list[tuple[str, ...]]
    playlists: list[tuple[str, ...]]
    plays: list[tuple[int, ...]]
    skips: list[tuple[int, ...]]
    verdict: list[Verdict | None]

    def __len__(self) -> int:
        return len(self.uri)

    def select(self, rows: list[int]) -> "Table":
        numbers = {name: column[rows] for name, column in self.numbers.items()}
        return Table(numbers, *(list(map(getattr(self, name).__getitem__, rows)) for name in OBJECTS))

    def fill_gaps(self, rows: list[int], donors: list[int]) -> None:
        """Give each row the catalogue facts that it lacks from its donor. A row may have several."""
        takers, givers = np.array(rows[::-1], np.int64), np.array(donors[::-1], np.int64)
        for numbers in self.numbers.values():
            gaps = np.isnan(numbers[takers]) & ~np.isnan(numbers[givers])
            numbers[takers[gaps]] = numbers[givers[gaps]]
        for name in ("album", "isrc", "mbid", "release_date", "genres"):
            column = getattr(self, name)
            for row, donor in zip(rows, donors, strict=True):
                column[row] = column[row] or column[donor]


OBJECTS = tuple(field.name for field in fields(Table))[1:]


def table_of(tracks: Sequence[Track]) -> Table:
    numbers = {name: np.array(list(map(attrgetter(name), tracks)), np.float64) for name in NUMBERS}
    numbers["added"] = np.array([track.added and track.added.timestamp() for track in tracks], np.float64)
    return Table(numbers, *(list(map(attrgetter(name), tracks)) for name in OBJECTS))
