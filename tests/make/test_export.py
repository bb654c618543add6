import csv
import io

import pytest

from mixwright.app.workspace import Workspace
from tests.builders import stock, track

AWKWARD = ["Song [live] [bold]", "<b>Tag</b>", "Esc\x1b[31m", "=1+1", "Two\nLines"]


@pytest.fixture
def made(cli, shelf):
    return cli("make", "8 songs", "--json").json["tracks"]


def test_each_format_holds_the_tracks_in_order(cli, made, tmp_path):
    links = [f"https://open.spotify.com/track/{each['uri'].split(':')[-1]}" for each in made]
    rows = csv.DictReader(io.StringIO(cli("export", "last").out))
    assert [row["Track URI"] for row in rows] == [each["uri"] for each in made]
    assert cli("export", "last", "--format", "links").out.split() == links
    cli("export", "last", "--out", tmp_path / "list.M3U8")
    lines = (tmp_path / "list.M3U8").read_text().splitlines()
    assert lines[0] == "#EXTM3U" and [line for line in lines if line[0] != "#"] == links


def test_an_export_imports_again(cli, made, tmp_path, monkeypatch):
    cli("export", "last", "--out", tmp_path / "list.csv")
    monkeypatch.setenv("MIXWRIGHT_HOME", str(tmp_path / "other"))
    cli("import", tmp_path / "list.csv")
    again = {(each.uri, each.title, each.duration_ms) for each in Workspace().library().tracks()}
    assert again == {(each["uri"], each["title"], each["duration_ms"]) for each in made}


def test_a_run_with_no_playlist_or_an_unknown_ending_is_not_exported(cli, made, tmp_path):
    assert ".csv" in cli("export", "last", "--out", tmp_path / "list.pdf").err
    assert "mixwright runs" in cli("export", "nonesuch").err
    cli("make", "500 songs")
    assert "infeasible" in cli("export", "last").err


@pytest.mark.parametrize("name", ["list.csv", "list.m3u8", "list.txt"])
def test_only_an_earlier_export_is_overwritten(cli, made, tmp_path, name):
    assert [cli("export", "last", "--out", tmp_path / name).code for _ in range(2)] == [0, 0]
    (tmp_path / name).write_text("my own notes")
    assert "not a mixwright export" in cli("export", "last", "--out", tmp_path / name).err
    assert (tmp_path / name).read_text() == "my own notes"


@pytest.mark.parametrize("terminal", [False, True])
def test_titles_stay_text(cli, workspace, monkeypatch, terminal):
    stock(workspace, [track(title, f"Band{number}") for number, title in enumerate(AWKWARD)])
    monkeypatch.setattr("sys.stdout.isatty", lambda: terminal)
    shown = cli("make", "5 songs").out
    assert "Song [live] [bold]" in shown and "<b>Tag</b>" in shown and "Esc [31m" in shown
    names = {row["Track Name"] for row in csv.DictReader(io.StringIO(cli("export").out))}
    assert names == {"Song [live] [bold]", "<b>Tag</b>", "Esc [31m", "'=1+1", "Two Lines"}
    assert len(cli("export", "--format", "m3u8").out.splitlines()) == 2 + 2 * 5
