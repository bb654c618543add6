"""History rules and mixwright's own exports, through `make`."""

import json
from datetime import UTC, datetime, timedelta

import pytest

from mixwright import Workspace, import_files
from tests.builders import NOW
from tests.importing.sheets import extended, extended_play, net, net_row, uri

NOT_LATELY = {"kind": "range", "field": "plays", "max": 0, "during": {"last_days": 60}}


def played_in(since, until):
    return {"kind": "range", "field": "plays", "min": 1, "during": {"since": since, "until": until}}


@pytest.fixture(autouse=True)
def likes(load, set_clock):
    set_clock(NOW)
    load("liked.csv", net(*(net_row(n, artists=f"Artist {n}") for n in (1, 2, 3))))


@pytest.fixture
def listen(load):
    """Import plays, each a song's number and how many days ago it was."""

    def import_plays(*plays, name="endsong.json", **fields):
        records = (extended_play((NOW - timedelta(days)).isoformat(), n, **fields) for n, days in plays)
        load(name, extended(*records))

    return import_plays


@pytest.fixture
def only(cli, write):
    """Make a playlist of every liked song that matches a filter."""

    def make(filter):
        rules = [{"kind": "only", "filter": filter}, {"kind": "quota", "unit": "all"}]
        return cli("make", "--spec", write("spec.json", json.dumps({"rules": rules})), "--json").json

    return make


def numbers(run):
    return sorted(int(track["uri"][-2:]) for track in run["tracks"])


def reason(run):
    assert run["status"] == "unclear"
    return " ".join(run["notes"])


def test_not_played_in_60_days(cli, listen):
    listen((1, 59), (2, 61), (9, 1))
    run = cli("make", "all my songs not played in 60 days", "--json").json
    assert numbers(run) == [2, 3]
    assert [note for note in run["notes"] if "15 May" in note] == [
        "Your history covers 15 May 2026 to 14 July 2026."
    ]


def test_a_saved_rule_moves_with_the_clock_across_new_year(cli, load, set_clock):
    load(
        "liked.csv", net(*(net_row(n, artists=f"A{n}", added=f"2025-{n}-01T12:00:00Z") for n in (10, 11, 12)))
    )
    set_clock(datetime(2025, 12, 20, tzinfo=UTC))
    assert cli("prefer", "only songs added in the last 90 days").code == 0
    assert numbers(cli("make", "all my songs", "--json").json) == [10, 11, 12]
    set_clock(datetime(2026, 1, 15, tzinfo=UTC))
    assert numbers(cli("make", "all my songs", "--json").json) == [11, 12]


@pytest.mark.parametrize(
    "filter",
    [
        NOT_LATELY,
        {"kind": "not", "filter": {"kind": "top", "field": "plays", "n": 1}},
        {"kind": "when", "field": "last_played", "period": {"until_days_ago": 9}},
    ],
)
def test_with_no_plays_a_history_rule_is_unclear(filter, only):
    assert "No plays are stored" in reason(only(filter))


def test_an_export_too_old_for_lately_gives_its_end(listen, only):
    listen((1, 70), (2, 100))
    assert "ends too early for this: it ends on 6 May 2026" in reason(only(NOT_LATELY))


def test_a_period_before_the_history_or_in_a_gap_is_unclear(listen, only):
    listen((1, 900), (1, 890), name="old.json")
    listen((2, 20), (2, 1))
    assert "starts too late" in reason(only(played_in("2020-01-01", "2020-12-31")))
    assert "gap" in reason(only(played_in("2025-01-01", "2025-12-31")))
    notes = only(played_in("2024-01-01", "2026-07-01"))["notes"]
    assert "It holds no plays between 6 February 2024 and 25 June 2026." in notes


def test_a_gap_between_an_export_and_newer_plays_is_disclosed(listen, only):
    listen((1, 80), (1, 50), name="old.json")
    listen((2, 2), (2, 1))
    gaps = [note for note in only(NOT_LATELY)["notes"] if "no plays" in note]
    assert gaps == ["It holds no plays between 26 May 2026 and 13 July 2026."]


def test_a_history_shorter_than_the_rule_is_disclosed_at_both_ends(listen, only):
    listen((1, 30), (1, 20))
    run = only(NOT_LATELY)
    assert numbers(run) == [2, 3]
    notes = " ".join(run["notes"])
    assert "plays from 16 May 2026 until it starts on 15 June 2026 are unknown" in notes
    assert "ends on 25 June 2026, 20 days ago" in notes


def test_only_a_recorded_skip_is_a_skip(listen, only):
    skipped = {"kind": "range", "field": "skips", "min": 1}
    listen((1, 3))
    listen((2, 2), name="brief.json", ms=2_000, skipped=None)
    assert "No skips are stored" in reason(only(skipped))
    listen((3, 1), name="skips.json", ms=2_000, skipped=True)
    assert numbers(only(skipped)) == [3]


@pytest.mark.parametrize("name", ["out.csv", "out.m3u8"])
def test_our_own_exports_read_back(name, cli, load, tmp_path):
    load(
        "liked.csv",
        net(net_row(1, "=SUM(A1) - Live", "+44;Tyler, The Maker"), net_row(2, "'Tis", "Salt, Sand & Sea")),
    )
    assert cli("make", "all my songs", "--out", tmp_path / name).code == 0
    other = Workspace(tmp_path / "other")
    import_files(other, [tmp_path / name])
    assert [
        (t.uri, t.title, [a.name for a in t.artists], round(t.duration_ms, -3))
        for t in other.library().tracks()
    ] == [
        (uri(1), "=SUM(A1) - Live", ["+44", "Tyler, The Maker"], 202_000),
        (uri(2), "'Tis", ["Salt, Sand & Sea"], 202_000),
    ]
