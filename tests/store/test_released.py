"""A store that a released version wrote must open whole in every later one.

Each file in released/ is an SQL dump of a small, fictional store, and is never edited.
"""

import json
import sqlite3
from contextlib import closing
from datetime import datetime
from pathlib import Path

import pytest

from mixwright.app.runs import recent_runs
from mixwright.spec.validator import validate, violations
from tests.fakes.spotify_fixtures import spotify  # noqa: F401

DUMP = Path(__file__).with_name("released") / "0.1.0.sql"


def row_counts(db):
    tables = db.execute("SELECT name FROM sqlite_master WHERE type = 'table' AND name != 'migrations'")
    return {name: db.execute(f"SELECT count(*) FROM {name}").fetchone()[0] for (name,) in tables.fetchall()}


@pytest.fixture(autouse=True)
def written(home, set_clock):
    """The dump as the data folder's store, on the day of its last Run. Gives the rows in each table."""
    home.mkdir(exist_ok=True)
    with closing(sqlite3.connect(home / "mixwright.db")) as db:
        db.executescript(DUMP.read_text("utf-8"))
        (last,) = db.execute("SELECT data FROM runs ORDER BY number DESC").fetchone()
        set_clock(datetime.fromisoformat(json.loads(last)["created_at"]))
        return row_counts(db)


@pytest.fixture
def ask(cli):
    def run(*command):
        result = cli(*command, "--json")
        assert result.code == 0, result.out
        return result.json

    return run


def test_every_table_has_rows_and_keeps_them(written, ask, workspace):
    ask("runs")
    with workspace.store.reading() as db:
        assert row_counts(db).items() >= written.items()
    assert all(written.values())


def test_every_run_is_shown_and_still_obeys_its_rules(ask, cli, workspace):
    runs = [ask("show", each["run_id"]) for each in reversed(ask("runs")["runs"])]
    assert [run["status"] for run in runs] == ["ok", "ok", "infeasible", "unclear", *["ok"] * 5]
    saved, refined, infeasible, unclear, _, mixed, tried, _, by_model = runs
    assert (refined["parent_id"], refined["changes"]["removed"]) == (
        saved["run_id"],
        [saved["tracks"][1]["uri"]],
    )
    assert (bool(infeasible["relaxations"]), len(unclear["unread"])) == (True, 1)
    assert (mixed["mix"], mixed["audit"]["selected"], tried["trial"]) == ("daily", 2, 1)
    assert by_model["usage"] and saved["tracks"][0]["uri"] in cli("export", saved["run_id"]).out
    assert not any(violations(validate(run.rules, run.tracks, run.basis)) for run in recent_runs(workspace))
    assert len(ask("refine", saved["run_id"], "drop 1")["changes"]["added"]) == 1


def test_the_library_is_whole_and_the_standing_rule_holds(ask, workspace):
    def titles(words):
        return sorted(track["title"] for track in ask("make", words)["tracks"])

    assert titles("only my Road playlist") == ["Song 1", "Song 2"]
    assert titles("only my Porch playlist") == ["Birch Song 0", "Birch Song 1"]
    assert titles("all my liked songs") == [
        *(f"{a} Song {n}" for a in ("Alder", "Birch") for n in "01"),
        "Fern",
    ]
    tracks = {track.title: track for track in workspace.library().tracks()}
    assert (len(tracks["Song 1"].plays), tracks["Fern"].genres) == (2, ("folk",))
    assert "never Cedar Hall" in json.dumps(ask("prefer"))


def test_the_mix_its_trial_and_the_verdicts_are_whole(ask):
    (mix,) = ask("mix", "list")["mixes"]
    assert (mix["name"], mix["like_rate"]["likes"], mix["like_rate"]["dislikes"]) == ("daily", 1, 1)
    assert sorted(str(pick["verdict"]) for pick in ask("rate", "--all")["tracks"]) == [
        "None",
        "dislike",
        "like",
    ]
    (trial,) = ask("trial", "status", "daily")["trials"]
    assert (trial["completed"], trial["remaining"]) == (1, 2)
    assert "Birch Lane" in json.dumps(ask("mix", "context", "daily"))
    assert ask("trial", "report", "daily")["trial"]["number"] == 1
    assert ask("eval", "audit")["arms"] == ["greedy", "solver"]


def test_a_sync_carries_on_from_it_and_forget_erases_it(spotify, ask):  # noqa: F811
    assert {source["state"] for source in ask("sync")["sources"]} == {"live"}
    assert ask("forget")["mixes"] == 1
