"""The `show`, `runs` and `export` commands."""

import sys
from pathlib import Path
from typing import Annotated

from cyclopts import Parameter, validators

from mixwright.app import export as exporting
from mixwright.app.runs import get_run, model_totals, recent_runs
from mixwright.app.summary import summarise
from mixwright.cli.options import DemoFlag, RunName, open_workspace
from mixwright.cli.output import JsonFlag, print_json, say
from mixwright.cli.playlist import show_run
from mixwright.files.writers import Format
from mixwright.spec.wording import counted, duration


def show(run: RunName = "last", /, *, demo: DemoFlag = False, as_json: JsonFlag = False) -> None:
    """Show a stored run."""
    found = get_run(open_workspace(demo, run), run)
    if as_json:
        print_json(summarise(found))
    else:
        show_run(found)


def runs(
    *,
    limit: Annotated[
        int, Parameter(help="How many to list.", validator=validators.Number(gte=1, lte=10**6))
    ] = 20,
    demo: DemoFlag = False,
    as_json: JsonFlag = False,
) -> None:
    """List the stored runs, the newest first."""
    workspace = open_workspace(demo)
    found, totals = recent_runs(workspace, limit), model_totals(workspace)
    if as_json:
        rows = [
            {
                "run_id": run.id,
                "created_at": run.created_at.isoformat(timespec="seconds"),
                "status": run.status,
                "words": run.words,
                "track_count": len(run.picks),
                "duration_ms": run.duration_ms,
            }
            for run in found
        ]
        print_json({"status": "ok", "runs": rows, "usage": totals and totals.model_dump()})
        return
    if not found:
        say('No runs yet. Make one with: mixwright make "an hour of something"')
    for run in found:
        size = f"{counted(len(run.picks), 'track')}, {duration(run.duration_ms / 1000)}"
        outcome = size if run.status == "ok" else run.status
        say((run.id, "bold"), (f"  {run.created_at:%Y-%m-%d %H:%M}  ", "dim"), f"{outcome:<28}  {run.name}")
    if totals:
        say(("In all, ", "bold"), totals.line)


def export(
    run: RunName = "last",
    /,
    out: Annotated[Path | None, Parameter(help="The file to write; without one, standard output.")] = None,
    *,
    format: Annotated[Format | None, Parameter(help="By default the file's ending decides, or csv.")] = None,
    demo: DemoFlag = False,
    as_json: JsonFlag = False,
) -> None:
    """Write a run as CSV, M3U8, or links that can be pasted into a playlist in Spotify's desktop app."""
    found = get_run(open_workspace(demo, run), run)
    written = exporting.export(found, format, out)
    if as_json:
        print_json({"status": "ok", "run_id": found.id, "path": out and str(out), **written._asdict()})
    elif out:
        say(f"Wrote {counted(len(found.picks) - written.left_out, 'track')} to {out}")
    else:
        sys.stdout.buffer.write(written.text.encode())
    if written.left_out:
        say(f"Left out {counted(written.left_out, 'track')} with no Spotify link.", error=True)
