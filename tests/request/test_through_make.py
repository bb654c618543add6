"""What is read reaches the playlist."""

from datetime import UTC, datetime

import pytest

from tests.builders import NOW, stock, track


@pytest.fixture
def titles(cli, workspace, set_clock):
    set_clock(NOW)

    def make(words, tracks):
        stock(workspace, tracks)
        return {each["title"] for each in cli("make", words, "--json").json["tracks"]}

    return make


def test_two_decades_lose_no_clause(titles):
    tracks = [track(f"Year {year}", year=year) for year in (1989, 1990, 2009, 2010)]
    assert titles("90s and 2000s", tracks) == {"Year 1990", "Year 2009"}


@pytest.mark.parametrize(("words", "found"), [("170-180 BPM with half time allowed", 2), ("170-180 BPM", 1)])
def test_half_time_counts_only_when_asked(titles, words, found):
    tracks = [track(f"Tempo {tempo}", tempo=tempo) for tempo in (87, 120, 175)]
    assert titles(words, tracks) == set(["Tempo 175", "Tempo 87"][:found])


@pytest.mark.parametrize(
    ("words", "extra"),
    [
        ("july party, my kids will be there", set()),
        ("party with some christmas songs", {"Christmas Lanterns"}),
        ("party and comedy", {"Airports"}),
        ("party and white noise", {"White Noise Loop"}),
    ],
)
def test_spoilers_appear_only_when_asked_for(titles, words, extra):
    tracks = [
        track("Confetti", genres=("pop",)),
        track("Christmas Lanterns"),
        track("Airports", genres=("comedy",)),
        track("Duck Parade", genres=("children's music",)),
        track("White Noise Loop", seconds=3 * 3600),
    ]
    assert titles(words, tracks) == {"Confetti", *extra}


def test_a_relative_date_crosses_new_year(titles, set_clock):
    set_clock(datetime(2027, 1, 10, tzinfo=UTC))
    tracks = [track(f"Month {month}", added=datetime(2026, month, 20, tzinfo=UTC)) for month in (9, 11)]
    assert titles("added in the last 90 days", tracks) == {"Month 11"}


@pytest.mark.parametrize(("words", "cause"), [("0 songs", "at least one"), ("a million songs", "10,000")])
def test_an_impossible_size_gets_one_message(cli, workspace, words, cause):
    stock(workspace, [track("Confetti")])
    result = cli("make", words)
    assert result.code == 1
    assert cause in result.err


@pytest.mark.parametrize("energies", [(0.2, 0.9, 0.5), (None, None, None)])
def test_falling_energy_is_an_order_where_it_is_known(cli, workspace, energies):
    stock(workspace, [track(f"Song {at}", f"Act {at}", energy=energy) for at, energy in enumerate(energies)])
    made = cli("make", "3 songs, energy going down", "--json").json
    kinds = [rule["kind"] for rule in made["spec"]["rules"]]
    assert (made["status"], "sorted" in kinds) == ("ok", energies[0] is not None)
    if energies[0]:
        assert [each["title"] for each in made["tracks"]] == ["Song 1", "Song 2", "Song 0"]


def test_a_whole_album_can_stand_among_other_songs(titles):
    album = [track(f"Tide {at}", "Ottoline Quay", album="Low Tide Almanac") for at in range(4)]
    others = [track(f"Song {at}", f"Act {at}") for at in range(20)]
    made = titles("7 songs including the whole album Low Tide Almanac", [*album, *others])
    assert len(made) == 7
    assert {each.title for each in album} < made


def test_words_that_say_nothing_known_get_a_note(cli, workspace):
    stock(workspace, [track("Confetti")])
    assert "no rule and no known mood" in " ".join(cli("make", "i quit", "--json").json["notes"])


def test_all_my_songs_is_more_than_the_usual_size(titles):
    assert (
        len(titles("all my songs", [track(f"Song {number}", f"Band {number}") for number in range(30)])) == 30
    )


def test_a_ban_on_a_singer_covers_their_band(titles):
    tracks = [track("Solo", "Wren Calloway"), track("Backed", "Wren Calloway & The Tides"), track("Other")]
    assert titles("no Wren Calloway", tracks) == {"Other"}


def test_a_title_that_is_a_word_of_the_grammar_is_known_by_its_artist(titles):
    tracks = [track("First", "Cold Harbour Boys"), track("Second Wind", "Cold Harbour Boys")]
    assert titles("1 song. First by Cold Harbour Boys goes last", tracks) == {"First"}


def test_a_spanish_and_joins_the_name_of_a_duo(titles):
    tracks = [track("Duo", "Nando & Yerai"), track("Solo", "Nando"), track("Other", "Yerai")]
    assert titles("only nando y yerai", tracks) == {"Duo"}


def test_a_surname_means_the_artist_rather_than_a_song_of_that_name(titles):
    tracks = [
        track("Varnhagen", "Lil Echo"),
        *(track(f"Riff {number}", "Odo Varnhagen") for number in range(8)),
    ]
    assert all(title.startswith("Riff") for title in titles("1 song, varnhagen first", tracks) or ["none"])


def test_a_name_may_be_all_symbols(titles):
    assert titles("only ¥$", [track("Vultures", "¥$"), track("Confetti")]) == {"Vultures"}
