import json

from tests.fakes.models import Answer, Call
from tests.llm.scripts import draft, finalize, one_each, rule


def evaluate(cli, tmp_path, size, expect, *arms):
    case = {"id": "a", "words": f"{size} songs", "expect": expect, "rules": [{"count": [size, size]}]}
    (tmp_path / "cases.jsonl").write_text(json.dumps(case))
    chosen = [part for arm in arms for part in ("--arm", arm)]
    return cli("eval", "requests", tmp_path / "cases.jsonl", *chosen, "--json").json["arms"]


def test_model_arms_are_scored_and_can_be_labelled(cli, model, library, shared, tmp_path):
    model.script(
        draft(rule("5 songs", "count", n=5)),
        lambda turn: finalize(one_each(turn, 4)),
        lambda turn: finalize(one_each(turn, 5)),
        Answer({"songs": [{"artist": "Far Off", "title": "Elsewhere"}]}),
    )
    arms = evaluate(cli, tmp_path, 5, "ok", "curator", "one_shot")
    assert (arms["curator"]["pass_rate"], arms["one_shot"]["pass_rate"]) == (1, 0)
    (pair,) = cli("eval", "label", "--json").json["waiting"]
    assert {len(pair["a"]), len(pair["b"])} == {1, 5}


def test_only_a_true_claim_of_infeasibility_passes(cli, model, library, shared, tmp_path):
    for size, expect, rate in [(5, "ok", 0), (500, "infeasible", 1)]:
        claim = Call("report_infeasible", {"rule": 1, "matches": len(library)})
        model.script(draft(rule(f"{size} songs", "count", n=size)), Call("search_library", {}), claim)
        assert evaluate(cli, tmp_path, size, expect, "curator")["curator"]["pass_rate"] == rate
