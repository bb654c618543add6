"""Place rules, flow, and keeping tracks."""

from statistics import fmean

import numpy as np
import pytest

from mixwright.assemble.flow import step_costs
from mixwright.music.library import Library
from mixwright.spec.filters import Is, Not, Range
from mixwright.spec.model import Arc
from mixwright.spec.rules import Cap, Only, Pin, Quota, Sorted, Spacing, lasting
from tests.assemble.solving import Made, by, count, crowd, solve
from tests.builders import library_of, track


def title(name):
    return Is(field="title", values=(name,))


@pytest.fixture(scope="module")
def library():
    return library_of(crowd(600, artists=12))


@pytest.mark.parametrize(
    "rules",
    [
        [count(25), Only(filter=by("Artist 0", "Artist 1", "Artist 2")), Spacing(gap=2)],
        [count(60), Spacing(gap=11)],
        [count(20), Only(filter=by("Artist 0", "Artist 1")), Spacing(), Sorted(field="tempo")],
        [count(30), Quota(min=15, filter=by("Artist 4")), Spacing(), Sorted(field="year", descending=True)],
        [count(12), Sorted(field="artist"), Spacing()],
        [lasting(3600), Only(filter=by("Artist 0", "Artist 1", "Artist 2")), Spacing(gap=2)],
        [lasting(2400), Pin(position=-1, filter=title("Song 7")), Sorted(field="tempo"), Spacing(gap=3)],
        [
            count(9),
            Pin(position=1, filter=by("Artist 1")),
            Pin(position=-2, filter=by("Artist 1")),
            Spacing(gap=4),
        ],
        [count(40), *(Pin(position=n, filter=Range(field="tempo", max=90)) for n in range(1, 11))],
        [count(500), Spacing(gap=3)],
    ],
)
def test_tight_place_rules_are_met_together(library, rules):
    assert isinstance(solve(library, *rules), Made)


def test_default_spacing_gives_way_to_two_pins_by_one_artist(library):
    pins = Pin(position=1, filter=title("Song 0")), Pin(position=2, filter=title("Song 12"))
    made = solve(library, count(10), *pins)
    assert made.titles[:2] == ["Song 0", "Song 12"]
    assert "twice in a row" in made.notes


def test_a_pinned_track_needs_no_value_to_sort_by():
    library = library_of([*crowd(20), track("Undated")])
    made = solve(library, count(5), Pin(position=3, filter=title("Undated")), Sorted(field="year"))
    assert made.titles[2] == "Undated"
    assert "stands outside" in made.notes


@pytest.mark.parametrize("descending", [False, True])
@pytest.mark.parametrize("size", [count(12), lasting(3000)])
@pytest.mark.parametrize(
    ("field", "positions"), [("tempo", [1]), ("tempo", [-1, -2, 1]), ("year", [4, -3]), ("title", [-1])]
)
def test_pinned_tracks_are_in_order_too_where_they_can_be(library, field, positions, size, descending):
    pins = [Pin(position=position, filter=by("Artist 3")) for position in positions]
    made = solve(library, size, *pins, Sorted(field=field, descending=descending))
    values = [getattr(track, "original_year" if field == "year" else field) for track in made.tracks]
    assert values == sorted(values, reverse=descending)
    assert "stands outside" not in made.notes


def test_a_pin_that_cannot_be_in_order_stands_outside_with_a_note():
    library = library_of([*crowd(20), track("Newest", year=2024)])
    made = solve(library, count(5), Pin(position=1, filter=title("Newest")), Sorted(field="year"))
    assert made.titles[0] == "Newest"
    assert "stands outside" in made.notes


def test_one_artists_tracks_with_no_album_count_as_one_album():
    library = library_of([track(f"Song {n}", f"Artist {n % 3}", album="") for n in range(9)])
    made = solve(library, Quota(max=9), Cap(per="album", max=1))
    assert [made.by(f"Artist {n}") for n in range(3)] == [1, 1, 1]


def test_shortening_a_playlist_adds_no_new_track(library):
    before = solve(library, lasting(3600)).tracks
    for seconds in range(3000, 3500, 50):
        assert set(solve(library, lasting(seconds), keep=before).tracks) < set(before)


def test_a_step_is_cheapest_between_relative_keys_and_then_between_fifths():
    keys = {"C": (0, 1), "Am": (9, 0), "G": (7, 1), "D": (2, 1), "F#": (6, 1)}
    library = Library(
        [track(name, key=key, mode=mode, tempo=120, energy=0.5) for name, (key, mode) in keys.items()]
    )
    assert (3 * step_costs(library, np.array([0]), np.arange(5))).round().tolist() == [0, 1, 1, 2, 6]


def test_the_order_flows_a_tenth_better_than_nearest_neighbour():
    gains = []
    for seed in range(8):
        tracks = solve(library_of(crowd(300)), count(30), seed=seed).tracks
        steps = step_costs(Library(tracks), np.arange(30)[:, None], np.arange(30))
        greedy = fmean(nearest_neighbour_cost(steps, first) for first in range(30))
        gains.append(1 - np.diagonal(steps, 1).sum() / greedy)
    assert fmean(gains) >= 0.1


def nearest_neighbour_cost(steps, at):
    left, cost = set(range(len(steps))) - {at}, 0
    while left:
        step, at = min((steps[at, other], other) for other in left)
        left.remove(at)
        cost += step
    return cost


def test_an_arc_is_heard_even_where_the_best_fits_are_all_intense():
    made = solve(library_of(crowd(400)), count(21), arc=Arc(points=(0, 1, 0)), fit=lambda track: track.energy)
    energy = [track.energy for track in made.tracks]
    assert fmean(energy[8:13]) > max(fmean(energy[:3]), fmean(energy[-3:])) + 0.3


def test_an_arc_with_no_data_says_so():
    made = solve(library_of([track(f"Plain {n}") for n in range(30)]), arc=Arc(points=(0, 1)))
    assert "no known energy" in made.notes


def test_a_valid_playlist_is_kept_exactly_though_it_is_off_the_aim():
    library = library_of(crowd(200))
    before = solve(library, lasting(3700)).tracks[::-1]
    assert solve(library, lasting(3600), keep=before, seed=9).tracks == before


def test_kept_tracks_stay_in_order_as_the_playlist_changes():
    library = library_of(crowd(200))
    before = solve(library, lasting(3600)).tracks
    longer = solve(library, lasting(4800), keep=before, seed=2)
    assert [track for track in longer.tracks if track in before] == before
    assert abs(longer.seconds - 4800) <= 30
    banned = solve(library, count(len(before)), Only(filter=Not(filter=title(before[2].title))), keep=before)
    assert [track for track in banned.tracks if track in before] == before[:2] + before[3:]
    shorter = solve(library, lasting(2400), keep=before)
    assert shorter.tracks == [track for track in before if track in shorter.tracks]


def test_a_newly_asked_arc_reorders_the_kept_tracks_and_an_old_one_does_not():
    library, arc = library_of(crowd(200)), Arc(points=(0, 1))
    falling = solve(library, count(12), Sorted(field="energy", descending=True)).tracks
    rising = solve(library, count(12), arc=arc, keep=falling).tracks
    assert set(rising) == set(falling)
    assert rising[0].energy < rising[-1].energy
    assert solve(library, count(12), arc=arc, keep=rising, seed=5).tracks == rising
