"""The data files: classes of wordings in classes.txt, and lists of single words in words.txt."""

from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from pydantic_core import from_json


class Wording(NamedTuple):
    pattern: str
    values: tuple[Any, ...]
    """The value that it stands for, if its class has values."""


@cache
def classes() -> dict[str, list[str]]:
    """Each class's lines. They are parsed when the class is first used."""
    found: dict[str, list[str]] = {}
    lines: list[str] = []
    for line in read_both("classes.txt").splitlines():
        if line.startswith(" "):
            lines.append(line)
        elif line.isupper():
            found[line] = lines = []
    return found


@cache
def wordings(name: str) -> list[Wording]:
    found = []
    for line in classes()[name]:
        value, _, patterns = line.rpartition(" = ")
        values = (from_json(value),) if value else ()
        found += [Wording(pattern, values) for pattern in patterns.split(";")]
    return found


@cache
def listed(name: str) -> frozenset[str]:
    section = read_both("words.txt").partition(f"# {name}:")[2].partition("\n")[2]
    return frozenset(section.partition("# ")[0].split())


@cache
def paired(name: str) -> dict[str, str]:
    """A list whose entries are written `word=meaning`."""
    return dict(entry.split("=") for entry in sorted(listed(name)))


@cache
def every_word() -> frozenset[str]:
    """The words of all the classes."""
    letters_only = bytes(code if "a" <= chr(code) <= "z" else ord(" ") for code in range(256))
    return frozenset(read_both("classes.txt").encode().translate(letters_only).decode().split())


@cache
def read_both(file: str) -> str:
    here = Path(__file__).parent
    return "\n".join((here / folder / file).read_text("utf-8") for folder in ("grammar", "naming"))
