"""A figure or a range with its unit, and the tokens that are written as one."""

from typing import NamedTuple

from mixwright.request.tokens import WORD, Item, merged

HOUR, MINUTE = 3600, 60
LONG_SONG_MINUTES = 15
LONG_SONG_SECONDS = LONG_SONG_MINUTES * MINUTE
_LONGEST_FIGURE = 18


class Amount(NamedTuple):
    """A figure or a range. Its kind is NUM (no unit), COUNT, TIME (seconds), SHARE, BPM, TIMES or DAYS."""

    low: float | None
    high: float | None
    kind: str = "NUM"
    scale: float = 1
    """What one of the unit that was typed is worth: 60 for minutes."""
    strict: bool = False
    """The open range leaves its own figure out, as "under" does."""
    slack: float | None = None
    """How far from the figure is allowed, if that was said."""
    aim: float | None = None

    @property
    def figure(self) -> float:
        return self.high or 0 if self.low is None else self.low

    @property
    def is_point(self) -> bool:
        return self.low == self.high

    @property
    def is_open(self) -> bool:
        return self.low is None or self.high is None

    def spans(self, figure: float) -> bool:
        """It has two ends, neither of them zero, and the figure is within them."""
        return bool(self.low and self.high and self.low <= figure <= self.high)

    def in_unit(self, kind: str, scale: float = 1) -> "Amount":
        low, high = (
            None if end is None else round(end * scale, 15 if kind == "SHARE" else 9)
            for end in (self.low, self.high)
        )
        return self._replace(low=low, high=high, kind=kind, scale=scale)

    def at(self, figure: float) -> "Amount":
        """The same wording with another figure."""
        low, high = (None if end is None else figure * self.scale for end in (self.low, self.high))
        return self._replace(low=low, high=high)

    def opened(self, upward: bool) -> "Amount":
        return self._replace(high=None) if upward else self._replace(low=None)

    def flipped(self) -> "Amount | None":
        """What "not" makes of an open range."""
        return self._replace(low=self.high, high=self.low, strict=not self.strict) if self.is_open else None

    def whole(self) -> "Amount":
        """With both ends included, for things that are counted."""
        step, slack = int(self.strict), self.slack or 0
        low = None if self.low is None else max(0, self.low + step - slack)
        return Amount(low, None if self.high is None else self.high - step + slack, self.kind)


def point(figure: float, kind: str = "NUM", scale: float = 1) -> Amount:
    return Amount(figure, figure).in_unit(kind, scale)


def at_least(amount: Amount, strict: bool = False) -> Amount | None:
    if amount.high is None or amount.low is None:
        return amount if amount.high is None else None
    return amount._replace(high=None, strict=strict)


def at_most(amount: Amount, strict: bool = False) -> Amount | None:
    if amount.high is None or amount.low is None:
        return amount if amount.low is None else None
    return amount._replace(low=None, strict=strict)


def as_time(number: Amount, unit: int) -> Amount:
    return number.in_unit("TIME", unit)


def figures(items: list[Item]) -> list[Item]:
    """Turn the tokens that are written in digits into items with values."""
    return [_figure(item) if item.kind == WORD else item for item in items]


def _figure(token: Item) -> Item:
    text = token.text.replace(",", "." if token.text[-2:-1] == "," else "")
    if len(text) > _LONGEST_FIGURE and token.shape in ("number", "clock", "nth"):
        text = "9" * _LONGEST_FIGURE
    if token.shape == "number":
        return merged("NUM", point(float(text)), [token])
    if token.shape == "clock":
        text = text.replace("h", ":") + ":00" * ("h" in text)
        return merged(
            "CLOCK", sum(int(part) * 60**at for at, part in enumerate(text.split(":")[::-1])), [token]
        )
    if token.shape == "year":
        return merged("SHORTYEAR", int(text[1:]), [token])
    if token.shape == "nth":
        return merged("NTH", int(text[:-2]), [token])
    if token.shape == "decade":
        return merged("DECADE", int(text.rstrip("ies")), [token])
    return merged("DAY", text, [token]) if token.shape == "day" else token
