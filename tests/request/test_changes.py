from dataclasses import replace

import pytest

from mixwright.music.library import Library
from mixwright.request.changes import read_change
from mixwright.spec.describe import describe
from mixwright.spec.model import Spec
from tests.builders import NOW, track
from tests.request.shelf import LIBRARY, TRACKS

PLAYLIST = [*TRACKS[:6], *TRACKS[12:16]]
"""Six by Marlo Venn, then four by Ottoline Quay, of 200 seconds each."""
EARLIER = ["10 tracks", "nothing by Future", "at most 6 per artist"]


@pytest.fixture
def change(reading):
    spec = reading("10 songs, no future, max 6 per artist").spec
    return lambda words: read_change(words, spec, PLAYLIST, LIBRARY, NOW)


def numbers(result):
    """The earlier track numbers in their new order, with 0 for a place to fill."""
    places = {track.uri: at for at, track in enumerate(PLAYLIST, 1)}
    return [places.get(uri, 0) for uri in result.keep]


@pytest.mark.parametrize(
    ("words", "gone"),
    [
        ("drop 3 and 7", {3, 7}),
        ("swap 4", {4}),
        ("swap out 1 and 2", {1, 2}),
        ("swap 1 and 2 for something else", {1, 2}),
        ("remove tracks 2-4 and the last one", {2, 3, 4, 10}),
        ("keep the first five", {6, 7, 8, 9, 10}),
        ("get rid of the last two", {9, 10}),
        ("I don't like 4", {4}),
        ("3 has to go", {3}),
        ("nix the 3rd one", {3}),
        ("drop 3, 5 is great", {3}),
        ("track 8 is boring, replace it", {8}),
        ("remove the second to last song", {9}),
        ("drop everything after 7", {8, 9, 10}),
        ("different opener please", {1}),
        ("everything except 7 is great", {7}),
        ("4 slaps but 5 is mid", {5}),
        ("ugh, not 6 again", {6}),
        ("drop 5, no wait, 6", {6}),
        ("3 is too cheesy", {3}),
        ("can 3 be something jazz instead", {3}),
        ("-3 -10", {3, 10}),
        ("bin the second quay song", {8}),
        ("only 2 and 4 are keepers. start over on the rest", {1, 3, 5, 6, 7, 8, 9, 10}),
        ("name it Sunday Drive + axe the last song", {10}),
        ("6 is annoying and 9 too", {6, 9}),
        ("remove 7, if it's no trouble", {7}),
        ("drop 3 -5", {3, 4, 5}),
        ("drop 3, it's dull so drop 9", {3, 9}),
        ("2 reminds me of my ex, take it off", {2}),
        ("drop the artist of 8", {7, 8, 9, 10}),
        ("drop the two newest songs", {5, 6}),
        ("the oldest one has to go", {1}),
        ("remove the one after 4", {5}),
        ("remove the even numbers", {2, 4, 6, 8, 10}),
        ("would you mind deleting 4", {4}),
        ("delte 8", {8}),
        ("remove 1, 3-5 and 8", {1, 3, 4, 5, 8}),
        ("remove every fifth song", {5, 10}),
        ("3 stays. 6 goes.", {6}),
        ("track 4 - delete", {4}),
        ("drop 3-6 except 5", {3, 4, 6}),
        ("take out 8 and 9 actually keep 9", {8}),
        ("keep 3 but not 4", {4}),
        ("all good bar 6", {6}),
        ("2 and 5 really don't fit", {2, 5}),
        ("I've heard 6 a million times, it has to go", {6}),
        ("take off the first 2 and put in 2 new ones", {1, 2}),
        (f"replace {PLAYLIST[1].title}", {2}),
        ("9 isn't great tbh", {9}),
        ("never play 9 again", {9}),
        ("the final three feel like filler, try others", {8, 9, 10}),
        ("the opener? not sure. delete", {1}),
        ("tracks 5 to 8 aren't doing it for me", {5, 6, 7, 8}),
        ("keep 1 and 10 and reroll the middle", {2, 3, 4, 5, 6, 7, 8, 9}),
        ("I like 1-7. the rest is meh, replace them", {8, 9, 10}),
        ("don't drop 4, drop the song before it", {3}),
        ("remove 2 and 3. sorry, 2 and 4", {2, 4}),
        ("remove the last one. and the first one", {1, 10}),
        ("not 2, not 9", {2, 9}),
        ("drop the first song by Ottoline Quay", {7}),
    ],
)
def test_dropped_tracks_leave_and_are_banned(change, words, gone):
    result = change(words)
    assert not result.unread
    assert numbers(result) == [0 if at in gone else at for at in range(1, 11)]
    bans = (rule.filter.filter for rule in result.spec.rules if "dropped" in describe(rule))
    banned = {uri for ban in bans for uri in ban.uris}
    assert {at for at, track in enumerate(PLAYLIST, 1) if track.uri in banned} == gone


@pytest.mark.parametrize(
    ("words", "opening"),
    [
        ("swap 1 and 2", [2, 1, 3]),
        ("swap the first and last songs", [10, 2, 3]),
        ("move 5 to the top", [5, 1, 2]),
        ("start with 6", [6, 1, 2]),
        ("move 1 to 3", [2, 3, 1]),
        ("put 9 after 1", [1, 9, 2]),
        ("move 4 up two spots", [1, 4, 2]),
        ("end on 1", [2, 3, 4]),
        ("reverse it", [10, 9, 8]),
        ("don't drop 3", [1, 2, 3]),
        ("make sure 4 is still on there", [1, 2, 3]),
        ("lock in the last track", [1, 2, 3]),
        ("keep 2 no matter what", [1, 2, 3]),
        ("love 3 and 8, don't touch those", [1, 2, 3]),
        ("can 6 be the opener?", [6, 1, 2]),
        ("push 1 down one", [2, 1, 3]),
        ("6 would make a great opener", [6, 1, 2]),
        ("9 then 4 then the rest", [9, 4, 1]),
        ("move the Ottoline Quay songs to the top", [7, 8, 9]),
        ("put 1 and 9 together", [1, 9, 2]),
        ("leave the trap til the end", [7, 8, 9]),
        ("shuffle just the last five", [1, 2, 3]),
        ("reverse the first three", [3, 2, 1]),
        ("5 is too late, move it to the top", [5, 1, 2]),
        ("6 should be how it starts", [6, 1, 2]),
        ("4, then 2, then 9 to start", [4, 2, 9]),
        ("swap 1 and 3 with each other", [3, 2, 1]),
        ("4 is not going anywhere", [1, 2, 3]),
        ("keep 1 and 2, the rest is fine", [1, 2, 3]),
    ],
)
def test_a_new_order_keeps_every_track(change, words, opening):
    result = change(words)
    assert not result.unread
    assert numbers(result)[:3] == opening
    assert sorted(numbers(result)) == list(range(1, 11))


@pytest.mark.parametrize(
    ("words", "added", "replaced"),
    [
        ("make it 30 songs", ["30 tracks"], ["10 tracks"]),
        ("5 more songs", ["15 tracks"], ["10 tracks"]),
        ("two fewer", ["8 tracks"], ["10 tracks"]),
        ("20 minutes longer", ["about 53 min 20 s (51 min 12 s to 55 min 28 s)"], ["10 tracks"]),
        ("cut it to 6", ["6 tracks"], ["10 tracks"]),
        ("too long, halve it", ["5 tracks"], ["10 tracks"]),
        ("too short, make it 30 songs", ["30 tracks"], ["10 tracks"]),
        ("I don't care about the length anymore", [], ["10 tracks"]),
        ("never mind the six per artist rule", [], ["at most 6 per artist"]),
        ("my sister hates Marlo Venn", ["nothing by Marlo Venn"], []),
        ("too much trap", ["at most 3 tracks tagged trap"], []),
        ("less jazz", [], []),
        ("tack on about 10 minutes", ["about 43 min 20 s (41 min 20 s to 45 min 20 s)"], ["10 tracks"]),
        ("add a 90s song", ["at least 1 track released from 1990 to 1999", "11 tracks"], ["10 tracks"]),
        ("add two more like 5", ["12 tracks"], ["10 tracks"]),
        ("half of this should be trap", ["50% of the tracks tagged trap"], []),
        ("I wouldn't say no to a bit of Ottoline Quay", ["at least 6 tracks by Ottoline Quay"], []),
        ("Ottoline Quay is so good, gimme more of her", ["at least 6 tracks by Ottoline Quay"], []),
        ("take any four out", ["6 tracks"], ["10 tracks"]),
        ("plus 2 songs", ["12 tracks"], ["10 tracks"]),
        ("no Dorian Pell? add some", ["at least 1 track by Dorian Pell", "11 tracks"], ["10 tracks"]),
        ("keep each artist's songs next to each other", ["sorted by artist, ascending"], []),
        ("remove 3 of them", ["7 tracks"], ["10 tracks"]),
        ("add a Dorian Pell song", ["at least 1 track by Dorian Pell", "11 tracks"], ["10 tracks"]),
        ("put Morning Coffee after 3", ['track 4 called "Morning Coffee"', "11 tracks"], ["10 tracks"]),
        ("why is Marlo Venn on here, get him off", ["nothing by Marlo Venn"], []),
        ("I just want some Dorian Pell too", ["at least 2 tracks by Dorian Pell"], []),
        ("no explicit", ["nothing explicit"], []),
        (
            "add Morning Coffee and Dorian Pell",
            ['at least 1 track called "Morning Coffee"', "at least 1 track by Dorian Pell", "12 tracks"],
            ["10 tracks"],
        ),
        (
            "more Ottoline Quay but nothing explicit from them",
            ["at least 6 tracks by Ottoline Quay", "nothing (that are explicit and by Ottoline Quay)"],
            [],
        ),
        ("less trap", ["at most 3 tracks tagged trap"], []),
        ("more ottoline quay", ["at least 6 tracks by Ottoline Quay"], []),
        ("max 2 per artist", ["at most 2 per artist"], ["at most 6 per artist"]),
        ("future is fine", [], ["nothing by Future"]),
        ("include future", ["at least 1 track by Future", "11 tracks"], ["nothing by Future", "10 tracks"]),
        ("bump the artist limit to 7", ["at most 7 per artist"], ["at most 6 per artist"]),
        ("up to 7 per artist is ok now", ["at most 7 per artist"], ["at most 6 per artist"]),
        ("only need 8", ["8 tracks"], ["10 tracks"]),
        ("clean only + 8 songs", ["nothing explicit", "8 tracks"], ["10 tracks"]),
        ("8 songs would be ideal", ["8 tracks"], ["10 tracks"]),
        ("anything over 5 minutes gets cut", ["tracks of at most 5 min each"], []),
        ("move 4 to the end", ["last track as you chose it"], []),
    ],
)
def test_a_new_rule_replaces_the_old_one_of_its_kind(change, words, added, replaced):
    result = change(words)
    assert not result.unread
    assert set(map(describe, result.spec.rules)) == {*EARLIER, *added} - set(replaced)


@pytest.mark.parametrize(
    "words",
    [
        "drop 11",
        "hmm",
        "only songs with a banjo",
        "asdf qwer",
        "make it better",
        "fix the transitions",
        "7",
        "Ottoline Quay",
        "drop 3 or 4",
        "drop 3 if it is explicit",
        "drop the loudest song",
        "bring back 3",
        "more Marlo Venn",
        "2 hours shorter",
        "it's so sad",
        "why so much trap",
        "what's with all the trap",
        "there's a lot of jazz",
        "it's not very danceable",
        "keep the upbeat ones",
        "move it down",
        "so much trap",
        "remove 3 random songs",
        "20 is too many",
        "double the trap",
        "4 is just trap",
        "Morning Coffee reminds me of my ex. Not today.",
        "why is there so much trap on here",
        "nothing explicit from them",
        "why did you remove 4",
        "I was going to cut 4",
        "the spanish one doesn't fit",
        "drop the Ottoline Quay song",
        "drop an Ottoline Quay song",
        "drop 3 and the 1991 or 1992 stuff somehow",
        "tag on 5 minutes",
    ],
)
def test_a_change_that_cannot_be_made_is_unread_and_moves_no_track(change, words):
    result = change(words)
    assert result.unread
    assert numbers(result) == list(range(1, 11))
    assert not result.spec.vibe.tags


@pytest.mark.parametrize(
    ("change_alone", "story"),
    [
        ("drop 3", "because it's sad"),
        ("drop 3", ", it reminds me of work"),
        ("drop 3", ", it's too cheesy"),
        ("move 5 to the top", ", it's a banger"),
        ("drop 2", ", we have a party tonight"),
        ("no explicit", ", the kids are in the car"),
        ("nothing over five minutes", ", people get bored"),
    ],
)
def test_a_reason_changes_nothing_more_and_is_noted(change, change_alone, story):
    plain, told = change(change_alone), change(f"{change_alone} {story}")
    assert (told.spec, told.keep, told.unread) == (plain.spec, plain.keep, ())
    assert any("background" in note for note in told.notes)


@pytest.mark.parametrize(
    ("words", "wanted", "avoided"),
    [
        ("chill it out a bit", ["chill"], []),
        ("we're going running", ["running"], []),
        ("this is putting me to sleep", [], ["sleep"]),
        ("the sad ones have to go", [], ["sad"]),
        ("my gym plays too much trap", [], ["trap"]),
    ],
)
def test_a_mood_is_steered_the_way_that_was_meant(change, words, wanted, avoided):
    result = change(words)
    assert not result.unread
    assert (list(result.spec.vibe.tags), list(result.spec.vibe.avoid)) == (wanted, avoided)


@pytest.mark.parametrize(
    "words",
    [
        "take out the Dorian Pell song",
        "drop Morning Coffee",
        "no Dorian Pell?",
        "some jazz, 2 songs",
        "make it 5 songs but don't remove any",
    ],
)
def test_a_change_that_mistakes_what_is_here_is_unread(change, words):
    assert change(words).unread


@pytest.mark.parametrize("words", ["drop 3, no wait, drop 4", "I love the trap except 4"])
def test_a_second_thought_or_an_exception_that_could_go_either_way_is_unread(change, words):
    assert change(words).unread


@pytest.mark.parametrize("words", ["drop the artist of 8", "more like track 8", "more by the artist of 8"])
def test_a_numbered_track_gives_away_no_name(change, words):
    result = change(words)
    assert not result.unread
    text = result.spec.model_dump_json() + " ".join(result.notes)
    assert "Ottoline" not in text and PLAYLIST[7].title not in text


def test_an_exception_to_a_bound_spares_that_track_and_keeps_the_bound(change):
    result = change("nothing over three mins except track 2, that one stays")
    assert not result.unread
    assert any(
        "at most 3 min" in describe(rule) and "or among" in describe(rule) for rule in result.spec.rules
    )


def test_a_title_that_is_also_a_verb_does_not_take_over_the_change():
    tracks = [replace(PLAYLIST[0], title="Change"), *PLAYLIST[1:]]
    assert numbers(read_change("change track 2", Spec(), tracks, LIBRARY, NOW))[:3] == [1, 0, 3]
    assert numbers(read_change("drop Change", Spec(), tracks, LIBRARY, NOW))[:3] == [0, 2, 3]


@pytest.mark.parametrize(
    "words",
    [
        "drop the one with Danny Gray",
        "the Danny Gray feature kills the vibe",
        "take out the harbour sessions song",
        "ditch the one from 2005",
        "ugh, lose the remix",
        "remove thinking about rain",
        "lose the one with rain in the title",
    ],
)
def test_a_track_may_be_described_or_misspelt(words):
    odd = track("Thinkin Bout Rain - Harbour Sessions Remix", "Ida Vale", "Danny Gray", year=2005)
    tracks = [*PLAYLIST[:2], odd, *PLAYLIST[3:]]
    result = read_change(words, Spec(), tracks, Library([*TRACKS, odd]), NOW)
    assert not result.unread
    assert [at for at, uri in enumerate(result.keep, 1) if uri is None] == [3]


@pytest.mark.parametrize("words", ["more dorian", "more doran pell"])
def test_the_playlist_settles_a_short_or_misspelt_name(words):
    tracks = [*PLAYLIST, next(each for each in TRACKS if each.artists[0].name == "Dorian Pell")]
    (rule,) = read_change(words, Spec(), tracks, LIBRARY, NOW).spec.rules
    assert describe(rule) == "at least 3 tracks by Dorian Pell"


@pytest.mark.parametrize(
    ("earlier", "words"),
    [
        ("no explicit", "explicit is ok now"),
        ("no explicit", "never mind the clean thing"),
        ("from the 90s", "it doesn't have to be 90s anymore"),
        ("an hour", "I don't care about the hour anymore"),
    ],
)
def test_a_rule_is_lifted_beside_another_change(reading, earlier, words):
    result = read_change(f"{words}, and no Future", reading(earlier).spec, PLAYLIST, LIBRARY, NOW)
    assert not result.unread
    assert list(map(describe, result.spec.rules)) == ["nothing by Future"]


def test_other_copies_of_a_dropped_song_are_banned_but_not_counted():
    library = Library([*TRACKS, replace(PLAYLIST[9], uri="spotify:track:copy")])
    (ban,) = read_change("remove the last three", Spec(), PLAYLIST, library, NOW).spec.rules
    assert "3 tracks" in describe(ban)
    assert "spotify:track:copy" in ban.model_dump_json()


def test_the_trip_that_gives_a_length_is_no_new_mood(change):
    result = change("3 hour drive so make it that long")
    assert (numbers(result), result.spec.vibe.tags) == (list(range(1, 11)), {})


def test_two_bare_numbers_are_no_span_of_hours(change):
    assert change("6 -> 1").unread


def test_a_track_may_be_asked_to_be_replaced(change):
    assert numbers(change("could 2 be replaced with ottoline quay"))[:3] == [1, 0, 3]


def test_a_figure_says_how_far_a_complaint_goes(change):
    result = change("newer stuff only, like 1991 and up")
    assert numbers(result) == list(range(1, 11))
    assert [describe(rule) for rule in result.spec.rules] == [
        *EARLIER,
        "only tracks released in 1991 or later",
    ]


def test_a_replacement_by_the_same_artist_adds_no_place(change):
    assert "10 tracks" in map(describe, change("could I get a different marlo song instead of 2").spec.rules)


@pytest.mark.parametrize(
    "words", ["add a couple of his", "go back to 2010", "2 more marlo, 2 less ottoline quay"]
)
def test_a_size_that_was_not_meant_stops_the_change(change, words):
    assert change(words).unread


def test_a_limit_is_forgotten_by_its_figure(reading):
    spec = reading("10 songs, nothing over 5 minutes").spec
    result = read_change("forget the 5 minute limit", spec, PLAYLIST, LIBRARY, NOW)
    assert list(map(describe, result.spec.rules)) == ["10 tracks"]


def test_another_song_is_not_taken_for_one_that_shares_its_words():
    here, other = track("First Light of My Harbour", "Marlo Venn"), track("Song of My Harbour", "Future")
    library = Library([here, other, *TRACKS])
    result = read_change("stick Song Of My Harbour on the end", Spec(), [here, TRACKS[0]], library, NOW)
    assert 'last track called "Song of My Harbour"' in map(describe, result.spec.rules)
