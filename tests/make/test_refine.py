import pytest


def uris(run):
    return [each["uri"] for each in run["tracks"]]


@pytest.fixture
def refine(cli):
    return lambda words: cli("refine", "last", words, "--json").json


def test_dropped_tracks_go_for_good_and_the_rest_stay(cli, shelf, refine):
    before = cli("make", "10 songs", "--json").json
    dropped = {uris(before)[2], uris(before)[6]}
    after = refine("drop 3 and 7")
    assert set(uris(before)) - set(uris(after)) == dropped == set(after["changes"]["removed"])
    assert not dropped & set(uris(refine("make it 60 songs")))
    assert cli("show", before["run_id"], "--json").json == before


def test_keeping_the_first_five(cli, shelf, refine):
    before = cli("make", "10 songs", "--json").json
    assert uris(refine("keep the first five"))[:5] == uris(before)[:5]


def test_longer_keeps_every_track_and_shows_the_change(cli, shelf, refine):
    before = cli("make", "40 minutes, no Juno Halt", "--json").json
    after = refine("20 minutes longer")
    assert set(uris(before)) < set(uris(after))
    assert abs(after["duration_ms"] - 3_600_000) <= 144_000
    assert any("Juno Halt" in check["rule"] for check in after["checks"])
    assert sum(line.startswith("+") for line in cli("show").out.splitlines()) == len(
        after["changes"]["added"]
    )


def test_less_rap_means_fewer_rap_tracks(cli, shelf, refine):
    def rap(run):
        return sum(shelf[uri].genres == ("rap",) for uri in uris(run))

    before = cli("make", "12 songs, rap", "--json").json
    assert rap(refine("less rap")) < rap(before)


def test_a_change_that_made_no_playlist_is_forgotten(cli, shelf, refine):
    before = cli("make", "10 songs", "--json").json
    assert refine("only songs with a trumpet solo")["status"] == "unclear"
    assert refine("make it 500 songs")["status"] == "infeasible"
    after = refine("swap 3")
    assert (after["parent_id"], after["changes"]["removed"]) == (before["run_id"], [uris(before)[2]])


def test_a_relaxed_change_keeps_the_earlier_tracks(cli, shelf, refine):
    before = cli("make", "3 songs, only Juno Halt", "--json").json
    assert refine("make it 9 songs")["status"] == "infeasible"
    after = cli("refine", "last", "--relax", 1, "--json").json
    assert (after["parent_id"], after["changes"]["removed"]) == (before["run_id"], [])


def test_refining_does_not_lose_what_was_never_understood(cli, shelf, refine):
    cli("make", "10 songs, only songs with a trumpet solo")
    assert refine("no Juno Halt")["status"] == "unclear"


@pytest.mark.parametrize(("words", "places"), [("swap 4", [3]), ("replace 1 and 10", [0, 9])])
def test_new_tracks_take_the_vacated_places(cli, shelf, refine, words, places):
    before = uris(cli("make", "10 songs, one per artist", "--seed", 1, "--json").json)
    after = uris(refine(words))
    assert [place for place in range(10) if before[place] != after[place]] == places


def test_a_name_changes_nothing_else(cli, shelf, refine):
    before = cli("make", "40 minutes", "--json").json
    after = refine("call it Leg Day")
    assert after["spec"] == before["spec"] | {"name": "Leg Day"}
    assert uris(after) == uris(before)


def test_each_undo_goes_one_change_further_back(cli, shelf, refine):
    first = cli("make", "10 songs", "--json").json
    second = refine("drop 3")
    refine("shuffle it")
    assert uris(refine("undo that")) == uris(second)
    assert uris(refine("undo")) == uris(first)
    assert refine("undo")["status"] == "unclear"


def test_shuffling_replaces_a_sorted_order(cli, shelf, refine):
    before = cli("make", "10 songs, sorted by title", "--seed", 1, "--json").json
    after = refine("shuffle it")
    assert uris(after) != uris(before)
    assert sorted(uris(after)) == sorted(uris(before))


def test_kept_tracks_outlast_later_changes_until_they_are_named(cli, shelf, refine):
    before = uris(cli("make", "12 songs", "--json").json)
    refine("keep 1, 2 and 11")
    again = uris(refine("try again"))
    assert (again[:2], again[10]) == (before[:2], before[10])
    shorter = uris(refine("make it 5 songs"))
    assert shorter[:2] == before[:2] and before[10] in shorter
    after = uris(refine("drop 2"))
    assert after[0] == before[0] and before[1] not in after


def test_more_of_an_artist_stops_at_the_cap(cli, shelf, refine):
    cli("make", "10 songs, max 2 per artist, no Juno Halt")
    after = refine("more Juno Halt")
    assert sum("Juno Halt" in each["artists"] for each in after["tracks"]) == 2
    assert "cap of 2" in refine("more Juno Halt")["notes"][-1]


@pytest.mark.parametrize("words", ["make it more upbeat", "more like track 5"])
def test_a_soft_wish_replaces_some_tracks_and_keeps_most(cli, shelf, refine, words):
    cli("make", "10 songs", "--seed", 1)
    assert 2 <= len(refine(words)["changes"]["removed"]) <= 4


@pytest.mark.parametrize("size", ["12 songs", "50 minutes"])
def test_shorter_only_takes_tracks_away(cli, shelf, refine, size):
    before = cli("make", size, "--seed", 1, "--json").json
    assert set(uris(refine("shorter"))) < set(uris(before))


@pytest.mark.parametrize("wanted", ["a different song by the same artist", "something by {}"])
def test_a_replacement_by_an_artist_is_new_to_the_playlist(cli, shelf, refine, wanted):
    before = cli("make", "10 songs", "--seed", 1, "--json").json
    artist = before["tracks"][3 if "same" in wanted else 0]["artists"][0]
    after = refine(f"swap 4 for {wanted.format(artist)}")
    assert artist in after["tracks"][3]["artists"]
    assert after["changes"]["added"] == [uris(after)[3]]
    assert refine(f"no {artist}")["status"] == "ok"


def test_two_by_one_artist_stay_side_by_side_when_put_so(cli, shelf, refine):
    before = cli("make", "10 songs, 2 by Juno Halt", "--seed", 1, "--json").json
    one, other = (at for at, each in enumerate(before["tracks"]) if "Juno Halt" in each["artists"])
    after = uris(refine(f"put {other + 1} after {one + 1}"))
    assert after[one : one + 2] == [uris(before)[one], uris(before)[other]]


def test_signs_drop_and_add(cli, shelf):
    before = uris(cli("make", "12 songs, no Juno Halt", "--seed", 1, "--json").json)
    after = cli("refine", "--json", "last", "--", "-3 -11 +Juno Halt").json
    assert after["changes"]["removed"] == [before[2], before[10]]
    assert any("Juno Halt" in each["artists"] for each in after["tracks"])


def test_another_of_theirs_is_a_swap_and_no_more(cli, shelf, refine):
    before = cli("make", "10 songs, include Juno Halt", "--seed", 1, "--json").json
    theirs = next(each for each in before["tracks"] if "Juno Halt" in each["artists"])
    after = refine(f"I like Juno Halt, just not {theirs['title']}, got another one of theirs?")
    assert after["changes"]["removed"] == [theirs["uri"]]
    assert [shelf[uri].artists[0].name for uri in after["changes"]["added"]] == ["Juno Halt"]


def test_a_replacement_of_some_genre_moves_no_other_track(cli, shelf, refine):
    before = uris(cli("make", "10 songs, one per artist", "--seed", 1, "--json").json)
    assert any(shelf[uri].genres == ("rap",) for uri in before)
    place = next(at for at, uri in enumerate(before) if shelf[uri].genres != ("rap",))
    after = uris(refine(f"replace {place + 1} with a rap song"))
    assert [at for at in range(10) if before[at] != after[at]] == [place]
    assert shelf[after[place]].genres == ("rap",)


def test_a_dropped_song_comes_back_by_its_title_and_the_other_stays_banned(cli, shelf, refine):
    before = cli("make", "10 songs", "--seed", 1, "--json").json
    refine("drop 3 and 7")
    assert uris(before)[6] in uris(refine("add " + before["tracks"][6]["title"]))
    assert set(uris(before)) - set(uris(refine("make it 60 songs"))) == {uris(before)[2]}


def test_what_is_added_pushes_nothing_out_unless_the_length_is_set(cli, shelf, refine):
    cli("make", "10 songs, no Juno Halt", "--seed", 1)
    assert refine("add some Juno Halt")["changes"]["removed"] == []
    cli("make", "at most 30 minutes, no Juno Halt", "--seed", 1)
    assert refine("add some Juno Halt")["duration_ms"] <= 1_800_000


def test_a_ban_spares_the_track_that_is_excepted(cli, shelf, refine):
    before = uris(cli("make", "12 songs, 4 of them rap", "--seed", 1, "--json").json)
    rap = [uri for uri in before if shelf[uri].genres == ("rap",)]
    after = uris(refine(f"no rap except number {before.index(rap[1]) + 1}"))
    assert [uri for uri in after if shelf[uri].genres == ("rap",)] == [rap[1]]


def test_bounds_on_opposite_sides_both_hold(cli, shelf, refine):
    cli("make", "10 songs, nothing under 2 minutes")
    rules = [check["rule"] for check in refine("nothing over 5 minutes")["checks"]]
    assert {"tracks of at least 2 min each", "tracks of at most 5 min each"} <= set(rules)


def test_an_artist_who_is_asked_for_joins_the_only_ones(cli, shelf, refine):
    before = cli("make", "3 songs, only Juno Halt", "--json").json
    after = refine("add Vesper Lane")
    assert set(uris(before)) < set(uris(after))
    assert "Vesper Lane" in {name for each in after["tracks"] for name in each["artists"]}
