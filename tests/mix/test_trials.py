"""Trials in their three shapes, through the commands."""

import json
import re

import pytest

from tests.builders import track
from tests.mix.scene import NEAR, OWN, artists, noted, uris


def trial(scene):
    return scene.cli("trial", "status", "daily", "--json").json["trials"][-1]


def mix(scene):
    return scene.cli("mix", "list", "--json").json["mixes"][0]


def start(scene, *options):
    result = scene.cli("trial", "start", "daily", *options)
    assert result.code == 0, result.err
    return result


def report(scene):
    return scene.cli("trial", "report", "daily", "--json").json


def test_a_three_run_trial_of_two_tracks_stops_itself_and_leaves_the_mix_paused(scene):
    earlier = [track(f"Earlier {number}") for number in range(47)]
    target = scene.create(holding=earlier)
    assert "185 ratings" in start(scene, "--shape", "instead", "--runs", 3, "--max", 2).out
    assert mix(scene)["paused"]
    runs = scene.run_days(5)
    assert [len(run["tracks"]) for run in runs] == [2, 2, 2, 0, 0] and noted(runs[2], "Trial 1 is over")
    assert target.uris[:47] == [song.uri for song in earlier] and len(target.uris) == 53
    assert (trial(scene)["completed"], trial(scene)["running"], mix(scene)["paused"]) == (3, False, True)
    scene.cli("mix", "resume", "daily")
    assert len(scene.run()["tracks"]) == 6


def test_only_completed_runs_count(scene):
    target = scene.create()
    start(scene, "--shape", "instead", "--runs", 2, "--max", 2)
    scene.spotify.fail(500, "/me/tracks")
    scene.run()
    scene.spotify.recover()
    scene.run(None, "--dry-run")
    target.collaborative = True
    assert scene.attempt().code == 1
    assert trial(scene)["completed"] == 0
    target.collaborative = False
    scene.run([])
    scene.run()
    scene.run()
    assert (trial(scene)["completed"], trial(scene)["remaining"], len(target.uris)) == (1, 1, 2)


def test_a_trial_beside_the_mix_has_its_own_playlist_and_leaves_the_original_as_it_would_be(scene):
    original, twin = scene.create(), scene.create(name="twin")
    start(scene, "--shape", "beside", "--runs", 2, "--max", 3, "--proposer", "neighbours")
    runs = []
    for _ in range(3):
        scene.run(name="twin")
        runs += scene.run_days(1)
    (own,) = (playlist for playlist in scene.spotify.playlists.values() if "trial" in playlist.name)
    assert own.uris == uris(runs[0]["beside"]) + uris(runs[1]["beside"]) and len(own.uris) == 6
    assert original.uris[:12] == twin.uris[:12] and runs[2]["beside"] is None and not mix(scene)["paused"]
    assert set(own.uris) & set(original.uris) and noted(report(scene), "Both policies picked")


def test_a_bad_verdict_on_the_playlist_beside_stops_the_trial_and_not_the_mix(scene):
    scene.create()
    start(scene, "--shape", "beside")
    scene.cli("rate", scene.run()["beside"]["run_id"], "bad")
    assert not trial(scene)["running"] and not mix(scene)["paused"]


def test_no_output_shows_a_picks_policy_before_it_is_rated(scene):
    scene.create("--proposer", "neighbours")
    start(scene, "--proposer", "deep-cuts", "--reach", "far")
    result = scene.run()
    titles = [one["title"] for one in result["tracks"]]
    assert {name in OWN for name in artists(result)} == {True, False}
    for one in result["audit"]["fates"]:
        assert (one["proposer"], one["score"], one["lane"]) == (None, None, None)
    commands = [
        ("show", "last"),
        ("runs",),
        ("export", "last"),
        ("rate", "--list"),
        ("mix", "run", "daily", "--dry-run"),
        ("mix", "context", "daily"),
        ("mix", "list"),
        ("trial", "status"),
        ("trial", "report", "daily"),
    ]
    outputs = [scene.cli(*command, *flag).out for command in commands for flag in ((), ("--json",))]
    for output in (json.dumps(result), *outputs):
        names_a_pick = any(title in output for title in titles)
        assert not (
            names_a_pick and re.search('challenger|standing policy|"standing"|deep-cuts', output, re.I)
        )
    deep_cut = next(one for one in result["tracks"] if one["artists"][0] in OWN)
    scene.cli("rate", deep_cut["uri"], "like")
    assert [(one["title"], one["policy"]) for one in report(scene)["rated"]] == [
        (deep_cut["title"], "challenger")
    ]


def test_a_blind_trial_finds_the_better_policy_and_only_the_owner_promotes_it(empty_scene):
    scene = empty_scene.populate(songs=8)
    for name in OWN:
        for number in range(4):
            scene.song(f"{name} Rarity {number}", name)
    scene.create("--proposer", "deep-cuts", "--max", 10)
    start(scene, "--proposer", "neighbours", "--runs", 4)
    results = []
    for _ in range(4):
        for pick in scene.run_days(1)[0]["tracks"]:
            scene.cli("rate", pick["uri"], "like" if pick["artists"][0] in NEAR else "dislike")
        results.append(report(scene)["result"])
    assert results == ["undecided", "undecided", "challenger", "challenger"]
    assert mix(scene)["policy"]["proposers"] == ["deep-cuts"] and not mix(scene)["paused"]
    assert "trial promote" in scene.cli("trial", "report", "daily").out
    assert scene.cli("trial", "promote", "daily").code == 0
    assert (mix(scene)["policy"]["proposers"], mix(scene)["policy_version"]) == (["neighbours"], 2)


@pytest.mark.parametrize(
    "command",
    [
        ("mix", "set", "daily", "--reach", "far"),
        ("mix", "set", "daily", "--max", 3),
        ("trial", "start", "daily", "--gate", 0.5),
        ("trial", "promote", "daily"),
    ],
)
def test_a_policy_cannot_change_in_mid_trial(scene, command):
    scene.create()
    start(scene)
    result = scene.cli(*command, "--json")
    assert (
        result.json["status"] == "refused" and "Trial 1" in result.err and mix(scene)["policy_version"] == 1
    )
    assert scene.cli("trial", "stop", "daily").code == 0
    assert scene.cli(*command).code == 0


@pytest.mark.parametrize(
    "options",
    [("--runs", 0), ("--max", 11), ("--max", 1), ("--gate", 2), ("--recent-weight", 0.5), ("--target", "x")],
)
def test_an_unusable_trial_is_refused(scene, options):
    scene.create()
    assert scene.cli("trial", "start", "daily", *options, "--json").json["status"] == "refused"
    assert scene.cli("trial", "status", "--json").json["trials"] == []


def test_a_trial_beside_the_mix_cannot_take_its_playlist(scene):
    target = scene.create()
    assert scene.cli("trial", "start", "daily", "--shape", "beside", "--target", target.id).code == 1
