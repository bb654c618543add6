"""A CSV file as columns of text, whatever its separator and whatever stands above its header."""

import csv
import re
from array import array
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache
from itertools import chain, islice
from typing import NamedTuple

from mixwright.errors import MixwrightError
from mixwright.files.export import PLAYS_IN_A_FILE, NotAnExport, too_many
from mixwright.files.headers import find_columns

PLAY_TIMES = ("scrobbled", "played")
"""The more exact comes first."""

_SEPARATORS = ",;\t|"
_LINES_ABOVE_HEADER = 30
_LONGEST_HEADER = 10_000


@dataclass
class Grid:
    titles: dict[str, str]
    """Each known field's name in the header."""
    columns: dict[str, list[str]]
    lines: "array[int]" = field(default_factory=lambda: array("l"))
    """The line of the file on which each row starts."""
    ragged_lines: list[int] = field(default_factory=list)

    @property
    def holds_plays(self) -> bool:
        return any(name in self.columns for name in PLAY_TIMES)

    def line_of(self, name: str, cell: str) -> int:
        return self.lines[self.columns[name].index(cell)]


class _Header(NamedTuple):
    line: int
    separator: str
    cells: list[str]
    places: dict[str, int]


def read_grid(lines: Iterator[str], most_tracks: int) -> Grid:
    top = list(islice(lines, _LINES_ABOVE_HEADER))
    header = _find_header(top)
    grid = Grid(
        titles={name: header.cells[place].strip() for name, place in header.places.items()},
        columns={name: [] for name in header.places},
    )
    what, limit = ("plays", PLAYS_IN_A_FILE) if grid.holds_plays else ("tracks", most_tracks)
    keepers = [(grid.columns[name].append, _sharer(name), place) for name, place in header.places.items()]
    for line, cells in _rows(chain(top[header.line :], lines), header):
        if any(cell.strip() for cell in cells[len(header.cells) :]):
            grid.ragged_lines.append(line)
            continue
        grid.lines.append(line)
        if len(grid.lines) > limit:
            raise too_many(what, limit)
        for append, shared, place in keepers:
            append(shared(cells[place]))
    return grid


def _sharer(name: str) -> Callable[[str], str]:
    """Cells repeat a great deal, so a column keeps one copy of each text. The times of plays never repeat."""
    return str if name in PLAY_TIMES else cache(str)


def _find_header(top: list[str]) -> _Header:
    candidates = []
    for number, line in enumerate(top, 1):
        for separator in _SEPARATORS:
            cells = _split_loosely(line[:_LONGEST_HEADER], separator)
            candidates.append(_Header(number, separator, cells, find_columns(cells)))
            if {"title", "artists"} <= candidates[-1].places.keys():
                return candidates[-1]
    best = max((header.places for header in candidates), key=len, default={})
    lacking = " or ".join(
        word for name, word in [("title", "title"), ("artists", "artist")] if name not in best
    )
    raise NotAnExport(
        f"it is not an export: no header names a column for the {lacking}. Give a file from Exportify, "
        "TuneMyMusic, Skiley, Last.fm or Spotify's download, or a sheet with Title and Artist columns."
    )


def _rows(lines: Iterable[str], header: _Header) -> Iterator[tuple[int, list[str]]]:
    """The rows that hold anything, each at least as wide as the header."""
    width = len(header.cells)
    all_whole = True
    for line, cells, ended in _records(lines, header):
        if not any(map(str.strip, cells)) or cells == header.cells:
            continue
        if len(cells) < width:
            if all_whole and not ended:
                raise _cut_short(line)
            all_whole = False
            cells += [""] * (width - len(cells))
        yield line, cells


def _records(lines: Iterable[str], header: _Header) -> Iterator[tuple[int, list[str], bool]]:
    """Each record's first line, its cells, and whether a line end follows it."""
    taken: list[str] = []

    def take() -> Iterator[str]:
        for line in lines:
            taken.append(line)
            yield line

    reader = csv.reader(take(), delimiter=header.separator, skipinitialspace=True, strict=True)
    while True:
        taken.clear()
        try:
            yield header.line + reader.line_num + 1, next(reader), taken[-1].endswith(("\r", "\n"))
        except StopIteration:
            return
        except csv.Error:
            for number, line in enumerate(taken, header.line + reader.line_num - len(taken) + 1):
                ended = line.endswith(("\r", "\n"))
                if not ended and line.count('"') % 2:
                    raise _cut_short(number) from None
                yield number, _split_loosely(line, header.separator), ended


def _split_loosely(line: str, separator: str) -> list[str]:
    """Split a line whose exporter may have left quotes unescaped inside a quoted cell."""
    end = rf" *(?:{re.escape(separator)}|$)"
    cell = re.compile(rf' *(?:"((?:[^"]|"")*+)"{end}|"(.{{0,1000}}?)"{end}|([^{separator}]*+){end})')
    line = line.rstrip("\r\n") + separator
    found = (match.groups("") for match in cell.finditer(line) if match.start() < len(line))
    return [escaped.replace('""', '"') or unescaped or bare for escaped, unescaped, bare in found]


def _cut_short(line: int) -> MixwrightError:
    return MixwrightError(f"it is cut short in the middle of line {line:,}. Export or download it again.")
