"""Numbers and lists as people read them."""

from collections.abc import Sequence


def counted(number: float, noun: str) -> str:
    return f"{round(number):,} {noun}{'' if number == 1 else 's'}"


def figure(number: float) -> str:
    """1200 is "1,200", and 0.1 + 0.2 is "0.3"."""
    return f"{number:,.4f}".rstrip("0").rstrip(".")


def one_of(names: Sequence[str], joiner: str = "or") -> str:
    """Three names are "A, B or C"."""
    return f" {joiner} ".join(filter(None, (", ".join(names[:-1]), names[-1])))


def first_few(names: Sequence[str], most: int) -> str:
    """With room for two, five names are "A, B and 3 more"."""
    return ", ".join(names[:most]) + (f" and {len(names) - most:,} more" if len(names) > most else "")


def duration(seconds: float) -> str:
    """3725 is "1 h 2 min 5 s"."""
    minutes, rest = divmod(round(seconds), 60)
    parts = zip((*divmod(minutes, 60), rest), ("h", "min", "s"), strict=True)
    return " ".join(f"{amount} {unit}" for amount, unit in parts if amount) or "0 s"


def clock(milliseconds: int | None) -> str:
    """185000 is "3:05"."""
    if milliseconds is None:
        return "?:??"
    minutes, seconds = divmod(round(milliseconds / 1000), 60)
    return f"{minutes}:{seconds:02}"
