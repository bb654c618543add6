from random import Random

import pytest

from tests.builders import stock, track


def uris(run):
    return [each["uri"] for each in run["tracks"]]


def stocked(workspace, tracks):
    stock(workspace, tracks)
    return {each.uri: each for each in tracks}


@pytest.fixture
def varied(workspace):
    """200 tracks by a band each, whose figures are unrelated."""
    draw = Random(1)
    tracks = [
        track(
            f"Tune {number:03}x",
            seconds=draw.randint(120, 400),
            year=draw.randint(1960, 2025),
            tempo=draw.uniform(60, 190),
            loudness=draw.uniform(-20, -3),
            energy=draw.random(),
            valence=draw.random(),
            popularity=draw.randint(0, 100),
            explicit=number % 2 == 0,
        )
        for number in range(200)
    ]
    return stocked(workspace, tracks)


@pytest.fixture
def before(cli, varied):
    return uris(cli("make", "12 songs", "--seed", 1, "--json").json)


@pytest.fixture
def refine(cli):
    return lambda words: cli("refine", "last", words, "--json").json


WHOLE, SECOND_HALF = range(1, 13), range(7, 13)


@pytest.mark.parametrize(
    ("words", "places", "field", "sign"),
    [
        ("3 is too slow", [3], "tempo", 1),
        ("3 is a bit fast", [3], "tempo", -1),
        ("drop 3, it's too slow", [3], "tempo", 1),
        ("3 is too slow, make it faster", [3], "tempo", 1),
        ("swap 3 for something happier", [3], "valence", 1),
        ("swap 3 for something upbeat", [3], "valence", 1),
        ("switch out 3 for a slower song", [3], "tempo", -1),
        ("not enough old stuff", WHOLE, "release_date", -1),
        ("make 3 more obscure", [3], "popularity", -1),
        ("3 is too long", [3], "duration_ms", -1),
        ("a quieter opener", [1], "loudness", -1),
        ("the ending is way too intense", [12], "energy", -1),
        ("the second half is too loud", SECOND_HALF, "loudness", -1),
        ("it gets too sad in the second half", SECOND_HALF, "valence", 1),
        ("it's all too loud", WHOLE, "loudness", -1),
        ("not fast enough", WHOLE, "tempo", 1),
        ("slow it down", WHOLE, "tempo", -1),
        ("older please", WHOLE, "release_date", -1),
        ("too mainstream", WHOLE, "popularity", -1),
        ("the songs are too short", WHOLE, "duration_ms", 1),
        ("make it upbeat", WHOLE, "valence", 1),
    ],
)
def test_each_replacement_lies_the_other_way(varied, before, refine, words, places, field, sign):
    after = uris(refine(words))
    changed = [at for at, pair in enumerate(zip(before, after, strict=True), 1) if len(set(pair)) > 1]
    assert set(changed) <= set(places) and len(changed) >= 0.4 * len(places)
    for at in changed:
        old, new = (float(getattr(varied[each[at - 1]], field)) for each in (before, after))
        assert sign * new > sign * old


def test_singing_on_a_track_is_a_complaint(cli, workspace, refine):
    shelf = stocked(workspace, [track(f"Tune {n}x", instrumentalness=0.9 * (n > 0)) for n in range(12)])
    cli("make", '4 songs, start with "Tune 0x"')
    assert shelf[uris(refine("1 has singing"))[0]].instrumentalness == 0.9


def test_a_fault_after_a_ban_is_only_its_reason(varied, before, refine):
    after = refine(f"no {varied[before[0]].artists[0].name}, too slow")
    assert after["changes"]["removed"] == before[:1]


def test_opposite_complaints_each_get_their_own_replacement(varied, before, refine):
    after = uris(refine("3 is too slow and 8 is too fast"))
    assert varied[after[2]].tempo > varied[before[2]].tempo
    assert varied[after[7]].tempo < varied[before[7]].tempo


@pytest.mark.parametrize("seed", range(4))
def test_tracks_that_make_up_a_length_lie_that_way_too(cli, varied, refine, seed):
    before = uris(cli("make", "an hour", "--seed", seed, "--json").json)
    added = refine("the second half is too short")["changes"]["added"]
    middle = sorted(varied[uri].duration_ms for uri in before)[len(before) // 2 - 1]
    assert min(varied[uri].duration_ms for uri in added) > middle


def test_the_rule_for_a_replacement_does_not_bind_the_next_change(before, refine):
    refine("the second half is too loud")
    assert len(refine("make it 4 songs")["tracks"]) == 4


def test_a_song_that_was_asked_for_gives_way_to_a_complaint_about_it(cli, varied, refine):
    song = min(varied.values(), key=lambda each: each.tempo)
    place = uris(cli("make", f'8 songs, include "{song.title}"', "--json").json).index(song.uri) + 1
    assert refine(f"{place} is too slow")["changes"]["removed"] == [song.uri]


def test_a_complaint_goes_with_a_smaller_size(before, refine):
    assert len(refine("the second half is too loud, and cut it to 5")["tracks"]) == 5


def test_it_says_so_when_the_rules_allow_nothing_further_that_way(cli, workspace, refine):
    tempos = {False: 100, True: 160}
    stock(workspace, [track(f"Tune {n}x", explicit=n > 5, tempo=tempos[n > 5]) for n in range(12)])
    cli("prefer", "no explicit")
    cli("make", "4 songs")
    result = refine("3 is too slow")
    assert result["status"] == "unclear" and "No other song" in result["notes"][-1]


def test_with_no_audio_features_genres_stand_in_and_a_note_says_so(cli, workspace, refine):
    genres = ("death metal", "ambient", "pop", "pop")
    shelf = stocked(workspace, [track(f"Tune {n}x", genres=(genres[n % 4],)) for n in range(60)])
    cli("make", "6 songs, start with death metal")
    result = refine("1 is too loud")
    assert shelf[uris(result)[0]].genres == ("ambient",)
    assert any("guess" in note for note in result["notes"])


def test_with_nothing_to_go_by_it_says_so(cli, workspace, refine):
    stock(workspace, [track(f"Tune {n}x") for n in range(12)])
    cli("make", "4 songs")
    assert "too little loudness data" in refine("3 is too loud")["notes"][-1]


def test_tempo_is_never_guessed_from_genres(cli, workspace, refine):
    stock(workspace, [track(f"Tune {n}x", genres=(("ambient", "speed metal")[n % 2],)) for n in range(30)])
    cli("make", "4 songs, start with ambient")
    result = refine("1 is too slow")
    assert result["status"] == "unclear" and "mixwright enrich" in result["notes"][-1]
