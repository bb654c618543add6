"""Taking a playlist out of mixwright as a file."""

from pathlib import Path
from typing import NamedTuple

from mixwright import limits
from mixwright.errors import MixwrightError, Refused
from mixwright.files.writers import Format, is_our_own, write_playlist
from mixwright.record.run import Run, require_playlist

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
