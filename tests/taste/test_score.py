from datetime import timedelta

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mixwright.spec.model import Feature, Vibe
from mixwright.taste.lexicon import lexicon
from mixwright.taste.score import score
from tests.builders import NOW, library_of, stock, track

QUIET = {"energy": 0.2, "valence": 0.15, "acousticness": 0.8, "danceability": 0.4}
LOUD = {"energy": 0.9, "valence": 0.85, "acousticness": 0.02, "danceability": 0.8}


class Ranking:
    def __init__(self, tracks, **vibe):
        library = library_of(tracks)
        fit = score(Vibe(**vibe), library, NOW)
        rows = np.argsort(-fit.values, kind="stable").tolist()
        self.titles = [each.title for each in library.tracks(rows)]
        self.value = dict(zip(self.titles, fit.values[rows], strict=True))
        self.why = {title: fit.why(row) for title, row in zip(self.titles, rows, strict=True)}
        self.notes = " ".join(fit.notes)

    def is_in_order(self, *titles):
        return bool(np.all(np.diff([self.value[title] for title in titles]) < 0))


def tagged(*genres, **facts):
    return [track(genre, genres=(genre,), **facts) for genre in genres]


def test_a_genre_then_its_kinds_then_its_neighbours():
    ranking = Ranking(tagged("metal", "djent", "hard rock", "salsa"), tags={"heavy metal": 1})
    assert ranking.is_in_order("metal", "djent", "hard rock", "salsa")
    assert ranking.why["djent"].startswith("djent")


@pytest.mark.parametrize(
    ("mood", "telling", "opposite"),
    [
        ("rainy evening", "Evening Bells", "Into the Sun"),
        ("rainy morning", "Morning Bells", "Sunrise"),
        ("sad party", "Dance Alone", "Celebrate"),
        ("happy", "Piano Sunshine", "Ain't No Sunshine"),
        ("sleep", "Sleep Now", "Can't Sleep"),
    ],
)
def test_a_title_word_is_no_evidence_where_it_says_the_opposite(mood, telling, opposite):
    ranking = Ranking([track(telling), track(opposite)], tags={mood: 1})
    assert ranking.is_in_order(telling, opposite)
    assert ["in the title" in ranking.why[title] for title in (telling, opposite)] == [True, False]


def test_a_song_known_for_a_mood_is_found_by_its_artist_and_title_however_it_is_labelled():
    tracks = [
        track("Everybody Hurts - 2017 Remaster", "R.E.M."),
        track("Shiny Happy People", "R.E.M."),
        track("Everybody Hurts", "Namesakes"),
        track("I Will Follow You into the Dark", "Death Cab for Cutie"),
    ]
    why = Ranking(tracks, tags={"sad": 1}).why
    assert ["a well-known sad song" in why[each.title] for each in tracks] == [True, False, False, True]


def test_a_known_song_counts_for_little_where_it_does_not_sound_the_part():
    tracks = [track("Someone Like You - Club Mix", "Adele", **LOUD), track("Unheard Of", **QUIET)]
    assert Ranking(tracks, tags={"sad": 1}).titles[0] == "Unheard Of"


@pytest.mark.parametrize(
    ("words", "artist", "suiting", "spoiling"),
    [
        ("date night", "Adele", "Remedy", "Someone Like You"),
        ("romantic", "Wren", "Arrow", "Broken Arrow"),
        ("leg day", "Metallica", "Battery", "Nothing Else Matters"),
    ],
)
def test_what_spoils_a_mood_counts_against_a_track(words, artist, suiting, spoiling):
    ranking = Ranking([track(suiting, artist), track(spoiling, artist)], tags={words: 1})
    assert ranking.value[spoiling] < 0.8 * ranking.value[suiting]


def test_explicit_tracks_sink_for_children():
    ranking = Ranking(
        [track("Rude", explicit=True, **LOUD), track("Plain", explicit=False)], tags={"kids": 1}
    )
    assert ranking.is_in_order("Plain", "Rude")


def test_a_setting_gives_way_to_a_mood_but_stands_alone():
    tracks = [track("Dancing Queen", "ABBA", popularity=90, **LOUD), track("Low", popularity=40, **QUIET)]
    assert Ranking(tracks, tags={"cry": 1, "shower": 1}).titles[0] == "Low"
    assert Ranking(tracks, tags={"shower": 1}).titles[0] == "Dancing Queen"


def test_opposed_moods_with_a_name_of_their_own_are_not_averaged():
    tracks = [track("Both", **LOUD | {"valence": 0.2}), track("Glad", **LOUD), track("Glum", **QUIET)]
    joined = Ranking(tracks, tags={"heartbroken": 1, "dancing": 1})
    assert joined.titles[0] == "Both"
    assert joined.value == Ranking(tracks, tags={"sad bangers": 1}).value


def test_a_mood_never_outvotes_the_genre():
    tracks = [track("Happy", "Pharrell Williams", genres=("pop",), popularity=95, **LOUD)]
    ranking = Ranking([*tracks, *tagged("bluegrass", popularity=20)], tags={"happy bluegrass": 1})
    assert ranking.titles[0] == "bluegrass"


def test_the_obscure_is_not_swamped_by_fame():
    tracks = [track("Hello", "Adele", popularity=90, **QUIET), track("Rare", popularity=8, **QUIET)]
    assert Ranking(tracks, tags={"underrated": 1, "sad": 1}).titles[0] == "Rare"


def test_one_wordless_reading_is_doubted_for_an_artist_who_sings():
    tracks = [track(f"Sung {n}", "Singer", instrumentalness=0) for n in range(4)]
    tracks += [track("Hushed", "Singer", instrumentalness=0.9), track("Etude", instrumentalness=0.8)]
    assert Ranking(tracks, tags={"instrumental": 1}).is_in_order("Etude", "Hushed", "Sung 0")


def test_a_namesake_is_not_the_genre():
    assert Ranking(tagged("swedish pop", "pop punk"), tags={"pop": 1}).is_in_order("swedish pop", "pop punk")


def test_a_tag_that_only_the_library_knows_is_a_genre():
    ranking = Ranking(tagged("skweee", "salsa"), tags={"skweee": 1})
    assert ranking.is_in_order("skweee", "salsa")
    assert "own taste" not in ranking.notes


@pytest.mark.parametrize(
    ("artists", "album", "source"),
    [
        (["Host"], "", "the artist's other tracks"),
        (["Stranger"], "Blue Hours", "its album"),
        (["Guest"], "", "collaborators"),
        (["Miles Davis"], "", "the artist"),
    ],
)
def test_an_untagged_track_gets_a_genre_that_is_marked_as_guessed(artists, album, source):
    tracks = [
        track("Tagged", "Host", album="Blue Hours", genres=("jazz",)),
        track("Duet", "Host", "Guest"),
        track("Untagged", *artists, album=album),
        track("Unrelated"),
        *tagged("salsa", "techno"),
    ]
    ranking = Ranking(tracks, tags={"jazz": 1})
    assert ranking.is_in_order("Tagged", "Untagged", "Unrelated")
    assert f"jazz (guessed from {source})" in ranking.why["Untagged"]
    assert "guessed" not in ranking.why["Tagged"]
    assert "jazz" not in ranking.why["Unrelated"]


def test_a_genre_is_guessed_from_how_it_sounds_in_this_library():
    tracks = [track(f"Folk {n}", genres=("folk",), **QUIET) for n in range(30)]
    tracks += [track(f"Techno {n}", genres=("techno",), **LOUD) for n in range(30)]
    ranking = Ranking([*tracks, track("Hush", **QUIET), track("Thump", **LOUD)], tags={"folk": 1})
    assert ranking.is_in_order("Folk 0", "Hush", "Thump")
    assert "folk (guessed from its sound)" in ranking.why["Hush"]


def test_a_mood_is_told_by_sound_and_the_reason_gives_the_real_figure():
    ranking = Ranking([track("One", **QUIET), track("Two", **LOUD)], tags={"sad": 1})
    assert ranking.is_in_order("One", "Two")
    assert "valence 0.15" in ranking.why["One"]
    assert ranking.why["Two"] == "in your Liked Songs"


def test_with_no_audio_features_genres_carry_the_mood():
    tracks = tagged("ambient", "death metal")
    calm = Ranking(tracks, tags={"sleepy": 1})
    assert calm.is_in_order("ambient", "death metal")
    assert "no audio features" in calm.notes
    assert Ranking(tracks, features={"energy": 0.95}).is_in_order("death metal", "ambient")


def test_a_mood_sorts_within_a_genre():
    tracks = [track("Soft", genres=("metal",), **QUIET), track("Harsh", genres=("metal",), **LOUD)]
    ranking = Ranking([*tracks, *tagged("salsa", **LOUD)], tags={"chill metal": 1})
    assert ranking.is_in_order("Soft", "Harsh", "salsa")


def test_a_models_weights_and_targets_are_followed():
    tracks = [*tagged("soul", "funk", "polka", **QUIET), track("Lively", genres=("soul",), **LOUD)]
    ranking = Ranking(tracks, tags={"Soul": 1, "funk": 0.6}, features={"energy": 0.8})
    assert ranking.is_in_order("Lively", "soul", "funk", "polka")


def test_title_words_match_whole_and_never_in_a_guests_name():
    titles = ["Ghost Town", "Ghostly", "Tune (feat. Ghost)"]
    ranking = Ranking([*map(track, titles), track("Other", album="A Ghost")], tags={"halloween": 1})
    assert ranking.titles[:2] == ["Ghost Town", "Other"]
    assert '"ghost" in the title' in ranking.why["Ghost Town"]
    assert "ghost" not in ranking.why["Ghostly"] + ranking.why["Tune (feat. Ghost)"]


def test_the_listeners_own_playlist_counts():
    ranking = Ranking(
        [track("In", playlists=("Gym 2024",)), track("Out", playlists=("Misc",))], tags={"workout": 1}
    )
    assert ranking.is_in_order("In", "Out")
    assert 'in your playlist "Gym 2024"' in ranking.why["In"]


def test_a_language_is_told_by_tags_and_script():
    ranking = Ranking([*tagged("k-pop", "pop"), track("봄날의 노래")], tags={"korean": 1})
    assert ranking.is_in_order("k-pop", "봄날의 노래", "pop")


def test_old_is_old_for_the_genre():
    tracks = [track(str(year), genres=("amapiano",), year=year) for year in (2017, 2021, 2025)]
    ranking = Ranking(tracks, tags={"old school": 1, "amapiano": 1})
    assert ranking.value["2017"] > ranking.value["2025"] + 0.2
    assert "from 2017" in ranking.why["2017"]


def test_two_genres_share_the_top_of_a_lopsided_library():
    tracks = [track(f"Rap {n}", f"MC {n % 20}", genres=("rap",), popularity=90 - n // 4) for n in range(100)]
    tracks += [track(f"Jazz {n}", genres=("jazz",), popularity=30 - 3 * n) for n in range(10)]
    top = Ranking(tracks, tags={"jazz": 1, "rap": 1}).titles[:14]
    assert 3 <= sum(title.startswith("Jazz") for title in top) <= 11


def test_the_best_matches_draw_in_their_collaborators():
    tracks = [track(f"Hit {n}", f"Star {n}", genres=("soul",)) for n in range(15)]
    tracks += [
        track("Near", "One", "Star 1", genres=("polka",)),
        track("Far", "Two", "Three", genres=("polka",)),
    ]
    assert Ranking(tracks, tags={"soul": 1}).is_in_order("Near", "Far")


def test_like_an_artist():
    tracks = [track("Theirs", "Wren", genres=("slowcore",), **QUIET), *tagged("salsa", **LOUD)]
    tracks.append(track("Similar", genres=("slowcore",), **QUIET))
    ranking = Ranking(tracks, like=("wren",))
    assert ranking.is_in_order("Theirs", "Similar", "salsa")
    assert "slowcore, close in sound to wren" in ranking.why["Similar"]


def test_like_a_song_follows_its_sound():
    tracks = [track("Model", "Wren", **QUIET), track("Odd one", "Wren", **LOUD), track("Similar", **QUIET)]
    assert Ranking(tracks, like_songs=("Model",)).is_in_order("Model", "Similar", "Odd one")


def test_an_example_outside_the_library_works_if_famous_and_is_reported_if_not():
    ranking = Ranking(tagged("grunge", "salsa"), like=("Nirvana", "Nobody Atall"))
    assert ranking.is_in_order("grunge", "salsa")
    assert "Nobody Atall" in ranking.notes
    assert "Nirvana" not in ranking.notes


def test_each_thing_to_avoid_counts_alone():
    tracks = [track("Glum", **QUIET), *tagged("country", "salsa", **LOUD), track("Theirs", "Wren", **LOUD)]
    ranking = Ranking(tracks, avoid={"sad": 1, "country": 1}, unlike=("Wren",))
    assert all(ranking.value[title] < 0.7 * ranking.value["salsa"] for title in ("Glum", "country", "Theirs"))


@pytest.mark.parametrize(
    ("facts", "reason"),
    [
        ({"plays": tuple(int(NOW.timestamp()) - day * 86_400 for day in (3, 2, 1))}, "played it 3 times"),
        ({"added": NOW - timedelta(days=2)}, "added on 13 Jul 2026"),
        ({"verdict": "like"}, "you rated it a like"),
    ],
)
def test_taste_ranks_alone_and_breaks_ties(facts, reason):
    tracks = [track("Loved", genres=("soul",), **facts), track("Plain", genres=("soul",))]
    tracks.append(track("Disliked", genres=("soul",), verdict="dislike"))
    alone, tied = Ranking(tracks, tags={"blorp": 1}), Ranking(tracks, tags={"soul": 1})
    assert alone.is_in_order("Loved", "Plain", "Disliked")
    assert tied.is_in_order("Loved", "Plain", "Disliked")
    assert reason in alone.why["Loved"]
    assert "your own taste" in alone.notes
    assert '"blorp"' in alone.notes
    assert "your own taste" not in tied.notes


def test_taste_never_outweighs_the_vibe():
    favourite = track(
        "Favourite", genres=("metal",), verdict="like", added=NOW, popularity=100, plays=(1, 2, 3)
    )
    assert Ranking([favourite, *tagged("soul", popularity=0)], tags={"soul": 1}).titles[0] == "soul"


@pytest.mark.parametrize(
    ("typed", "meant"), [("regaeton", "reggaeton"), ("nostalgoc", "nostalgic"), ("acoustik", "acoustic")]
)
def test_a_slip_is_corrected_aloud(typed, meant):
    assert f'Took "{typed}" to mean "{meant}"' in Ranking(tagged("salsa"), tags={typed: 1}).notes


@pytest.mark.parametrize("word", ["waiting", "sinking", "homeless"])
def test_another_word_is_no_slip(word):
    assert "Took" not in Ranking(tagged("salsa"), tags={word: 1}).notes


@pytest.mark.parametrize(
    ("words", "first"),
    [("heavy heart", "Hush"), ("rock bottom", "Hush"), ("heavy snow", "Hush"), ("heavy", "Roar")],
)
def test_a_figure_of_speech_is_not_taken_word_by_word(words, first):
    tracks = [track("Hush", genres=("indie folk",), **QUIET), track("Roar", genres=("hard rock",), **LOUD)]
    assert Ranking(tracks, tags={words: 1}).titles[0] == first


def test_part_of_a_tag_is_a_genre_unless_it_is_an_everyday_word():
    tracks = [*tagged("red dirt", "seattle indie"), track("Red Sky", "Others"), track("Seeing Red", "More")]
    assert set(Ranking(tracks, tags={"red": 1}).titles[:2]) == {"Red Sky", "Seeing Red"}
    assert Ranking(tracks, tags={"seattle": 1}).titles[0] == "seattle indie"


def test_a_reason_names_the_mood_that_an_artist_is_listed_for():
    why = Ranking([track("Plain", "Lizzo")], tags={"cleaning": 1}).why["Plain"]
    assert 'a go-to artist for "happy"' in why


def test_a_famous_name_does_not_make_up_for_a_sound_that_clashes():
    middling = {"energy": 0.62, "valence": 0.3, "acousticness": 0.5, "danceability": 0.55}
    tracks = [
        track("Famous", "Lizzo", genres=("pop",), popularity=95, **middling),
        track("Fitting", popularity=40, **LOUD),
    ]
    assert Ranking(tracks, tags={"happy": 1}).titles[0] == "Fitting"


def test_a_song_known_for_what_is_avoided_sinks_however_it_sounds():
    tracks = [track(title, "Adele", **LOUD) for title in ("Someone Like You", "Rumour Has It")]
    ranking = Ranking(tracks, avoid={"sad": 1})
    assert ranking.value["Someone Like You"] < 0.3 * ranking.value["Rumour Has It"]


def test_of_two_artists_in_an_examples_genre_the_one_known_for_its_moods_is_nearer():
    tracks = [track(name, name, genres=("pop",)) for name in ("Adele", "Pitbull", "Sam Smith")]
    ranking = Ranking(tracks, like=("Adele",))
    assert ranking.is_in_order("Sam Smith", "Pitbull")
    assert 'known for "sad"' in ranking.why["Sam Smith"]


MIXED = library_of(
    [
        *tagged("soul", "k-pop", "!!!", year=1999, popularity=50, **QUIET),
        track("Duet", "A", "B", playlists=("Gym",), energy=0.5),
        track("夜", seconds=None),
    ]
)
PHRASES = st.dictionaries(
    st.text(max_size=8) | st.sampled_from(sorted(lexicon().entries)), st.floats(0, 1), max_size=4
)
NAMES = st.lists(st.sampled_from(["A", "Duet", "Nirvana", "soul Band", "", "?"]), max_size=6).map(tuple)
FEATURES = st.dictionaries(
    st.sampled_from(Feature.__args__), st.floats(allow_nan=False, allow_infinity=False)
)


@pytest.mark.filterwarnings("error")
@settings(max_examples=150)
@given(
    st.builds(
        Vibe, tags=PHRASES, avoid=PHRASES, features=FEATURES, like=NAMES, like_songs=NAMES, unlike=NAMES
    ),
    st.sampled_from([MIXED, library_of([track("Bare")]), library_of([])]),
)
def test_any_vibe_gives_every_track_a_score_and_a_reason(vibe, library):
    fit = score(vibe, library, NOW)
    assert fit.values.shape == (len(library),)
    assert np.all((fit.values >= 0) & (fit.values <= 1))
    assert all(fit.why(row) for row in range(len(library)))


def test_genres_run_together_ask_for_tracks_that_are_both():
    tracks = [
        track("Both", genres=("indie pop", "cloud rap", "salsa")),
        *tagged("indie", "rap", popularity=70),
    ]
    assert Ranking(tracks, tags={"salsa rap": 1}).titles[0] == "Both"
    assert Ranking(tagged("big room", "edm"), tags={"big room edm": 1}).is_in_order("big room", "edm")


def test_new_is_an_era_only_before_a_vibe():
    tracks = [
        track("Old", genres=("rock",), year=1975, popularity=60),
        track("Fresh", genres=("rock",), year=2025),
    ]
    assert Ranking(tracks, tags={"new rock": 1}).titles[0] == "Fresh"
    assert Ranking(tracks, tags={"new": 1, "rock": 1}).titles[0] == "Old"


def test_a_genre_ban_keeps_untagged_tracks_of_that_genre_away_but_not_its_neighbours(cli, workspace):
    rap = [track(f"Bars {n}", "MC", genres=("rap",) if n < 3 else ()) for n in range(9)]
    stock(workspace, [*rap, track("Famous", "Eminem", added=NOW), *tagged("r&b", "soul"), track("Plain")])
    made = cli("make", "3 songs, no rap", "--seed", 1, "--json").json
    assert {each["title"] for each in made["tracks"]} == {"r&b", "soul", "Plain"}
    assert not any("own taste" in note for note in made["notes"])
