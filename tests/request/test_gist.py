"""The second opinion: it mends or stops a reading that is probably wrong, and leaves the others alone."""

from random import Random

import numpy as np
import pytest

from mixwright.request import reasons
from mixwright.request.gist import network
from mixwright.request.gist.hints import EXAMPLES
from mixwright.request.gist.traits import traits_of
from mixwright.request.reader import read
from mixwright.spec.describe import describe
from scripts.gist_examples import Example, kinds_in, read_examples, with_small_talk
from tests.builders import NOW, library_of, stock, track
from tests.request.shelf import TRACKS
from tests.request.test_talk import SAME
from tests.request.test_wordings import SEVERAL, WORDINGS

MOODS = ("Chill", "Sad", "Party", "Gym", "Road Trip", "Running")


@pytest.fixture
def made(cli, workspace, set_clock):
    """Two playlists of two songs by each of two artists, and others by anyone."""
    set_clock(NOW)
    stock(workspace, [track(f"Other {number}") for number in range(30)])
    for name in ("gym", "slow burn"):
        artists = ("Marlo Venn", "Marlo Venn", "Dorian Pell", "Dorian Pell")
        stock(workspace, [track(f"{name} {at}", artist) for at, artist in enumerate(artists)], name)
    return lambda words, *flags: cli("make", words, "--json", *flags).json


@pytest.fixture
def believing(monkeypatch):
    """Make the network sure of these kinds, and of these roles for every name."""

    def believe(kinds, roles=()):
        def odds(self, words, marks, found):
            by_role = [[9 if role in roles else -9 for role in self.roles]] * len(words)
            return np.array([9 if kind in kinds else -9 for kind in self.kinds]), np.array(by_role)

        monkeypatch.setattr(network.Network, "odds", odds)

    return believe


def rules_in(reading):
    return sorted(map(describe, reading.spec.rules))


def test_make_takes_the_likelier_reading_and_says_so(made):
    run = made("gym with Marlo Venn evicted")
    assert sorted(each["title"] for each in run["tracks"]) == ["gym 2", "gym 3"]
    assert reasons.RECAST in run["notes"]
    assert not run["spec"]["vibe"]["tags"]


def test_a_mood_may_be_recast_as_the_playlist_of_its_name(made, believing):
    believing({"playlist", "only playlist", "size", "every"}, {"only"})
    run = made("gym frobbed, from slow burn")
    assert {each["title"].rsplit(" ", 1)[0] for each in run["tracks"]} == {"gym", "slow burn"}
    assert reasons.RECAST in run["notes"]


def test_a_kind_of_rule_that_the_reading_lacks_gets_a_wording(reading, believing):
    believing({"size", "count", "plays", "only plays"}, {"size"})
    assert "played at least 5 times" in reading("20 songs, frobbed ones").suspected.reason


def test_make_stops_at_it_and_goes_on_when_told_to(cli, workspace):
    stock(workspace, TRACKS)
    words = "5 songs and there must be no screamed vocals on any of them"
    stopped = cli("make", words, "--json")
    assert (stopped.code, stopped.json["status"], stopped.json["tracks"]) == (4, "unclear", [])
    assert "screamed vocals" in stopped.json["unread"][0]
    made = cli("make", words, "--skip-unread", "--json").json
    assert len(made["tracks"]) == 5
    assert any(note.startswith("Check that the rules cover") for note in made["notes"])


def test_a_recast_reading_proves_nothing_impossible(made, believing):
    believing({"size", "count", "artist", "only artist"}, {"only", "size"})
    words = "20 songs with Marlo Venn frobbed"
    assert made(words)["status"] == "unclear"
    assert made(words, "--skip-unread")["status"] == "infeasible"


def test_what_a_recast_reading_drops_is_quoted(reading, believing):
    believing({"size", "count"}, {"size"})
    result = reading("20 songs, frobbed Marlo Venn")
    assert rules_in(result) == ["20 tracks"]
    assert 'Took "Marlo Venn" as background, not as a rule.' in result.notes


@pytest.mark.parametrize(
    ("words", "kinds", "roles"),
    [
        ("no Marlo Venn frobbed", {"artist", "only artist"}, {"only"}),
        ("no Marlo Venn frobbed", set(), set()),
        ("nothing explicit frobbed", {"explicit", "only explicit"}, set()),
        ("Marlo Venn, getting frobbed", {"artist", "no artist"}, {"no"}),
        ("Marlo Venn, getting frobbed", set(), set()),
        ("open with Paper Kites, getting frobbed", {"title", "last", "last title"}, {"last"}),
        ("no Marlo Venn, frobbed", {"artist", "no artist", "size", "every"}, {"no"}),
        ("frobbed so gimme Marlo Venn", {"artist", "no artist"}, {"no"}),
        ("frobbed over 2 hours", set(), set()),
        ("frobbed jazz", {"genre", "no genre"}, {"no"}),
    ],
)
def test_however_sure_the_network_is_it_only_stops_these(reading, believing, words, kinds, roles):
    before = rules_in(reading(words))
    believing(kinds, roles)
    result = reading(words)
    assert rules_in(result) == before
    assert result.suspected or result.unread


@pytest.mark.parametrize(
    "words",
    [
        "at most 3 songs by Future",
        "5 songs, opener is Linger or whatever, actually scratch the opener idea",
        "5 songs by loudness, my neighbour is drilling",
    ],
)
def test_what_the_network_cannot_judge_is_never_suspected(reading, believing, words):
    believing({"uncheckable"})
    assert reading("5 songs, my neighbour is drilling").suspected
    assert not reading(words).suspected


def test_a_rule_that_is_plainly_stated_is_never_doubted(reading, believing):
    believing(set())
    result = reading(
        "20 songs, rainy day, 80% clean, end with Marlo Venn, each over 3 minutes, sorted by tempo"
    )
    assert len(result.spec.rules) == 5
    assert not (result.suspected or result.shaky)


def test_an_example_to_sound_like_is_never_doubted(reading, believing):
    believing({"size", "count"}, {"size", "only"})
    assert not reading("20 songs, like Marlo Venn").suspected


def test_whatever_is_plainly_put_first_may_stand_there(reading, believing):
    believing({"size", "count", "first", "first title"}, {"size"})
    assert not reading("6 songs, start with jazz").suspected


def test_a_certain_network_waives_a_doubt_about_plain_words_only(reading, believing):
    wary, strict = "Marlo Venn frobbed", "Marlo Venn, only frobbed songs that glint"
    believing({"uncheckable"})
    assert reading(wary).unread
    believing({"artist", "only artist"}, {"only"})
    waived = reading(wary)
    assert (rules_in(waived), waived.unread) == (["only tracks by Marlo Venn"], ())
    assert reasons.PASSED_OVER.format(wary) in waived.notes
    assert waived.shaky
    assert reading(strict).unread
    assert reading("Marlo Venn frobbed 7").unread


def test_an_arc_accounts_for_words_of_order(reading):
    assert not reading("2 hour party playlist that starts slow and builds up").suspected


@pytest.mark.parametrize(
    "words",
    [
        "chill songs for a slow afternoon",
        "nothing sad, 20 songs",
        "make me a party mix, the neighbours are away",
        "road trip with the roof down",
        "running at 160 bpm for 20 minutes",
        "chilled out indie",
        "sad songs that hit hard",
        "chill but not sleepy",
        "party songs, no explicit",
    ],
)
def test_a_mood_stays_a_mood_beside_a_playlist_of_its_name(words):
    library = library_of([*TRACKS, *(track(f"Tune {name}", playlists=(name,)) for name in MOODS)])
    result = read(words, library, NOW)
    assert not (result.suspected or result.unread)
    assert {"playlist", "genre"}.isdisjoint(traits_of(result.spec.rules))
    assert result.spec.vibe.tags or result.spec.vibe.avoid


def test_few_wordings_that_are_read_rightly_are_suspected(reading):
    wordings = [*SAME, *SAME.values(), *(words for alike in WORDINGS.values() for words in alike), *SEVERAL]
    suspected = [words for words in wordings if reading(words).suspected]
    assert len(suspected) <= 0.01 * len(wordings), suspected


@pytest.mark.parametrize("example", EXAMPLES)
def test_each_suggested_wording_works(example):
    songs = [track("Dreams", "Drake", "Future", album="Rumours", genres=("rock",), playlists=("Gym",))]
    result = read(example, library_of(songs), NOW)
    assert not result.unread
    assert not result.suspected
    assert traits_of(result.spec.rules) & set(EXAMPLES[example].split(", "))


def test_the_shipped_network_was_fitted_to_the_shipped_examples():
    examples, shipped = read_examples(), network.load()
    assert shipped.kinds == kinds_in(examples)
    assert set(shipped.words) == {word for example in examples for word in example.words}


def test_small_talk_keeps_each_role_with_its_word():
    loose = [{"loose"}] * 5
    talk = Example([".", "off", "we", "go", "."], [None] * 5, set(), loose, set())
    ban = Example([".", "no", "@artist", "."], [None, None, {"no"}, None], {"no artist"}, loose[:4], set())
    for seed in range(4):
        longer = with_small_talk([talk, ban], Random(seed))[1]
        assert "off we go" in " ".join(longer.words)
        assert len(longer.words) == len(longer.roles) == len(longer.marks)
        assert longer.roles[longer.words.index("@artist")] == {"no"}
