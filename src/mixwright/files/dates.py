"""Dates as exporters and spreadsheets spell them. ValueError means unreadable."""

import re
from collections.abc import Iterable
from datetime import UTC, date, datetime, timedelta
from typing import Literal, NamedTuple

DateOrder = Literal["day-first", "month-first"]

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_EITHER_WAY = re.compile(r"(\d\d?)([-/.]) ?(\d\d?)\2 ?(\d{4}|\d\d)(?!\d)")
_YEAR_FIRST = re.compile(r"(\d{4})[-/.](\d\d?)[-/.](\d\d?)")
_DAY_MONTH_NAME = re.compile(r"(\d\d?)\.?[- ]([a-z]{3})[a-z]*\.?,?[- ](\d{4}|\d\d)")
_MONTH_NAME_DAY = re.compile(r"([a-z]{3})[a-z]*\.? (\d\d?),? (\d{4})")
_MONTH_NAME_YEAR = re.compile(r"([a-z]{3})[a-z]*[- ](\d{4}|\d\d)")
_YEAR_MONTH = re.compile(r"(\d{4})(?:-(\d\d)|[.,]0)?")
_TIME = re.compile(r"(?:t|,? (?:at )?)(\d\d?):(\d\d)(:\d\d(?:[.,]\d+)?)? ?([ap]m)? ?(?:z|utc|([-+][\d:]+))?")
_ISO = re.compile(r"\d{4}-\d\d-\d\dT[\d:]+Z")
_COUNT = re.compile(r"\d{5,13}(?:[.,]\d+)?")
_SHEET_EPOCH = datetime(1899, 12, 30, tzinfo=UTC)
_FIRST_YEAR = 1800
_LAST_YEAR = 2200
# Exports write the Unix epoch, in one time zone or another, where they have no date.
_NO_DATE_UNTIL = datetime(1970, 1, 3, tzinfo=UTC)


class Ambiguous(ValueError):
    """The date can be read with its day or its month first."""


def order_shown_by(cells: Iterable[str]) -> DateOrder | None:
    """Whether day or month comes first, if the dates that can be read only one way all agree."""
    shown: set[DateOrder] = set()
    for found in filter(None, map(_EITHER_WAY.match, map(str.lstrip, cells))):
        if int(found[3]) > 12:
            shown.add("month-first")
        elif int(found[1]) > 12 or found[2] == ".":
            shown.add("day-first")
    return shown.pop() if len(shown) == 1 else None


def moment(cell: str) -> datetime | None:
    """An ISO 8601 time. One with no zone is UTC, and a day alone is its noon, which most zones share."""
    found = datetime.fromisoformat(cell)
    return _known(found if len(cell) > len("YYYY-MM-DD") else found.replace(hour=12))


class Calendar(NamedTuple):
    order: DateOrder | None
    this_year: int
    """A two-digit year is the latest such year up to this one."""

    def moment(self, cell: str) -> datetime | None:
        if _COUNT.fullmatch(cell):
            return _counted(cell)
        return moment(cell if _ISO.fullmatch(cell) else self._as_iso(cell.lower()))

    def release_date(self, cell: str) -> str | None:
        """YYYY, YYYY-MM or YYYY-MM-DD. Where day and month are in doubt, the year alone."""
        cell = cell.lower()
        if cell.startswith("0000"):
            return None
        if found := _YEAR_MONTH.fullmatch(cell):
            iso = "-".join(filter(None, found.groups()))
        elif found := _MONTH_NAME_YEAR.fullmatch(cell):
            iso = f"{self._year(found[2])}-{_MONTHS.index(found[1]) + 1:02}"
        elif len(cell) == len("36526") and cell.isdecimal():
            iso = (_SHEET_EPOCH + timedelta(int(cell))).date().isoformat()
        else:
            try:
                iso = self._day(cell)[0].isoformat()
            except Ambiguous:
                iso = str(self._replace(order="day-first")._day(cell)[0].year)
        if not _FIRST_YEAR <= int(iso[:4]) <= _LAST_YEAR:
            raise ValueError(cell)
        return iso

    def _as_iso(self, cell: str) -> str:
        day, rest = self._day(cell)
        if not rest:
            return day.isoformat()
        time = _TIME.fullmatch(rest)
        if not time:
            raise ValueError(cell)
        hour, minute, second, half, offset = time.groups("")
        hours = int(hour) % 12 + 12 * (half == "pm") if half else int(hour)
        return f"{day}T{hours:02}:{minute}{second}{offset}"

    def _day(self, cell: str) -> tuple[date, str]:
        """The day that a cell starts with, and the rest of the cell."""
        if found := _YEAR_FIRST.match(cell):
            year, month, day = found.groups()
        elif found := _EITHER_WAY.match(cell):
            day, _, month, year = found.groups()
            if int(month) > 12 or (self.order == "month-first" and int(day) <= 12):
                day, month = month, day
            elif not self.order and int(day) <= 12 and int(day) != int(month):
                raise Ambiguous(cell)
        elif found := _DAY_MONTH_NAME.match(cell):
            day, month, year = found.groups()
        elif found := _MONTH_NAME_DAY.match(cell):
            month, day, year = found.groups()
        else:
            raise ValueError(cell)
        month_number = int(month) if month.isdecimal() else _MONTHS.index(month) + 1
        return date(self._year(year), month_number, int(day)), cell[found.end() :]

    def _year(self, digits: str) -> int:
        return int(digits) if len(digits) == 4 else self.this_year - (self.this_year - int(digits)) % 100


def _counted(cell: str) -> datetime | None:
    """A spreadsheet's days, or Unix seconds or milliseconds."""
    count = float(cell.replace(",", "."))
    if count < 100_000:
        return _known(_SHEET_EPOCH + timedelta(count if count % 1 else count + 0.5, 0.5))
    if count < 1e8:
        return moment(cell)
    return _known(datetime.fromtimestamp(count / 1000 if count > 1e10 else count, UTC))


def _known(time: datetime) -> datetime | None:
    if time.year > _LAST_YEAR:
        raise ValueError(time)
    time = time if time.tzinfo else time.replace(tzinfo=UTC)
    return time if time >= _NO_DATE_UNTIL else None
