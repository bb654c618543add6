"""Defining, changing and calibrating a mix."""

from random import Random

import pytest

from tests.builders import stock, track
from tests.mix.scene import NEAR, proposal


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (("new",), "one or two broad sources"),
        (("new", "--source", "liked", "--source", "Mine", "--source", "Shared"), "one or two broad sources"),
        (("new", "--source", "Mine", "--focus", "mine"), "named twice"),
        (("new", "--source", "Missing"), "Missing"),
        (("new", "--source", "liked", "--max", 11), "1 to 10"),
        (("new", "--source", "liked", "--max", 0), "1 to 10"),
        (("new", "--source", "Mine", "--target", "Mine"), "its own sources"),
        (("new", "--source", "liked", "--target", "Shared"), "collaborative"),
        (("new", "--source", "liked", "--rules", "at least 3 songs from the 90s"), "cannot bind"),
        (("new", "--source", "liked", "--rules", "chill"), "--brief"),
        (
            (
                "new",
                "--source",
                "liked",
                "--rules",
                "clean, and there must be no screamed vocals on any of them",
            ),
            "can be checked",
        ),
        (("two\nlines", "--source", "liked"), "printable"),
        (("DAILY", "--source", "liked"), "already"),
    ],
)
def test_an_unusable_definition_is_refused_with_the_reason(scene, arguments, said):
    scene.create()
    scene.spotify.playlist("Mine")
    scene.spotify.playlist("Shared", collaborative=True)
    result = scene.cli("mix", "create", *arguments)
    assert result.code in (1, 4) and said in result.err
    assert [mix["name"] for mix in scene.cli("mix", "list", "--json").json["mixes"]] == ["daily"]


@pytest.mark.parametrize(
    "command", ["run", "context", "check", "pause", "resume", "schedule", "set", "remove"]
)
def test_an_unknown_mix_is_named_in_the_error(cli, command):
    result = cli("mix", command, "nowhere")
    assert result.code == 1 and "no mix 'nowhere'" in result.err


def test_an_imported_library_gives_a_context_and_a_run_asks_for_the_login(cli, workspace):
    stock(workspace, [track("Only Song")])
    assert cli("mix", "create", "daily", "--source", "liked").code == 0
    (source,) = cli("mix", "context", "daily").json["sources"]
    assert (source["state"], source["tracks"]) == ("cached", 1)
    assert "mixwright login" in cli("mix", "run", "daily").err


def test_the_only_mix_needs_no_name(scene):
    assert "no mixes" in scene.cli("mix", "run").err
    target = scene.create()
    assert scene.cli("mix", "run").code == 0 and target.uris
    scene.create(name="second")
    assert "2 mixes" in scene.cli("mix", "pause").err


def test_a_change_is_a_new_version_that_the_audit_records(scene):
    scene.create("--focus", scene.spotify.playlist("Calm").id)
    changed = scene.cli("mix", "set", "daily", "--max", 3, "--reach", "far", "--focus", "", "--json").json
    assert (changed["policy_version"], changed["policy"]["reach"], len(changed["sources"])) == (2, "far", 1)
    result = scene.run()
    assert (result["audit"]["policy_version"], len(result["tracks"])) == (2, 3)


def test_removing_a_mix_keeps_its_playlist_and_the_verdicts(scene):
    target = scene.create()
    first = scene.run()["tracks"][0]
    scene.cli("rate", first["uri"], "dislike")
    assert scene.cli("mix", "remove", "daily").code == 0 and len(target.uris) == 6
    scene.create()
    assert not scene.run([proposal(scene.spotify.catalogue[first["uri"]])])["tracks"]


def test_too_few_artists_leave_the_default_gate(scene):
    scene.create()
    result = scene.cli("mix", "check", "daily", "--json").json
    assert (result["status"], result["calibrated"], result["applied"]) == ("ok", False, False)
    assert scene.run([proposal(scene.songs[NEAR[0]][0])])["tracks"]


def test_check_sets_the_gate_that_the_next_run_uses(empty_scene):
    scene, random = empty_scene, Random(1)
    own, others = [f"Own{number} Act" for number in range(25)], [f"Other{number} Act" for number in range(60)]
    for name in others:
        scene.artist(name, 1)
    for name in own:
        close = dict.fromkeys(random.sample(own, 10), 100) | dict.fromkeys(random.sample(others, 12), 60)
        scene.spotify.like(*scene.artist(name, 1, neighbours=close))
    scene.create()
    everyone = [proposal(scene.songs[name][0]) for name in others]
    assert not scene.cli("mix", "check", "daily", "--dry-run", "--json").json["applied"]
    before = scene.run(everyone, "--dry-run")["audit"]
    check = scene.cli("mix", "check", "daily", "--json").json
    assert check["applied"] and check["auc"] > 0.8 and check["gate"] > check["gate_before"]
    after = scene.run(everyone, "--dry-run")["audit"]
    assert after["policy_version"] == 2 and after["qualified"] < before["qualified"]
    assert all(one["score"] >= check["gate"] for one in after["fates"] if one["outcome"] != "rejected")
