"""Small files that are read whole."""

from pathlib import Path

from mixwright.errors import Refused


def read_limited(path: Path, most_bytes: int, advice: str) -> bytes:
    """No more than the limit is ever read, so an endless pipe is refused too."""
    with path.open("rb") as file:
        data = file.read(most_bytes + 1)
    if len(data) > most_bytes:
        raise Refused(f"{path} is over the limit of {most_bytes:,} bytes. {advice}")
    return data
