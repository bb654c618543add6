"""The `import` command."""

from pathlib import Path
from typing import Annotated

from cyclopts import Parameter

from mixwright.app import importing
from mixwright.app.import_report import FileReport, ImportReport, LibrarySummary
from mixwright.app.workspace import Workspace
from mixwright.cli.output import JsonFlag, print_json, say
from mixwright.files.dates import DateOrder
from mixwright.spec.wording import counted, first_few

_NAMES_SHOWN = 3
_WORTH_ENRICHING = 0.8


def import_files(
    files: Annotated[list[Path], Parameter(help="CSV, M3U8 or JSON exports, or folders or zips of them.")],
    /,
    *,
    name: Annotated[
        str | None, Parameter(name="--as", help='The list that a CSV holds: "liked", or a playlist\'s name.')
    ] = None,
    dates: Annotated[DateOrder | None, Parameter(help="How to read dates such as 01/02/2024.")] = None,
    replace: Annotated[bool, Parameter(help="Make each list exactly what these files hold.")] = False,
    json: JsonFlag = False,
) -> None:
    report = importing.import_files(Workspace(), files, name, dates=dates, replace=replace)
    if json:
        print_json({"status": "ok", **report.model_dump(mode="json")})
    else:
        show_report(report)


def show_report(report: ImportReport) -> None:
    for file in report.files:
        say((file.name, "bold"), (f" ({file.format}): ", "dim"), _contents(file))
    if report.passed_over:
        say(f"Passed over, as no exports: {first_few(report.passed_over, _NAMES_SHOWN)}")
    for left_out in report.left_out:
        say((f"Left out {left_out.count:,}: ", "yellow"), left_out.reason)
    for note in report.notes:
        say(("Note: ", "yellow"), note)
    if report.library.tracks:
        say()
        _show_library(report.library)


def _contents(file: FileReport) -> str:
    if file.plays:
        return counted(file.plays, "play")
    return counted(file.tracks, "track") + (
        f" in {first_few(file.lists, _NAMES_SHOWN)}" if file.lists else ""
    )


def _show_library(library: LibrarySummary) -> None:
    lists = f"{library.liked:,} liked, {counted(library.playlists, 'playlist')}"
    say(("Your library: ", "bold"), f"{counted(library.tracks, 'track')} ({lists})")
    # Rounded down, so that 100% means all.
    shares = (f"{name} {100 * count // library.tracks}%" for name, count in library.coverage.items())
    say(f"  Known: {', '.join(shares)}")
    if library.listens:
        period = f"{library.first_listen} to {library.last_listen}"
        say(f"  History: {counted(library.listens, 'listen')}, {period}")
    if library.without_id:
        say(f"  Known by name only, with no Spotify ID: {library.without_id:,}")
    if min(library.coverage.values()) < _WORTH_ENRICHING * library.tracks:
        say(("  To fill the gaps from open services: mixwright enrich", "dim"))
