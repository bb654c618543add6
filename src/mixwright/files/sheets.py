"""Reading a CSV export."""

import csv
import io
from datetime import datetime
from pathlib import Path

from charset_normalizer import from_bytes

from mixwright.errors import MixwrightError
from mixwright.music.track import SPOTIFY_TRACK, Artist, Track

_FEATURES = ("danceability", "energy", "loudness", "speechiness", "acousticness", "instrumentalness")


def read_sheet(path: Path) -> list[Track]:
    rows = csv.DictReader(io.StringIO(str(from_bytes(path.read_bytes()).best()), newline=""))
    if not {"Track URI", "Track Name", "Artist Name(s)", "Duration (ms)"} <= set(rows.fieldnames or ()):
        raise MixwrightError(f"{path.name} is not an export. Give a CSV file from exportify.net.")
    return [_track(row) for row in rows if row["Track URI"].startswith(SPOTIFY_TRACK) and row["Track Name"]]


def _track(row: dict[str, str]) -> Track:
    numbers = {
        name: float(cell) for name in (*_FEATURES, "liveness", "valence") if (cell := row[name.title()])
    }
    released = row["Release Date"]
    return Track(
        uri=row["Track URI"],
        title=row["Track Name"],
        artists=tuple(map(Artist, row["Artist Name(s)"].split(";"))),
        album=row["Album Name"],
        release_date=released if released[:4].isdigit() and released[:4] != "0000" else None,
        duration_ms=int(row["Duration (ms)"]) or None,
        popularity=int(row["Popularity"]),
        explicit=row["Explicit"].lower() == "true",
        added=datetime.fromisoformat(row["Added At"]),
        genres=tuple(filter(None, row["Genres"].split(","))),
        tempo=float(row["Tempo"] or 0) or None,
        key=int(row["Key"]) if row["Key"] else None,
        mode=int(row["Mode"]) if row["Mode"] else None,
        **numbers,  # type: ignore[arg-type]
    )
