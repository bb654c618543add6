import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mixwright.mix.calibration import auc, calibrate, match_decoys
from mixwright.mix.evidence import (
    DEFAULT_GATE,
    LONG_REACH,
    Evidence,
    Scores,
    Taste,
    facts_wanted,
    lists_wanted,
)

LIKED = Taste("Liked Songs", {"Moss": 3, "Fern": 2, "Reed": 1})
LISTS = {"Moss": {"Ivy": 900, "Sedge": 900, "Faint": 20}, "Fern": {"Ivy": 40}, "Reed": {"Rush": 7}}


def evenly(name, artists):
    return Taste(name, dict.fromkeys(artists, 1))


def test_a_close_neighbour_passes_and_a_faint_one_or_a_stranger_does_not():
    scores = Scores([LIKED], Evidence(LISTS))
    assert scores.value("Ivy") > scores.value("Sedge") >= DEFAULT_GATE > scores.value("Faint") > 0
    assert scores.of("Stranger") == (0, False, "")


def test_tags_and_fame_alone_are_no_evidence():
    tags = {artist: {"folk": 5} for artist in ("Moss", "Stranger")}
    assert Scores([LIKED], Evidence(LISTS, tags, {"Stranger": 10**6})).value("Stranger") == 0


def test_the_best_of_a_weak_field_still_fails():
    lists = {"Moss": {"Fern": 900, "Faint": 20}, "Fern": {"Moss": 900}}
    scores = Scores([LIKED], Evidence(lists))
    assert scores.ranked(5) == ["Faint"]
    assert scores.value("Faint") < DEFAULT_GATE


def test_one_clear_link_is_not_drowned_by_a_large_library():
    lists = {f"Own {n}": {f"New {n}": 50} for n in range(300)}
    assert Scores([evenly("Liked Songs", lists)], Evidence(lists)).value("New 0") >= DEFAULT_GATE


def test_other_tags_count_against_an_artist_more_than_no_tags():
    lists = {"Moss": dict.fromkeys(("Alike", "Untagged", "Unlike"), 9)}
    tags = {"Moss": {"folk": 4}, "Alike": {"folk": 1}, "Unlike": {"gabber": 9}}
    assert Scores([LIKED], Evidence(lists, tags)).ranked(3) == ["Alike", "Untagged", "Unlike"]


def test_a_longer_reach_prefers_the_less_known():
    evidence = Evidence(
        {"Moss": {"Star": 100, "Local": 30}}, listeners={"Moss": 900, "Star": 9000, "Local": 90}
    )
    assert Scores([LIKED], evidence).ranked(1) == ["Star"]
    assert Scores([LIKED], evidence, LONG_REACH).ranked(1) == ["Local"]


def test_an_artist_too_small_for_any_list_is_judged_by_their_own():
    score = Scores([LIKED], Evidence(LISTS | {"Tiny": {"Moss": 5, "Fern": 5}})).of("Tiny")
    assert score.value >= DEFAULT_GATE
    assert score.why == "shares listeners with Moss and Fern in Liked Songs"


def test_an_artist_whom_the_whole_scene_names_yields_to_one_whom_only_the_source_does():
    scene = {f"Peer {n}": {"Everywhere": 10, f"Other {n}": 10} for n in range(12)}
    lists = {"Moss": dict.fromkeys([*scene, "Everywhere", "Particular"], 10)}
    one_hop, two_hops = (Scores([LIKED], Evidence(known)) for known in (lists, lists | scene))
    assert one_hop.value("Particular") == one_hop.value("Everywhere")
    assert two_hops.value("Particular") > two_hops.value("Everywhere")


def test_only_a_well_represented_artist_passes_on_their_own_weight():
    scores = Scores([Taste("Liked Songs", {"Moss": 9, "Fern": 1, "Reed": 1})], Evidence())
    assert scores.value("Moss") >= DEFAULT_GATE > scores.value("Fern") > 0
    assert scores.of("Moss")[1:] == (True, "by an artist in Liked Songs")


def test_sources_that_agree_corroborate_and_the_reason_says_so():
    tags = {artist: {"folk": 2} for artist in ("Moss", "Ivy")}
    evidence = Evidence(LISTS | {"Oak": {"Ivy": 3, "Elm": 9}}, tags, names={"Moss": "The Moss"})
    tastes = [LIKED, evenly("Evenings", ["Oak"])]
    score = Scores(tastes, evidence).of("Ivy")
    assert 1 > score.value > max(Scores([taste], evidence).value("Ivy") for taste in tastes)
    assert (
        score.why == "shares listeners with The Moss and Fern in Liked Songs; tagged folk; also fits Evenings"
    )


ARTISTS = st.sampled_from("ABCDEFGHIJKLMNOP")
COUNTS = st.dictionaries(ARTISTS, st.integers(1, 500), max_size=8)
EVIDENCE = st.builds(Evidence, st.dictionaries(ARTISTS, COUNTS), st.dictionaries(ARTISTS, COUNTS), COUNTS)


@given(COUNTS, COUNTS, EVIDENCE)
def test_copying_a_source_ten_times_changes_no_score(first, second, evidence):
    tastes = [Taste("First", first), Taste("Second", second)]
    tenfold = Taste("First", {artist: 10 * weight for artist, weight in reversed(first.items())})
    variants = tastes, [tenfold, tastes[1]], [*tastes, *[tastes[0]] * 9]
    values = [[Scores(variant, evidence).of(artist).value for artist in "ABCDEFGH"] for variant in variants]
    assert values[0] == values[1] == values[2]
    assert all(0 <= value < 1 for value in values[0])


@given(COUNTS, EVIDENCE)
def test_every_score_has_a_reason_that_names_someone(weights, evidence):
    scores = Scores([Taste("Liked Songs", weights)], evidence)
    for artist in scores.ranked(16):
        assert scores.of(artist).why.removeprefix("shares listeners with ")[0] in weights


def test_sources_take_turns_at_the_calls_and_then_candidates_get_theirs():
    large = evenly("Large", [f"Own {n}" for n in range(1000)])
    assert lists_wanted([large, LIKED], Evidence(), 4) == ["Own 0", "Moss", "Own 1", "Fern"]
    assert lists_wanted([LIKED], Evidence(LISTS), 1) == ["Ivy"]
    assert facts_wanted([LIKED], Evidence(LISTS))[:4] == ["Moss", "Fern", "Reed", "Ivy"]


def scenes(listener_keeps_to_one):
    """Four scenes of 60 artists, whose lists keep mostly to their own scene."""
    draw = random.Random(1)
    artists = [(scene, f"{scene} {n}") for scene in "wxyz" for n in range(60)]
    lists = {
        artist: {
            other: draw.randint(20, 100) if its == scene else 2 for its, other in draw.sample(artists, 90)
        }
        for scene, artist in artists
    }
    listeners = {artist: draw.randint(100, 9000) for artist in lists}
    own = list(lists)[:40] if listener_keeps_to_one else list(lists)[::6]
    return [evenly("Liked Songs", own)], Evidence({a: lists[a] for a in own}, listeners=listeners)


def test_calibration_tells_a_listeners_artists_from_decoys_as_popular():
    tastes, evidence = scenes(listener_keeps_to_one=True)
    result = calibrate(tastes, evidence)
    assert result.hidden == len(set(match_decoys(tastes, evidence).values())) == 40
    assert result.auc > 0.85
    assert result.popularity_auc == pytest.approx(0.5, abs=0.05)
    assert result.hidden_passing > 0.9
    assert result.decoys_passing <= 0.2


def test_calibration_finds_no_skill_where_there_is_none():
    result = calibrate(*scenes(listener_keeps_to_one=False))
    assert result.auc < 0.6
    assert result.hidden_passing >= 0.5


def test_a_few_artists_calibrate_nothing():
    assert calibrate([LIKED], Evidence(LISTS, listeners={"Moss": 5, "Ivy": 5})) is None


def test_auc_counts_a_tie_as_half():
    assert auc([1, 2], [1, 0]) == 3.5 / 4
