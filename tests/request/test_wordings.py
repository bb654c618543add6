"""Each rule as the listener is shown it, with ways of asking for it. The clock stands at 15 July 2026."""

import pytest

HOUR = "about 1 h (57 min 36 s to 1 h 2 min 24 s)"
WORDINGS = {
    "20 tracks": [
        "twenty tunes",
        "gimme 20",
        "20 sogns",
        "30 songs, no wait, 20",
        "marking 60 essays, 20 songs",
    ],
    "120 tracks": ["a hundred and twenty songs", "ten dozen tracks"],
    "10 to 14 tracks": ["10-14 songs", "at least 10 but fewer than 15 songs", "12 songs give or take 2"],
    HOUR: ["60'", "1:00:00", "from 7pm to 8pm", "10 min warm up, 45 min run, 5 min cool down"],
    "about 1 h 30 min (1 h 26 min 24 s to 1 h 33 min 36 s)": [
        "1h30",
        "1 1/2 hours",
        "1,5 hours",
        "1:30 of music",
    ],
    "about 45 min (44 min 30 s to 45 min 30 s)": ["three quarters of an hour on the dot"],
    "at most 50 min": ["50 min tops", "don't go over 50 minutes", "the ride is 50 mins, no longer than that"],
    "nothing by Marlo Venn": [
        "never Marlo Venn",
        "NO MARLO",
        "leave marlo ven out of it",
        "anything but venn",
        "my sister can't stand marlo",
        "marlo venn? no thanks",
        "0 marlo venn songs",
        "no marlo or future. actually future is fine",
    ],
    "nothing by Future, Yes or The 1984": ["without future, yes or the 1984"],
    "nothing by Zorblatt": ["no Zorblatt"],
    "only tracks by Ca$per Wilde or Rocío Albán": ["casper wilde + rocio alban", "only wilde and rocio"],
    "only tracks by Juno, The Younger": ["juno the younger only", "just Juno, The Younger"],
    "only tracks by Salt & Harbour": ["nothing but salt n harbour"],
    "only tracks by ミナト": ["only ミナト"],
    "only tracks tagged future bass": ["strictly future bass"],
    "at least 1 track by 12 Lanterns": ["with 12 lanterns", "twelve lanterns has to be in there"],
    'at least 1 track called "Paper Kites" and by Marlo Venn': ["include paper kites by marlo venn"],
    'nothing called "Not For Me"': ["skip not for me"],
    'first track called "Linger"': ["open w/ linger", "Linger goes first", "track 1: linger"],
    "last track by V.E.X.": ["have V.E.X. close it out", "concluding with a vex song"],
    "first track not by Future": ["don't start with future"],
    'nothing from the playlist "Sleep"': ["ignore my Sleep playlist"],
    'only tracks from the playlist "Long Drives"': ["from my long drives playlist"],
    "at most 2 per artist": ["2/artist", "nobody more than twice", "max 2 each", "cap every band at two"],
    "at most 1 per album": ["no two off one album", "no repeats from the same album", "each album once"],
    "at most 1 per artist, except Future": ["one per artist except future"],
    "no artist twice in a row": ["never the same band back to back", "no artist twice running"],
    "at least 3 tracks between two by one artist": [
        "keep artists 3 songs apart",
        "no artist repeats within 3 songs",
    ],
    "sorted by year, oldest first": ["chronological", "oldest to newest", "in the order they came out"],
    "sorted by tempo, fastest first": ["bpm descending", "fast to slow", "each one slower than the last"],
    "sorted by date added, latest first": ["most recently added first", "by when i liked them, newest first"],
    "only tracks released from 1990 to 2009": ["90s and 2000s", "'90-'09", "after 1989 but before 2010"],
    "only tracks released in 1999 or earlier": ["pre-2000", "nothing newer than 1999", "last century"],
    "nothing released from 2010 to 2019": ["any decade but the 2010s"],
    "tracks of at most 3 min 30 s each": ["nothing over 3:30", "none running past three and a half minutes"],
    "only tracks with a tempo of 97 to 103 BPM": ["100 bpm", "tempo 100 give or take 3"],
    "only tracks with energy at least 0.7": ["energy above 70%"],
    "nothing explicit": ["no swearing", "kid friendly", "keep it clean", "not a single explicit track"],
    "no live versions or remix versions": ["no live versions or remixes"],
    "Liked Songs only": ["only songs I've liked"],
    "only tracks added in the last 90 days": ["saved in the past 3 months", "added in the last 90 days"],
    "only tracks added from 2025-06-01 to 2025-08-31": ["what I liked last summer"],
    "only tracks not played in the last 60 days": ["not played in 60 days"],
    "only tracks not played in the last 30 days": ["stuff I haven't listened to lately"],
    "only tracks never played": ["songs I've never played"],
    "only tracks played at least 10 times from 2025-01-01 to 2025-12-31": ["played 10+ times last year"],
    "only tracks never skipped": ["nothing I've skipped"],
    "nothing rated dislike": ["no songs I disliked"],
}
SEVERAL = {
    "15 future songs": ["15 tracks", "only tracks by Future"],
    "15 songs, exactly three by marlo venn": ["15 tracks", "3 tracks by Marlo Venn"],
    "4 future and 5 marlo": ["9 tracks", "4 tracks by Future", "5 tracks by Marlo Venn"],
    "20 songs, doesn't have to be clean": ["20 tracks"],
    "make it 20 songs, 3 from the 90s and 3 from the 2000s": [
        "20 tracks",
        "3 tracks released from 1990 to 1999",
        "3 tracks released from 2000 to 2009",
    ],
    "an hour of 80s and 90s only": [HOUR, "only tracks released from 1980 to 1999"],
    "9 songs, one by future and it should be first": [
        "9 tracks",
        "1 track by Future",
        "first track by Future",
    ],
    "future and marlo together": ["only tracks by Future", "only tracks by Marlo Venn"],
    "20 min / clean / over 120 bpm": [
        "about 20 min (18 min to 22 min)",
        "nothing explicit",
        "only tracks with a tempo of at least 120 BPM",
    ],
    "30 songs, at least 4 future but no more than 6": ["30 tracks", "4 to 6 tracks by Future"],
    "all my liked songs": ["Liked Songs only", "every track that fits"],
    "ottoline quay only, not linger": ["only tracks by Ottoline Quay", 'nothing called "Linger"'],
    "party starts in an hour, need 3 hours or more": ["at least 3 h"],
    "an hour with 2 future songs max": [HOUR, "at most 2 tracks by Future"],
    "at least 5 of 20 from the 90s": ["20 tracks", "at least 5 tracks released from 1990 to 1999"],
    "12 songs, a third of them jazz": ["12 tracks", "a third of the tracks tagged jazz"],
    "no future, marlo only": ["nothing by Future", "only tracks by Marlo Venn"],
    "no future, i want marlo": ["nothing by Future", "only tracks by Marlo Venn"],
    "future at least once, marlo never": ["at least 1 track by Future", "nothing by Marlo Venn"],
    "future must be in it, so must marlo": ["at least 1 track by Future", "at least 1 track by Marlo Venn"],
    "no songs under 2 minutes or over 6": ["tracks of at least 2 min each", "tracks of at most 6 min each"],
    "all my future songs": ["only tracks by Future", "every track that fits"],
    "low tide almanac front to back": [
        'only tracks from the album "Low Tide Almanac"',
        "every track that fits",
        "sorted by track number, ascending",
    ],
    "my 40 newest": [
        "only tracks among the top 40 tracks by date added (of those in Liked Songs)",
        "every track that fits",
    ],
    "played a lot in March to May 2025 but not since": [
        "only tracks played at least 5 times from 2025-03-01 to 2025-05-31",
        "only tracks not played since 2025-06-01",
    ],
}
NO_RULE = [
    "morning run",
    "golden hour party with my friends",
    "soul with my morning coffee",
    "i have to clean the kitchen",
    "no idea, nothing too weird",
    "something for my 5 year old's birthday",
    "future bass",
    "like marlo venn",
    "chill songs in spanish",
    "party with jazz and soul",
    "no lyrics focus music",
]
UNREAD = {
    "10 songs, only ones with a banjo": "only ones with a banjo",
    "an hour, only songs that were played at my wedding": "only songs that were played at my wedding",
    "20 songs, one per decade": "one per decade",
    "marlo venn zorbs the flim": "marlo venn zorbs the flim",
    "20 songs, 7 zorblatt": "7 zorblatt",
    "40 songs, 12 lanterns": "12 lanterns",
    "10 songs from Zorblatt": "from Zorblatt",
    "zorblatt has to be in there": "zorblatt has to be in there",
    "songs by Zorblatt": "Zorblatt",
    "from my Gym playlist": "Gym",
    "una hora de los 90": "una hora de los 90",
}


@pytest.mark.parametrize(("words", "rule"), [(words, rule) for rule in WORDINGS for words in WORDINGS[rule]])
def test_one_rule(understood, words, rule):
    assert understood(words) == [rule]


@pytest.mark.parametrize("words", SEVERAL)
def test_several_rules(understood, words):
    assert understood(words) == sorted(SEVERAL[words])


@pytest.mark.parametrize("words", NO_RULE)
def test_everyday_words_make_no_rule(understood, words):
    assert understood(words) == []


@pytest.mark.parametrize("words", UNREAD)
def test_what_cannot_be_read_is_quoted(reading, words):
    assert [each.words for each in reading(words).unread] == [UNREAD[words]]


def test_a_name_that_could_be_two_artists_offers_both(reading):
    (unread,) = reading("only dorian").unread
    assert set(unread.options) == {"Dorian Pell", "Dorian Ashby"}


def test_a_rule_keeps_its_words(reading):
    rules = reading("Please, NO Marlo, and half an hour").spec.rules
    assert [rule.words for rule in rules] == ["NO Marlo", "half an hour"]


def test_soft_words_make_the_vibe_and_the_arc(reading):
    spec = reading("dark trap like marlo venn, nothing sad, start slow and build up").spec
    assert (list(spec.vibe.tags), list(spec.vibe.avoid)) == (["dark trap"], ["sad"])
    assert spec.vibe.like == ("Marlo Venn",)
    assert spec.arc.points == (0, 1)


@pytest.mark.parametrize(
    ("words", "source"),
    [
        ("mostly mine, with a few new ones", "adjacent"),
        ("30 tracks, 80% new", "adjacent"),
        ("10 songs I don't know that sound like Harbour Lights", "discovery"),
        ("from my whole library", "library"),
    ],
)
def test_source(reading, words, source):
    result = reading(words)
    assert (result.spec.source, result.unread) == (source, ())
