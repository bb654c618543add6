"""Importing exports into the store: all of them, or nothing."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime
from hashlib import blake2b
from itertools import chain
from pathlib import Path, PurePath

from mixwright import limits
from mixwright.app.import_report import FileReport, ImportReport, LeftOut, summarise_library
from mixwright.app.workspace import Workspace
from mixwright.errors import MixwrightError, Refused
from mixwright.files.dates import Calendar, DateOrder
from mixwright.files.export import Export, Reason, TrackList, clean
from mixwright.files.opening import Entry, read_exports
from mixwright.music.listens import LISTEN_MS
from mixwright.music.names import fold
from mixwright.music.providers import Provider
from mixwright.music.track import Span, Track
from mixwright.store import exports
from mixwright.store.database import Connection
from mixwright.store.exports import Family, Version
from mixwright.store.library import count_tracks
from mixwright.store.records import add_plays, items_of

LIKED_SONGS = "Liked Songs"

_SAYS_LIKED = re.compile("(?<!dis)(?<!un)liked")
# Browsers save a second download as "name (1).csv".
_COPY_NUMBER = re.compile(r" ?\(\d{1,2}\)$")


def import_files(
    workspace: Workspace,
    paths: Sequence[Path | str],
    name: str | None = None,
    *,
    dates: DateOrder | None = None,
    replace: bool = False,
) -> ImportReport:
    """Read files, folders and zips into the library.

    `name` is the list that CSV and M3U8 files hold, "liked" for Liked Songs. With `replace`, a list becomes
    exactly what these files hold, whatever earlier ones held.
    """
    if not paths:
        raise MixwrightError("Name at least one export, such as: mixwright import Liked_Songs.csv")
    now = workspace.now()
    with workspace.store.writing() as db:
        job = _Import(db, now, clean(name or ""), replace)
        for path in paths:
            job.read(Path(path), Calendar(dates, now.year))
        job.settle()
    return ImportReport(
        tracks=sum(file.tracks for file in job.files),
        plays=sum(file.plays for file in job.files),
        left_out=[LeftOut(reason=reason, count=count) for reason, count in job.left_out.most_common()],
        files=job.files,
        passed_over=job.passed_over,
        notes=job.notes,
        library=summarise_library(workspace.library(), now),
    )


@dataclass
class _Change:
    name: str
    before: set[str]
    files: list[tuple[str, Version]] = field(default_factory=list)


class _Import:
    def __init__(self, db: Connection, now: datetime, name: str, replace: bool) -> None:
        self.db, self.now, self.name, self.replace = db, now, name, replace
        self.files: list[FileReport] = []
        self.passed_over: list[str] = []
        self.left_out: Counter[Reason] = Counter()
        self.notes: list[str] = []
        self._changes: dict[Family, _Change] = {}
        self._brief_plays = 0

    def read(self, path: Path, calendar: Calendar) -> None:
        for entry, export in read_exports(path, calendar):
            if export is None:
                self.passed_over.append(entry.name)
            else:
                self._store(entry, export)

    def settle(self) -> None:
        for family, change in self._changes.items():
            current = exports.settle_family(self.db, family, self.now)
            self.notes += _describe_change(change, current)
            if family.kind == "liked" and exports.has_synced_likes(self.db):
                self.notes.append(
                    "Liked Songs follows your last sync: a file adds only the songs liked since."
                )
        if self._brief_plays:
            self.notes.append(
                f"Plays of under {LISTEN_MS // 1000} seconds are not listens: {self._brief_plays:,} here."
            )
        if count_tracks(self.db) > limits.LIBRARY_TRACKS:
            raise Refused(
                f"These files would take the library past its limit of {limits.LIBRARY_TRACKS:,} tracks, so "
                "nothing was imported. Import fewer, or set MIXWRIGHT_HOME to start another library."
            )

    def _store(self, entry: Entry, export: Export) -> None:
        tracks = export.tracks
        times = [play.at for play in export.plays]
        newest = max(
            chain(times, (int(track.added.timestamp()) for track in tracks if track.added)), default=0
        )
        described = chain(tracks, export.played.values())
        exports.put_exported_facts(self.db, export.provider, described, newest, entry.saved_at)
        span = Span(min(times), max(times)) if times and export.whole_history else None
        # In the order of the table's key, the time to write grows only with the number of plays.
        export.plays.sort(key=lambda play: play.uri)
        add_plays(self.db, export.recorder or export.provider, export.plays, span)
        self._brief_plays += sum(
            play.ms_played is not None and play.ms_played < LISTEN_MS for play in export.plays
        )
        lists = self._store_lists(entry, export)
        self.files.append(
            FileReport(
                name=entry.name, format=export.format, tracks=len(tracks), plays=len(times), lists=lists
            )
        )
        self.left_out += export.left_out
        if not (tracks or times or export.left_out.total()):
            export.notes.append("It holds no tracks or plays, so it changed nothing.")
        self.notes += [f"{entry.name}: {note}" for note in export.notes]

    def _store_lists(self, entry: Entry, export: Export) -> list[str]:
        by_name: dict[tuple[Family, str], list[Track]] = defaultdict(list)
        for listed in export.lists:
            by_name[self._identify(listed, entry, export)] += listed.tracks
        for (family, name), tracks in by_name.items():
            if family not in self._changes:
                self._changes[family] = _Change(name, exports.family_uris(self.db, family))
                if self.replace:
                    exports.drop_versions(self.db, family)
            # A path may hold an account's name, so only its digest is kept.
            digest = blake2b(ascii((entry.place, family.kind, name)).encode(), digest_size=12).hexdigest()
            version = Version(f"file:{digest}", export.provider, name, entry.saved_at, items_of(tracks))
            exports.put_version(self.db, family, version)
            self._changes[family].files.append((entry.name, version))
        return [name for _, name in by_name]

    def _identify(self, listed: TrackList, entry: Entry, export: Export) -> tuple[Family, str]:
        stem = _COPY_NUMBER.sub("", PurePath(entry.name).stem) or entry.name
        if self.name and export.provider != Provider.DOWNLOAD:
            name, liked = self.name, fold(self.name) in ("liked", "liked songs")
        else:
            name = listed.name or stem
            liked = listed.liked or (not listed.name and bool(_SAYS_LIKED.search(stem.lower())))
        name = LIKED_SONGS if liked else name
        return exports.family_of("liked" if liked else "playlist", name), name


def _describe_change(change: _Change, current: Sequence[Version]) -> list[str]:
    """Say whenever a list is not simply what the file holds, or has lost tracks."""
    notes = []
    after = {item.uri for version in current for item in version.items}
    if gone := len(change.before - after):
        notes.append(f"{change.name}: {gone:,} of its tracks left it, as the newer export lacks them.")
    for file_name, version in change.files:
        if unused := len({item.uri for item in version.items} - after):
            notes.append(
                f"{file_name} is an older export of {change.name}, so {unused:,} of its tracks that a newer "
                "one lacks stay out. To go back to it, import it alone with --replace."
            )
    if len(current) > 1:
        notes.append(
            f"{change.name} joins the tracks of {len(current)} different files, {len(after):,} in all. "
            "To keep one file's only, import it with --replace."
        )
    return notes
