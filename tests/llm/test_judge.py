import io
import json

import pytest

from mixwright.evaluate.results import Answer as ArmAnswer
from mixwright.evaluate.results import CaseResult, Evaluation, Understanding, save_evaluation
from mixwright.spec.matching import Basis
from tests.builders import NOW, track
from tests.fakes.models import Answer, Text

PAIRS = 10


@pytest.fixture(autouse=True)
def evaluation(workspace):
    """In each case the curator chose an obscure song, and the one-shot model a famous one."""

    def case(number):
        answers = {
            arm: ArmAnswer(status="ok", tracks=(track(f"{title} {number}", popularity=popularity),))
            for arm, title, popularity in [("curator", "Obscure", 10), ("one_shot", "Famous", 90)]
        }
        reading = Understanding(rules=(), answer=ArmAnswer(status="ok"))
        facts = {"expect": "ok", "rules": (), "basis": Basis(now=NOW), "reading": reading}
        return CaseResult(id=f"c{number}", words=f"mood {number}", answers=answers, **facts)

    about = {
        "version": "0",
        "library": "made up",
        "case_set": "made up",
        "seed": 1,
        "not_run": {},
        "skipped": {},
    }
    save_evaluation(
        workspace, Evaluation(id="1", created_at=NOW, cases=tuple(map(case, range(PAIRS))), **about)
    )


def prefers(choices):
    """A judge that, in case n, wants the song whose title starts with choices[n], wherever it is shown."""

    def answer(turn):
        title = choices[int(turn.prompt.split()[2])]
        first = turn.prompt.partition("Second playlist")[0]
        return Answer(
            {"reason": "", "better": "tie" if title == "tie" else "first" if title in first else "second"}
        )

    return answer


def label_all(cli, choices):
    for pair in cli("eval", "label", "--json").json["waiting"]:
        title = choices[int(pair["words"].split()[1])]
        pick = "tie" if title == "tie" else "a" if title in pair["a"][0]["title"] else "b"
        assert cli("eval", "label", "--pair", pair["number"], "--pick", pick).code == 0


def test_a_published_audit_is_reproduced(cli, model, shared):
    # An owner chose the agent 7 times and tied 3. The judge went with 4 of the 7 and chose the baseline in
    # the other 3; of the ties it gave 2 to the baseline and 1 to the agent.
    model.script(prefers(["Obscure"] * 4 + ["Famous"] * 5 + ["Obscure"]))
    judged = cli("eval", "judge", "--json").json
    assert (judged["preferred"], len(model.turns)) == ({"curator": 5, "one_shot": 5, "tie": 0}, 2 * PAIRS)
    label_all(cli, ["Obscure"] * 7 + ["tie"] * 3)
    audit = cli("eval", "audit", "--json").json
    assert audit["agreement"] == {"count": 4, "of": 10, "interval": pytest.approx([0.168, 0.687], abs=0.001)}
    assert audit["owner"] == {"curator": 7, "tie": 3, "one_shot": 0}
    assert (audit["disagreements"], audit["lean"]) == (6, {"one_shot": 5, "curator": 1})
    assert {name: (share["count"], share["of"]) for name, share in audit["biases"].items()} == {
        "first_shown": (10, 20),
        "order_changed_answer": (0, 10),
        "judge_chose_popular": (5, 10),
        "owner_chose_popular": (0, 7),
    }
    assert "4/10" in cli("eval", "audit").out


def test_a_judge_that_always_takes_the_first_is_exposed(cli, model, shared):
    model.script(Answer({"reason": "", "better": "first"}))
    assert cli("eval", "judge", "--json").json["preferred"]["tie"] == PAIRS
    label_all(cli, ["Obscure"] * PAIRS)
    audit = cli("eval", "audit", "--json").json
    assert audit["biases"]["first_shown"]["count"] == 2 * PAIRS
    assert audit["lean"] == {"curator": 0, "one_shot": PAIRS}


def test_judging_carries_on_where_it_stopped(cli, model, shared):
    tie = prefers(["tie"] * PAIRS)
    model.script(*[tie] * 6, Text("", refused=True))
    assert cli("eval", "judge", "--json").json["judged"] == 3
    model.script(tie)
    finished = cli("eval", "judge", "--json").json
    assert (finished["judged"], finished["usage"]["requests"]) == (PAIRS, 14)


def test_the_judge_needs_share_library(cli, model):
    assert (cli("eval", "judge", "--json").json["status"], model.requests) == ("refused", [])


def test_labelling_is_blind_and_each_label_is_kept(cli, monkeypatch):
    before = cli("eval", "label", "--json").json
    monkeypatch.setattr("sys.stdin", io.StringIO("a\nwhat\ns\nT\n"))
    shown = cli("eval", "label").out
    after = cli("eval", "label", "--json").json
    assert (after["labelled"], after["waiting"]) == (2, [before["waiting"][1], *before["waiting"][3:]])
    assert "Obscure 0" in shown
    assert not any(secret in shown + json.dumps(before) for secret in ("curator", "one_shot", "popularity"))


def test_sides_are_drawn_by_lot(cli, monkeypatch):
    draws = iter([1, -1] * PAIRS)
    monkeypatch.setattr("secrets.choice", lambda _: next(draws))
    waiting = cli("eval", "label", "--json").json["waiting"]
    assert [pair["a"][0]["title"] for pair in waiting[:2]] == ["Obscure 0", "Famous 1"]


def test_verdicts_from_a_file(cli, tmp_path):
    rows = ["Agent,Agent"] * 4 + ["Agent,Baseline"] * 3 + ["Tie,Baseline"] * 2 + ["Tie,Agent"]
    (tmp_path / "verdicts.csv").write_text("\n".join(["Owner,Judge", *rows]))
    audit = cli("eval", "audit", "--labels", tmp_path / "verdicts.csv", "--json").json
    assert (audit["agreement"]["count"], audit["lean"]) == (4, {"agent": 1, "baseline": 5})


@pytest.mark.parametrize(
    "content", [b"", b"who,what\na,b", b"owner,judge\na", b"owner,judge\na,b\nc,d", b"\xff\xfe"]
)
def test_a_bad_file_of_verdicts(cli, tmp_path, content):
    (tmp_path / "verdicts.csv").write_bytes(content)
    result = cli("eval", "audit", "--labels", tmp_path / "verdicts.csv")
    assert (result.code, "owner and judge" in result.err) == (1, True)


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        ("audit", "no verdicts"),
        ("label --pair 99 --pick a", "no pair 99"),
        ("label --pair 1", "go together"),
        ("label --arms solver curator", "curator, one_shot"),
        ("label 2", "no stored evaluation"),
    ],
)
def test_bad_input(cli, arguments, expected):
    result = cli("eval", *arguments.split())
    assert (result.code, expected in result.err) == (1, True)
