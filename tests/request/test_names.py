"""Which words of a request are taken for the library's names, and which are not."""

import pytest

from mixwright.request.catalogue import Catalogue, resolve
from mixwright.request.naming.evidence import weights
from mixwright.request.naming.names import NameFinder
from mixwright.request.reader import read
from mixwright.request.tokens import tokenise
from mixwright.request.words import respell
from mixwright.spec.describe import describe
from tests.builders import NOW, library_of, track

_STOCKED = (
    *("Marlo Venn", "Ottoline Quay", "Tobias Weiland", "Linnet Park", "Lanterns After Dark", "Karma Boy"),
    *("Imagine Herons", "Big Ferris", "The Amber Light Society", "The Rolling Tides", "Pulsar Bratya"),
    *("HER", "&US", "3 Minutes of Winter", "Tames", "Salt & Harbour", "Future", "Kanye West", "Jungle"),
    *("Alan Thorne", "Tiley Marsh", "Paul Simmon", "Boyz II Gents", "50 Pence", "Denver", "R.A.W."),
    "Hollow Chimes",
)
_STRAYS = (
    "Diffrent",
    "X",
    "The 1984",
    "Girls",
    "Piano",
    "Dreamy",
    "2002",
    "ミナト",
    "Same",
    "Too Long",
    "Morning",
    "Marlo",
    "Kid B",
    "Sir",
)
_ALBUMS = {
    ("Marlo Venn", "Currents"): ("Sure Thing", "Ladder to the Moon", "9 Rings", "Sorry", "404", "Currents"),
    ("Marlo Venn", "23"): ("Good 4 U", "Paper Kites", "On Top", "24 Songs", "Remember"),
    ("Ottoline Quay", "Kid B"): ("Thunder", "Piano Lesson", "Basket Weave", "Hold It Steady", "Runnin' Late"),
    ("Ottoline Quay", "Folk"): ("Closer", "Let It Rain", "Sad Songs", "August", "Almanac"),
    ("Tobias Weiland", "Farlight (Original Soundtrack)"): ("Docking", "Cornfield", "Orbit", "Descent"),
    ("Tobias Weiland", "The Inspection"): ("Intro", "Clipboard", "Checklist", "Back to Back"),
    ("Hollow Chimes", "Hollow Chimes"): ("Belfry", "Clapper", "Peal", "Tollgate", "Carillon"),
    ("Big Ferris", "To Catch a Paper Moth"): ("Cocoon", "Wingspan", "Lamplight", "Dust"),
}
LIBRARY = library_of(
    [
        *(track(f"Etude {n} {name}", name, genres=("folk",)) for name in _STOCKED for n in range(20)),
        *(track(f"Sketch {name}", name) for name in _STRAYS),
        track("Amber Hymn", "Karma Boy", popularity=80),
        track("Amber Hymn", "Sir", popularity=10),
        *(track(f"Prelude {n}", f"Dorian {name}") for name in ("Pell", "Ashby") for n in range(9)),
        *(
            track(title, artist, album=album)
            for (artist, album), titles in _ALBUMS.items()
            for title in titles
        ),
    ]
)
ARTISTS = {
    "Marlo Venn": ["only marlo", "marlo ven for an hour", "no MARLOVENN", "some of venn's songs"],
    "Tobias Weiland": ["wieland for 30 min", "10 songs by tobias wyland", "no weiland"],
    "Linnet Park": ["half an hour of just Linnit Park", "linet park only", "only lynnyt parc"],
    "Lanterns After Dark": ["lants after dark for 25 minutes", "no lanterns after dark"],
    "Karma Boy": ["an hour with some carmer boy in it"],
    "Imagine Herons": ["ten songs of imagin herons", "imagine heron only"],
    "The Amber Light Society": ["only ALS", "amber light, 12 songs"],
    "Pulsar Bratya": ["Пулсар Братя, 10 songs"],
    "HER": ["five songs by the band HER", "only HER"],
    "&US": ["at least two by &US"],
    "3 Minutes of Winter": ["3mow, six songs", "no three minutes of winter"],
    "Salt & Harbour": ["salt harbour only", "no salt n harbour"],
    "The 1984": ["a full hour of the 1984"],
    "ミナト": ["only ミナト"],
    "The Rolling Tides": ["rolling tides at least twice", "rolling tides hits only"],
    "Kanye West": ["no yeezy", "kanye for 20 minutes", "12 tracks, skip any that kanye is on"],
    "Tiley Marsh": ["tiley from 2017 or later, 12 songs"],
    "Boyz II Gents": ["boyz 2 gents half hour"],
    "50 Pence": ["6 tracks of fiddy pence"],
    "Denver": ["6 songs from denver (the band)"],
    "R.A.W.": ["ten songs by RAW"],
    "Hollow Chimes": ["all of Hollow Chimes", "everything I have from hollow chimes"],
    "Jungle": ["Jungle (the band), 9 songs"],
}
TITLES = {
    "Sure Thing": ["10 songs, must include sure thing"],
    "Ladder to the Moon": ["20 songs, must include Ladder", "start with ladder to moon"],
    "9 Rings": ["15 songs, open with nine rings"],
    "Good 4 U": ["end with good for you"],
    "Runnin' Late": ["running late goes first"],
    "404": ["15 songs and the last one is 404", "kick off with 404 then anything"],
    "Thunder": ["ten songs, in first place Thunder"],
    "Hold It Steady": ["an hour that finishes with hold it stedy"],
    "Currents": ["start with currents", "include the song Currents"],
}
ALBUMS = {
    "Currents": [
        "5 different songs off currents",
        "currents, every song on it",
        "the complete disc Currents",
    ],
    "Hollow Chimes": ["the whole album Hollow Chimes"],
    "Kid B": ["14 songs, nothing from Kid B"],
    "Folk": ["the album Folk", "at least 3 off Folk, 20 songs"],
    "Farlight": ["three tracks from the farlight soundtrack"],
    "To Catch a Paper Moth": ["TCAPM, the entire album"],
}
SEVERAL = {
    "23 marlo songs": {"artist Marlo Venn"},
    "only marlo venn, and start with marlo": {"artist Marlo Venn"},
    "end with Sorry (the song)": {"title Sorry"},
    "no Kanye West and no sure thing": {"artist Kanye West", "title Sure Thing"},
    "Paper Kites has to be in it": {"title Paper Kites"},
    "the whole of To Catch a Paper Moth": {"album To Catch a Paper Moth"},
    "ten marlo tracks but spare me Ladder": {"artist Marlo Venn", "title Ladder to the Moon"},
    "everything off marlo's 23": {"artist Marlo Venn", "album 23"},
    "ottoline quay only but not august": {"artist Ottoline Quay", "title August"},
    "play closer by ottoline quay first": {"artist Ottoline Quay", "title Closer"},
    "Sorry, the Marlo Venn one, goes first": {"artist Marlo Venn", "title Sorry"},
    "10 songs from Currents and Kid B": {"album Currents", "album Kid B"},
    "include Piano Lesson, Basket Weave and Thunder": {
        "title Piano Lesson",
        "title Basket Weave",
        "title Thunder",
    },
    "marlo tides weiland, only those": {
        "artist Marlo Venn",
        "artist The Rolling Tides",
        "artist Tobias Weiland",
    },
}
NAMELESS = [
    "retirement do for Alan on friday, 90 minutes",
    "road trip with Alan, 20 songs",
    "like Paul Simon",
    "the same artist should never play back to back",
    "only the big hits",
    "18 temas",
    "24 songs for the car",
    "20 songs, newest on top",
    "we are cleaning before inspection, two hours",
    "30 songs, i don't want to remember",
    "an hour, no sad songs",
    "never the same artist twice in a row",
    "the opener should not be too long",
    "Dear Sir, 20 songs please",
    "the future is bright, 20 songs",
    "30 songs, leave out anything the resident DJ played",
    "songs produced by Tobias Rubinstein",
    "only folk",
    "sorry, 20 songs",
    "10 songs, all diffrent artists",
    "2 x 45 min",
    "12 songs that have no zither glissandos",
    "20 songs please x",
    "driving from Farlight to the coast, 3 hours",
    "20 songs. Many thanks, Tobias",
    "sorry to ask, 20 songs",
    "something dreamy for the girls",
    "piano for a rainy day",
    "15 songs from 2002",
    "future bass for an hour",
    "we walked through the jungle yesterday, 20 songs",
    'my friend says my playlists are "all the same stuff", 20 songs',
    "like marlo venn",
    "marlo venn vibes",
]


def _names_in(value):
    if isinstance(value, dict) and value.get("field") in ("artist", "title", "album"):
        return {f"{value['field']} {name}" for name in value.get("values", ())}
    inner = value.values() if isinstance(value, dict) else value if isinstance(value, list | tuple) else ()
    return set().union(*map(_names_in, inner))


def names(words):
    """The names in the rules that the words make."""
    return _names_in(read(words, LIBRARY, NOW).spec.model_dump()["rules"])


CASES = {
    words: {f"{field} {name}"}
    for field, table in (("artist", ARTISTS), ("title", TITLES), ("album", ALBUMS))
    for name in table
    for words in table[name]
} | SEVERAL


@pytest.mark.parametrize("words", CASES)
def test_names_are_found_as_people_type_them(words):
    assert names(words) == CASES[words]


@pytest.mark.parametrize("words", NAMELESS)
def test_everyday_words_are_no_name_of_the_library(words):
    assert names(words) <= {"artist Tobias Rubinstein"}


@pytest.mark.parametrize(
    ("words", "artists"),
    [
        ("start with amber hymn", {"artist Karma Boy"}),
        ("start with amber hymn by Sir", {"artist Sir"}),
        ('start with "Amber Hymn"', set()),
        ("amber hymn is banned", set()),
    ],
)
def test_a_shared_title_means_the_far_better_known_song_except_in_a_ban(words, artists):
    assert names(words) == {"title Amber Hymn", *artists}


@pytest.mark.parametrize(
    ("words", "options"),
    [("only dorian", {"Dorian Pell", "Dorian Ashby"}), ("20 songs from wingspn", {"Wingspan"})],
)
def test_a_name_that_is_not_sure_is_offered_and_makes_no_rule(words, options):
    assert [set(each.options) for each in read(words, LIBRARY, NOW).unread] == [options]
    assert not names(words)


def test_every_weight_is_for_a_sign_that_these_requests_show():
    shown = set()
    for words in [*CASES, *NAMELESS, 'start with "Amber Hymn"', "amber hymn is banned", "only dorian"]:
        finder = NameFinder(words, [respell(token) for token in tokenise(words)], Catalogue(LIBRARY))
        shown.update(*finder.choice.signs.values())
    assert set(weights()["artist"]) - shown == {"large library"}


@pytest.mark.parametrize("words", ["15 {} songs", "an hour of {}", "20 songs, {} only", "all my {}"])
@pytest.mark.parametrize("artist", ["Zorblatt", "zorblatt", "dolly parton", "Paul Simon"])
def test_an_artist_whom_the_library_lacks_stops_the_run(words, artist):
    (unread,) = read(words.format(artist), LIBRARY, NOW).unread
    assert f'no artist "{artist}"' in unread.reason


def test_a_well_known_artist_needs_no_cue_to_be_missed():
    (unread,) = read("metallica, 20 songs", LIBRARY, NOW).unread
    assert 'no artist "metallica"' in unread.reason


@pytest.mark.parametrize("name", ["J. Cole", "Mr. Zorblatt", "Paul Simon"])
def test_an_example_from_outside_the_library_is_kept_whole(name):
    assert read(f"songs like {name}", LIBRARY, NOW).spec.vibe.like == (name,)


@pytest.mark.parametrize(
    "words", ["weiland glorbix please", "20 songs, we missed the weiland show", "ottoline innit, 9 songs"]
)
def test_an_odd_word_of_a_well_stocked_artist_is_never_left_as_a_mood(words):
    tokens = [respell(token) for token in tokenise(words)]
    assert {item.kind for item in NameFinder(words, tokens, Catalogue(LIBRARY)).items()} & {
        "SUBJECT",
        "DOUBT",
    }


def test_a_place_never_becomes_a_rule_unasked():
    words = "flying to Denver tomorrow, 2 hours"
    assert read(words, LIBRARY, NOW).unread or not names(words)


def test_a_figure_in_a_name_counts_nothing():
    rules = read("6 tracks of fiddy pence", LIBRARY, NOW).spec.rules
    assert [describe(rule) for rule in rules] == ["6 tracks", "only tracks by 50 Pence"]


def test_a_guess_is_noted():
    assert read("no weiland", LIBRARY, NOW).notes == ('Read "weiland" as Tobias Weiland.',)


@pytest.mark.parametrize(
    ("field", "typed", "name"),
    [
        ("artist", "rolling tides", "The Rolling Tides"),
        ("artist", "salt and harbor", "Salt & Harbour"),
        ("artist", "als", "The Amber Light Society"),
        ("title", "good for you", "Good 4 U"),
        ("album", "curents", "Currents"),
    ],
)
def test_a_name_given_on_its_own_is_resolved(field, typed, name):
    assert resolve(field, typed, LIBRARY) == (name,)


@pytest.mark.parametrize("typed", ["", "the", "zorblatt", "\0"])
def test_what_is_no_name_resolves_to_nothing(typed):
    assert resolve("artist", typed, LIBRARY) == ()


@pytest.mark.parametrize(
    ("words", "rules"), [("jet lag", 0), ("20 greek songs", 1), ("start with jet lag", 1)]
)
def test_a_mood_is_a_name_only_where_something_points_at_it(words, rules):
    tracks = [*(track("Jet Lag", f"Act {at}") for at in range(9)), track("Olives", "greek")]
    result = read(words, library_of(tracks), NOW)
    assert (len(result.spec.rules), result.unread) == (rules, ())


NAMESAKES = library_of(
    [
        *(track(f"Air {n}", "John Halloway") for n in range(30)),
        *(track(f"Air {n}", "John Tressel") for n in range(6)),
        *(track(f"Hymn {n}", "Ottoline Quay", album="Violet Hour") for n in range(9)),
        *(track(f"Reel {n}", "Ottoline Quay") for n in range(9)),
        track("Violet Hour", "Ottoline Quay", album="Violet Hour"),
        track("Slower, Softer, Later, Longer", "Marlo Venn"),
    ]
)


def test_a_shared_given_name_is_asked_about_although_one_artist_has_far_more_tracks():
    (unread,) = read("10 songs by john", NAMESAKES, NOW).unread
    assert unread.options == ("John Halloway", "John Tressel")


@pytest.mark.parametrize(
    ("words", "rule"),
    [
        ("Ottoline Quay but not Violet Hour", 'nothing from the album "Violet Hour"'),
        ("Ottoline Quay but not the song Violet Hour", 'nothing called "Violet Hour"'),
        ("start with Slower Softer, Later, Longer", 'first track called "Slower, Softer, Later, Longer"'),
        ("10 remixes and 10 non-remixes", "10 tracks that are not remix versions"),
    ],
)
def test_words_with_two_readings_get_the_likelier(words, rule):
    result = read(words, NAMESAKES, NOW)
    assert (rule in map(describe, result.spec.rules), result.unread) == (True, ())
