"""The same discovery in `make`."""

from itertools import pairwise

from tests.mix.scene import NEAR, OWN, artists, noted, uris


def make(scene, words, *options):
    return scene.cli("make", words, "--seed", 1, *options, "--json").json


def is_new(scene, result):
    liked = {slot.uri for slot in scene.spotify.likes}
    return [uri not in liked for uri in uris(result)]


def test_songs_like_an_artist_who_is_not_in_the_library(scene):
    scene.cli("sync")
    cousins = [f"Cousin{number} Group" for number in range(7)]
    for name in cousins:
        scene.artist(name)
    scene.artist("Harbour Lights", neighbours=dict.fromkeys(cousins, 500))
    result = make(scene, "10 songs I don't know that sound like Harbour Lights")
    assert len(result["tracks"]) == 10 and set(artists(result)) <= set(cousins)
    assert all("Harbour Lights" in one["why"] for one in result["tracks"]) and noted(result, "ListenBrainz")
    assert scene.cli("save", result["run_id"]).code == 0


def test_songs_like_an_artist_need_no_library_at_all(scene):
    result = make(scene, f"5 songs I don't know that sound like {OWN[0]}")
    assert len(result["tracks"]) == 5 and set(artists(result)) <= set(NEAR)


def test_eighty_percent_new_is_24_and_6_interleaved(scene):
    for number in range(6):
        scene.artist(name := f"Extra{number} Group")
        scene.link(OWN[number], **{name: 1000})
    scene.cli("sync")
    new = is_new(scene, make(scene, "30 tracks, 80% new"))
    assert (len(new), sum(new)) == (30, 24)
    assert not any(not one and not other for one, other in pairwise(new))


def test_mostly_mine_with_a_few_new_ones(scene):
    scene.cli("sync")
    new = is_new(scene, make(scene, "15 songs, mostly mine, with a few new ones"))
    assert len(new) == 15 and 1 <= sum(new) <= 4


def test_a_disliked_discovery_does_not_come_back(scene):
    scene.cli("sync")
    first = uris(make(scene, "5 songs I don't know"))
    assert scene.cli("rate", *first, "dislike").code == 0
    second = uris(make(scene, "5 songs I don't know"))
    assert len(second) == 5 and not set(first) & set(second)


def test_an_outage_is_an_error_and_not_a_proof_that_nothing_exists(scene):
    scene.cli("sync")
    scene.brainz.labs.fail(503)
    result = make(scene, "10 songs I don't know")
    assert result["status"] == "error" and "ListenBrainz" in result["message"]


def test_discovery_works_in_the_demo(cli):
    result = cli("make", "--demo", "10 jazz songs I don't know", "--json").json
    assert len(result["tracks"]) == 10 and all(
        "listeners" in t["why"] or "artist" in t["why"] for t in result["tracks"]
    )


def test_a_short_search_does_not_claim_that_no_other_song_exists(scene):
    scene.cli("sync")
    result = make(scene, "90 songs I don't know")
    assert result["status"] != "ok" and any("may exist" in note for note in result["notes"])


def test_a_shortfall_of_new_songs_is_undecided_and_offers_what_works(scene):
    result = scene.cli("make", f"90 songs I don't know that sound like {OWN[0]}", "--json")
    assert (result.code, result.json["status"]) == (5, "undecided") and result.json["conflict"]
    assert scene.cli("refine", "last", "--relax", 1).code == 0
