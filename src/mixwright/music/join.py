"""Joining the tracks of different files: by ID, then by ISRC, then by name.

Rows with one URI are already one. Nothing here depends on the order in which files arrived.
"""

from collections import defaultdict
from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

from mixwright.music.credits import is_one_name, split_line
from mixwright.music.names import fold_artist
from mixwright.music.providers import ONE_CREDIT_LINE, SKETCHY, Provider, rank_of
from mixwright.music.songs import STOCK_TITLES, lead_of
from mixwright.music.table import Table
from mixwright.music.titles import Name, parse_album, parse_recording
from mixwright.music.track import KNOWN_BY_NAME, Artist


class _Grade(IntEnum):
    FULL = 0
    SKETCHY = 1
    """It has a Spotify ID, but may lack guests and much else."""
    NAME_ONLY = 2


class _Copy(NamedTuple):
    row: int
    title: Name
    album: str
    isrc: str | None


def split_credit_lines(table: Table, providers: Sequence[str]) -> None:
    """Split the cells that may name several artists, going by the artists that other rows name."""
    lines = {
        row for row, by in enumerate(providers) if by in ONE_CREDIT_LINE and len(table.artists[row]) == 1
    }
    doubtful = {row for row in lines if not is_one_name(table.artists[row][0].name)}
    if not doubtful:
        return
    sure = {artists for row, artists in enumerate(table.artists) if row not in doubtful}
    known = {fold_artist(artist.name) for artists in sure for artist in artists}
    for row in doubtful:
        names = split_line(table.artists[row][0].name, known, commas_divide=providers[row] == Provider.SHEET)
        table.artists[row] = tuple(map(Artist, names)) or table.artists[row]


def find_stand_ins(table: Table, providers: Sequence[str], preference: Sequence[int]) -> dict[int, int]:
    """For each poorly described row, the better described row that is the same recording, if there is one.

    Among equally good copies, one with a higher `preference` is taken.
    """
    grades = list(map(_grade, table.uri, providers))
    if not any(grades):
        return {}
    seekers, hosts = _worth_comparing(table, grades)
    seekers.sort(key=lambda row: (grades[row], rank_of(providers[row])))
    copies = _Copies(table, preference)
    for row in hosts:
        copies.add(copies.describe(row))
    stand_ins = {}
    for row in seekers:
        copy, has_id = copies.describe(row), grades[row] == _Grade.SKETCHY
        # Two IDs that are both sketchy have nothing to give each other, so each stays.
        found = [each for each in copies.like(copy, has_id) if not (has_id and grades[each.row])]
        if found:
            stand_ins[row] = copies.best(copy, found).row
        else:
            copies.add(copy)
    return stand_ins


def _worth_comparing(table: Table, grades: list[_Grade]) -> tuple[list[int], list[int]]:
    """The poorly and the fully described rows that share a lead artist or an ISRC with a possible match."""
    leads = list(map(lead_of, table.artists))
    marks: dict[_Grade, set[str | None]] = {grade: set() for grade in _Grade}
    for grade, lead, isrc in zip(grades, leads, table.isrc, strict=True):
        marks[grade].update((lead, isrc or lead))
    shared = marks[_Grade.NAME_ONLY] | (marks[_Grade.FULL] & marks[_Grade.SKETCHY])
    rows = [row for row, lead in enumerate(leads) if lead in shared or table.isrc[row] in shared]
    return [row for row in rows if grades[row]], [row for row in rows if not grades[row]]


def _grade(uri: str, provider: str) -> _Grade:
    if uri.startswith(KNOWN_BY_NAME):
        return _Grade.NAME_ONLY
    return _Grade.SKETCHY if provider in SKETCHY else _Grade.FULL


class _Copies:
    def __init__(self, table: Table, preference: Sequence[int]) -> None:
        self._table = table
        self._preference = preference
        self._by_isrc: dict[str | None, list[_Copy]] = defaultdict(list)
        self._by_name: dict[tuple[str, str], list[_Copy]] = defaultdict(list)
        self._by_album: dict[tuple[str, str, str], list[_Copy]] = defaultdict(list)
        """Stock titles only: one artist can have thousands of tracks called "Intro"."""

    def describe(self, row: int) -> _Copy:
        title, album = self._table.title[row], self._table.album[row]
        return _Copy(row, parse_recording(title, album), parse_album(album).base, self._table.isrc[row])

    def add(self, copy: _Copy) -> None:
        self._by_name[self._name(copy)].append(copy)
        if copy.title.base in STOCK_TITLES:
            self._by_album[*self._name(copy), copy.album].append(copy)
        if copy.isrc:
            self._by_isrc[copy.isrc].append(copy)

    def like(self, copy: _Copy, strictly: bool) -> list[_Copy]:
        name = self._name(copy)
        named = self._by_name.get(name, [])
        if copy.album and copy.title.base in STOCK_TITLES:
            named = [other for album in ("", copy.album) for other in self._by_album.get((*name, album), ())]
        return self._by_isrc.get(copy.isrc) or [other for other in named if _is_same(copy, other, strictly)]

    def best(self, copy: _Copy, others: list[_Copy]) -> _Copy:
        def merit(other: _Copy) -> tuple[bool, bool, bool, int]:
            same_take, same_title = other.title.take == copy.title.take, other.title.full == copy.title.full
            return same_take, same_title, other.album == copy.album, self._preference[other.row]

        return max(others, key=merit)

    def _name(self, copy: _Copy) -> tuple[str, str]:
        return lead_of(self._table.artists[copy.row]), copy.title.base


def _is_same(copy: _Copy, other: _Copy, strictly: bool) -> bool:
    """Whether two copies with one lead artist and one base title are one recording."""
    same_title = copy.title.full == other.title.full
    if strictly and (not same_title or (copy.isrc and other.isrc)):
        return False
    if not copy.album:
        # A take that only the album's name marks cannot show in a history that gives no albums.
        return same_title or copy.title.take == other.title.take
    return copy.title.take == other.title.take
