"""What the defaults do, and how they give way."""

from datetime import UTC, datetime

import pytest

from mixwright.errors import Refused
from mixwright.music.track import Artist
from mixwright.spec.filters import Flag, Is, Not, Range
from mixwright.spec.model import Vibe
from mixwright.spec.rules import Cap, Only, Pin, Quota, Spacing, lasting
from tests.assemble.solving import by, count, crowd, solve
from tests.builders import library_of, track

NEW = Flag(field="new")
SPOILERS = [
    track("Jingle Bells", "Choir"),
    track("Airport Bit", "Comic", genres=("comedy",)),
    track("Rain Sounds", "Noise", seconds=3 * 3600),
    track("Skit", "Rapper", seconds=20),
]


def likes_spoilers(track):
    return float(not track.title.startswith("Song"))


def test_with_nothing_said_there_are_25_varied_tracks():
    made = solve(library_of(crowd(200, artists=20)), fit=lambda track: track.artist_line == "Artist 0")
    assert (len(made.tracks), made.by("Artist 0"), made.notes) == (25, 2, "")
    assert len(made.defaults) == 5


def test_variety_gives_way_before_size_and_no_further_than_it_must():
    made = solve(library_of(crowd(100, artists=5)), fit=lambda track: track.artist_line == "Artist 0")
    assert (len(made.tracks), made.by("Artist 0")) == (25, 5)
    assert "rose to 5" in made.notes


def test_size_gives_way_before_anything_left_out_comes_in():
    made = solve(library_of([*crowd(10), *SPOILERS]), fit=likes_spoilers)
    assert len(made.tracks) == 10
    assert "only 10 tracks" in made.notes


def test_size_grows_where_the_rules_need_more():
    made = solve(
        library_of(crowd(200)), Quota(unit="seconds", min=9000, filter=Range(field="length", max=300))
    )
    assert len(made.tracks) > 25
    assert "default of 25 gave way" in made.notes


def test_a_stated_size_lets_in_as_few_left_out_tracks_as_will_do():
    made = solve(library_of([*crowd(10), *SPOILERS]), count(11), fit=likes_spoilers)
    assert sum(map(likes_spoilers, made.tracks)) == 1
    assert "gave way for 1 track" in made.notes


@pytest.mark.parametrize(
    ("rules", "fields", "admitted"),
    [
        ([], {}, []),
        ([], {"now": datetime(2026, 12, 5, tzinfo=UTC)}, ["Jingle Bells"]),
        ([], {"vibe": Vibe(tags={"xmas party": 1})}, ["Jingle Bells"]),
        ([Quota(min=1, filter=Is(field="genre", values=("comedy",)))], {}, ["Airport Bit"]),
        ([Pin(position=1, filter=Is(field="title", values=("Skit",)))], {}, ["Skit"]),
        ([Quota(min=1, filter=Is(field="title", values=("Rain Sounds",)))], {}, ["Rain Sounds"]),
    ],
)
def test_spoilers_are_left_out_unless_asked_for(rules, fields, admitted):
    made = solve(library_of([*crowd(60), *SPOILERS]), *rules, fit=likes_spoilers, **fields)
    assert [track.title for track in made.tracks if likes_spoilers(track)] == admitted
    assert made.notes == ""


def test_unknown_lengths_are_only_kept_out_of_a_timed_playlist():
    library = library_of([*crowd(40), track("Untimed", seconds=None)])
    assert "Untimed" in solve(library, fit=likes_spoilers).titles
    assert "Untimed" not in solve(library, lasting(1800), fit=likes_spoilers).titles


def test_a_stated_cap_or_spacing_replaces_the_default():
    library = library_of(crowd(200, artists=20))
    made = solve(library, Cap(max=6), Spacing(gap=3), fit=lambda track: track.artist_line == "Artist 0")
    assert (made.by("Artist 0"), made.notes) == (6, "")


def test_artists_that_the_request_is_about_are_not_capped_and_share_the_playlist():
    library = library_of(crowd(200, artists=4))
    made = solve(
        library, Only(filter=by("Artist 0", "Artist 1")), fit=lambda t: (t.artist_line == "Artist 0") / 10
    )
    assert min(made.by("Artist 0"), made.by("Artist 1")) >= 8
    assert made.notes == ""
    third = solve(library_of(crowd(400, artists=20)), count(30), Quota(min=10, filter=by("Artist 3")))
    assert (third.by("Artist 3") >= 10, third.notes) == (True, "")


def test_a_whole_album_keeps_its_skits_and_its_unliked_songs():
    album = [track(f"Part {n}", "Band", album="Opus", seconds=30 + 40 * n, liked=n < 3) for n in range(8)]
    made = solve(
        library_of([*crowd(30), *album]), Only(filter=Is(field="album", values=("Opus",))), Quota(unit="all")
    )
    assert (len(made.tracks), made.notes) == (8, "")


def test_an_album_is_not_cut_to_the_default_size():
    album = [track(f"Part {n}", "Band", album="Opus") for n in range(31)]
    made = solve(library_of([*crowd(30), *album]), Only(filter=Is(field="album", values=("Opus",))))
    assert (len(made.tracks), made.notes) == (31, "")


def test_all_means_every_match_that_a_stated_cap_leaves_room_for():
    library = library_of(crowd(120, artists=3))
    assert solve(library, Quota(unit="all", filter=by("Artist 1"))).by("Artist 1") == 40
    assert len(solve(library, Quota(unit="all", filter=by("Artist 1"))).tracks) == 40
    assert len(solve(library, Quota(unit="all"), Cap(max=7)).tracks) == 21


def test_all_of_more_than_a_playlist_holds_is_refused(monkeypatch):
    monkeypatch.setattr("mixwright.limits.PLAYLIST_TRACKS", 50)
    with pytest.raises(Refused, match="60 songs match"):
        solve(library_of(crowd(60)), Quota(unit="all"))


@pytest.mark.parametrize(
    ("rule", "low", "high"),
    [
        (Quota(unit="seconds", max=1800), 1770, 1800),
        (Quota(unit="seconds", min=3600), 3600, 3630),
        (lasting(7200), 7170, 7230),
        (lasting(14_400), 14_370, 14_430),
        (lasting(2400, 0), 2400, 2400),
    ],
)
def test_a_length_is_met_closely_and_an_open_end_is_never_crossed(rule, low, high):
    made = solve(library_of(crowd(400)), rule, Cap(max=2))
    assert low <= made.seconds <= high
    assert 170 < made.seconds / len(made.tracks) < 290


@pytest.mark.parametrize(
    ("rules", "size"),
    [
        ([Quota(max=9)], 9),
        ([Quota(min=33)], 33),
        ([Quota(min=10, max=20)], 15),
        ([Quota(max=8), Quota(unit="seconds", max=7200)], 8),
    ],
)
def test_an_open_count_aims_at_the_stated_figure(rules, size):
    made = solve(library_of(crowd(200)), *rules)
    assert len(made.tracks) == size
    assert made.seconds / size < 300


def test_a_ceiling_that_the_library_cannot_reach_is_approached_with_a_note():
    made = solve(library_of(crowd(6)), Quota(unit="seconds", max=7200))
    assert (len(made.tracks), "as near to 2 h" in made.notes) == (6, True)


def test_the_source_is_liked_songs_unless_there_are_none():
    others = [track(f"Other {n}", liked=False, playlists=("Later",)) for n in range(30)]
    assert all(t.liked for t in solve(library_of([*crowd(30), *others]), fit=likes_spoilers).tracks)
    assert len(solve(library_of(others)).tracks) == 25
    named = Only(filter=Is(field="playlist", values=("Later",)))
    assert len(solve(library_of([*crowd(30), *others]), named).tracks) == 25


@pytest.mark.parametrize(
    ("source", "rules", "new"),
    [
        (None, [], 0),
        ("library", [], 0),
        ("adjacent", [], 6),
        ("discovery", [], 30),
        ("discovery", [Quota(unit="share", min=0.8, max=0.8, filter=NEW)], 24),
        ("liked", [Quota(min=3, max=3, filter=NEW)], 3),
    ],
)
def test_how_many_tracks_are_new(source, rules, new):
    fresh = [track(f"Fresh {n}", liked=False, new=True) for n in range(60)]
    made = solve(library_of([*crowd(60), *fresh]), count(30), *rules, source=source, fit=likes_spoilers)
    assert sum(track.new for track in made.tracks) == new
    if 0 < new < 30:
        thirds = [sum(track.new for track in made.tracks[start : start + 10]) for start in (0, 10, 20)]
        assert thirds == [new / 3] * 3


def test_adjacent_takes_the_few_new_tracks_there_are():
    made = solve(library_of([*crowd(60), track("Fresh", liked=False, new=True)]), source="adjacent")
    assert ("Fresh" in made.titles, "1 of 25" in made.notes) == (True, True)


def test_of_one_songs_copies_the_earliest_playable_one_is_picked():
    copies = [
        track("Anthem", "Band", album="Hits", year=2010),
        track("Anthem - 2015 Remaster", "Band", album="Debut (Remastered)", year=2015),
        track("Anthem", "Band", album="Debut", year=1975),
        track("Anthem", "Band", album="Demo", year=1974, uri="spotify:local:demo"),
    ]
    for seed in range(5):
        made = solve(library_of([*crowd(40), *copies]), seed=seed, fit=likes_spoilers)
        assert [track.album for track in made.tracks if "Anthem" in track.title] == ["Debut"]


def test_a_playlist_holds_one_take_of_a_song_but_both_of_two_songs_with_one_title():
    takes = [track("Anthem", "Band"), track("Anthem - Live", "Band"), track("Anthem", "Other Band")]
    made = solve(library_of([*crowd(40), *takes]), fit=likes_spoilers)
    assert (made.by("Band"), made.by("Other Band")) == (1, 1)


def test_a_cap_holds_for_an_artist_on_most_of_the_best_tracks_even_as_a_guest():
    led = [track(f"Hit {n}", "Star") for n in range(120)]
    guesting = [track(f"Duet {n}", f"Host {n}", "Star") for n in range(150)]
    made = solve(library_of([*led, *guesting, *crowd(30)]), count(20), Cap(max=2), fit=likes_spoilers)
    assert made.by("Star") == 2


def test_two_artists_of_one_name_have_a_cap_each():
    twins = [track(f"Tune {id} {n}", Artist("Nova", id)) for id in "ab" for n in range(5)]
    assert solve(library_of([*twins, *crowd(30)]), Cap(max=2), fit=likes_spoilers).by("Nova") == 4


def test_a_ban_covers_a_guest_named_only_in_the_title():
    tracks = [track("Duet (feat. Star)", "Host"), track("Solo", "Star"), track("Tune", "Star & Moon")]
    made = solve(library_of([*tracks, *crowd(30)]), Only(filter=Not(filter=by("Star"))), fit=likes_spoilers)
    assert [title for title in made.titles if not title.startswith("Song")] == ["Tune"]


def test_an_unknown_value_counts_against_a_maximum_and_not_toward_a_minimum():
    library = library_of([*crowd(30, explicit=False), *(track(f"Unsure {n}") for n in range(30))])
    clean, explicit = Flag(field="explicit", value=False), Flag(field="explicit")
    for rule in (Quota(max=5, filter=explicit), Quota(min=20, filter=clean)):
        assert sum(map(likes_spoilers, solve(library, rule, fit=likes_spoilers).tracks)) == 5


def test_a_new_seed_varies_near_equal_fits_and_never_reaches_poor_ones():
    library = library_of(crowd(300))
    fit = lambda track: 0.8 + track.energy / 50 if track.tempo > 120 else 0.4  # noqa: E731
    one, other = (solve(library, fit=fit, seed=seed) for seed in (1, 2))
    assert len(set(one.titles) & set(other.titles)) < 18
    assert all(track.tempo > 120 for track in one.tracks + other.tracks)
