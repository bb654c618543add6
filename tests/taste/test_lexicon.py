import re
from collections import Counter
from importlib.resources import files

import pytest

from mixwright.music.names import fold, fold_artist
from mixwright.taste.lexicon import genre_family, is_vibe, known_form, lexicon, staples
from mixwright.taste.sound import AUDIO

WORDS = lexicon()
ENTRIES = [*WORDS.genres, *WORDS.moods, *WORDS.places]
FIELDS = {"covers", "under", "near", "sound", "years", "artists", "like", "genres", "avoid", "age", "titles"}
FIELDS |= {"against", "script", "staples", "spoilers", "role", "joins", "sayings"}


@pytest.mark.parametrize(
    "phrase", ["road trip", "turnt", "shoegaze", "brazilian", "y2k", "dinner party", "gabber"]
)
def test_moods_slang_places_eras_and_minor_genres_are_vibes(phrase):
    assert is_vibe(phrase)


@pytest.mark.parametrize(
    "phrase", ["", "only", "minutes", "artist", "hardly", "recently", "oldest", "plays", "ss"]
)
def test_the_words_of_rules_are_not(phrase):
    assert not is_vibe(phrase)


@pytest.mark.parametrize(
    ("form", "name"),
    [
        ("dreamier", "dreamy"),
        ("saddest", "sad"),
        ("cruisin", "cruising"),
        ("workouts", "workout"),
        ("jazzish", "jazz"),
    ],
)
def test_word_forms_are_found_by_rule(form, name):
    assert known_form(form) == name


def test_a_family_holds_true_synonyms_only():
    assert genre_family("rap") == ("rap", "hip hop", "hiphop")
    assert "r and b" in genre_family("rnb")
    assert genre_family("gabber") == ("gabber",)
    assert genre_family("sad") == genre_family("french") == ()


def test_no_name_has_two_meanings():
    names = Counter(name for entry in ENTRIES for name in (*entry.names, *entry.listed("covers")))
    names.update(WORDS.sayings.keys())
    assert [name for name, count in names.items() if count > 1] == []


@pytest.mark.parametrize("kind", ["genres", "moods", "places"])
def test_every_indented_line_is_a_known_field(kind):
    text = (files("mixwright.taste") / "words" / f"{kind}.txt").read_text("utf-8")
    assert {line.partition(": ")[0] for line in re.findall("^ .*", text, re.M)} <= {f"  {n}" for n in FIELDS}


def test_every_entry_is_well_formed():
    for entry in ENTRIES:
        phrases = [*entry.names, *entry.listed("covers"), *entry.listed("titles"), *entry.suited_genres]
        phrases += entry.listed("against") + entry.listed("sayings")
        assert phrases == [fold(phrase) for phrase in phrases]
        assert entry.listed("artists") == [fold_artist(name) for name in entry.listed("artists")]
        assert all(map(WORDS.genre, {*entry.listed("near"), *entry.listed("avoid")} - {"explicit"})), (
            entry.names
        )
        assert all(WORDS.entries[name].kind == "genre" for name in entry.listed("under"))
        assert all(map(staples, entry.listed("staples") + entry.listed("spoilers")))
        assert entry.field("role") in ("backdrop", "", "lead")
        joined = re.findall("[^,; ][^,;]*", entry.field("joins"))
        assert [WORDS.entries[name].names[0] for name in joined] == joined
        assert entry.sound.keys() <= {*AUDIO, "popularity"}
        assert all(entry.span(field) for field in ("years", "script") if entry.field(field))


def test_staples_are_written_as_they_are_compared():
    for name in {name for entry in WORDS.moods for name in entry.listed("staples")}:
        for artist, titles in staples(name).items():
            assert artist == fold_artist(artist)
            assert all(title.split(" ") == fold(title).split()[:3] for title in titles.split(", ")), titles
