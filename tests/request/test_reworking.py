"""Reworking a playlist and ranking plays, judged by the songs that `make` gives."""

import pytest

from mixwright.errors import MixwrightError
from mixwright.music.providers import Provider
from mixwright.music.track import Play, Span
from mixwright.store.records import add_plays
from tests.builders import NOW, stock, track

ARTISTS = {"m": "Marlo Venn", "q": "Ottoline Quay", "p": "Dorian Pell"}
BY_PLAYS = "m1 q1 p1 m2 q2 p2 m3 q3 p3 m4 q4 p4".split()
GYM, CAR = "m2 q1 p3 m4 q4".split(), "q1 p3 p2".split()
EXPLICIT, NINETIES = {"m1", "q1", "p3"}, {"m3", "q2", "p4", "m4"}


def song(name):
    return track(
        f"Etude {name}",
        ARTISTS[name[0]],
        explicit=name in EXPLICIT,
        year=1995 if name in NINETIES else 2015,
        seconds=300 if name == "q4" else 200,
    )


@pytest.fixture
def made(cli, workspace, set_clock):
    """Twelve songs in order of plays, two playlists of them, and unplayed songs by anyone."""
    set_clock(NOW)
    others = [track(f"Other {number}", year=2015, explicit=False) for number in range(30)]
    stock(workspace, [*map(song, BY_PLAYS), track("Paper Kites", "Juno Ashby", explicit=True), *others])
    stock(workspace, list(map(song, GYM)), "gym")
    stock(workspace, list(map(song, CAR)), "Long Drives 2025")
    plays = [
        Play(song(name).uri, int(NOW.timestamp()) - 3600 * (50 * rank + time + 1), 200_000)
        for rank, name in enumerate(BY_PLAYS)
        for time in range(20 - rank)
    ]
    with workspace.store.writing() as db:
        add_plays(db, Provider.SPOTIFY, plays, Span(min(play.at for play in plays), int(NOW.timestamp())))
    return lambda words: cli("make", words, "--json", "--seed", 1).json


def songs(run):
    assert run["status"] == "ok", run["unread"]
    return [each["title"].split()[-1] if "Other" not in each["title"] else "other" for each in run["tracks"]]


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("strip the explicit songs out of gym", "m2 m4 q4"),
        ("remove from gym anything longer than 4 minutes", "m2 q1 p3 m4"),
        ("drop Marlo Venn and Dorian Pell from my gym playlist", "q1 q4"),
        ("prune gym of the explicit songs", "m2 m4 q4"),
        ("gym with Marlo Venn and Dorian Pell left out", "q1 q4"),
        ("take the 2 most played out of gym, I'm tired of them", "p3 m4 q4"),
        ("songs on gym from the 90s", "m4"),
        ("the explicit half of gym, I mean every explicit song", "q1 p3"),
        ("gym and Long Drives 2025, only what's on both", "q1 p3"),
        ("my long drives playlist, no explicit", "p2"),
        ("lnog drives 2025 without Dorian Pell", "q1"),
    ],
)
def test_a_playlist_is_thinned(made, words, expected):
    assert sorted(songs(made(words))) == sorted(expected.split())


@pytest.mark.parametrize(
    ("words", "added"),
    [
        ("add all my Dorian Pell to gym", "p1 p2 p4"),
        ("gym with all my Dorian Pell thrown in", "p1 p2 p4"),
        ("gym + my 3 most played", "m1 p1"),
        ("fold Long Drives 2025 into gym", "p2"),
        ("add 3 Dorian Pell songs to gym", "p1 p2 p4"),
        ("add Paper Kites to gym", "Kites"),
    ],
)
def test_a_playlist_gains_what_is_added_and_loses_nothing(made, words, added):
    assert sorted(songs(made(words))) == sorted([*GYM, *added.split()])


def test_a_merged_playlist_keeps_its_own_take_of_a_song(made, workspace):
    stock(workspace, [song("q1"), track("Etude p1 - Live", "Dorian Pell")], "gym")
    assert sorted(songs(made("gym with all my Dorian Pell thrown in"))) == ["Live", "p2", "p3", "p4", "q1"]


def test_a_condition_on_the_additions_spares_the_playlist(made):
    grown = songs(made("pad gym out to 12 songs, and the additions have to be clean"))
    assert len(grown) == 12
    assert set(GYM) <= set(grown)
    assert not (set(grown) - set(GYM)) & {*EXPLICIT, "Kites"}


@pytest.mark.parametrize(
    ("words", "on_it", "size"),
    [
        ("3 from gym and 6 that aren't on it", 3, 9),
        ("refresh gym: 10 songs, 2 from it and the other 8 from outside it", 2, 10),
        ("all of gym plus 4 songs that aren't on it", 5, 9),
        ("a sequel to gym: 10 songs, none of which are on it", 0, 10),
        ("gym 2.0, thirty songs, no overlap with the first gym, nothing over 4 min", 0, 30),
        ("more of my gym playlist please, but nothing that is on gym, 10 songs", 0, 10),
        ("open with Paper Kites, then 3 from gym", 3, 4),
        ("keep 2 songs from gym and add 6 that I have never played", 2, 8),
    ],
)
def test_songs_from_outside_a_playlist_are_counted(made, words, on_it, size):
    result = songs(made(words))
    assert (sum(name in GYM for name in result), len(result)) == (on_it, size)


def test_a_named_song_is_spared_only_by_a_rule_for_the_others(made):
    assert songs(made("5 songs, open with Paper Kites, the rest clean"))[0] == "Kites"
    assert made("5 songs, open with Paper Kites, nothing explicit")["status"] == "infeasible"


def test_the_most_played_song_may_open_a_list_of_unplayed_ones(made):
    first, *others = songs(made("put my most played song first, then 9 that I've never played"))
    assert (first, len(others)) == ("m1", 9)
    assert set(others).isdisjoint(BY_PLAYS)


def test_a_playlist_that_heads_a_request_is_its_source_if_it_has_enough(made):
    run = made("gym, 4 songs")
    assert set(songs(run)) <= set(GYM)
    assert any('"a gym playlist"' in note for note in run["notes"])
    assert len(songs(made("gym, 20 songs"))) == 20
    assert len(songs(made("gym"))) == 25


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("top 3", "m1 q1 p1"),
        ("top 2 most played, no wait, top 4", "m1 q1 p1 m2"),
        ("Dorian Pell by plays, top 2", "p1 p2"),
        ("gym top 2 by plays", "q1 m2"),
        ("my top 2 by plays, 90s releases", "q2 m3"),
        ("my top 2, most played songs from before 2000", "q2 m3"),
        ("which 2 songs on gym do I play the most", "q1 m2"),
        ("my top 3 by plays, not counting Marlo Venn", "q1 p1 q2"),
        ("my 3 most played that aren't by Marlo Venn or Dorian Pell", "q1 q2 q3"),
        ("my top 3 by plays, no Marlo Venn", "q1 p1"),
        ("whichever of my 4 most played are on gym", "q1 m2"),
        ("every clean song in my top 4", "p1 m2"),
        ("ranks 3 to 5 of my most played", "p1 m2 q2"),
        ("my 5 most played without the top 3", "m2 q2"),
        ("top 2 Marlo Venn and top 2 Dorian Pell, by plays", "m1 m2 p1 p2"),
        ("Marlo Venn and Dorian Pell, my top 2 most played of each", "m1 m2 p1 p2"),
        ("all my Marlo Venn except my 2 most played of his", "m3 m4"),
    ],
)
def test_a_ranking_is_put_together_from_its_pieces(made, words, expected):
    assert sorted(songs(made(words))) == sorted(expected.split())


@pytest.mark.parametrize(
    ("words", "step"),
    [
        ("best first", 1),
        ("from the top down", 1),
        ("ranked 1 to 4", 1),
        ("counting down to number one", -1),
        ("four to one", -1),
        ("from fourth to first", -1),
        ("the winner last", -1),
    ],
)
def test_a_ranking_is_played_in_the_order_of_its_places(made, words, step):
    assert songs(made(f"my top 4 by plays, {words}")) == BY_PLAYS[:4][::step]


@pytest.mark.parametrize(
    "words",
    [
        "rank gym by how loud I had the volume",
        "my top 5, only counting plays when I was driving",
    ],
)
def test_a_ranking_by_what_no_library_records_stops(made, words):
    assert made(words)["status"] == "unclear"


@pytest.mark.parametrize(
    "words", ["every song of my gym playlist in under 12 minutes", "my top 8 by plays, all 8, 12 minutes max"]
)
def test_a_whole_list_is_never_cut_to_fit(made, words):
    assert made(words)["status"] == "infeasible"


def test_the_next_years_playlist_asks_for_no_year(made, workspace):
    stock(workspace, [song("m1")], "BBQ 2025")
    assert len(songs(made("BBQ 2027: 10 songs, nothing from BBQ 2025"))) == 10


def test_with_one_artist_or_another_needs_only_one(made):
    assert songs(made("1 song, with Marlo Venn or Dorian Pell"))[0][0] in "mp"


def test_the_measure_of_a_ranking_is_no_second_order(made):
    assert songs(made("my top 11. by plays. longest first."))[0] == "q4"


def test_one_ranking_picks_from_another(made):
    assert sorted(songs(made("of my 9 most played, give me the 2 oldest"))) == ["m3", "q2"]


def test_a_first_name_is_the_artist_named_in_full_before_it(made):
    result = songs(made("Dorian Pell and Marlo Venn, 6 songs, dorian 4 of them"))
    assert "".join(sorted(name[0] for name in result)) == "mmpppp"


def test_two_halves_of_a_time_leave_no_room_for_a_stranger(made):
    result = songs(made("17 minutes, half Marlo Venn, half Dorian Pell"))
    assert {name[0] for name in result} == {"m", "p"}


def test_a_ranking_cannot_be_corrected_to_nothing(reading):
    with pytest.raises(MixwrightError, match="at least one song"):
        reading("top 3 most played, actually make it 0")
