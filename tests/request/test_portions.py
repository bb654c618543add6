"""The listener's own playlists, everything of something, and playlists put together from parts."""

import pytest

from tests.builders import NOW, stock, track

LISTS = ("Road Trip", "slow burn", "gym", "2019", "Mix for Ilse")


@pytest.fixture
def made(cli, workspace, set_clock):
    """Four songs in each playlist, six by each of three artists, and others by anyone."""
    set_clock(NOW)
    artists = [
        track(f"{name} {number}", name, album=album)
        for name, album in (
            ("Marlo Venn", "Low Tide"),
            ("Ottoline Quay", "Almanac"),
            ("Dorian Pell", "Kites"),
        )
        for number in range(6)
    ]
    duet = track("Duet", "Marlo Venn", "Ottoline Quay")
    stock(workspace, [*artists, duet, *(track(f"Other {number}", year=2019) for number in range(30))])
    for name in LISTS:
        stock(workspace, [track(f"{name} {number}", liked=False) for number in range(4)], name)
    return lambda words: cli("make", words, "--json", "--seed", 1).json


def sources(run):
    assert run["status"] == "ok"
    return [each["title"].rsplit(" ", 1)[0] for each in run["tracks"]]


@pytest.mark.parametrize(
    ("words", "lists"),
    [
        ("road trip playlist, 3 songs", {"Road Trip"}),
        ("3 songs out of slow burn", {"slow burn"}),
        ("gym or slow burn, 8 songs", {"gym", "slow burn"}),
        ("gym but just 3 of them", {"gym"}),
        ("8 songs from gym or road trip", {"gym", "Road Trip"}),
        ("mix gym and slow burn together, 8 songs", {"gym", "slow burn"}),
        ("gym + slow burn playlists, 8 songs", {"gym", "slow burn"}),
        ("Mix for Ilse, 3 songs", {"Mix for Ilse"}),
        ("3 songs from my playlist called 2019", {"2019"}),
        ("3 songs from 2019", {"Other"}),
    ],
)
def test_a_playlist_is_a_source_where_its_place_shows_it(made, words, lists):
    assert set(sources(made(words))) == lists


@pytest.mark.parametrize(
    "words",
    ["a road trip playlist, 10 songs", "10 songs for the gym", "45 minute gym playlist", "gym, 10 songs"],
)
def test_a_mood_that_a_playlist_is_named_for_stays_a_mood(made, words):
    assert len(sources(made(words))) >= 10


def test_a_genre_that_fills_the_size_at_two_an_artist_is_a_rule(cli, workspace):
    stock(workspace, [track(f"Jig {at}", f"Fiddler {at // 3}", genres=("folk",)) for at in range(9)])
    stock(workspace, [track(f"Other {at}") for at in range(9)], "more")
    for size, is_a_rule in (6, True), (7, False):
        checks = cli("make", f"{size} folk songs", "--json").json["checks"]
        assert any("tagged folk" in check["rule"] for check in checks) == is_a_rule


def test_only_keeps_out_a_song_that_the_playlist_lacks(made):
    assert made("3 songs only from my gym playlist, open with the song Duet")["status"] == "infeasible"


def test_a_bare_playlist_name_says_how_to_ask_for_a_new_one(made):
    assert any('"a gym playlist"' in note for note in made("gym playlist")["notes"])


@pytest.mark.parametrize("words", ["10 songs from Discover Weekly", "shuffle my Beach Party playlist"])
def test_a_playlist_that_the_library_lacks_stops_the_run(made, words):
    assert made(words)["status"] == "unclear"


@pytest.mark.parametrize(
    ("words", "counts"),
    [
        ("the whole album Low Tide plus 2 songs by Dorian Pell", {"Marlo Venn": 6, "Dorian Pell": 2}),
        ("all of slow burn, ending with Duet", {"slow burn": 4, "Duet": 1}),
        ("add Duet to my slow burn playlist", {"slow burn": 4, "Duet": 1}),
        ("open with Duet, then 3 songs from slow burn", {"slow burn": 3, "Duet": 1}),
        ("start with Duet, then the rest of my gym playlist", {"gym": 4, "Duet": 1}),
        ("my gym playlist + 2 Dorian Pell songs that aren't in it", {"gym": 4, "Dorian Pell": 2}),
        ("2 Dorian Pell + all my Ottoline Quay", {"Ottoline Quay": 6, "Duet": 1, "Dorian Pell": 2}),
        ("everything in gym and everything in slow burn", {"gym": 4, "slow burn": 4}),
        ("gym playlist, all of it", {"gym": 4}),
        ("3 songs, all from gym", {"gym": 3}),
        ("3 songs, all of them from my gym playlist", {"gym": 3}),
        ("3 songs, every track by Dorian Pell", {"Dorian Pell": 3}),
        (
            "Dorian Pell, five songs. Ottoline Quay, four songs. Not Duet",
            {"Dorian Pell": 5, "Ottoline Quay": 4},
        ),
        ("6 songs, half Marlo Venn, half Ottoline Quay", {"Marlo Venn": 3, "Ottoline Quay": 3}),
        ("Marlo Venn and Dorian Pell, at least 5 of each, 13 songs, no one else", None),
    ],
)
def test_parts_add_up_and_let_in_nothing_else(made, words, counts):
    found = sources(made(words))
    counts = counts or {"Marlo Venn": 6, "Duet": 1, "Dorian Pell": 6}
    assert {name: found.count(name) for name in found} == counts


def test_everything_by_an_artist_can_be_topped_up(made):
    found = sources(made("all my Dorian Pell, topped up with other stuff to 20 songs"))
    assert (len(found), found.count("Dorian Pell")) == (20, 6)


@pytest.mark.parametrize(
    "words",
    [
        "20 songs, put every Dorian Pell song I've got somewhere in there",
        "every Dorian Pell song I have mixed into a 20 song playlist",
        "20 songs and work in all of my Dorian Pell",
        "all of Kites and then fill it out to 20 songs",
        "all my Dorian Pell plus filler up to 20 tracks",
    ],
)
def test_a_whole_inside_a_larger_size_leaves_room_for_others(made, words):
    found = sources(made(words))
    assert (len(found), found.count("Dorian Pell")) == (20, 6)


@pytest.mark.parametrize(
    "words",
    [
        "2019 playlist sorted by title",
        "Road Trip minus the remixes",
        "slow burn playlist, all of it except the remixes",
        "combine gym with slow burn, keep everything",
        "my Marlo Venn, everything except Duet",
    ],
)
def test_a_source_that_is_only_reworked_is_taken_whole(made, words):
    assert {"kind": "quota", "unit": "all"}.items() <= next(
        rule for rule in made(words)["spec"]["rules"] if rule["kind"] == "quota"
    ).items()


def test_then_puts_the_first_part_first(made):
    assert sources(made("3 Dorian Pell songs then 2 Marlo Venn songs"))[:3] == ["Dorian Pell"] * 3
    found = sources(made("a Dorian Pell song to open then 4 Ottoline Quay songs"))
    assert (found[0], len(found)) == ("Dorian Pell", 5)


def test_parts_given_as_times_take_the_two_ends(made):
    found = sources(made("10 minutes of Dorian Pell then 10 minutes of Ottoline Quay"))
    assert (found[0], found[-1] in ("Ottoline Quay", "Duet")) == ("Dorian Pell", True)


@pytest.mark.parametrize(
    "words",
    [
        "the whole album Low Tide, under 15 minutes",
        "4 songs including the whole album Low Tide",
        "all my Dorian Pell in under 15 minutes",
    ],
)
def test_a_named_whole_is_never_cut_to_fit(made, words):
    assert made(words)["status"] == "infeasible"


def test_new_songs_without_a_login_say_why_one_is_needed(made, cli):
    result = cli("make", "new music")
    assert result.code and "outside your library" in result.err and "mixwright login" in result.err


@pytest.mark.parametrize(
    ("words", "within"),
    [
        ("the ten most played on my Sleep playlist", 'from the playlist "Sleep"'),
        ("my ten most played songs from the 2010s", "released from 2010 to 2019"),
        ("top 10 explicit songs by play count", "that are explicit"),
        ("which of my 2023 saves did I play most? top 10", "added from 2023-01-01 to 2023-12-31"),
        ("the 10 marlo songs I've played the most", "by Marlo Venn"),
    ],
)
def test_a_ranking_ranks_within_what_it_is_drawn_from(understood, words, within):
    assert understood(words) == [
        "every track that fits",
        f"only tracks among the top 10 tracks by plays (of those {within})",
    ]


def test_a_size_draws_on_a_ranking(understood):
    rules = understood("5 songs from my top 50 that I haven't played in the last 2 weeks")
    assert "only tracks among the top 50 tracks by plays" in rules


def test_two_rankings_stand_side_by_side(understood):
    every, either = understood("my top five most played Marlo Venn and my top five most played Future")
    assert (every, either.count("top 5"), " or " in either) == ("every track that fits", 2, True)


@pytest.mark.parametrize(
    "words",
    [
        "clean marlo venn, however many there are",
        "What did I save in 2023? Put all of it in a list.",
        "All Ottoline Quay except the album Low Tide Almanac",
        "Everything in my library released in 1995",
        "every track with at least 30 plays",
    ],
)
def test_all_of_it_is_no_default_size(understood, words):
    assert "every track that fits" in understood(words)


def test_a_whole_beside_a_ceiling_stays_whole(understood):
    assert "all of the tracks by Marlo Venn" in understood(
        "all my marlo in under 10 min total, every single one"
    )


def test_others_beside_a_whole_are_counted_apart(understood):
    assert understood("all my future plus 17 more songs") == [
        "17 tracks not by Future",
        "all of the tracks by Future",
    ]
