"""The live path: from proposals, through the gate and the validator, to the guard."""

import io
import json
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from mixwright.app.mix.run import run_mix
from mixwright.app.workspace import Workspace
from mixwright.mix.pick import pick
from mixwright.music.track import Artist
from tests.builders import track
from tests.fakes.musicbrainz import FakeMusicBrainz
from tests.fakes.spotify_data import artist_id
from tests.fakes.spotify_fixtures import sign_in
from tests.mix.scene import NEAR, OWN, artists, fate, noted, proposal, states, uris


def test_a_run_needs_no_model_no_key_and_no_sync(scene):
    target = scene.create()
    result = scene.run()
    assert target.uris == uris(result) and len(target.uris) == 6
    assert len(set(artists(result))) == 6
    assert sum(name in OWN for name in artists(result)) <= 2
    assert artists(result)[0] == NEAR[0] and "shares listeners with" in result["tracks"][0]["why"]
    assert states(result) == {"Liked Songs": "live"}
    assert result["verdict"] == "unrated" and all(check["passed"] for check in result["checks"])
    audit = result["audit"]
    assert audit["entered"] == audit["qualified"] + audit["rejected"] == len(audit["fates"])


def test_three_songs_and_bare_neighbour_lists_are_enough(empty_scene):
    """No tags, no listener counts, and no recordings of the neighbours at ListenBrainz."""
    scene = empty_scene
    for place, name in enumerate(OWN[:3]):
        scene.spotify.like(scene.song("Only One", name))
        scene.link(name, **dict(zip(NEAR[place * 3 :], (90, 70, 40), strict=False)))
    found = [track("Found By Search", name, year=2015) for name in NEAR[:9]]
    scene.spotify.add(*found)
    target = scene.create()
    assert scene.run([proposal(song) for song in found], "--dry-run")["audit"]["qualified"] == 9
    assert len(scene.run()["tracks"]) == len(target.uris) == 6


def test_with_no_target_the_first_write_creates_one_private_playlist(scene):
    assert scene.cli("mix", "create", "daily", "--source", "liked", "--max", 2).code == 0
    scene.run([])
    assert not scene.spotify.playlists
    first, second = scene.run_days(2)
    (playlist,) = scene.spotify.playlists.values()
    assert (playlist.name, playlist.public, playlist.uris) == ("daily", False, uris(first) + uris(second))


def test_proposals_that_grade_themselves_gain_nothing_by_it(scene):
    target = scene.create()
    strangers = [scene.artist(f"Stranger{number} Band", 1, tags=("polka",))[0] for number in range(38)]
    known = [scene.songs[name][0] for name in NEAR]
    result = scene.run([proposal(song, quality=1.0) for song in strangers + known])
    assert (result["audit"]["entered"], result["audit"]["selected"]) == (50, 6)
    assert target.uris == [song.uri for song in known[:6]]
    for song in strangers:
        told = fate(result, song.title)
        assert "no independent evidence" in told["reason"] and told["claimed_quality"] == 1.0


def test_a_low_grade_of_its_own_costs_a_proposal_nothing(scene):
    scene.create("--max", 1)
    best, worse = scene.songs[NEAR[0]][0], scene.songs[NEAR[8]][0]
    assert uris(scene.run([proposal(worse, quality=1), proposal(best, quality=0)])) == [best.uri]


def test_eight_qualified_and_a_cap_of_two_take_47_tracks_to_49(scene):
    target = scene.create("--max", 2, holding=[track(f"Earlier {number}") for number in range(47)])
    result = scene.run([proposal(scene.songs[name][0]) for name in NEAR[:8]])
    counts = [result["audit"][key] for key in ("entered", "qualified", "selected", "rejected")]
    assert counts == [8, 8, 2, 0]
    assert len(target.uris) == 49 and target.uris[-2:] == uris(result)
    assert noted(result, "Everything passed the gate")


def _over_the_cap(qualified, cap, allows):
    return list(qualified)


def _one_song_twice(qualified, cap, allows):
    return [qualified[0]] * 2


def _past_the_gate(qualified, cap, allows):
    return [qualified[0]._replace(track=replace(track("Ungated"), liked=False))]


@pytest.mark.parametrize("selector", [_over_the_cap, _one_song_twice, _past_the_gate])
def test_a_broken_selector_writes_nothing(scene, monkeypatch, selector):
    target = scene.create("--max", 2)
    monkeypatch.setattr("mixwright.app.mix.choosing.pick", selector)
    assert scene.attempt([proposal(scene.songs[name][0]) for name in NEAR[:8]]).code == 1
    assert not scene.spotify.writes
    monkeypatch.setattr("mixwright.app.mix.choosing.pick", pick)
    assert uris(scene.run()) == target.uris != []


def test_an_empty_list_reaches_the_guard_and_writes_nothing(scene):
    target = scene.create()
    result = scene.run([])
    assert (result["status"], result["tracks"], result["audit"]["entered"]) == ("ok", [], 0)
    target.collaborative = True
    assert scene.attempt([]).json["status"] == "refused"
    assert not scene.spotify.writes


def test_a_refused_write_does_not_use_up_the_day_or_the_picks(scene):
    target = scene.create()
    expected = uris(scene.run(None, "--dry-run"))
    target.collaborative = None
    assert scene.attempt().json["status"] == "refused"
    target.collaborative = False
    assert uris(scene.run()) == target.uris == expected


def test_a_mix_writes_once_a_day_and_says_when_its_pool_runs_dry(scene):
    target = scene.create()
    scene.run()
    again = scene.run()
    assert again["tracks"] == [] and noted(again, "once a day") and len(target.uris) == 6
    scene.next_day()
    runs = scene.run_days(30)
    assert len(target.uris) == len(set(target.uris)) == 4 * len(NEAR) + 2 * len(OWN)
    assert not noted(runs[0], "running dry") and noted(runs[-1], "running dry") and runs[-1]["tracks"] == []


def test_a_dry_run_writes_nothing_until_it_is_saved_and_then_is_the_days_write(scene):
    target, other = scene.create(), scene.spotify.playlist("Other")
    first, second = scene.run(None, "--dry-run"), scene.run(None, "--dry-run")
    assert uris(first) == uris(second) and not scene.spotify.writes
    assert scene.cli("save", first["run_id"], "--to", other.id).code == 1
    assert scene.cli("save", first["run_id"]).code == 0
    assert "once a day" in scene.cli("save", second["run_id"]).err
    assert scene.run()["tracks"] == [] and target.uris == uris(first)


def test_yesterdays_preview_cannot_be_saved(scene):
    scene.create()
    preview = scene.run(None, "--dry-run")
    scene.next_day()
    assert "another day" in scene.cli("save", preview["run_id"]).err and not scene.spotify.writes


def test_the_next_run_completes_an_interrupted_write_instead_of_choosing_again(scene):
    target = scene.create()
    scene.spotify.before_request = lambda request: request.method == "POST" and scene.spotify.fail(502)
    assert scene.attempt().code == 1
    scene.spotify.before_request = None
    scene.spotify.recover()
    scene.next_day()
    result = scene.run()
    assert noted(result, "interrupted") and target.uris == uris(result) and len(target.uris) == 6
    assert scene.run()["tracks"] == []


def test_runs_started_together_write_once(scene, home):
    target = scene.create()
    with ThreadPoolExecutor() as pool:
        results = list(pool.map(lambda _: run_mix(Workspace(home), "daily"), range(2)))
    assert sorted(len(result.main.added) for result in results) == [0, 6] and len(target.uris) == 6


def test_a_paused_mix_calls_nothing_and_writes_nothing(scene):
    target = scene.create()
    scene.cli("mix", "pause", "daily")
    scene.calls()
    assert noted(scene.run(), "paused") and scene.calls() == 0
    scene.cli("mix", "resume", "daily")
    assert uris(scene.run()) == target.uris != []


def test_a_malformed_candidate_is_rejected_while_the_rest_go_on(scene):
    target, good = scene.create(), scene.songs[NEAR[0]][0]
    broken = [
        7,
        None,
        {"artist": "Nobody"},
        proposal(good, artist=["A"]),
        proposal(good, release_year="soon"),
    ]
    result = scene.run([*broken, proposal(good, title="\ud800"), proposal(good, unknown_key=1)])
    assert target.uris == [good.uri] and result["audit"]["rejected"] == 6
    assert sum("malformed" in one["reason"] for one in result["audit"]["fates"]) == 6


@pytest.mark.parametrize(
    "data",
    [
        b"",
        b"[{",
        b'{"artist": "A"}',
        b"\xff\xfe\x00",
        b"[" * 100_000,
        b"[" + b"0," * 600 + b"0]",
        b" " * 2**21,
    ],
    ids=["empty", "cut short", "no list", "not text", "nested", "too many", "too large"],
)
def test_a_malformed_file_writes_nothing(scene, tmp_path, data):
    scene.create()
    scene.calls()
    (tmp_path / "bad.json").write_bytes(data)
    result = scene.cli("mix", "run", "daily", "--candidates", tmp_path / "bad.json")
    assert result.code == 1 and "candidates" in result.err and "fault" not in result.err
    assert scene.calls() == 0


def test_candidates_can_come_on_standard_input(scene, monkeypatch):
    target, song = scene.create(), scene.songs[NEAR[0]][1]
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(json.dumps([proposal(song)]).encode())))
    assert scene.cli("mix", "run", "daily", "--candidates", "-").code == 0
    assert target.uris == [song.uri]


def test_the_digest_tells_what_was_added_and_why_and_is_otherwise_silent_or_loud(scene):
    scene.create("--max", 2)
    lines = scene.cli("mix", "run", "daily", "--digest").out.splitlines()
    assert len(lines) == 3 and "added 2 tracks, unrated" in lines[0] and "shares listeners" in lines[1]
    again = scene.cli("mix", "run", "daily", "--digest")
    assert (again.code, again.out, again.err) == (0, "", "")
    scene.next_day()
    scene.spotify.expire_consent()
    failed = scene.cli("mix", "run", "daily", "--digest")
    assert failed.code == 1 and "mixwright login" in failed.err


def test_with_listenbrainz_down_a_run_goes_on_with_what_it_has_and_says_so(scene):
    scene.create()
    scene.brainz.main.fail(503)
    scene.brainz.labs.fail(503)
    cold = scene.run(None, "--dry-run")
    assert len(cold["tracks"]) == 2 and set(artists(cold)) <= set(OWN) and noted(cold, "ListenBrainz")
    scene.brainz.labs.recover()
    assert len(scene.run()["tracks"]) == 6
    scene.brainz.labs.fail(503)
    scene.next_day(200)
    sign_in(scene.spotify, scene.folder / "home")
    assert len(scene.run()["tracks"]) == 6


def test_artists_are_identified_by_their_spotify_ids_when_names_fail(scene, monkeypatch):
    for name in OWN:
        scene.brainz.catalogue.artist(name).spotify_id = artist_id(Artist(name))
    scene.brainz.labs.fail(404, "acr-lookup")
    scene.create()
    with FakeMusicBrainz(scene.brainz.catalogue) as musicbrainz:
        monkeypatch.setenv("MIXWRIGHT_MUSICBRAINZ_URL", musicbrainz.url)
        assert artists(scene.run())[0] == NEAR[0]


def test_the_demo_runs_the_whole_path_offline(cli, home):
    result = cli("mix", "run", "--demo", "--json").json
    assert result["fictional"] and len(result["tracks"]) == 6 and len(result["sources"]) == 3
    assert result["audit"]["down_weighted_plays"] > 0
    assert {one["lane"] for one in result["audit"]["fates"] if one["outcome"] == "selected"} == {
        "broad",
        "focused",
    }
    assert "fictional" in cli("mix", "run", "--demo").out
    assert cli("mix", "list", "--json").json["mixes"] == []


def test_a_musicbrainz_outage_is_told_and_not_remembered_as_a_miss(scene, monkeypatch):
    unknown = track("Unlisted Demo", "Gorse Hill")
    scene.spotify.like(unknown)
    scene.create()
    with FakeMusicBrainz(scene.brainz.catalogue) as musicbrainz:
        monkeypatch.setenv("MIXWRIGHT_MUSICBRAINZ_URL", musicbrainz.url)
        musicbrainz.fail(503)
        during = scene.run(None, "--dry-run")
        assert noted(during, "MusicBrainz") and artists(during)[0] == NEAR[0]
        musicbrainz.recover()
        assert not noted(scene.run(None, "--dry-run"), "MusicBrainz")
    assert musicbrainz.requests[-1].query["resource"].endswith(artist_id(unknown.artists[0]))
    assert musicbrainz.requests[-1].status != 503
