"""Whatever comes in, a command gives a result or one clear message."""

import json
from importlib.resources import files
from random import Random

import pytest

from mixwright import limits
from tests.builders import NOW, stock, track
from tests.mix.scene import NEAR, proposal
from tests.whole import odd_input
from tests.whole.odd_input import odd_json, odd_spec

pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")

LIKED = {"kind": "flag", "field": "liked"}
GOLDEN = files("mixwright.evaluate").joinpath("golden.jsonl").read_text("utf-8").splitlines()


@pytest.fixture
def attempt(cli, workspace, tmp_path):
    """Run a command whose last argument is a file with this content. A refusal must change nothing."""

    def dump():
        with workspace.store.reading() as db:
            return list(db.iterdump())

    def run(*command, name, data):
        (path := tmp_path / name).write_bytes(data if isinstance(data, bytes) else data.encode())
        before = dump()
        result = cli(*command, path, "--json")
        assert "fault in mixwright" not in result.out, data
        if result.code == 1:
            assert (len(result.err.splitlines()), dump()) == (1, before), data
        return result.json

    return run


@pytest.fixture
def songs(workspace):
    facts = {"genres": ("rock",), "popularity": 9, "added": NOW, "explicit": False}
    made = [
        track(
            f"Song {n}", f"Ada {n % 9}", seconds=150 + n, year=1970 + n, energy=n / 30, tempo=80 + n, **facts
        )
        for n in range(30)
    ]
    stock(workspace, made)


@pytest.mark.parametrize("kind", ["odd_sheet", "odd_m3u", "odd_download", "odd_zip"])
def test_any_export(kind, attempt):
    draws = (getattr(odd_input, kind)(Random(seed)) for seed in range(40))
    statuses = {attempt("import", name=name, data=data)["status"] for name, data in draws}
    assert statuses >= {"ok", "error"}


@pytest.mark.parametrize(
    "row",
    [
        f"x (feat. {' & '.join(map(str, range(40_000)))}),Ada,1:00",
        f"x ({'feat. a; ' * 2000}),Ada,1:00",
        f"x,Ada,{'9' * 400}:00",
    ],
    ids=["guests", "labels", "length"],
)
def test_an_endless_cell(row, attempt):
    assert attempt("import", name="a.csv", data=f"Title,Artist,Length\n{row}\n")["tracks"] == 1


def test_any_spec(attempt, songs):
    statuses = set()
    for draw in map(Random, range(60)):
        data = odd_json(draw, odd_spec(draw), chance=0.005)
        seed = draw.choice([0, -1, 2**64, -(10**400)])
        statuses.add(attempt("make", f"--seed={seed}", "--spec", name="spec.json", data=data)["status"])
    assert statuses >= {"ok", "infeasible", "unclear", "error"}


def nested(depth):
    return {"kind": "not", "filter": {"kind": "not", "filter": nested(depth - 2)}} if depth else LIKED


@pytest.mark.parametrize(
    ("rules", "status"),
    [
        ([{"kind": "cap", "max": 10**400}, {"kind": "spacing", "gap": 10**400}], "ok"),
        ([{"kind": "only", "filter": {"kind": "top", "field": "year", "n": 10**400}}], "ok"),
        ([{"kind": "quota", "unit": "seconds", "max": 1e308}], "ok"),
        ([{"kind": "quota", "min": 5.0000001, "max": 5.9999999}], "infeasible"),
        ([{"kind": "pin", "position": 10**9, "filter": LIKED}], "infeasible"),
        ([{"kind": "pin", "position": -(10**400), "filter": LIKED}], "infeasible"),
        ([{"kind": "only", "filter": nested(150)}], "ok"),
        ([{"kind": "only", "filter": nested(400)}], "error"),
        ([{"kind": "cap", "max": 2 + n} for n in range(limits.SPEC_RULES)], "ok"),
        ([{"kind": "cap", "max": 2 + n} for n in range(limits.SPEC_RULES + 1)], "error"),
    ],
)
def test_a_spec_at_the_edges(rules, status, attempt, cli, songs):
    made = attempt("make", "--spec", name="spec.json", data=json.dumps({"rules": rules}))
    assert made["status"] == status
    if "run_id" in made:
        assert cli("show", "--json").json == made


def test_a_period_that_ends_on_the_last_day_there_is(attempt, songs):
    attempt("import", name="scrobbles.csv", data=odd_input.SHEETS[-1])
    played = {"kind": "when", "field": "last_played", "period": {"until": "9999-12-31"}}
    spec = json.dumps({"rules": [{"kind": "only", "filter": played}]})
    assert attempt("make", "--spec", name="spec.json", data=spec)["status"] == "unclear"


def test_any_case_file(attempt, songs):
    draws = (odd_json(draw, json.loads(draw.choice(GOLDEN)), chance=0.06) for draw in map(Random, range(20)))
    statuses = {attempt("eval", "requests", name="a.jsonl", data=data)["status"] for data in draws}
    assert statuses >= {"ok", "error"}


def test_any_candidates(attempt, scene):
    scene.create()
    claims = {"uri": None, "lane": "core", "release_year": 2015, "quality": 1}
    entries = [proposal(scene.songs[artist][0], **claims) for artist in NEAR]
    command = "mix", "run", "daily", "--dry-run", "--candidates"
    draws = (odd_json(Random(seed), entries) for seed in range(15))
    assert {attempt(*command, name="a.json", data=data)["status"] for data in draws} >= {"ok", "error"}
