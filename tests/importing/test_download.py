import io
import json
import zipfile
from datetime import date

import pytest

from tests.importing.sheets import basic, extended, extended_play, uri

SECRETS = {
    "username": "mara.k",
    "ip_addr": "198.51.100.7",
    "platform": "Pixel 9 of Mara",
    "conn_country": "QZ",
}
LOCAL = {"localTrack": {"uri": "spotify:local:Cy+Moor::Caf%C3%A9:231"}, "track": None}
ITEM = {
    "track": {"trackName": "Song 2", "artistName": "Ada Vale", "trackUri": uri(2)},
    "addedDate": "2025-07-10",
}
DOWNLOAD = {
    "YourLibrary.json": json.dumps(
        {"tracks": [{"artist": "Ada Vale", "track": "Song 1", "uri": uri(1)}], "albums": [{"album": "Red"}]}
    ),
    "Playlist1.json": json.dumps(
        {
            "playlists": [
                {"name": "Road", "collaborators": ["mara.k"], "items": [ITEM, LOCAL, {"episode": {"a": 1}}]}
            ]
        }
    ),
    "StreamingHistory_music_0.json": basic(
        ("2025-06-01 10:00", "Song 1"), ("2025-06-01 10:01", "Brief", 900)
    ),
    "StreamingHistory_podcast_0.json": json.dumps([{"episodeName": "Talk", "msPlayed": 90_000}]),
    "Streaming_History_Audio_2020.json": extended(
        extended_play("2020-01-05T10:00:00Z", 3, **SECRETS),
        extended_play("2020-01-01T10:00:00Z", 3, 4_000, skipped=True),
        extended_play("2020-01-06T10:00:00Z", 4, master_metadata_track_name=None, spotify_track_uri=None),
    ),
    "Userdata.json": "mara.k {this is never opened",
}


def zipped(files):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(f"Spotify Account Data/{name}", content)
    return packed.getvalue()


@pytest.fixture(params=["zip", "folder", "files"])
def report(request, cli, write):
    files = [write(f"mara.k/{name}", content) for name, content in DOWNLOAD.items()]
    paths = {"zip": [write("data.zip", zipped(DOWNLOAD))], "folder": [files[0].parent], "files": files[:-1]}
    return cli("import", *paths[request.param], "--json").json


def test_the_download_gives_likes_playlists_and_plays(report, tracks):
    library = tracks()
    assert library.keys() == {"Song 1", "Song 2", "Song 3", "Café"}
    assert (library["Song 1"].liked, len(library["Song 1"].plays)) == (True, 1)
    assert (library["Song 2"].playlists, library["Song 2"].added.date()) == (("Road",), date(2025, 7, 10))
    assert (len(library["Song 3"].plays), len(library["Song 3"].skips)) == (1, 1)
    assert library["Café"].duration_ms == 231_000
    assert (report["tracks"], report["plays"], report["library"]["listens"]) == (3, 4, 2)
    assert [entry["count"] for entry in report["left_out"]] == [2, 1, 1]


def test_addresses_devices_and_account_names_are_never_stored(report, home):
    stored = b"".join(path.read_bytes() for path in home.iterdir())
    assert b"Song 3" in stored
    assert not [secret for secret in SECRETS.values() if len(secret) > 2 and secret.encode() in stored]


def test_a_history_is_read_across_chunks(load, monkeypatch):
    monkeypatch.setattr("mixwright.files.download._CHUNK", 700)
    monkeypatch.setattr("mixwright.files.text._SAMPLE_BYTES", 8192)
    plays = [
        extended_play(f"2020-01-01T10:{m:02}:00Z", m, master_metadata_track_name="歌" * 50) for m in range(60)
    ]
    report = load("endsong.json", json.dumps(plays, ensure_ascii=False))
    assert (report["plays"], report["notes"]) == (60, [])


def test_two_plays_in_one_minute_are_two(load, tracks):
    minute = "2025-06-01 10:00"
    load("a.json", basic((minute, "Song", 800), (minute, "Song", 45_000), (minute, "Song", 90_000)))
    assert len(tracks()["Song"].plays) == 2


def test_the_video_file_claims_no_span(load, workspace):
    load("Streaming_History_Video_2016-2025.json", extended(extended_play("2016-01-01T10:00:00Z", 1)))
    assert workspace.library().history == ()


def test_an_unreadable_date_is_named(load):
    report = load("a.json", basic(("01/02/2025 10:00", "Song")))
    assert report["plays"] == 0
    assert "01/02/2025" in report["notes"][0]
