"""The files that one `make` can be given: a Spec, and an export to draw on."""

from pathlib import Path

from mixwright import limits
from mixwright.app.workspace import Workspace
from mixwright.spec.model import Spec
from mixwright.spec.parsing import parse_spec


def load_spec(path: Path) -> Spec:
    from charset_normalizer import from_bytes

    from mixwright.files.limited import read_limited

    data = read_limited(path, limits.SPEC_BYTES, "Check the name.")
    return parse_spec(str(from_bytes(data).best() or ""), str(path))


def from_export(workspace: Workspace, path: Path) -> Workspace:
    """A workspace that draws on this one export, and leaves the listener's library as it is."""
    from mixwright.app.importing import import_files
    from mixwright.files.opening import fingerprint

    key = fingerprint(path)
    apart = Workspace(workspace.export_folder(key), workspace.now)
    if not (apart.store.path.exists() and len(apart.library())):
        import_files(apart, [path], "liked" if path.suffix.lower() == ".csv" else None)
    return workspace.drawing_on(key)
