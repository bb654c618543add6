"""A Run's playlist as text: CSV that imports again, M3U8, and links to paste into Spotify."""

import csv
import io
import re
from collections.abc import Callable
from typing import Literal

from mixwright.errors import MixwrightError
from mixwright.music.track import Track
from mixwright.record.run import Run

Format = Literal["csv", "m3u8", "links"]

_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029]")
_COLUMNS: dict[str, Callable[[Track], object]] = {
    "Track URI": lambda track: track.uri,
    "Track Name": lambda track: track.title,
    "Album Name": lambda track: track.album,
    "Artist Name(s)": lambda track: ";".join(artist.name for artist in track.artists),
    "Release Date": lambda track: track.release_date,
    "Duration (ms)": lambda track: track.duration_ms,
    "Popularity": lambda track: track.popularity,
    "Explicit": lambda track: None if track.explicit is None else str(track.explicit).lower(),
    "ISRC": lambda track: track.isrc,
    "Genres": lambda track: ",".join(track.genres),
    "Tempo": lambda track: track.tempo,
    "Energy": lambda track: track.energy,
}


def write_playlist(run: Run, format: Format) -> str:
    return {"csv": _csv, "m3u8": _m3u8, "links": _links}[format](run)


def is_our_own(text: str, format: Format) -> bool:
    """Whether a file's text is empty, or is laid out as `write_playlist` lays it out."""
    if format == "links":
        return all(line.startswith("https://open.spotify.com/track/") for line in text.split())
    return not text or text.startswith(
        ",".join([*_COLUMNS, "Why"]) if format == "csv" else "#EXTM3U\n#PLAYLIST:"
    )


def _csv(run: Run) -> str:
    text = io.StringIO()
    sheet = csv.writer(text, lineterminator="\n")
    sheet.writerow([*_COLUMNS, "Why"])
    for pick in run.picks:
        sheet.writerow(map(_cell, [*(column(pick.track) for column in _COLUMNS.values()), pick.why]))
    return text.getvalue()


def _cell(value: object) -> object:
    """A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first."""
    if not isinstance(value, str):
        return value
    text = _one_line(value)
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text


def _m3u8(run: Run) -> str:
    lines = ["#EXTM3U", f"#PLAYLIST:{run.name}"]
    for track in run.tracks:
        seconds = -1 if track.duration_ms is None else round(track.duration_ms / 1000)
        lines += [f"#EXTINF:{seconds},{track.artist_line} - {track.title}", track.link or track.uri]
    return "".join(f"{_one_line(line)}\n" for line in lines)


def _links(run: Run) -> str:
    links = [track.link for track in run.tracks if track.link]
    if run.picks and not links:
        raise MixwrightError(
            f"No track of run {run.id} has a Spotify link. Export it as csv or m3u8 instead."
        )
    return "".join(f"{_one_line(link)}\n" for link in links)


def _one_line(text: str) -> str:
    return _CONTROLS.sub(" ", text)
