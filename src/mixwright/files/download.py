"""The JSON files of Spotify's own download. Only the fields named here are ever looked at."""

import json
import re
from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime
from itertools import chain
from typing import Any, TextIO
from urllib.parse import unquote_plus

from mixwright.errors import MixwrightError, Refused
from mixwright.files.dates import moment
from mixwright.files.export import Export, NotAnExport, Reason, TrackList, clean
from mixwright.music.providers import Provider
from mixwright.music.track import Track

Record = dict[str, Any]

LISTS_CHARACTERS = 200_000_000
"""A library or playlist file is parsed whole; a history is streamed."""

# int() raises on thousands of digits, where float() gives infinity.
_DECODER = json.JSONDecoder(parse_int=float)
_CHUNK = 1 << 20
_BETWEEN_RECORDS = re.compile(r"[\s,]*")
_LOCAL = re.compile(r"spotify:local:([^:]*):([^:]*):([^:]*):(\d{0,6})")
_LONGEST_PLAY_MS = 10**10
_EXTENDED_NAMES = (
    "spotify_track_uri",
    "master_metadata_track_name",
    "master_metadata_album_artist_name",
    "master_metadata_album_album_name",
)


def read_download(text: TextIO, start: str, file_name: str) -> Export:
    """`start` is what has been read of `text` so far, from its opening bracket."""
    try:
        if start.startswith("["):
            return _read_history(_records(text, start[1:]), file_name)
        whole = start + text.read(LISTS_CHARACTERS)
        if len(whole) > LISTS_CHARACTERS:
            raise Refused(
                f"it is past the limit of {LISTS_CHARACTERS // 10**6} MB for a library or playlists."
            )
        # A real file has far fewer. Each costs memory many times its size.
        if sum(map(whole.count, ",[{")) > LISTS_CHARACTERS // 10:
            raise _another_kind()
        return _read_lists(data if isinstance(data := _DECODER.decode(whole), dict) else {})
    except json.JSONDecodeError as error:
        raise MixwrightError(
            f"it is cut short or damaged (JSON: {error.msg}). Unpack or download it again."
        ) from error
    except RecursionError:
        raise _another_kind() from None


def _records(text: TextIO, buffer: str) -> Iterator[Any]:
    """The items of an array whose opening bracket has been read."""
    decode, skip = _DECODER.raw_decode, _BETWEEN_RECORDS.match
    at = 0
    while True:
        at = skip(buffer, at).end()  # type: ignore[union-attr]
        if buffer.startswith("]", at):
            if (buffer[at + 1 :] + text.read(_CHUNK)).strip():
                raise json.JSONDecodeError("Extra data", buffer, at)
            return
        try:
            record, at = decode(buffer, at)
            yield record
        except json.JSONDecodeError:
            if len(buffer) - at > _CHUNK or not (more := text.read(_CHUNK)):
                raise
            buffer, at = buffer[at:] + more, 0


def _read_history(records: Iterator[Any], file_name: str) -> Export:
    export = Export("Spotify streaming history", Provider.DOWNLOAD, Provider.BASIC_HISTORY)
    first = next(records, None)
    if first is None:
        return export
    if not isinstance(first, dict) or not first.keys() & {"msPlayed", "ms_played"}:
        raise _another_kind()
    read = _read_basic_play
    if "ms_played" in first:
        export.format, export.recorder = "Spotify extended history", Provider.EXTENDED_HISTORY
        read = _read_extended_play
    # The video file holds a few plays from across all the years, and says nothing about the rest.
    export.whole_history = "video" not in file_name.lower()
    for record in chain([first], records):
        read(record if isinstance(record, dict) else {}, export)
    return export


def _read_basic_play(record: Record, export: Export) -> None:
    if "episodeName" in record or "audiobookName" in record:
        export.left_out[Reason.SPOKEN] += 1
    else:
        names = ("", _text(record, "trackName"), _text(record, "artistName"), "")
        export.add_play(names, _seconds(record, "endTime", export), _milliseconds(record.get("msPlayed")))


def _read_extended_play(record: Record, export: Export) -> None:
    if record.get("spotify_episode_uri") or record.get("episode_name") or record.get("audiobook_title"):
        export.left_out[Reason.SPOKEN] += 1
    else:
        names = tuple([_text(record, name) for name in _EXTENDED_NAMES])
        skipped = flag if isinstance(flag := record.get("skipped"), bool) else None
        export.add_play(
            names, _seconds(record, "ts", export), _milliseconds(record.get("ms_played")), skipped
        )


def _read_lists(data: Record) -> Export:
    if isinstance(data.get("playlists"), list):
        export = Export("Spotify playlists", Provider.DOWNLOAD)
        for playlist in _objects(data, "playlists"):
            tracks = [track for item in _objects(playlist, "items") if (track := _item(item, export))]
            export.lists.append(TrackList(clean(_text(playlist, "name")) or None, tracks))
    elif isinstance(data.get("tracks"), list):
        export = Export("Spotify library", Provider.DOWNLOAD)
        fields = ("uri", "track", "artist", "album")
        saved = (export.sketch(*(_text(row, name) for name in fields)) for row in _objects(data, "tracks"))
        local = (_local_file(uri, export) for uri in _list(data, "other") if isinstance(uri, str))
        export.lists.append(TrackList(None, list(filter(None, chain(saved, local))), liked=True))
        export.left_out[Reason.SPOKEN] += len(_list(data, "episodes"))
        export.left_out[Reason.NOT_A_TRACK] += sum(
            len(_list(data, k)) for k in ("albums", "artists", "shows")
        )
    else:
        raise _another_kind()
    return export


def _item(item: Record, export: Export) -> Track | None:
    if item.get("episode") or item.get("audiobook"):
        export.left_out[Reason.SPOKEN] += 1
        return None
    if isinstance(local := item.get("localTrack"), dict):
        track = _local_file(_text(local, "uri"), export)
    else:
        named = found if isinstance(found := item.get("track"), dict) else {}
        track = export.sketch(
            *(_text(named, k) for k in ("trackUri", "trackName", "artistName", "albumName"))
        )
    return track and replace(track, added=_time(item, "addedDate", export))


def _local_file(uri: str, export: Export) -> Track | None:
    parts = _LOCAL.fullmatch(uri)
    artist, album, title, seconds = map(unquote_plus, parts.groups() if parts else [""] * 4)
    track = export.sketch("", title, artist, album)
    return track and replace(track, duration_ms=int(seconds or 0) * 1000 or None)


def _list(record: Record, name: str) -> list[Any]:
    return value if isinstance(value := record.get(name), list) else []


def _objects(record: Record, name: str) -> list[Record]:
    return [item if isinstance(item, dict) else {} for item in _list(record, name)]


def _text(record: Record, name: str) -> str:
    return value if isinstance(value := record.get(name), str) else ""


def _time(record: Record, name: str, export: Export) -> datetime | None:
    text = _text(record, name).strip()
    try:
        return moment(text) if text else None
    except ValueError:
        export.notes[:] = export.notes or [
            f'Dates such as "{text[:40]}" ({name}) are not written as YYYY-MM-DD, and are unknown.'
        ]
        return None


def _seconds(record: Record, name: str, export: Export) -> int | None:
    return int(time.timestamp()) if (time := _time(record, name, export)) else None


def _milliseconds(value: Any) -> int | None:
    try:
        return int(number) if 0 <= (number := float(value)) < _LONGEST_PLAY_MS else None
    except (TypeError, ValueError):
        return None


def _another_kind() -> NotAnExport:
    return NotAnExport(
        "it is JSON, but not a library, playlists or a history from Spotify's download. Give "
        "YourLibrary.json, Playlist1.json or a streaming history, or the whole zip."
    )
