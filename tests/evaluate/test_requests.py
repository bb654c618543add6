import json
import re

import pytest

from mixwright.app.demo import demo_workspace
from mixwright.evaluate.golden import golden_cases
from mixwright.evaluate.intervals import mean, wilson
from mixwright.evaluate.scoring import kind_of
from mixwright.request.reader import Reading
from mixwright.spec.model import Spec
from mixwright.spec.rules import Cap, Quota
from tests.builders import stock
from tests.fakes.models import KEY, Answer, FakeModel
from tests.llm.scripts import ARTISTS, HAIKU, draft, finalize, listener_tracks, one_each, rule

TEN = {"id": "ten", "words": "10 songs", "rules": [{"count": [10, 10]}]}
TOO_MANY = {
    "id": "too-many",
    "words": f"20 songs by {ARTISTS[0]}",
    "expect": "infeasible",
    "rules": [{"count": [20, 20]}, {"only": {"artist": ARTISTS[0]}}],
}


@pytest.fixture
def evaluate(cli, workspace, tmp_path):
    stock(workspace, listener_tracks())

    def run(*cases, options=()):
        path = tmp_path / "cases.jsonl"
        path.write_text("\n".join(c if isinstance(c, str) else json.dumps(c) for c in cases), "utf-8")
        return cli("eval", "requests", path, "--json", *options)

    return run


@pytest.fixture
def model(monkeypatch):
    with FakeModel() as fake:
        monkeypatch.setenv("MIXWRIGHT_MODEL", HAIKU)
        monkeypatch.setenv("MIXWRIGHT_MODEL_URL", fake.url)
        monkeypatch.setenv("ANTHROPIC_API_KEY", KEY)
        yield fake


def test_on_the_demo_the_solver_passes_every_case_and_the_greedy_is_a_fair_baseline(cli):
    scores = cli("eval", "requests", "--demo", "--json").json
    assert (scores["cases"] >= 100, scores["skipped"]) == (True, {})
    arms = scores["arms"]
    assert arms["solver"]["misses"] == []
    assert (arms["solver"]["pass_rate"], arms["greedy"]["pass_rate"] > 0.85) == (1, True)
    assert arms["curator"]["status"] == arms["one_shot"]["status"] == "not run"
    assert cli("runs", "--demo", "--json").json["runs"] == []


def test_the_built_in_cases_cover_every_kind_of_rule_and_outcome():
    cases = golden_cases(demo_workspace().library()).cases
    assert {case.expect for case in cases} == {"ok", "infeasible", "unclear"}
    kinds = {kind_of(rule) for case in cases for rule in case.rules if getattr(rule, "unit", "") != "all"}
    assert kinds >= {"count", "duration", "quota: share", "quota: seconds", "cap: album", "only: new"}
    assert kinds >= {"ban: artist", "place: pin", "place: spacing", "place: sorted"}


def test_built_in_cases_that_do_not_fit_the_users_library_are_skipped(cli, workspace):
    stock(workspace, listener_tracks()[:15])
    scores = cli("eval", "requests", "--limit", 5, "--json").json
    assert (scores["cases"], scores["arms"]["solver"]["pass_rate"]) == (3, 1)
    assert "impossible in this library" in scores["skipped"]["size-3"]


def test_a_case_file_runs_without_standing_rules_and_leaves_no_runs(evaluate, cli):
    cli("prefer", f"never {ARTISTS[1]}")
    album = listener_tracks()[1].album
    case = {"words": f"the album {album}", "rules": [{"only": {"album": album}}, {"every": True}]}
    scores = evaluate(TEN, TOO_MANY, case).json
    assert (scores["cases"], scores["arms"]["solver"]["pass_rate"]) == (3, 1)
    assert cli("runs", "--json").json["runs"] == []


def test_a_false_claim_of_infeasibility_fails(evaluate):
    solver = evaluate(TEN, TOO_MANY | {"expect": "ok"}).json["arms"]["solver"]
    assert solver["pass_rate"] == solver["false_infeasible"]["value"] == 0.5
    assert solver["by_rule"]["only: artist"]["value"] == 0


@pytest.mark.parametrize(
    ("lost", "read"),
    [
        ({"only": {"not": {"artist": ARTISTS[7]}}}, ()),
        ({"count": [1, None], "of": {"explicit": True}}, ()),
        ({"cap": 2}, ()),
        ({"artist_gap": 1}, (Cap(max=5),)),
    ],
)
def test_a_lost_rule_is_a_misreading_even_where_the_playlist_obeys_it_by_luck(
    evaluate, monkeypatch, lost, read
):
    reading = Reading(Spec(rules=(Quota(min=10, max=10), *read)), (), ())
    monkeypatch.setattr("mixwright.app.make.read", lambda *request: reading)
    scores = evaluate(TEN, {"words": "10 songs, and more", "rules": [*TEN["rules"], lost]}).json
    assert scores["reading"]["accuracy"] == scores["reading"]["silently_wrong"]["value"] == 0.5
    assert scores["arms"]["solver"]["pass_rate"] == 1


def test_an_invented_rule_is_a_misreading(evaluate):
    reading = evaluate(TEN | {"words": "10 songs from the 90s"}).json["reading"]
    assert "shuts out" in reading["misses"][0]["why"]


def test_a_stored_result_is_scored_again_without_running_an_arm(evaluate, cli, home, monkeypatch):
    before = evaluate(TEN, TOO_MANY).json
    monkeypatch.setattr("mixwright.evaluate.requests.answer", None)
    assert cli("eval", "report", "--json").json == before
    (path,) = (home / "evaluations").glob("*.json")
    stored = json.loads(path.read_text("utf-8"))
    stored["cases"][0]["answers"]["solver"]["tracks"].pop()
    path.write_text(json.dumps(stored), "utf-8")
    assert cli("eval", "report", before["id"], "--json").json["arms"]["solver"]["pass_rate"] == 0.5
    assert cli("eval", "report", "nothing").code == 1


def test_the_report_is_self_contained_and_words_stay_text(evaluate, tmp_path):
    page = tmp_path / "report.html"
    evaluate(TOO_MANY | {"expect": "ok", "words": "<script>x()</script> $id"}, options=("--out", page))
    html = page.read_text("utf-8")
    assert "&lt;script&gt;x()&lt;/script&gt; $id" in html
    assert "<svg" in html
    assert not re.search(r"<script|<link|src=|href=|url\(", html)


@pytest.mark.parametrize(
    "line",
    [
        "not json",
        "[1]",
        '{"words": " "}',
        '{"words": "x", "expect": "maybe"}',
        '{"words": "x", "rules": [{"count": [9, 1]}]}',
        '{"words": "x", "rules": [{"count": [0, 0]}]}',
        '{"words": "x", "rules": [{"count": 3}]}',
        '{"words": "x", "rules": [{"only": {"colour": "red"}}]}',
        '{"words": "x", "rules": [{"shuffle": true}]}',
        json.dumps(TEN),
    ],
)
def test_a_bad_case_is_refused_by_its_line_and_nothing_is_stored(evaluate, home, line):
    result = evaluate(TEN, line)
    assert (result.code, "Line 2" in result.json["message"]) == (1, True)
    assert not (home / "evaluations").exists()


def test_model_arms_are_scored_by_the_same_validator(evaluate, model, monkeypatch):
    monkeypatch.setenv("MIXWRIGHT_SHARE_LIBRARY", "true")
    model.script(
        draft(rule("10 songs", "count", n=10)),
        lambda turn: finalize(one_each(turn, 9)),
        lambda turn: finalize(one_each(turn, 10)),
        Answer({"songs": [{"artist": "Nobody", "title": "Elsewhere"}]}),
    )
    arms = evaluate(TEN).json["arms"]
    assert (arms["curator"]["first_attempt"]["value"], arms["curator"]["pass_rate"]) == (0, 1)
    assert (arms["one_shot"]["pass_rate"], arms["one_shot"]["cost"] > 0) == (0, True)


def test_no_case_starts_once_the_budget_is_spent(evaluate, model):
    model.script(draft(rule("10 songs", "count", n=10)))
    scores = evaluate(TEN, TOO_MANY, options=("--arm", "solver", "--budget", 0)).json
    assert (scores["cases"], "budget" in scores["skipped"]["too-many"]) == (1, True)


def test_built_in_cases_on_the_users_library_reach_no_model_without_sharing(cli, workspace, model):
    stock(workspace, listener_tracks())
    arms = cli("eval", "requests", "--limit", 2, "--json").json["arms"]
    assert (arms["one_shot"]["status"], model.requests) == ("not run", [])


def test_intervals():
    assert wilson(4, 10).percent == "40% (17% to 69%)"
    assert wilson(0, 0) is mean([]) is None
    assert mean([1, 2, 3, 4]).high == pytest.approx(2.5 + 1.96 * 0.6455, abs=1e-3)


def test_keeping_to_parts_that_fill_the_size_is_no_invented_rule(evaluate):
    parts = [{"count": [2, 2], "of": {"artist": name}} for name in ARTISTS[:2]]
    case = {"words": f"{ARTISTS[0]} and {ARTISTS[1]}, 2 each", "rules": [{"count": [4, 4]}, *parts]}
    assert evaluate(case).json["reading"]["misses"] == []
