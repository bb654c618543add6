"""Reading an extended M3U playlist, such as `mixwright export` writes."""

import re
from collections.abc import Iterable
from dataclasses import replace

from mixwright import limits
from mixwright.errors import MixwrightError
from mixwright.files.export import Export, TrackList, clean, too_many
from mixwright.music.providers import Provider
from mixwright.music.track import Track

_ENTRY = re.compile(r"#EXTINF: *(-?\d{1,6}+(?:\.\d+)?+)[^,]*+,(?:(.*?) [-–] )?(.*)")
_CUT_LINK = re.compile(r"open\.spotify\.com/track/\w{0,21}$")


def read_m3u(lines: Iterable[str]) -> Export:
    export = Export("M3U playlist", Provider.SHEET)
    tracks: list[Track] = []
    entry = None
    for line in filter(None, map(clean, lines)):
        if line.startswith("#"):
            entry = _ENTRY.match(line) or entry
            continue
        if _CUT_LINK.search(line):
            raise _cut_short()
        seconds, artist, title = entry.groups("") if entry else ("0", "", "")
        if track := export.sketch(line, title, artist, ""):
            tracks.append(replace(track, duration_ms=max(0, round(float(seconds) * 1000)) or None))
        if len(tracks) > limits.LIBRARY_TRACKS:
            raise too_many()
        entry = None
    if entry:
        raise _cut_short()
    export.lists = [TrackList(None, tracks)] if tracks else []
    return export


def _cut_short() -> MixwrightError:
    return MixwrightError("it is cut short: an entry has no whole link. Export it again.")
