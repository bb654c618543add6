"""Sources, recent plays and the bounded context."""

import json
from datetime import timedelta

import pytest

from mixwright.mix.plays import Heard, weigh_plays
from tests.builders import NOW, track
from tests.mix.scene import NEAR, OWN, artists, noted, proposal, states


def context(scene, name="daily"):
    return scene.cli("mix", "context", name, "--json").json


def scores(scene, name="daily"):
    songs = [scene.songs[artist][-1] for artist in (*NEAR, *OWN)]
    fates = scene.run([proposal(song) for song in songs], "--dry-run", name=name)["audit"]["fates"]
    return {one["artist"]: one["score"] for one in fates}


@pytest.mark.parametrize(
    ("gap", "seconds", "multiplier"),
    [
        pytest.param(0.001, 200, 0.250025, id="the least gap still counts a quarter"),
        pytest.param(10, 200, 0.5, id="a close gap"),
        pytest.param(29, 61, 0.975, id="just inside both limits"),
        pytest.param(30, 200, 1, id="an ordinary gap"),
        pytest.param(10, None, 1, id="a missing duration"),
        pytest.param(0, 200, 1, id="equal timestamps"),
        pytest.param(-10, 200, 1, id="out of order"),
        pytest.param(10, 60, 1, id="a short track"),
        pytest.param(28, 34, 1, id="a nearly complete short play"),
        pytest.param(170, 200, 1, id="a nearly complete play"),
    ],
)
def test_the_multiplier(gap, seconds, multiplier):
    older = Heard(track("Older", seconds=seconds), NOW - timedelta(seconds=gap))
    weighed = weigh_plays([Heard(track("Newest"), NOW), older])
    assert [play.multiplier for play in weighed] == [1, pytest.approx(multiplier)]


def test_plays_keep_spotifys_order_and_a_low_weight_is_never_called_a_rejection(scene):
    scene.create()
    for name, ago in zip(OWN, (910, 900, 500, 520, 100), strict=False):
        scene.spotify.play(scene.songs[name][0], scene.now.replace(microsecond=0) - timedelta(seconds=ago))
    found = context(scene)
    assert [play["positive_evidence_multiplier"] for play in found["recent_plays"]] == [1, 1, 1, 1, 0.5]
    assert scene.run(None, "--dry-run")["audit"]["down_weighted_plays"] == 1
    shown = scene.cli("mix", "run", "daily").out + json.dumps(found)
    assert "skip" not in shown.lower() and "dislike" not in shown.lower()


def test_a_close_gap_still_counts_for_the_artist_and_never_against(scene):
    scene.link(OWN[0], **{NEAR[11]: 1000})
    scene.create()
    before = scores(scene)
    for place, song in enumerate(scene.songs[OWN[0]][:4]):
        scene.spotify.play(song, scene.spotify.now() - 100 + place)
    assert scores(scene)[NEAR[11]] > before[NEAR[11]]


def test_two_songs_on_a_loop_have_a_bounded_effect_and_an_ignored_playlist_has_none(scene):
    scene.artist("Lull Cousin", tags=("sleep",))
    lulls = scene.artist("Lull Machine", 25, neighbours={"Lull Cousin": 1000, NEAR[11]: 900}, tags=("sleep",))
    scene.spotify.playlist("Sleep", lulls)
    scene.create()
    before = scores(scene)
    for minutes in range(500):
        scene.spotify.play(lulls[minutes % 2], scene.spotify.now() - 240 * (500 - minutes))
    looped = scores(scene)
    assert looped != before and max(abs(looped[name] - before[name]) for name in before) < 0.1
    assert not {"Lull Machine", "Lull Cousin"} & set(artists(scene.run(None, "--dry-run")))
    for minutes in range(500):
        scene.spotify.play(lulls[minutes % 25], scene.spotify.now() - 200 * (500 - minutes))
    assert scene.cli("sync").code == scene.cli("prefer", "ignore my Sleep playlist").code == 0
    assert scores(scene) == before


@pytest.mark.parametrize("distinct", [False, True])
def test_copying_a_source_ten_times_over_changes_no_score(scene, distinct):
    songs = [song for count, name in enumerate(OWN[:3], 1) for song in scene.songs[name][:count]]
    copies = [
        scene.song(f"{song.title} Part {number}", song.artists[0].name) if distinct and number else song
        for number in range(10)
        for song in songs
    ]
    for name in OWN:
        scene.song("Unheard", name)
    scene.link(OWN[1], **{NEAR[7]: 1500})
    for name, tracks in (("once", songs), ("tenfold", copies)):
        scene.create("--source", "liked", "--source", scene.spotify.playlist(name, tracks).id, name=name)
    scores(scene, "once")
    assert scores(scene, "once") == scores(scene, "tenfold")


def test_agreement_corroborates_and_disagreement_stays_visible(scene):
    outsider = scene.artist("Other Shore", neighbours={NEAR[5]: 900})
    scene.create(
        "--source",
        "liked",
        "--source",
        scene.spotify.playlist("Second", outsider + scene.songs[OWN[0]][:1]).id,
    )
    agreement = context(scene)["agreement"]
    assert agreement["shared_artists"] == [OWN[0]] and agreement["only_in"]["Second"] == ["Other Shore"]
    found = scores(scene)
    assert found[NEAR[5]] > found[NEAR[4]]


def test_the_context_is_bounded_whatever_the_librarys_size(empty_scene):
    scene = empty_scene
    songs = [track("T" * 200, f"{number} {'A' * 200}", year=1900 + number % 120) for number in range(600)]
    scene.spotify.like(*songs)
    for song in songs[:60]:
        scene.spotify.play(song)
    scene.create()
    found = context(scene)
    assert found["sources"][0]["tracks"] == 600 and len(json.dumps(found)) < 20_000


@pytest.fixture
def three(scene):
    second, calm = (
        scene.spotify.playlist(n, scene.songs[a][:4]) for n, a in (("Second", OWN[0]), ("Calm", OWN[1]))
    )
    scene.create("--source", "liked", "--source", "Second", "--focus", calm.link)
    return {"Liked Songs": "/me/tracks", "Second": second.id, "Calm": calm.id}


@pytest.mark.parametrize("name", ["Liked Songs", "Second", "Calm"])
def test_each_source_fails_alone_and_falls_back_on_its_own_cache(scene, three, name):
    scene.spotify.fail(500, three[name])
    assert states(context(scene)) == dict.fromkeys(three, "live") | {name: "unavailable"}
    scene.spotify.recover()
    sizes = [source["tracks"] for source in context(scene)["sources"]]
    scene.spotify.fail(500, three[name])
    result = scene.run()
    assert states(result) == dict.fromkeys(three, "live") | {name: "cached"} and noted(result, "cached")
    assert [source["tracks"] for source in result["sources"]] == sizes and result["tracks"]


def test_with_every_broad_source_missing_nothing_is_added(scene, three):
    scene.spotify.fail(500, three["Liked Songs"])
    scene.spotify.fail(500, three["Second"])
    result = scene.run([proposal(scene.songs[NEAR[0]][0])])
    assert states(result)["Calm"] == "live" and result["tracks"] == [] and noted(result, "No broad source")
    assert "unavailable" in scene.cli("mix", "run", "daily", "--digest").out and not scene.spotify.writes


def test_an_empty_source_is_live_and_not_unavailable(scene):
    scene.create("--source", scene.spotify.playlist("Nothing Yet").id)
    result = scene.run()
    assert states(result) == {"Nothing Yet": "live"} and noted(result, "is empty") and result["tracks"] == []


@pytest.mark.parametrize(("edits", "state", "size"), [(1, "live", 121), (99, "unavailable", 0)])
def test_a_source_that_changes_while_it_is_read_is_never_taken_half_read(scene, edits, state, size):
    playlist = scene.spotify.playlist("Busy", [track(f"Filler {number}") for number in range(120)])
    scene.create("--source", playlist.id)
    late = [track(f"Late {number}") for number in range(edits)]

    def edit(request):
        if playlist.id in request.path and int(request.query.get("offset", 0)) and late:
            scene.spotify.owner_adds(playlist, late.pop(), position=0)

    scene.spotify.before_request = edit
    (source,) = context(scene)["sources"]
    assert (source["state"], source["tracks"]) == (state, size)
