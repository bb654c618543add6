"""From a path (a file, a folder or a zip) to the exports in it."""

import io
import lzma
import re
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import datetime
from functools import partial
from hashlib import blake2b, file_digest
from itertools import chain, islice
from pathlib import Path, PurePath
from typing import IO, NamedTuple, cast

from mixwright.errors import MixwrightError, Refused
from mixwright.files.dates import Calendar
from mixwright.files.download import read_download
from mixwright.files.export import Export, NotAnExport, clean
from mixwright.files.m3u import read_m3u
from mixwright.files.sheets import read_sheet
from mixwright.files.text import open_text

FILE_BYTES = 2_000_000_000
"""The most that one file may hold, or one zip unpack to."""
FILES = 20_000
"""The most entries in one folder or zip."""
PACKING_RATIO = 200
"""Exports shrink about tenfold in a zip, so a large one that unpacks to far more is none."""
LINE_CHARACTERS = 1_000_000

_SMALL_ZIP_BYTES = 20_000_000
_FIRST_CHARACTERS = 1 << 12
# The other files of Spotify's download hold addresses and payments, and are never opened.
_EXPORT_NAME = re.compile(
    r"(?:yourlibrary|playlist ?\d*|streaming_?history.*|endsong.*)(?: ?\(\d+\))?\.json"
    r"|[^.].*\.(?:csv|tsv|m3u8?)",
    re.IGNORECASE,
)
_JSON_START = re.compile(r'\s*(?:\{\s*"|\[\s*\{)')
_WORKBOOKS = (".xlsx", ".xls", ".ods", ".numbers")


class Entry(NamedTuple):
    name: str
    place: str
    """Tells this file from every other, and stays the same when it is exported over."""
    saved_at: int
    """In Unix nanoseconds."""
    open: Callable[[], IO[bytes]]


class Found(NamedTuple):
    entry: Entry
    export: Export | None
    """None for a file in a folder or zip that is no export."""


def read_exports(path: Path, calendar: Calendar) -> Iterator[Found]:
    """Read one file at a time. A damaged export is an error wherever it stands."""
    with _blaming(path.name or str(path)):
        _check(path)
    if not path.is_dir() and not _is_zip(path):
        entry = _on_disk(path)
        with _blaming(entry.name):
            export = _read(entry, calendar)
        yield Found(entry, export)
        return
    any_export = False
    for entry in _in_folder(path) if path.is_dir() else _in_zip(path):
        with _blaming(f"{entry.name} in {path.name}"):
            found = Found(entry, _read_if_export(entry, calendar))
        any_export |= found.export is not None
        yield found
    if not any_export:
        raise NotAnExport(
            f"Cannot import {path.name or path}: it holds no export. Give Spotify's download (with "
            "YourLibrary.json or a streaming history in it), or CSV exports."
        )


def fingerprint(path: Path) -> str:
    """A digest of what `read_exports` would read, under the same limits."""
    digest = blake2b(digest_size=10)
    with _blaming(path.name or str(path)):
        _check(path)
    for entry in _in_folder(path) if path.is_dir() else [_on_disk(path)]:
        if not path.is_dir() or _EXPORT_NAME.fullmatch(entry.name):
            with _blaming(entry.name), entry.open() as stream:
                digest.update(file_digest(cast(io.BufferedReader, stream), "blake2b").digest())
    return digest.hexdigest()


def _check(path: Path) -> None:
    if not path.exists():
        raise MixwrightError(f"there is no such file as {path}. Check the path.")
    if not path.is_dir() and not path.is_file():
        raise MixwrightError("it is not a regular file. Save the export to disk and give its path.")
    if path.suffix.lower() in _WORKBOOKS:
        raise NotAnExport("it is a workbook. Save its sheet as CSV (UTF-8) and import that.")


def _is_zip(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(4) in (b"PK\3\4", b"PK\5\6")


def _on_disk(path: Path) -> Entry:
    status = path.stat()
    if status.st_size > FILE_BYTES:
        raise Refused(
            f"Cannot import {path.name}: it is past the limit of {FILE_BYTES // 10**9} GB. Split it."
        )
    return Entry(clean(path.name), str(path.resolve()), status.st_mtime_ns, lambda: path.open("rb"))


def _in_folder(folder: Path) -> Iterator[Entry]:
    paths = list(islice(folder.rglob("*"), FILES + 1))
    if len(paths) > FILES:
        raise Refused(f"Cannot import {folder}: it holds over {FILES:,} files. Give the export's own folder.")
    for path in sorted(filter(Path.is_file, paths)):
        yield from _in_zip(path) if path.suffix.lower() == ".zip" else [_on_disk(path)]


def _in_zip(path: Path) -> Iterator[Entry]:
    with _blaming(path.name), zipfile.ZipFile(path) as archive:
        members = [member for member in archive.infolist() if not member.filename.endswith("/")]
        unpacked = sum(member.file_size for member in members)
        if len(members) > FILES:
            raise Refused(
                f"it holds over {FILES:,} files, which is the limit. Unpack it and give the exports."
            )
        if unpacked > min(FILE_BYTES, max(_SMALL_ZIP_BYTES, PACKING_RATIO * path.stat().st_size)):
            raise Refused(
                f"it unpacks to {unpacked / 1e6:,.0f} MB, past the limit of {FILE_BYTES // 10**9} GB or "
                f"{PACKING_RATIO} times its size. If you trust it, unpack it and import the folder."
            )
        if any(member.flag_bits & 1 for member in members):
            raise MixwrightError("it is locked with a password. Unpack it and import the folder.")
        for member in sorted(members, key=lambda member: member.filename):
            name, place = clean(PurePath(member.filename).name), f"{path.resolve()}/{member.filename}"
            yield Entry(name, place, _saved_at(member), partial(archive.open, member))


def _saved_at(member: zipfile.ZipInfo) -> int:
    """Some programs write zeros for the date, which makes a file the oldest of all."""
    try:
        return int(datetime(*member.date_time).astimezone().timestamp()) * 10**9
    except ValueError:
        return 0


def _read_if_export(entry: Entry, calendar: Calendar) -> Export | None:
    try:
        return _read(entry, calendar) if _EXPORT_NAME.fullmatch(entry.name) else None
    except NotAnExport:
        return None


def _read(entry: Entry, calendar: Calendar) -> Export:
    with entry.open() as stream, open_text(stream) as text:
        start = text.read(_FIRST_CHARACTERS).lstrip("\ufeff")
        if not start.strip():
            raise MixwrightError("it is empty. Export or download it again.")
        if entry.name.lower().endswith(".json") or _JSON_START.match(start):
            export = read_download(text, start.lstrip(), entry.name)
        elif start.lstrip().startswith("#EXTM3U"):
            export = read_m3u(_lines(text, start))
        else:
            export = read_sheet(_lines(text, start), calendar)
        if not text.encoding.startswith("utf"):
            export.notes.append(
                f"It is not Unicode and was read as {text.encoding}. If names look wrong, save it as UTF-8."
            )
    return export


def _lines(text: io.TextIOWrapper, start: str) -> Iterator[str]:
    read_line = partial(text.readline, LINE_CHARACTERS)
    for line in chain(io.StringIO(start + read_line(), newline=""), iter(read_line, "")):
        if len(line) >= LINE_CHARACTERS:
            raise NotAnExport(f"it has a line of over {LINE_CHARACTERS:,} characters. Give a CSV export.")
        yield line


@contextmanager
def _blaming(name: str) -> Iterator[None]:
    """Readers say what is wrong with "it"; this says which file that is."""
    try:
        yield
    except MixwrightError as error:
        raise type(error)(f"Cannot import {name}: {error}") from error
    except UnicodeError as error:
        raise MixwrightError(
            f"Cannot import {name}: it is cut short, or mixes text encodings. Export it again as UTF-8."
        ) from error
    except MemoryError as error:
        raise MixwrightError(f"Cannot import {name}: there is not enough memory. Split it.") from error
    except OSError as error:
        raise MixwrightError(
            f"Cannot import {name}: it cannot be read ({error.strerror or error}). Check its permissions, or "
            "download it again."
        ) from error
    except (zipfile.BadZipFile, zlib.error, lzma.LZMAError, EOFError, NotImplementedError) as error:
        raise MixwrightError(
            f"Cannot import {name}: the zip is cut short or damaged ({error}). Download it again."
        ) from error
