"""Importing exports into the store."""

from collections.abc import Sequence
from pathlib import Path

from pydantic import BaseModel

from mixwright.app.workspace import Workspace
from mixwright.files.sheets import read_sheet
from mixwright.store.records import Source, replace_source


class ImportReport(BaseModel):
    tracks: int


def import_files(workspace: Workspace, paths: Sequence[Path | str], name: str | None = None) -> ImportReport:
    sheets = {name or Path(path).stem: read_sheet(Path(path)) for path in paths}
    with workspace.store.writing() as db:
        for title, tracks in sheets.items():
            source = Source(f"file:{title}", "exportify", "playlist", title)
            if "liked" in title.lower():
                source = source._replace(kind="liked", name="Liked Songs")
            replace_source(db, source, tracks, workspace.now())
    workspace.library()
    return ImportReport(tracks=sum(map(len, sheets.values())))
