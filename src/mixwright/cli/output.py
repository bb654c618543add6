"""What every command prints with. Text from users and services always stays text."""

import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import TYPE_CHECKING, Annotated, Any

from cyclopts import Parameter

if TYPE_CHECKING:
    from pydantic import BaseModel

JsonFlag = Annotated[bool, Parameter(name="--json", help="Print one JSON object and nothing else.")]
Part = str | tuple[str, str]
"""Plain text, or text and its style."""

EXIT_CODES = {"ok": 0, "error": 1, "refused": 1, "usage": 2, "infeasible": 3, "unclear": 4, "undecided": 5}
_CONTROLS = (*range(0x20), *range(0x7F, 0xA0), *range(0x2028, 0x202F), *range(0x2066, 0x206A))
_BLANKS = dict.fromkeys(_CONTROLS, " ")


def printable(text: str) -> str:
    """Blank out escape codes, line breaks and direction overrides."""
    return text.translate(_BLANKS)


def say(*parts: Part, error: bool = False) -> None:
    """Print one line. Nothing in it is read as markup."""
    stream = sys.stderr if error else sys.stdout
    styled = [(part, "") if isinstance(part, str) else part for part in parts]
    encoding = stream.encoding or "utf-8"
    styled = [(printable(text).encode(encoding, "replace").decode(encoding), style) for text, style in styled]
    if not stream.isatty():
        print("".join(text for text, _ in styled).rstrip(), file=stream)
        return
    from rich.console import Console
    from rich.text import Text

    Console(file=stream).print(Text.assemble(*styled), soft_wrap=True)


def terminal_width() -> int | None:
    """None for a pipe or a file."""
    if not sys.stdout.isatty():
        return None
    from shutil import get_terminal_size

    return get_terminal_size().columns


def print_json(data: Mapping[str, Any]) -> None:
    import json

    print(json.dumps(data, indent=2))


def print_record(record: "BaseModel", **more: Any) -> None:
    """A use case's record, whose status is "ok" unless it has its own."""
    print_json({"status": "ok", **record.model_dump(mode="json"), **more})


def fail(status: str, message: str, as_json: bool) -> int:
    if as_json:
        print_json({"status": status, "message": message})
    say((f"{status.capitalize()}: ", "bold red"), message, error=True)
    return EXIT_CODES[status]


@contextmanager
def progress_bars() -> Iterator[Callable[[str, int, int], None]]:
    """Give a `report(task, done, total)` that draws on standard error, if that is a terminal."""
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TaskID, TextColumn

    console = Console(stderr=True)
    columns = TextColumn("{task.description}", markup=False), BarColumn(), MofNCompleteColumn()
    tasks: dict[str, TaskID] = {}
    with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as bars:

        def report(task: str, done: int, total: int) -> None:
            if task not in tasks:
                tasks[task] = bars.add_task(printable(task))
            bars.update(tasks[task], completed=done, total=total)

        yield report
