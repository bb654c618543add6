"""Numbers, lengths and flags as exporters and spreadsheets spell them. ValueError means unreadable."""

import re
from collections.abc import Callable, Collection
from statistics import median

_GROUPED = re.compile(r"[1-9]\d{0,2}(?:[., '’]\d{3})+(?:[.,]0{1,2})?")
_NUMBER = re.compile(r"(\(?)([-+]?[\d.,]+(?:e[-+]?\d+)?)(-?)\)? ?(?:ms|s|sec|bpm|db|%)?")
_PLAIN = re.compile(r"\d+(?:[.,]\d+)?")
_CLOCK = re.compile(r"(?:(\d{1,2}):)?(\d{1,4}):([0-5]\d(?:[.,]\d+)?)")
_ISRC = re.compile(r"[A-Z]{2}[A-Z0-9]{3}\d{7}")
_FLAGS = {
    **dict.fromkeys(("true", "yes", "1", "y", "explicit", "wahr", "vrai", "verdadero", "verdadeiro"), True),
    **dict.fromkeys(("vero", "waar", "sant", "doğru"), True),
    **dict.fromkeys(("false", "no", "0", "n", "clean", "falsch", "faux", "falso", "onwaar", "falskt"), False),
    "yanliş": False,
    "yanlış": False,
}
_MODES = {"major": 1, "minor": 0}
_NOTES = {"c": 0, "d": 2, "e": 4, "f": 5, "g": 7, "a": 9, "b": 11}
_KEY = re.compile(r"([a-g])([#♯]?)([b♭]?)(?:/.*| ?m| ?min(?:or)?| ?maj(?:or)?)?")
_LONGEST_MS = 100 * 3_600_000
_LONGEST_SECONDS = 10_000
_SHORTEST_SECONDS = 20


def number(cell: str, low: float, high: float) -> float:
    """Every fractional field stays below 1,000, so a comma in one is a decimal mark."""
    try:
        value = float(cell)
    except ValueError:
        value = _spelled_otherwise(cell)
    if not low <= value <= high:
        raise ValueError(cell)
    return value


def _spelled_otherwise(cell: str) -> float:
    found = _NUMBER.fullmatch(cell.lower().replace("−", "-").replace("–", "-"))
    if not found:
        raise ValueError(cell)
    return float(found[2].replace(",", ".")) * (-1 if found[1] or found[3] else 1)


def whole(cell: str, low: int, high: int) -> int:
    """A mark before three digits groups thousands: a whole number has no other use for it."""
    if not cell.isdecimal() and (grouped := _GROUPED.match(cell)):
        digits = re.sub(r"[.,]0{1,2}$|\D", "", grouped[0])
        cell = digits + cell[grouped.end() :]
    return round(number(cell, low, high))


def fractions(column: Collection[str]) -> Callable[[str], float]:
    """Read a column of 0 to 1, which some tools write as 0 to 100."""
    scale = 100 if _typical(column) > 1 else 1
    return lambda cell: number(cell, 0, scale) / scale


def milliseconds(cell: str) -> int | None:
    return whole(cell, 0, _LONGEST_MS) or None


def lengths(column: Collection[str]) -> Callable[[str], int | None]:
    """Read a column of lengths in milliseconds, whose header gives no unit."""
    # A spreadsheet takes 4:58 for hours and minutes, and saves it as 4:58:00.
    misread = all(cell.count(":") == 2 and cell.endswith(":00") for cell in column if ":" in cell)
    typical = _typical(column)

    def read(cell: str) -> int | None:
        if clock := _CLOCK.fullmatch(cell.removesuffix(":00") if misread else cell):
            minutes = int(clock[1] or 0) * 60 + int(clock[2])
            return round((minutes * 60 + number(clock[3], 0, 60)) * 1000) or None
        if typical > _LONGEST_SECONDS:
            return milliseconds(cell)
        if typical < _SHORTEST_SECONDS:
            raise ValueError(cell)  # 3.30 minutes may be 198 seconds or 210.
        return round(number(cell, 0, _LONGEST_MS / 1000) * 1000) or None

    return read


def flag(cell: str) -> bool:
    if cell.lower() not in _FLAGS:
        raise ValueError(cell)
    return _FLAGS[cell.lower()]


def key(cell: str) -> int | None:
    if note := _KEY.fullmatch(cell.lower()):
        return (_NOTES[note[1]] + bool(note[2]) - bool(note[3])) % 12
    return None if (pitch := whole(cell, -1, 11)) < 0 else pitch


def mode(cell: str) -> int:
    return _MODES[cell.lower()] if cell.lower() in _MODES else whole(cell, 0, 1)


def isrc(cell: str) -> str:
    code = cell.replace("-", "").upper()
    if not _ISRC.fullmatch(code):
        raise ValueError(cell)
    return code


def genres(cell: str) -> tuple[str, ...]:
    names = (name.strip(" .[]'\"") for name in re.split("[,;]", cell.lower()))
    return tuple(dict.fromkeys(filter(None, names)))


def _typical(column: Collection[str]) -> float:
    plain = (cell.replace(",", ".") for cell in column if _PLAIN.fullmatch(cell))
    return median(list(map(float, plain)) or [0])
