"""Requests inside ordinary talk: stories, words that refer back, and demands that cannot be checked."""

import pytest

SAME = {
    "my uncle plays nothing but marlo venn and i cant take it. 20 songs, no marlo": "20 songs, no marlo",
    "Our boss, who joined in 1994, is leaving. An hour from 1990 to 1997.": "an hour from 1990 to 1997",
    "Last week a song with swearing upset a customer. 2 hours, clean.": "2 hours, clean",
    "i've been packing for 11 hours. 10 songs, no future": "10 songs, no future",
    "I am 71 and we have three dogs. 15 songs please.": "15 songs",
    "My niece only eats toast. 30 minutes, clean.": "30 minutes, clean",
    "for Year 5 assembly: 20 minutes": "20 minutes",
    "12 songs, no future. Kind regards, Linger": "12 songs, no future",
    "the shop is open from 9:30 to 1pm, no future": "3.5 hours, no future",
    "born in 94, 8 songs from my birth year": "8 songs from 1994",
    "8 songs from before I was born (1994)": "8 songs from before 1994",
    "20 songs by marlo or future, at least 5 of each": "20 songs, only marlo or future, 5+ marlo, 5+ future",
    "marlo and future, just the two of them, 10 songs": "10 songs, only marlo or future",
    "like marlo and future but without either of them": "no marlo or future",
    "we saw Marlo Venn on friday. give me everything of his": "all my marlo venn",
    "a 70 minute tape, it cannot go over 70": "at most 70 minutes",
    "first song under 100 bpm, last one under 90": "first song under 100 bpm, last song under 90 bpm",
    "found recently: added since 2025": "added since 2025",
    "short songs only, like under 2:30": "each under 2:30",
    "early stuff only, so pre-1995": "pre-1995",
    "Paper Kites by Marlo Venn then 9 more": "10 songs, start with Paper Kites by Marlo Venn",
    "end with Linger, clean apart from that one": "end with Linger, no explicit except Linger",
    "20 songs, a third by marlo... make that at least eight": "20 songs, at least 8 by marlo",
    "really old (before 1992) or really new (2020 on)": "before 1992 or 2020 on",
    "energy should only go down": "sorted by energy, descending",
    "don't make it longer than an hour": "at most an hour",
    "i can't live without marlo": "with marlo",
    "songs i didn't add in 2020": "nothing added in 2020",
    "i don't listen to the 90s": "no 90s",
    "it shouldn't run over an hour": "at most an hour",
    "the tempo must not drop below 120": "120 bpm or more",
    "20 songs, only 3 can be explicit": "20 songs, at most 3 explicit",
    'open with Linger, then "Not For Me"': 'track 1: Linger, track 2: "Not For Me"',
    "i dont wanna see the same artist twice": "one per artist",
    "start with Linger, then nine other Ottoline Quay songs": "10 Ottoline Quay songs, start with Linger",
    "3 rounds of 15 minutes so 45 total": "45 minutes",
    "an hour, no future except one song": "an hour, exactly 1 by future",
    "they'll riot if there's no marlo venn": "with marlo venn",
    "added between 1 April and 30 June 2025": "added from 2025-04-01 to 2025-06-30",
    "no jazz, and some marlo venn": "no jazz, with marlo venn",
    "first Linger, last Paper Kites by Marlo Venn": "open with Linger, end with Paper Kites by Marlo Venn",
    "i like marlo but not today": "no marlo",
    "halftime is 12 minutes. over 125 bpm": "12 minutes, over 125 bpm",
    "nothing past the 4 minute mark": "nothing over 4 minutes",
    "2020: songs i added that year in the order i added them": "added in 2020, oldest add first",
    "not a minute over half an hour": "at most 30 minutes",
    "years: 1991-1995 / explicit: no / 45 min": "1991-1995, clean, 45 min",
    "a class for over-70s, 45 minutes 🚫 future": "45 minutes, no future",
    "half an hour... hmm make that 45": "45 minutes",
    "20 songs. she will be furious if theres anything explicit": "20 songs, clean",
    "an hour, keep marlo to 8 minutes or less": "an hour, at most 8 minutes of marlo",
    "twentyfour songs": "24 songs",
    "20 songs, if it isn't jazz i don't want it": "20 songs, only jazz",
    "drop everything that's not marlo venn": "only marlo venn",
    "if it came out after 1994, skip it": "nothing after 1994",
    "anything under 40 songs is too short": "at least 40 songs",
    "don't stray outside the 90s": "only the 90s",
    "no genre other than jazz": "only jazz",
    "any jazz but dorian pell": "jazz, no dorian pell",
    "it has to fit on an 80 minute cd": "at most 80 minutes",
    "three hours, longer is fine": "at least 3 hours",
    "between half an hour and forty minutes": "30 to 40 minutes",
    "five minutes short of an hour": "55 minutes",
    "train leaves 09:12 arrives 10:47": "95 minutes",
    "party goes 8pm till 2am": "6 hours",
    "a dozen marlo venn songs, no other artist": "12 marlo venn songs",
    "date added: 2022 | songs: 12 | remixes: none": "added in 2022, 12 songs, no remixes",
    "up to and including 1994": "before 1995",
    "has to have come out before 2010": "released before 2010",
    "23 songs from the nineties, sorry eighties": "23 songs from the 80s",
    "added in the last 60, no, 90 days": "added in the last 90 days",
    "end on Linger, actually no, start on Linger": "start with Linger",
    "added since the 1st of October 2024": "added since 2024-10-01",
    "added since new years day 2024": "added since 2024-01-01",
    "45 min, only likes from the last two weeks": "45 minutes, added in the last 14 days",
    "I moved on 1 June 2025. 20 songs saved since then": "20 songs added since 2025-06-01",
    "my boss plays the 90s all day, so skip that decade": "no 90s",
    "90 minutes where jazz takes up no more than 15 of them": "90 minutes, at most 15 minutes of jazz",
    "an hour, marlo venn airtime: 10 minutes max": "an hour, at most 10 minutes of marlo venn",
    "30 songs, don't let jazz drop below 30%": "30 songs, at least 30% jazz",
    "an hour, max 3 marlo, same for quay": "an hour, at most 3 by marlo, at most 3 by quay",
    "save room for marlo venn and for ottoline quay": "with marlo venn and ottoline quay",
    "omit marlo venn and all remixes": "no marlo venn, no remixes",
    "15 songs, 5 marlo venn, the rest anyone but marlo venn": "15 songs, 5 by marlo venn",
    "9 songs, marlo venn has to be on all of them": "9 songs, only marlo venn",
    "the 30 songs i saved most recently": "my 30 newest likes",
    "13 songs in descending order of energy": "13 songs, sorted by energy, highest first",
    "nobody gets a third song": "max 2 per artist",
    "no same artist b2b": "no artist twice in a row",
    "pottery studio, 85 minutes": "85 minutes",
}
STOPS = {
    "12 songs by bands that have split up": "does not record",
    "22 songs, absolutely nothing that's been in a commercial": "does not record",
    "its 7:15 and no rush, fill it": "sounds like a rule",
    "20 songs, 1991, with one from 1999": "not clear what to do with 1991",
    "20 songs that my brother has also liked": "does not record",
    "an hour of songs that are royalty free": "does not record",
    "12 songs, they must all have been recorded in Berlin": "does not record",
    "every track must feature a harp": "does not record",
    "20 songs, not in chronological order": "sounds like a rule",
    "20 songs, every other song by marlo": "what this figure counts",
    "20 songs all from the same album": "sounds like a rule",
    "20 songs from no more than 5 artists": "what this figure counts",
    "explicit songs only in the second half": "sounds like a rule",
    "20 songs i liked during the strike": "when that was",
    "20 songs, at least 200% jazz": "Shares run up to 100%",
    "track 0: Linger": "places count from 1",
    "my aunt once heard swearing in the car. 20 songs": "what to do with swearing",
    "20 songs that were played at the fair": "does not record",
    "zorblatt and 9 more": "what this figure counts",
    "20 songs, things added since whitsun": "added since 2023",
    "20 songs, then sort it somehow": "sorted by year",
    "zorblatt, marlo and future, just those three": "Fewer names",
    "an hour, sambuca at least 15 minutes": "what this figure counts",
    "静かな曲だけ, 20 songs": "only English",
}


@pytest.mark.parametrize("words", SAME)
def test_it_means_the_same_as_its_plain_form(understood, words):
    assert understood(words) == understood(SAME[words]) != []


@pytest.mark.parametrize("words", STOPS)
def test_a_rule_that_would_be_lost_stops_the_run(reading, words):
    assert STOPS[words] in reading(words).unread[0].reason


def test_what_was_taken_as_background_is_said(reading):
    result = reading("My car is from 2003 and it rattles. 20 songs.")
    assert len(result.spec.rules) == 1
    assert result.notes == ('Took "car is from 2003" as background, not as a rule.',)


def test_a_story_still_gives_the_size_where_nothing_else_does(understood):
    assert understood("my commute takes 40 minutes. no future") == understood("40 minutes, no future")


def test_the_listeners_are_the_vibe_where_nothing_else_is(reading):
    assert list(reading("music my dad would like").spec.vibe.tags) == ["dad"]
