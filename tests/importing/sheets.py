"""Small exports in the shapes that the real exporters write."""

import csv
import io
import json

NET_HEADER = [
    *["Track URI", "Track Name", "Album Name", "Artist Name(s)", "Release Date", "Duration (ms)"],
    *["Popularity", "Explicit", "Added At", "Genres", "Energy", "Loudness", "Tempo"],
]


def uri(number):
    return f"spotify:track:{number:022}"


def net_row(number, title=None, artists="Ada Vale", added="2024-03-25T10:30:00Z", **cells):
    usual = {
        "album": f"Album {number}",
        "released": "1999-11-23",
        "genres": "folk,indie pop",
        "tempo": "120.5",
    }
    cells = usual | cells
    return [
        *[uri(number), title or f"Song {number}", cells["album"], artists, cells["released"], "201500"],
        *["40", "false", added, cells["genres"], "0.625", "-7.25", cells["tempo"]],
    ]


def as_csv(rows, **dialect):
    text = io.StringIO()
    csv.writer(text, **{"lineterminator": "\n", **dialect}).writerows(rows)
    return text.getvalue()


def net(*rows):
    return as_csv([NET_HEADER, *rows])


def dated(*numbers):
    """An export in which song N was added on day N of March."""
    return net(*(net_row(n, added=f"2024-03-{n:02}T10:00:00Z") for n in numbers))


def basic(*plays):
    """Each play is its end time, its title and optionally its milliseconds."""
    return json.dumps([_basic(*play) for play in plays], indent=1)


def _basic(end, title, ms=200_000, artist="Ada Vale"):
    return {"endTime": end, "artistName": artist, "trackName": title, "msPlayed": ms}


def extended_play(end, number, ms=200_000, **fields):
    return {
        "ts": end,
        "ms_played": ms,
        "master_metadata_track_name": f"Song {number}",
        "master_metadata_album_artist_name": "Ada Vale",
        "master_metadata_album_album_name": f"Album {number}",
        "spotify_track_uri": uri(number),
        "skipped": False,
        **fields,
    }


def extended(*plays):
    return json.dumps(plays)


def scrobbles(*plays):
    """Each play is its start and its title."""
    rows = [
        [int(start.timestamp()), f"{start:%d %b %Y, %H:%M}", "Ada Vale", "", title] for start, title in plays
    ]
    return as_csv([["uts", "utc_time", "artist", "album", "track"], *rows])
