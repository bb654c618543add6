"""Reading an extended M3U playlist, such as `mixwright export` writes."""

import re
from collections.abc import Iterable
from dataclasses import replace

from mixwright import limits
from mixwright.errors import MixwrightError
from mixwright.files.export import Export, TrackList, too_many
from mixwright.music.providers import Provider
from mixwright.music.track import Track

_ENTRY = re.compile(r"#EXTINF: *(-?\d{1,6}(?:\.\d+)?)[^,]*,(?:(.*?) [-–] )?(.*)")


def read_m3u(lines: Iterable[str]) -> Export:
    export = Export("M3U playlist", Provider.SHEET)
    tracks: list[Track] = []
    entry = None
    for line in filter(None, map(str.strip, lines)):
        if line.startswith("#"):
            entry = _ENTRY.match(line) or entry
            continue
        seconds, artist, title = entry.groups("") if entry else ("0", "", "")
        if track := export.sketch(line, title, artist, ""):
            tracks.append(replace(track, duration_ms=max(0, round(float(seconds) * 1000)) or None))
        if len(tracks) > limits.LIBRARY_TRACKS:
            raise too_many()
        entry = None
    if entry:
        raise MixwrightError("it is cut short: its last entry has no link. Export it again.")
    export.lists = [TrackList(None, tracks)] if tracks else []
    return export
