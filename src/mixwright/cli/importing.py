"""The `import` command."""

from pathlib import Path
from typing import Annotated

from cyclopts import Parameter

from mixwright.app import importing
from mixwright.app.workspace import Workspace
from mixwright.cli.output import JsonFlag, print_json, say


def import_files(
    files: list[Path],
    /,
    *,
    name: Annotated[str | None, Parameter(name="--as")] = None,
    json: JsonFlag = False,
) -> None:
    report = importing.import_files(Workspace(), files, name)
    if json:
        print_json({"status": "ok", **report.model_dump(mode="json")})
    else:
        say(f"Imported {report.tracks:,} tracks.")
