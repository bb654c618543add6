"""What a listener says after hearing a playlist, and after being told that there is none."""

import pytest

from tests.builders import stock, track


def uris(run):
    return [each["uri"] for each in run["tracks"]]


@pytest.fixture
def refine(cli):
    return lambda words: cli("refine", "last", words, "--json").json


@pytest.fixture
def sung(workspace):
    """The tracks that are tagged as instrumental are partly sung, so a first playlist has some."""
    tracks = [track(f"Tune {n}x", instrumentalness=0.55, genres=("instrumental",)) for n in range(10)]
    tracks += [track(f"Air {n}x", instrumentalness=n / 20, genres=("metal",)) for n in range(20)]
    stock(workspace, tracks)
    return {each.uri: each.instrumentalness for each in tracks}


@pytest.fixture
def duo(cli, workspace):
    """All 12 by one artist and all 4 by another, of a library that has others too."""
    bands = ["Juno Halt"] * 12 + ["Vesper Lane"] * 4 + ["Okra Season"] * 9
    tracks = [track(f"Tune {n}x", band) for n, band in enumerate(bands)]
    stock(workspace, tracks)
    cli("make", "a mix of Juno Halt and Vesper Lane")
    by = {each.uri: band for each, band in zip(tracks, bands, strict=True)}
    return lambda run: [[by[uri] for uri in uris(run)].count(band) for band in dict.fromkeys(bands)]


@pytest.mark.parametrize(
    "words",
    [
        "some of these have singing",
        "a few of them have vocals",
        "I can still hear lyrics",
        "a lot of singing in these",
        "some of them aren't instrumental",
    ],
)
def test_a_remark_against_the_vibe_is_a_complaint(cli, sung, refine, words):
    cli("make", "10 songs, instrumental music for reading", "--seed", 1)
    changes = refine(words)["changes"]
    assert min(map(sung.get, changes["added"])) > max(map(sung.get, changes["removed"]))


def test_a_remark_against_a_rule_is_a_complaint(cli, shelf, refine):
    before = cli("make", "12 songs, rap, at most 4 rap songs", "--json").json
    after = refine("some of these are rap")
    counts = [sum(shelf[uri].genres == ("rap",) for uri in uris(run)) for run in (before, after)]
    assert counts == [4, 2]


@pytest.mark.parametrize(
    "words", ["some of these have singing", "it has rap in it", "a couple are explicit", "they all sound sad"]
)
def test_any_other_remark_is_unclear(cli, shelf, refine, words):
    cli("make", "10 songs")
    assert refine(words)["status"] == "unclear"


@pytest.mark.parametrize("words", ["some of these should be rap", "it has to have some rap"])
def test_a_wish_is_no_remark(cli, shelf, refine, words):
    cli("make", "10 songs")
    assert any("tagged rap" in check["rule"] for check in refine(words)["checks"])


@pytest.mark.parametrize(
    ("words", "counts"),
    [
        ("less Juno Halt", [6, 4, 0]),
        ("more Vesper Lane", [12, 4, 0]),
        ("more Vesper Lane, less Juno Halt", [6, 4, 0]),
    ],
)
def test_less_is_half_and_more_is_what_there_is(duo, refine, words, counts):
    after = refine(words)
    assert duo(after) == counts
    assert any("has no more" in note for note in after["notes"]) == ("more" in words)


@pytest.mark.parametrize("words", ["a bit less depressing", "too sad"])
def test_a_softening_stays_near_the_playlist(cli, workspace, refine, words):
    folk = [track(f"Tune {n}x", genres=("indie folk",), valence=n / 60, energy=0.3) for n in range(30)]
    metal = [track(f"Riff {n}x", genres=("death metal",), valence=0.45, energy=0.95) for n in range(60)]
    stock(workspace, [*folk, *metal])
    cli("make", "10 sad songs", "--seed", 1)
    added = refine(words)["changes"]["added"]
    assert added and set(added) <= {each.uri for each in folk}
    assert "~ sad" in cli("show").out


@pytest.mark.parametrize(
    ("words", "status"),
    [
        ("too distracting, make it calmer", "ok"),
        ("less rap, it's a bit too samey", "ok"),
        ("too distracting", "unclear"),
        ("too much zorp, make it calmer", "unclear"),
    ],
)
def test_an_unknown_fault_is_the_reason_for_a_change_beside_it(cli, shelf, refine, words, status):
    cli("make", "10 songs", "--seed", 1)
    assert refine(words)["status"] == status


@pytest.mark.parametrize("answer", ["1", "{}", "1. {}"])
def test_an_offer_is_taken_by_its_number_or_its_text(cli, shelf, refine, answer):
    offer = cli("make", "9 songs, only Juno Halt", "--json").json["relaxations"][0]["text"]
    assert refine(answer.format(offer))["status"] == "ok"


def test_an_unclear_answer_leaves_the_offer_open(cli, shelf, refine):
    cli("make", "9 songs, only Juno Halt")
    assert any("--relax 1" in note for note in refine("drop that")["notes"])
    assert cli("refine", "last", "--relax", 1, "--json").json["status"] == "ok"
