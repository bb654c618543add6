import random
import subprocess
import sys

import pytest

from tests.importing.sheets import basic, dated
from tests.importing.test_download import DOWNLOAD, zipped

HISTORY = basic(*((f"2025-06-01 10:{minute:02}", "Song") for minute in range(50)))
M3U = "#EXTM3U\n#EXTINF:200,Ada - One\n"
BAD = {
    "cut.csv": (dated(3, 4)[:-40], "cut short in the middle of line 3"),
    "cut-in-quotes.csv": (dated(3, 4)[:-25], "cut short in the middle of line 3"),
    "cut.json": (HISTORY[:-30], "cut short"),
    "unclosed.json": (HISTORY[:-1], "cut short"),
    "YourLibrary.json": (DOWNLOAD["YourLibrary.json"][:-9], "cut short"),
    "cut.m3u8": (M3U, "cut short"),
    "cut-link.m3u8": (M3U + "https://open.spotify.com/track/abc", "cut short"),
    "cut.zip": (zipped(DOWNLOAD)[:-60], "cut short"),
    "inner.zip": (zipped({**DOWNLOAD, "endsong_9.json": HISTORY[:-30]}), "endsong_9.json"),
    "bomb.zip": (zipped({"endsong_0.json": b" " * 21_000_000}), "unpacks to 21 MB"),
    "nameless.zip": (zipped({"cat.png": "x"}).replace(b"Spotify", b"\0potify"), "holds no export"),
    "photos.zip": (zipped({"cat.png": "x"}), "holds no export"),
    "empty.csv": ("", "empty"),
    "budget.csv": ("Name,Amount\nRent,900\n", "artist"),
    "package.json": ('{"name": "x"}', "not a library"),
    "numbers.json": ("[1, 2]", "not a library"),
    "deep.json": ("[" * 100_000, "not a library"),
    "photo.png": (random.Random(0).randbytes(5_000), "Give a"),
    "songs.xlsx": (zipped({"sheet.xml": "x"}), "as CSV"),
}


@pytest.mark.parametrize("name", BAD)
def test_a_bad_file_is_refused_by_name_and_the_good_one_beside_it_is_not_kept(name, cli, load, write, dump):
    content, cause = BAD[name]
    load("liked.csv", dated(1))
    before = dump()
    result = cli("import", write("Road.csv", dated(2)), write(name, content), "--json")
    assert result.code == 1
    assert name in result.json["message"]
    assert cause in result.json["message"]
    assert dump() == before


def test_a_missing_file(cli, tmp_path):
    result = cli("import", tmp_path / "nowhere.csv")
    assert (result.code, "no such file" in result.err) == (1, True)


@pytest.mark.parametrize(
    ("limit", "name", "content"),
    [
        ("limits.LIBRARY_TRACKS", "Road.csv", dated(3, 4, 5)),
        ("limits.LIBRARY_TRACKS", "Road.csv", dated(3)),
        ("files.export.PLAYS_IN_A_FILE", "a.json", HISTORY),
        ("files.opening.FILE_BYTES", "Road.csv", dated(3)),
        ("files.opening.FILES", "a.zip", zipped(DOWNLOAD)),
    ],
    ids=["tracks in a file", "tracks in all", "plays", "bytes", "files"],
)
def test_limits(limit, name, content, cli, load, write, dump, monkeypatch):
    load("liked.csv", dated(1, 2))
    before = dump()
    monkeypatch.setattr(f"mixwright.{limit}", 2)
    report = cli("import", write(name, content), "--json").json
    assert (report["status"], "limit" in report["message"]) == ("refused", True)
    assert dump() == before


def test_json_that_would_swell_in_memory_is_not_parsed(cli, write, monkeypatch):
    monkeypatch.setattr("mixwright.files.download.LISTS_CHARACTERS", 1000)
    result = cli("import", write("YourLibrary.json", '{"tracks": [' + "{}," * 100 + "{}]}"))
    assert (result.code, "not a library" in result.err) == (1, True)


DIE_AFTER_WRITING = """
import os, sys
from mixwright import Workspace
from mixwright.app import importing

def die(db):
    os._exit(9)

importing.count_tracks = die
importing.import_files(Workspace(), sys.argv[1:])
"""


def test_a_kill_in_mid_import_leaves_the_store_as_it_was(load, write, dump, tracks):
    load("liked.csv", dated(1, 2))
    before = dump()
    files = [write("liked.csv", dated(3)), write("a.json", HISTORY)]
    assert subprocess.run([sys.executable, "-c", DIE_AFTER_WRITING, *files]).returncode == 9
    assert dump() == before
    assert tracks().keys() == {"Song 1", "Song 2"}
