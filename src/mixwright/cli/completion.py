"""The `completion` command."""

from typing import Annotated, Literal

from cyclopts import Parameter

from mixwright.cli.main import build_app
from mixwright.cli.output import JsonFlag, print_json


def completion(
    shell: Annotated[Literal["bash", "zsh", "fish"], Parameter(help="The shell to complete in.")],
    /,
    *,
    as_json: JsonFlag = False,
) -> None:
    """Print a shell's completion script. Save it to a file that the shell's start-up file sources."""
    script = build_app().generate_completion(shell=shell)
    if as_json:
        print_json({"status": "ok", "script": script})
    else:
        print(script)
