"""Taking a playlist out of mixwright, and a Spec or one export into it."""

from hashlib import blake2b, file_digest
from pathlib import Path
from typing import NamedTuple

from mixwright import limits
from mixwright.app.runs import require_playlist
from mixwright.app.workspace import Workspace
from mixwright.errors import MixwrightError, Refused
from mixwright.files.writers import Format, is_our_own, write_playlist
from mixwright.record.run import Run
from mixwright.spec.model import Spec
from mixwright.spec.parsing import parse_spec

_FORMATS: dict[str, Format] = {".csv": "csv", ".m3u8": "m3u8", ".m3u": "m3u8", ".txt": "links"}
_LONGEST_LIST_OF_LINKS = 100 * limits.PLAYLIST_TRACKS


class Export(NamedTuple):
    format: Format
    text: str
    left_out: int
    """Tracks with no Spotify link, which a list of links cannot hold."""


def format_of(path: Path) -> Format:
    if format := _FORMATS.get(path.suffix.lower()):
        return format
    raise MixwrightError(f"The name '{path.name}' gives no format. End it in .csv, .m3u8 or .txt (links).")


def check_destination(path: Path, format: Format) -> None:
    """Only an earlier export is overwritten."""
    if path.is_file():
        with path.open(encoding="utf-8-sig", errors="replace") as file:
            if not is_our_own(file.read(_LONGEST_LIST_OF_LINKS), format):
                raise Refused(
                    f"{path} exists and is not a mixwright export. Give another name, or delete it."
                )


def export(run: Run, format: Format | None = None, path: Path | None = None) -> Export:
    """Write to `path` if one is given; its ending names the format unless `format` does."""
    format = format or (format_of(path) if path else "csv")
    text = write_playlist(require_playlist(run), format)
    if path:
        check_destination(path, format)
        # Excel reads a CSV as UTF-8 only if it starts with the byte order mark.
        path.write_text(text, "utf-8-sig" if format == "csv" else "utf-8")
    return Export(format, text, sum(not track.link for track in run.tracks) if format == "links" else 0)


def load_spec(path: Path) -> Spec:
    from charset_normalizer import from_bytes

    with path.open("rb") as file:
        data = file.read(limits.SPEC_BYTES + 1)
    if len(data) > limits.SPEC_BYTES:
        raise Refused(f"{path} is larger than a Spec may be ({limits.SPEC_BYTES:,} bytes). Check the name.")
    return parse_spec(str(from_bytes(data).best() or ""), str(path))


def from_export(workspace: Workspace, path: Path) -> Workspace:
    """A workspace that draws on this one export, and leaves the listener's library as it is."""
    from mixwright.app.importing import import_files

    digest = blake2b(digest_size=10)
    for file in sorted(filter(Path.is_file, path.rglob("*"))) if path.is_dir() else [path]:
        with file.open("rb") as content:
            digest.update(file_digest(content, "blake2b").digest())
    key = digest.hexdigest()
    apart = Workspace(workspace.export_folder(key), workspace.now)
    if not (apart.store.path.exists() and len(apart.library())):
        import_files(apart, [path], "liked" if path.suffix.lower() == ".csv" else None)
    return workspace.drawing_on(key)
