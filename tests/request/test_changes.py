import pytest

from mixwright.request.changes import read_change
from mixwright.spec.describe import describe
from tests.builders import NOW
from tests.request.shelf import LIBRARY, TRACKS

PLAYLIST = [*TRACKS[:6], *TRACKS[12:16]]
"""Six by Marlo Venn, then four by Ottoline Quay, of 200 seconds each."""
EARLIER = ["10 tracks", "nothing by Future", "at most 6 per artist"]


@pytest.fixture
def change(reading):
    spec = reading("10 songs, no future, max 6 per artist").spec
    return lambda words: read_change(words, spec, PLAYLIST, LIBRARY, NOW)


@pytest.mark.parametrize(
    ("words", "gone"),
    [
        ("drop 3 and 7", {3, 7}),
        ("swap 4", {4}),
        ("remove tracks 2-4 and the last one", {2, 3, 4, 10}),
        ("keep the first five", {6, 7, 8, 9, 10}),
        ("get rid of the last two", {9, 10}),
    ],
)
def test_dropped_tracks_leave_and_are_banned(change, words, gone):
    result = change(words)
    assert not result.unread
    assert result.keep == tuple(track.uri for at, track in enumerate(PLAYLIST, 1) if at not in gone)
    (ban,) = (rule for rule in result.spec.rules if "dropped" in describe(rule))
    assert set(ban.filter.filter.uris) == {PLAYLIST[at - 1].uri for at in gone}


@pytest.mark.parametrize(
    ("words", "added", "replaced"),
    [
        ("make it 30 songs", ["30 tracks"], ["10 tracks"]),
        ("5 more songs", ["15 tracks"], ["10 tracks"]),
        ("two fewer", ["8 tracks"], ["10 tracks"]),
        ("20 minutes longer", ["about 53 min 20 s (51 min 12 s to 55 min 28 s)"], ["10 tracks"]),
        ("no explicit", ["nothing explicit"], []),
        ("less trap", ["at most 3 tracks tagged trap"], []),
        ("more ottoline quay", ["at least 6 tracks by Ottoline Quay"], []),
        ("max 2 per artist", ["at most 2 per artist"], ["at most 6 per artist"]),
        ("future is fine", [], ["nothing by Future"]),
        ("include future", ["at least 1 track by Future"], ["nothing by Future"]),
        ("move 4 to the end", ["last track as you chose it"], []),
    ],
)
def test_a_new_rule_replaces_the_old_one_of_its_kind(change, words, added, replaced):
    result = change(words)
    assert not result.unread
    assert set(map(describe, result.spec.rules)) == {*EARLIER, *added} - set(replaced)


@pytest.mark.parametrize("words", ["drop 11", "hmm", "only songs with a banjo"])
def test_a_change_that_cannot_be_made_is_unread(change, words):
    assert change(words).unread
