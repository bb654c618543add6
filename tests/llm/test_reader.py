from datetime import timedelta

import pytest

from tests.builders import NOW
from tests.fakes.models import Answer
from tests.llm.scripts import (
    ARTISTS,
    MARATHON,
    assert_is_the_marathon,
    by,
    draft,
    marathon_draft,
    noted,
    rule,
)

pytestmark = pytest.mark.usefixtures("library")

QUENBY, VEXLEY = ARTISTS[:2]
TEN = rule("10 songs", "count", n=10)
RICH_VIBE = {
    "tags": [
        {"tag": tag, "weight": round(1 - place / 12, 2)}
        for place, tag in enumerate(
            "ambient,dream pop,drone,indie folk,neo soul,chillwave,slowcore,trip hop,lo-fi,shoegaze".split(
                ","
            )
        )
    ],
    "avoid": ["punk", "death metal", "hardstyle", "drill"],
    "targets": [
        {"feature": name, "value": 0.25} for name in ("energy", "valence", "acousticness", "speechiness")
    ],
    "like": [ARTISTS[5].upper(), *(f"Absent Artist {letter}" for letter in "ABCDEFGHIJK")],
}


def artists_of(result):
    return [artist for each in result.json["tracks"] for artist in each["artists"]]


def test_the_marathon_with_no_model(cli):
    assert_is_the_marathon(cli("make", MARATHON, "--json"))


def test_the_marathon_takes_one_call(cli, any_model):
    any_model.script(marathon_draft())
    result = cli("make", MARATHON, "--json")
    assert_is_the_marathon(result)
    assert len(any_model.turns) == result.json["usage"]["requests"] == 1
    assert not noted(result, "without the model")


def test_the_models_vibe_chooses_the_tracks(cli, model, library):
    model.script(draft(TEN, **RICH_VIBE))
    made = cli("make", "10 songs for watching the tide", "--json").json
    genres = {track.uri: track.genres[0] for track in library}
    assert sum(genres[each["uri"]] == "ambient" for each in made["tracks"]) >= 7
    assert made["spec"]["vibe"]["like"] == [ARTISTS[5]]
    assert made["spec"]["vibe"]["features"]["energy"] == 0.25


def test_another_language(cli, model):
    words = f"12 canciones tranquilas, sin {QUENBY}, máximo 1 por artista"
    model.script(
        draft(
            rule("12 canciones", "count", n=12),
            rule(f"sin {QUENBY}", "only", by(QUENBY, negate=True)),
            rule("máximo 1 por artista", "per_artist", n=1),
            in_english=False,
        )
    )
    result = cli("make", words, "--json")
    assert len(set(artists_of(result))) == len(artists_of(result)) == 12
    assert QUENBY not in artists_of(result)
    assert noted(result, 'read "12 canciones" as')


@pytest.mark.parametrize(
    ("words", "rules", "expected"),
    [
        (
            "música de los años 80, 12 canciones",
            [
                rule("años 80", "only", {"field": "year", "min": 1980, "max": 1989}),
                rule("12 canciones", "count", n=12),
            ],
            [(None, None), (12, 12)],
        ),
        ("pas plus de 45 minutes", [rule("pas plus de 45 minutes", "minutes", max=45)], [(None, 2700)]),
        (f"algo como {QUENBY}", [], []),
        ("música tranquila para una noche de lluvia", [], []),
        (
            "solo canciones de los años ochenta",
            [rule("años ochenta", "only", {"field": "year", "max": 1989})],
            [(None, None)],
        ),
    ],
)
def test_the_grammars_guess_at_another_language_gives_way(cli, model, words, rules, expected):
    model.script(draft(*rules, in_english=False, like=[QUENBY]))
    made = cli("make", words, "--json").json
    assert made["status"] == "ok"
    assert [(each.get("min"), each.get("max")) for each in made["spec"]["rules"]] == expected


@pytest.mark.parametrize(
    ("words", "wrong"),
    [
        (f"10 songs, no {QUENBY}", [TEN, rule(f"no {QUENBY}", "only", by(QUENBY))]),
        ("quelque chose de doux, 45 minutes", [rule("45 minutes", "minutes", n=90)]),
        ("quelque chose de doux, 45 minutes", []),
        ("música para la noche, 12 canciones", []),
        (f"música para la noche, sin {QUENBY}", []),
    ],
    ids=["it is English", "changed figure", "dropped", "a figure left", "a name left"],
)
def test_calling_a_request_foreign_loses_no_rule(cli, model, words, wrong):
    model.script(draft(*wrong, in_english=False))
    assert cli("make", words, "--json").json["status"] == "unclear"


def test_a_script_without_spaces(cli, model):
    model.script(draft(rule("15曲", "count", n=15), in_english=False))
    assert len(cli("make", "静かな夜に15曲", "--json").json["tracks"]) == 15


@pytest.mark.parametrize(
    "wrong",
    [
        draft(TEN),
        draft(rule("10 songs", "count", n=11), rule(f"no {QUENBY}", "only", by(QUENBY, negate=True))),
        draft(TEN, rule(f"no {QUENBY}", "only", by(QUENBY))),
        draft(TEN, rule(f"no {QUENBY}", "only", by(VEXLEY, negate=True))),
        draft(TEN, unlike=[QUENBY], asides=[f"no {QUENBY}"]),
    ],
    ids=["dropped", "changed", "inverted", "another artist", "softened"],
)
def test_a_lost_rule_gets_one_repair_and_then_is_unclear(cli, model, wrong):
    model.script(wrong)
    result = cli("make", f"10 songs, no {QUENBY}", "--json")
    assert (result.code, result.json["tracks"], len(model.turns)) == (4, [], 2)
    anyway = cli("make", f"10 songs, no {QUENBY}", "--skip-unread", "--json")
    assert len(anyway.json["tracks"]) == 10
    assert QUENBY not in artists_of(anyway)


def test_a_repaired_reading_is_used_and_counted(cli, any_model):
    any_model.script(draft(), draft(TEN))
    made = cli("make", "10 songs", "--json").json
    assert (len(made["tracks"]), made["usage"]["repairs"]) == (10, 1)
    assert "count (min 10, max 10" in any_model.turns[1].latest


def test_a_model_cannot_make_a_rule_give_way(cli, model):
    model.script(draft(rule("999 canciones", "count", n=999, origin="default")))
    assert cli("make", "999 canciones", "--json").json["status"] == "infeasible"


SOLO = "each must have a saxophone solo"


@pytest.mark.parametrize(
    "answer",
    [
        draft(TEN, uncheckable=[SOLO]),
        draft(TEN),
        draft(TEN, tags=[{"tag": "saxophone", "weight": 1}], asides=[SOLO]),
        draft(TEN, asides=["saxophone solo"], like=["saxophone"]),
        draft(rule(f"10 songs, {SOLO}", "count", n=10)),
        draft(TEN, rule(SOLO, "count", min=1)),
        draft(TEN, rule(SOLO, "only", {"field": "length", "min": 1})),
        draft(TEN, rule(SOLO, "library")),
    ],
    ids=["admitted", "omitted", "aside", "part aside", "wide quote", "empty rule", "empty filter", "source"],
)
def test_an_uncheckable_demand_stays_unclear(cli, model, answer):
    model.script(answer)
    made = cli("make", f"10 songs, {SOLO}", "--json").json
    assert made["status"] == "unclear"
    assert any("saxophone" in str(each) for each in made["unread"])


def test_the_model_may_find_an_uncheckable_demand(cli, model):
    model.script(draft(uncheckable=["nur mit Saxofon"]))
    assert cli("make", "Lieder, nur mit Saxofon", "--json").json["status"] == "unclear"


def test_a_rule_on_missing_data_is_unclear(cli, model):
    model.script(
        draft(rule("nunca escuchadas", "only", {"field": "last_played", "days": 30, "negate": True}))
    )
    assert cli("make", "canciones nunca escuchadas", "--json").json["status"] == "unclear"


@pytest.mark.parametrize(
    "invented",
    [
        rule("max 1 per artist", "per_artist", n=1),
        rule("songs", "share", n=70),
        rule("songs", "position", n=1),
    ],
)
def test_a_draft_with_a_senseless_rule_is_set_aside(cli, model, invented):
    model.script(draft(TEN, invented))
    result = cli("make", "10 songs", "--json")
    assert len(result.json["spec"]["rules"]) == 1
    assert noted(result, "Made without the model")


def test_broken_json_gives_a_result_that_says_so(cli, any_model):
    any_model.script(Answer('{"rules": [{"words": "10 so'))
    result = cli("make", "10 songs", "--json")
    assert len(result.json["tracks"]) == 10
    assert noted(result, "Made without the model")


def test_the_same_words_are_paid_for_once(cli, model, set_clock, monkeypatch):
    model.script(draft(TEN, **RICH_VIBE))
    set_clock(NOW)
    first = cli("make", "10 songs", "--json").json
    set_clock(NOW + timedelta(days=40))
    second = cli("make", "10 songs", "--json").json
    assert (second["spec"], len(model.turns)) == (first["spec"], 1)
    monkeypatch.setenv("MIXWRIGHT_MODEL", "anthropic:claude-haiku-5-5")
    cli("make", "10 songs")
    assert len(model.turns) == 2


def test_a_relative_date_is_not_frozen(cli, model, set_clock):
    def this_year(turn):
        year = turn.prompt.removeprefix("Today is ")[:4]
        return draft(rule("de este año", "only", {"field": "added", "since": f"{year}-01-01"}))

    model.script(this_year)
    for now, year in [(NOW - timedelta(days=365), 2025), (NOW, 2026), (NOW, 2026)]:
        set_clock(now)
        (only,) = cli("make", "guardadas de este año", "--json").json["spec"]["rules"]
        assert only["filter"]["period"]["since"] == f"{year}-01-01"
    assert len(model.turns) == 2


def test_a_reading_costs_under_half_a_cent_whatever_the_length(cli, model):
    """The longest vibe that the prompt asks for, with the whole prompt billed as a cache write."""
    costs = []
    for hours in (1, 4):
        rules = rule(f"{hours}-hour", "minutes", n=60 * hours), *marathon_draft().value["rules"][1:]
        model.script(draft(*rules, **RICH_VIBE))
        model.forget_prompts()
        costs.append(cli("make", MARATHON.replace("4", str(hours)), "--json").json["usage"]["cost"])
    assert 0 < costs[0] <= 0.005
    assert costs[1] == pytest.approx(costs[0], abs=0.00001)


def test_a_models_reading_takes_the_place_of_the_networks_suspicion(cli, model):
    words = "10 songs and there must be no screamed vocals on any of them"
    model.script(Answer('{"rules": [{"words": "10 so'))
    assert cli("make", words, "--json").json["status"] == "unclear"
    model.script(draft(TEN))
    assert cli("make", words, "--json").json["status"] == "ok"
