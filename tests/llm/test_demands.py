"""Each kind of demand, from a model that reads words which the grammar cannot."""

from datetime import timedelta

import pytest

from tests.builders import NOW
from tests.llm.scripts import ARTISTS, by, draft, noted, rule

WORDS = "静かな夜"
QUENBY, VEXLEY = ARTISTS[:2]


def where(field, **more):
    return {"field": field, **more}


def minutes(tracks):
    return sum(track.duration_ms for track in tracks) / 60_000


def count_by(artist, tracks):
    return sum(track.artist_line == artist for track in tracks)


def year(track):
    return int(track.release_date)


CASES = {
    "about": (rule(WORDS, "minutes", n=60), lambda ts: abs(minutes(ts) - 60) <= 2.4),
    "exactly": (rule(WORDS, "minutes", min=45, max=45), lambda ts: abs(minutes(ts) - 45) <= 0.5),
    "ceiling": (rule(WORDS, "minutes", max=30), lambda ts: 26 <= minutes(ts) <= 30),
    "none of": (rule(WORDS, "count", where("explicit"), n=0), lambda ts: not any(t.explicit for t in ts)),
    "misspelt": (rule(WORDS, "count", by("quenby haloran"), min=2), lambda ts: count_by(QUENBY, ts) >= 2),
    "share": (
        rule(WORDS, "share", where("genre", names=["Punk"]), min=0.6),
        lambda ts: sum(t.genres == ("punk",) for t in ts) >= 0.6 * len(ts),
    ),
    "all": (rule(WORDS, "all", by(VEXLEY)), lambda ts: count_by(VEXLEY, ts) == 6),
    "last": (rule(WORDS, "position", by(VEXLEY), n=-1), lambda ts: ts[-1].artist_line == VEXLEY),
    "gap": (
        rule(WORDS, "gap", n=9),
        lambda ts: all(len({t.artist_line for t in ts[at : at + 10]}) == 10 for at in range(len(ts) - 9)),
    ),
    "order": (
        rule(WORDS, "descending", where("year")),
        lambda ts: list(map(year, ts)) == sorted(map(year, ts), reverse=True),
    ),
    "both": (
        rule(WORDS, "only", where("year", min=1990), where("length", max=240)),
        lambda ts: all(year(t) >= 1990 and t.duration_ms <= 240_000 for t in ts),
    ),
    "either": (
        rule(WORDS, "only", by(QUENBY), by(VEXLEY), any=True),
        lambda ts: {t.artist_line for t in ts} == {QUENBY, VEXLEY},
    ),
    "one tempo": (
        rule(WORDS, "only", where("tempo", min=128, max=128)),
        lambda ts: {t.tempo for t in ts} == {125},
    ),
    "recent": (
        rule(WORDS, "only", where("added", days=30)),
        lambda ts: all(t.added >= NOW - timedelta(days=30) for t in ts),
    ),
    "top": (
        rule(WORDS, "only", where("added", top=-5)),
        lambda ts: len(ts) == 5 and all(t.added <= NOW - timedelta(days=235 * 3) for t in ts),
    ),
}


@pytest.mark.parametrize("case", CASES)
def test_a_demand_is_obeyed(cli, model, library, set_clock, case):
    demand, is_obeyed = CASES[case]
    set_clock(NOW)
    model.script(draft(demand, in_english=False))
    result = cli("make", WORDS, "--json")
    by_uri = {track.uri: track for track in library}
    assert result.code == 0
    assert noted(result, f'The model read "{WORDS}" as')
    assert is_obeyed([by_uri[each["uri"]] for each in result.json["tracks"]])


def test_a_name_that_the_library_lacks(cli, model, library):
    model.script(draft(rule(WORDS, "only", by("Nobody Atall", QUENBY))))
    assert cli("make", WORDS, "--json").json["status"] == "unclear"
    model.script(draft(rule(WORDS, "only", by("Nobody Atall", negate=True))))
    assert noted(cli("make", f"{WORDS}!", "--json"), 'no "Nobody Atall"')
