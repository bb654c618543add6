import json
import os
import subprocess
import sys
from collections import Counter

import pytest

import mixwright
from mixwright.app.runs import new_seed
from mixwright.assemble.playlist import Assembled
from tests.builders import stock, track

REQUEST = "60 minute workout, only songs I've liked, nothing from Marlowe Finch, max 2 per artist"
EXPORT = (
    "Track URI,Track Name,Album Name,Artist Name(s),Release Date,Duration (ms)\n"
    f"spotify:track:{'a' * 22},Paper Moon,Moons,Ida Vale,1999,200000\n"
    f"spotify:track:{'b' * 22},Glass Sun,Suns,Otto Reed,2001,210000\n"
)


def uris(result):
    return [each["uri"] for each in result.json["tracks"]]


def test_words_become_a_checked_and_stored_playlist(cli, shelf):
    result = cli("make", REQUEST, "--json")
    made = result.json
    credits = Counter(name for each in made["tracks"] for name in each["artists"])
    assert (result.code, made["status"]) == (0, "ok")
    assert abs(sum(each["duration_ms"] for each in made["tracks"]) - 3_600_000) <= 30_000
    assert "Marlowe Finch" not in credits and max(credits.values()) <= 2
    assert all(each["why"] for each in made["tracks"])
    assert len(made["checks"]) >= 4 and all(check["passed"] and check["found"] for check in made["checks"])
    assert cli("show", made["run_id"], "--json").json == made == cli("show", "--json").json
    assert [run["run_id"] for run in cli("runs", "--json").json["runs"]] == [made["run_id"]]


def test_the_terminal_shows_each_rule_and_track(cli, shelf):
    shown = cli("make", REQUEST).out
    made = cli("show", "--json").json
    assert all(f"✓ {check['rule']}" in shown for check in made["checks"])
    assert all(each["title"] in shown and each["why"] in shown for each in made["tracks"])


def test_a_seed_repeats_a_result_from_words_a_spec_and_python(cli, shelf, tmp_path):
    first = cli("make", REQUEST, "--seed", 5, "--json")
    (path := tmp_path / "spec.json").write_text(json.dumps(first.json["spec"]), "utf-16")
    run = mixwright.make(mixwright.Workspace(), REQUEST, seed=5)
    assert uris(first) == uris(cli("make", "--spec", path, "--seed", 5, "--json"))
    assert uris(first) == [each.uri for each in run.tracks]
    assert len({frozenset(uris(cli("make", "10 songs", "--json"))) for _ in range(5)}) > 1
    assert len({new_seed() for _ in range(5)}) > 1


def test_an_infeasible_request_gives_counts_and_relaxations_that_work(cli, shelf, tmp_path):
    result = cli("make", "25 songs, only Okra Season", "--out", tmp_path / "none.csv", "--json")
    assert (result.code, result.json["tracks"]) == (3, [])
    assert "Okra Season" in (conflict := " ".join(result.json["conflict"])) and "5 " in conflict
    assert result.json["relaxations"] and not (tmp_path / "none.csv").exists()
    for number, relaxation in enumerate(result.json["relaxations"], 1):
        (path := tmp_path / "spec.json").write_text(json.dumps(relaxation["spec"]))
        assert cli("make", "--spec", path).code == 0
        assert cli("refine", result.json["run_id"], "--relax", number).code == 0


@pytest.mark.parametrize(
    "words",
    [
        "only songs with a trumpet solo",
        "only songs I haven't played lately",
        "only from my playlist called Attic",
    ],
)
def test_what_cannot_be_checked_stops_the_run_unless_skipped(cli, shelf, words):
    result = cli("make", f"7 songs, {words}", "--json")
    assert (result.code, result.json["tracks"]) == (4, []) and result.json["unread"]
    skipped = cli("make", f"7 songs, {words}", "--skip-unread", "--json").json
    assert len(skipped["tracks"]) == 7
    assert any("Went on without" in note for note in skipped["notes"])


def test_missing_data_is_counted_or_points_to_enrich(cli, workspace):
    stock(workspace, [track("A"), track("B")])
    result = cli("make", "1 song over 100 bpm")
    assert result.code == 4 and "mixwright enrich" in result.out
    stock(workspace, [track("A", tempo=120), track("B"), track("C")])
    assert "Left out 2 tracks with unknown tempo" in cli("make", "1 song over 100 bpm").out
    assert "3 tracks with no genre tag" in cli("make", "1 song, no country").out


def test_a_broken_solver_yields_no_playlist(cli, shelf, monkeypatch, tmp_path):
    monkeypatch.setattr("mixwright.app.make.assemble", lambda *_: Assembled(tuple(range(40)), (), ()))
    result = cli("make", REQUEST, "--out", tmp_path / "none.csv", "--json")
    assert (result.code, result.json["status"]) == (1, "refused") and "tracks" not in result.json
    assert cli("runs", "--json").json["runs"] == [] and not (tmp_path / "none.csv").exists()


def test_a_misspelt_name_in_a_spec_does_not_pass_for_a_ban(cli, shelf, tmp_path):
    def banning(name):
        ban = {"kind": "not", "filter": {"kind": "is", "field": "artist", "values": [name]}}
        (path := tmp_path / "spec.json").write_text(json.dumps({"rules": [{"kind": "only", "filter": ban}]}))
        return cli("make", "--spec", path)

    assert (misspelt := banning("Marlow Finch")).code == 4 and "Marlowe Finch" in misspelt.out
    assert (absent := banning("Quentin Zephyr")).code == 0 and "matches no artist" in absent.out


def test_a_spec_cannot_mark_a_rule_as_one_that_gives_way(cli, shelf, tmp_path):
    spec = {"rules": [{"kind": "quota", "min": 500, "origin": "default"}]}
    (path := tmp_path / "spec.json").write_text(json.dumps(spec))
    assert cli("make", "--spec", path).code == 3


@pytest.mark.parametrize(
    ("words", "cause"),
    [("0 songs", "at least one"), ("a million songs", "10,000"), ("x" * 2001, "2,000"), ("", "Say what")],
)
def test_bad_words_get_one_message_and_store_nothing(cli, shelf, words, cause):
    result = cli("make", words)
    assert (result.code, result.out, result.err.count("\n")) == (1, "", 1) and cause in result.err
    assert cli("runs", "--json").json["runs"] == []


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("{", "Invalid JSON"),
        ("[" * 5000, "Invalid JSON"),
        ('{"rules": [{"kind": "cap", "max": 0}]}', "rules.0.cap.max"),
        ('{"rules": [{"kind": "quota", "min": 9, "max": 3}]}', "starts at 9"),
        ('{"rules": [{"kind": "quota", "min": 1e9}]}', "10,000"),
        ('{"vibe": {"features": {"energy": 70}}}', "0 to 1"),
        pytest.param(json.dumps({"vibe": {"like": ["x"] * 2001}}), "2,000", id="too many terms"),
        ('{"rulez": []}', "rulez"),
    ],
)
def test_a_malformed_spec_gets_one_message(cli, shelf, tmp_path, text, cause):
    (path := tmp_path / "spec.json").write_text(text)
    result = cli("make", "--spec", path, "--json")
    assert result.code == 1 and cause in result.json["message"]
    assert cli("runs", "--json").json["runs"] == []


def test_an_empty_library_a_wrong_flag_and_a_bad_setting_name_the_next_step(cli, home):
    assert "mixwright import" in cli("make", "an hour").err
    assert (cli("make", "--sead", "1", "--json").json["status"], cli("make", "--sead").code) == ("usage", 2)
    (home / "config.toml").write_text("settle_seconds = -1")
    assert "settle_seconds" in cli("runs").err


def test_the_demo_is_labelled_and_kept_apart(cli):
    result = cli("make", "--demo")
    run_id = cli("show", "--demo", "--json").json["run_id"]
    assert result.code == 0 and "fictional" in result.out
    assert cli("refine", run_id, "drop 1").code == 0
    assert cli("runs", "--json").json["runs"] == []
    assert len(mixwright.Workspace().library()) == 0
    assert 2_500 < len(mixwright.demo_workspace().library()) < 3_500


def test_from_draws_on_one_export_and_leaves_the_library_alone(cli, shelf, workspace, tmp_path):
    (path := tmp_path / "friend.csv").write_text(EXPORT)
    made = cli("make", "2 songs I've liked", "--from", path, "--json").json
    assert {each["title"] for each in made["tracks"]} == {"Paper Moon", "Glass Sun"}
    refined = cli("refine", "last", "make it 1 song, no Otto Reed", "--json").json
    assert [each["title"] for each in refined["tracks"]] == ["Paper Moon"]
    assert set(workspace.library().uris.all) == set(shelf)
    assert cli("make", "1 song", "--from", path, "--out", path).code == 1
    assert path.read_text() == EXPORT


def test_the_real_process_imports_no_network_or_model_code_and_suits_any_terminal(shelf):
    command = [sys.executable, "-X", "importtime", "-m", "mixwright", "make", "5 songs"]
    done = subprocess.run(
        command, capture_output=True, text=True, env={**os.environ, "PYTHONIOENCODING": "ascii"}
    )
    assert done.returncode == 0 and "5 tracks" in done.stdout
    assert not [name for name in ("httpx2", "pydantic_ai", "starlette") if name in done.stderr]
