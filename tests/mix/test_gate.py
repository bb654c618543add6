"""What a candidate must pass, and how the day's few are chosen."""

from dataclasses import replace
from datetime import datetime

import pytest

from mixwright.music.track import Artist
from mixwright.services import http
from tests.builders import track
from tests.fakes.spotify_fixtures import sign_in
from tests.mix.scene import NEAR, OWN, artists, fate, noted, proposal, uris


def reissue(scene, song):
    """The same song under another ID."""
    copy = track(f"{song.title} - 2021 Remaster", *song.artists, year=2021, album="Collected")
    scene.spotify.add(copy)
    return copy


def test_karaoke_and_tributes_that_rank_first_are_passed_over(scene):
    for title, artist in [("Lantern (Karaoke Version)", NEAR[0]), ("Lantern", f"{NEAR[0]} Tribute Band")]:
        scene.spotify.add(track(title, artist, year=2020), track(title.replace("Lantern", "Beacon"), artist))
    original = scene.song("Lantern", NEAR[0])
    scene.create()
    result = scene.run([proposal(original), proposal(original, title="Beacon")])
    assert uris(result) == [original.uri] and "karaoke" in fate(result, "Beacon")["reason"]


def test_an_invented_title_a_wrong_artist_and_an_unplayable_song_are_dropped_with_the_reason(scene):
    scene.create()
    real, gone = scene.songs[NEAR[1]][0], scene.songs[NEAR[2]][0]
    scene.spotify.unplayable.add(gone.uri)
    invented = proposal(real, title="Never Recorded")
    borrowed = proposal(scene.songs[NEAR[3]][0], uri=scene.song("Polka Time", "Stranger").uri)
    result = scene.run([invented, proposal(real, artist=NEAR[0]), proposal(gone), borrowed])
    assert result["tracks"] == [] and result["audit"]["rejected"] == 4
    assert "not found" in fate(result, "Never Recorded")["reason"]
    assert "not playable" in fate(result, gone.title)["reason"]
    assert "another song" in fate(result, borrowed["title"])["reason"]


def test_a_known_song_is_never_offered_under_another_id(scene):
    held, played, offered, disliked = (scene.songs[name][0] for name in NEAR[:4])
    scene.create(holding=[held])
    scene.spotify.play(played)
    scene.run([proposal(offered), proposal(disliked)])
    scene.cli("rate", disliked.uri, "dislike")
    del scene.target.slots[1:]
    scene.target.edits.append(scene.spotify.now())
    scene.spotify.plays.clear()
    scene.next_day()
    reasons = {
        scene.songs[OWN[0]][0]: "Liked Songs",
        held: "the mix's playlist",
        played: "played",
        offered: "offered it before",
        disliked: "disliked",
    }
    copies = {song: reissue(scene, song) for song in reasons}
    result = scene.run([proposal(copy, uri=copy.uri) for copy in copies.values()])
    assert result["tracks"] == []
    for song, reason in reasons.items():
        assert reason in fate(result, copies[song].title)["reason"]


def test_two_mixes_may_pick_the_same_song(scene):
    first, second = scene.create(name="one"), scene.create(name="two")
    scene.run(name="one")
    assert scene.cli("sync").code == 0
    scene.run(name="two")
    assert first.uris == second.uris != []


def test_a_namesake_of_a_source_artist_gets_none_of_their_evidence(scene):
    theirs = track("Polka Party", Artist(OWN[0], "0" * 22), year=2015)
    scene.spotify.add(theirs)
    scene.create()
    assert "another artist" in fate(scene.run([proposal(theirs)]), "Polka Party")["reason"]
    assert theirs.uri not in [uri for run in scene.run_days(12) for uri in uris(run)]


@pytest.mark.parametrize("fit", [None, "", "great fit", "You'll love it!"])
def test_a_candidate_needs_a_specific_fit(scene, fit):
    scene.create()
    song = scene.songs[NEAR[0]][0]
    result = scene.run([proposal(song, fit=fit)])
    assert "statement of fit" in fate(result, song.title)["reason"] and noted(result, "statement of fit")
    assert not scene.brainz.labs.requests
    assert scene.run([proposal(song, fit=fit), proposal(scene.songs[NEAR[1]][0])])["audit"]["rejected"] == 1


def test_an_older_song_needs_a_year_and_a_reason_and_cannot_claim_to_be_fresh(scene):
    scene.create()
    year = scene.now.year
    fresh, old = scene.song("Brand New", NEAR[0], year=year - 2), scene.song("Dusty", NEAR[1], year=year - 3)
    undated, dated = scene.song("Undated", NEAR[2], year=None), scene.song("Dated", NEAR[3], year=None)
    result = scene.run(
        [
            proposal(fresh, rationale=None),
            proposal(old, rationale=None, release_year=year),
            proposal(undated),
            proposal(dated, release_year=1999),
        ]
    )
    assert uris(result) == [fresh.uri, dated.uri]
    assert "rationale" in fate(result, "Dusty")["reason"] and "year" in fate(result, "Undated")["reason"]


def test_the_fresh_window_rolls_over_with_the_year(scene):
    year = scene.now.year + 1
    http.sleep(datetime(year, 12, 31, 12, tzinfo=scene.now.tzinfo).timestamp() - scene.spotify.now())
    sign_in(scene.spotify, scene.folder / "home")
    scene.create()
    unexplained = [proposal(scene.song("On The Edge", NEAR[0], year=year - 2), rationale=None)]
    assert scene.run(unexplained, "--dry-run")["tracks"]
    scene.next_day()
    assert not scene.run(unexplained, "--dry-run")["tracks"]
    assert scene.cli("mix", "context", "daily").json["fresh_years"] == [year - 1, year, year + 1]


def test_freshness_breaks_a_tie_and_loses_to_an_older_strong_fit(scene):
    scene.create("--max", 1)
    older = scene.songs[NEAR[0]][0]
    tied, weaker = (scene.song(f"New {name}", name, year=scene.now.year) for name in (NEAR[0], NEAR[9]))
    assert uris(scene.run([proposal(older), proposal(tied)], "--dry-run")) == [tied.uri]
    result = scene.run([proposal(weaker), proposal(older)])
    assert uris(result) == [older.uri] and fate(result, weaker.title)["outcome"] == "qualified"


def test_a_fresh_release_by_a_neighbour_is_proposed(scene):
    song = scene.song("Opening Track", NEAR[0], year=scene.now.year, album="Out This Week")
    scene.brainz.catalogue.release(NEAR[0], "Out This Week", scene.now.date().isoformat())
    scene.create()
    result = scene.run()
    assert uris(result)[0] == song.uri and fate(result, song.title)["proposer"] == "fresh"


def test_the_gate_is_absolute_so_a_list_of_weak_candidates_adds_nothing(scene):
    scene.create()
    faint = [scene.artist(f"Faint{number} Echo", 1)[0] for number in range(5)]
    scene.link(OWN[0], **{song.artists[0].name: 5 for song in faint})
    result = scene.run([proposal(song) for song in faint])
    assert result["tracks"] == [] and all(
        "below the gate" in one["reason"] for one in result["audit"]["fates"]
    )


@pytest.mark.parametrize(("cap", "slots"), [(1, 1), (3, 1), (4, 2), (6, 2), (10, 4)])
def test_deep_cuts_pass_on_their_own_evidence_and_take_at_most_a_third(scene, cap, slots):
    scene.create("--max", cap)
    result = scene.run([proposal(scene.songs[name][5]) for name in OWN])
    assert (result["audit"]["qualified"], len(result["tracks"])) == (6, slots)


def test_one_song_per_artist_guests_included(scene):
    scene.create()
    duet = scene.song("Duet", NEAR[1], NEAR[0])
    result = scene.run([*map(proposal, scene.songs[NEAR[0]]), proposal(duet)])
    assert artists(result) == [NEAR[0]]


@pytest.fixture
def focus(scene):
    for name, score in {"Glacier Hum": 100, "Tundra Tone": 45, "Far Static": 2}.items():
        scene.artist(name, tags=("ambient",))
        scene.link("Slow Drift", **{name: score})
    playlist = scene.spotify.playlist("Calm", scene.artist("Slow Drift", tags=("ambient",)))
    scene.create("--focus", "Calm", "--max", 2)
    return playlist


def test_the_focused_lane_has_a_slot_although_broad_candidates_score_higher(scene, focus):
    result = scene.run([proposal(scene.songs[name][0]) for name in [*NEAR[:3], "Tundra Tone"]])
    assert artists(result) == [NEAR[0], "Tundra Tone"]
    assert fate(result, "Tundra Song 0")["score"] < fate(result, "Brass Song 0")["score"]


def test_a_narrow_source_does_not_take_every_slot_with_its_higher_scores(scene):
    tight = [f"Tight{number} Knit" for number in range(6)]
    for name in tight:
        scene.artist(name)
    seeds = [scene.artist(f"Seed{n} Act", 1, neighbours=dict.fromkeys(tight, 100))[0] for n in range(20)]
    scene.create("--source", "liked", "--source", scene.spotify.playlist("Narrow", seeds).id)
    result = scene.run([proposal(scene.songs[name][0]) for name in (*tight, *NEAR[:6])])
    assert artists(result)[3:] == NEAR[:3] and set(artists(result)[:3]) <= set(tight)


def test_a_weak_lane_stays_empty_whatever_lane_a_proposer_claims(scene, focus):
    names = [*NEAR[:2], NEAR[9], "Far Static"]
    claims = [
        proposal(scene.songs[name][0], lane="focused" if name in names[2:] else "broad") for name in names
    ]
    assert artists(scene.run(claims)) == NEAR[:2]


def test_without_the_focused_source_its_lane_has_no_reservation(scene, focus):
    focus.items_status = 500
    scene.spotify.fail(500, focus.id)
    assert artists(scene.run()) == NEAR[:2]


def test_standing_rules_and_the_mixs_own_both_bind(scene):
    for song in scene.songs[NEAR[1]]:
        scene.spotify.catalogue[song.uri] = replace(song, explicit=True)
    scene.create("--rules", "nothing explicit")
    assert scene.cli("prefer", f"never {OWN[0]}").code == 0
    banned = [scene.songs[OWN[0]][5], scene.songs[NEAR[1]][0]]
    result = scene.run([proposal(song) for song in banned], "--dry-run")
    assert result["tracks"] == [] and all("obey" in one["reason"] for one in result["audit"]["fates"])
    result = scene.run()
    assert len(result["tracks"]) == 6 and not {OWN[0], NEAR[1]} & set(artists(result))
    assert {"standing", "stated"} <= {check["origin"] for check in result["checks"]}


def test_a_limit_on_the_whole_batch_binds_the_pick(scene):
    old = [scene.song(f"Way Back {number}", name, year=1994) for number, name in enumerate(NEAR[:4])]
    scene.create("--rules", "at most 2 songs from the 90s")
    result = scene.run([proposal(song) for song in (*old, scene.songs[NEAR[5]][0])])
    assert artists(result) == [NEAR[0], NEAR[1], NEAR[5]]


def test_a_rule_on_years_finds_the_artists_song_that_obeys_it(scene):
    nineties = scene.song("Way Back", NEAR[4], year=1994)
    scene.create("--rules", "only 90s songs")
    result = scene.run()
    assert uris(result) == [nineties.uri] and noted(result, "running dry")
