from dataclasses import replace
from datetime import UTC, datetime

import pytest

from mixwright.music.library import Library
from mixwright.music.songs import complete
from mixwright.music.track import Artist
from tests.builders import track


def groups(column, *tracks):
    return getattr(Library(complete(tracks)), column).tolist()


def test_album_single_and_remaster_copies_are_one_take():
    titles = ["Home", "Home - Single Version", "HOME - 2011 Remaster", "Home (feat. Bo)", "Home - Radio Edit"]
    assert set(groups("take", *(track(title, "Ada", album=title) for title in titles))) == {0}


def test_takes_are_distinct_but_one_song():
    takes = [track(title, "Ada") for title in ("Home", "Home - Live", "Home - Bo Remix", "Home - Take 2")]
    takes.append(track("Home", "Ada", album="Red (Acoustic)"))
    assert (groups("take", *takes), groups("song", *takes)) == ([0, 1, 2, 3, 4], [0] * 5)


def test_what_only_looks_alike_is_another_song():
    songs = [
        track(title, "Ada") for title in ("Home", "Home (Pt. 2)", "Home - Reprise", "群青", "怪物", "?", "!")
    ]
    songs += [track("Home", "Bo"), track("Intro", "Ada", album="Red"), track("Intro", "Ada", album="Blue")]
    assert groups("song", *songs) == list(range(10))


def test_an_isrc_joins_two_spellings_and_their_copies():
    copies = [
        track("まつり", "Ada"),
        track("Matsuri", "Ada", isrc="X"),
        track("まつり", "Ada", album="B", isrc="X"),
    ]
    assert groups("song", *copies) == groups("take", *copies) == [0, 0, 0]


def test_albums_of_one_name_are_one_only_with_an_artist_or_a_date_in_common():
    albums = [
        track("One", "Ada", album="Echoes", year=1990),
        track("Two", "Ada", album="Echoes (Deluxe Edition)", year=2010),
        track("Three", "Bo", "Ada", album="Echoes", year=2011),
        track("Four", "Cy", album="Echoes", year=1990),
        track("Five", "Di", album="Echoes", year=2020),
        track("Six", "Ada"),
        track("Seven", "Ada"),
    ]
    assert groups("album", *albums) == [0, 0, 0, 0, 1, 2, 2]


@pytest.mark.parametrize(
    ("title", "guests"),
    [
        ("Song (feat. Bo)", ["Bo"]),
        ("Song [ft.Bo] - Cy Remix", ["Bo"]),
        ("Song feat. Bo, Cy, & Di", ["Bo", "Cy", "Di"]),
        ("Song (with Bo and Ada)", ["Bo"]),
        ("Song (feat. A Boy Named Bo)", ["A Boy Named Bo"]),
        ("Song (feat. Salt, Sand & Sea & Bo)", ["Salt, Sand & Sea", "Bo"]),
        ("Song (feat. Tyler, The Maker)", ["Tyler, The Maker"]),
        ("Song (feat. Bo Lind, Jr.)", ["Bo Lind, Jr."]),
        ("Song (With Loving You)", []),
        ("Dancing with Bo", []),
    ],
)
def test_a_title_credits_guests_without_splitting_a_band(title, guests):
    song, _ = complete([track(title, "Ada"), track("Other", "Salt, Sand & Sea")])
    assert [guest.name for guest in song.guests] == guests


@pytest.mark.parametrize(
    ("copies", "year", "at_most"),
    [
        ([("Home", 1975), ("Home - 2025 Remaster", 2025)], 1975, None),
        ([("Home - 2011 Remaster", 1975)], 1975, None),
        ([("Home - 2011 Remaster", 2015)], None, 2011),
        ([("Home - Remastered", 2015)], None, 2015),
        ([("Home - Remastered", 1975)], 1975, None),
        ([("Home - Live", 1999), ("Home", 1975)], 1999, None),
        ([("Home", None)], None, None),
    ],
)
def test_a_remaster_does_not_date_a_song(copies, year, at_most):
    first, *_ = complete([track(title, "Ada", year=released) for title, released in copies])
    assert (first.original_year, first.year_at_most) == (year, at_most)


def test_copies_share_plays_and_completing_again_changes_nothing():
    copies = [
        track("Home", "Ada", plays=(5,), verdict="dislike"),
        track("Home - Remastered", "Ada", plays=(3,)),
    ]
    once = complete(copies)
    assert [(copy.plays, copy.verdict) for copy in once] == [((3, 5), "dislike")] * 2
    assert complete(once) == once


def test_two_artists_with_one_name_stay_apart_by_id():
    library = Library(complete([track(f"Song {id}", Artist("Nova", id)) for id in ("a", "a", "b", None)]))
    assert library.artists.first.tolist() == [0, 0, 1, 0]


@pytest.mark.parametrize(
    ("title", "facts", "kinds"),
    [
        ("Jingle Bells", {}, ["christmas"]),
        ("Song", {"album": "A Merry Little Christmas"}, ["christmas"]),
        ("First Snow", {"genres": ("christmas",)}, ["christmas"]),
        ("Summer Drive", {"genres": ("christmas",)}, []),
        ("Brown Noise for Sleep", {}, ["sleep noise"]),
        ("White Noise", {"genres": ("house",)}, []),
        ("Airports", {"genres": ("comedy", "spoken word")}, ["comedy"]),
        ("Rivals", {"genres": ("hip hop", "comedy")}, []),
        ("Ducks", {"genres": ("children's music",)}, ["children's"]),
    ],
)
def test_kinds(title, facts, kinds):
    assert Library([track(title, "Ada", **facts)]).kinds.names.all == kinds


def test_a_library_gives_its_tracks_back():
    full = track("Ça (feat. Bo)", Artist("Ada", "id"), "Cy", album="Red", year=1999, genres=("Folk", "pop"))
    full = replace(
        full, isrc="X", explicit=False, playlists=("Road",), added=datetime(2020, 1, 1, tzinfo=UTC)
    )
    tracks = complete([full, track("Bare", seconds=None, genres=("folk",), plays=(1, 2), skips=(3,))])
    assert Library(tracks).tracks() == tracks
    assert Library([]).tracks() == []
