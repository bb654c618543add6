"""What the library holds, importing into it, and the standing rules."""

import re
import shutil
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path, PureWindowsPath
from typing import get_args

from filelock import FileLock
from starlette.datastructures import UploadFile
from starlette.responses import Response

from mixwright.app.import_report import ImportReport, summarise_library
from mixwright.app.importing import import_files
from mixwright.app.prefer import lapsed, list_preferences, prefer, remove_preference, standing_rules
from mixwright.app.sources import is_connected
from mixwright.errors import MixwrightError, Refused
from mixwright.files.dates import DateOrder
from mixwright.spec.wording import counted
from mixwright.web.visit import Receipt, Visit

_UNFIT_FOR_A_NAME = re.compile(r'[\x00-\x1f<>:"|?*]')


def show(visit: Visit) -> Response:
    workspace = visit.workspace
    return visit.show(
        "library.html",
        library=summarise_library(workspace.library(), workspace.now()),
        preferences=list_preferences(workspace),
        connected=is_connected(workspace),
        date_orders=get_args(DateOrder),
    )


def import_uploads(visit: Visit) -> Response:
    workspace, uploads = visit.workspace, visit.uploads("files")
    if workspace.fictional:
        raise Refused("The demo library cannot be added to. To import your own, run: mixwright web")
    if not uploads:
        raise MixwrightError("No file was chosen. Choose an export, or drop it on the page.")
    dates = visit.choice("dates", get_args(DateOrder)) if visit.text("dates") else None
    # An import knows a file by its path, so a fixed folder lets a newer upload succeed its namesake.
    folder = workspace.store.folder / "uploads"
    folder.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with FileLock(folder.with_suffix(".lock")):
        try:
            paths = list(_put_down(uploads, folder))
            name, replace = visit.text("list") or None, bool(visit.text("replace"))
            report = import_files(workspace, paths, name, dates=dates, replace=replace)
        finally:
            shutil.rmtree(folder, ignore_errors=True)
    return visit.go("/", _receipt(report))


def add_rule(visit: Visit) -> Response:
    before = standing_rules(visit.workspace)
    if unread := prefer(visit.workspace, visit.text("words")):
        reasons = " ".join(f'"{each.words}": {each.reason}' for each in unread)
        raise MixwrightError(f"No rule was added. {reasons}")
    if lines := lapsed(visit.workspace, before):
        return visit.go("/library", Receipt("The standing rules have changed", lines))
    return visit.go("/library", anchor="rules")


def remove_rule(visit: Visit) -> Response:
    remove_preference(visit.workspace, visit.text("number"))
    return visit.go("/library", anchor="rules")


def _put_down(uploads: Sequence[UploadFile], folder: Path) -> Iterator[Path]:
    """A file keeps its name, which names its list, but never the folders that its sender put before it."""
    namesakes: Counter[str] = Counter()
    for upload in uploads:
        name = PureWindowsPath(_UNFIT_FOR_A_NAME.sub("_", upload.filename or "")).name.strip(". ") or "upload"
        namesakes[name.casefold()] += 1
        path = folder / str(namesakes[name.casefold()]) / name
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("wb") as file:
            shutil.copyfileobj(upload.file, file)
        yield path


def _receipt(report: ImportReport) -> Receipt:
    plays = f" and {counted(report.plays, 'play')}" if report.plays else ""
    lines = [
        *(f"{file.name} ({file.format}): {', '.join(file.lists) or 'history'}" for file in report.files),
        *(f"Passed over, as no export: {name}" for name in report.passed_over),
        *(f"Left out {each.count:,}: {each.reason}" for each in report.left_out),
        *report.notes,
    ]
    return Receipt(f"Imported {counted(report.tracks, 'track')}{plays}.", lines)
