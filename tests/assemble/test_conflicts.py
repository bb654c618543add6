"""Proofs, conflicts and relaxations."""

import json

from mixwright.assemble.highs import Failure
from mixwright.assemble.playlist import Infeasible, Undecided
from mixwright.spec.filters import Flag, Not, Range, Top
from mixwright.spec.rules import Cap, Only, Quota, Spacing, lasting
from tests.assemble.solving import Made, by, count, crowd, solve
from tests.builders import library_of, stock, track

OLD = Only(filter=Range(field="year", max=1950))
TRACKS = [*crowd(300, artists=30), *(track(f"Oldie {n}", year=1940) for n in range(10))]


def test_too_few_eligible_songs_names_the_rule_and_the_count_and_offers_a_way_out(cli, workspace, tmp_path):
    stock(workspace, TRACKS)
    spec = tmp_path / "spec.json"
    spec.write_text(json.dumps({"rules": [r.model_dump(mode="json") for r in (count(25), OLD, Cap(max=3))]}))
    result = cli("make", "--spec", spec, "--json")
    assert (result.code, result.json["tracks"]) == (3, [])
    size, years = result.json["conflict"]
    assert "at most 10 tracks" in size
    assert "10 songs match" in years
    for relaxation in result.json["relaxations"]:
        spec.write_text(json.dumps(relaxation["spec"]))
        assert cli("make", "--spec", spec).code == 0
    assert result.json["relaxations"][0]["spec"]["rules"][0]["min"] == 10


def test_two_faults_need_two_changes():
    library = library_of(TRACKS)
    rules = Quota(min=20, filter=OLD.filter), Quota(min=15, filter=by("Artist 1"))
    relaxations = solve(library, *rules).relaxations
    assert relaxations
    for relaxation in relaxations:
        assert ", and " in relaxation.text
        assert isinstance(solve(library, spec=relaxation.spec), Made)


def test_halves_of_an_odd_size_are_proven_impossible_on_a_large_pool():
    library = library_of([track(f"Tune {n}", explicit=n % 2 == 0) for n in range(2000)])
    halves = [
        Quota(unit="share", min=0.5, filter=Flag(field="explicit", value=value)) for value in (True, False)
    ]
    assert len(solve(library, count(25), *halves).conflict) == 3
    assert len(solve(library, *halves).tracks) in (24, 26)


def test_a_gap_between_whole_numbers_of_tracks_is_proven_on_a_large_pool():
    library = library_of([track(f"Tune {n}", seconds=200 + n / 1000) for n in range(2000)])
    assert isinstance(solve(library, Quota(unit="seconds", min=650, max=750)), Infeasible)


def test_too_few_artists_for_the_spacing_is_proven_whatever_the_count():
    few = Only(filter=by("Artist 0", "Artist 1", "Artist 2"))
    assert len(solve(library_of(crowd(900, artists=9)), lasting(3600), few, Spacing(gap=3)).conflict) == 3


def test_a_standing_rule_is_named_in_the_conflict_but_never_relaxed():
    library, standing = library_of(TRACKS), [Only(filter=Not(filter=by("Artist 1")))]
    outcome = solve(library, Quota(min=2, filter=by("Artist 1")), standing=standing)
    assert any("mixwright prefer" in line for line in outcome.conflict)
    assert isinstance(solve(library, spec=outcome.relaxations[0].spec, standing=standing), Made)


def test_the_whole_library_is_offered_where_likes_alone_fall_short():
    library = library_of([*crowd(5), *(track(f"Other {n}", liked=False) for n in range(20))])
    assert solve(library, count(20)).relaxations[0].spec.source == "library"


def test_a_conflict_names_nothing_from_the_library():
    outcome = solve(
        library_of(TRACKS), count(20), Only(filter=Top(field="liked", n=2, per="artist")), Cap(max=2)
    )
    texts = " ".join([*outcome.conflict, *(relaxation.text for relaxation in outcome.relaxations)])
    assert "Artist" not in texts
    assert "Song" not in texts


def test_a_search_that_reaches_its_limit_is_undecided(monkeypatch):
    monkeypatch.setattr("mixwright.assemble.solving.solve_integer", lambda *problem: Failure.UNDECIDED)
    monkeypatch.setattr("mixwright.assemble.solving._BRANCHES", 1)
    assert isinstance(solve(library_of(TRACKS), count(10), lasting(2400, 1.5)), Undecided)
