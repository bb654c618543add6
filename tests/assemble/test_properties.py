"""On small random pools, the solver is held to brute force and the validator."""

import random
from itertools import combinations, permutations

import pytest

from mixwright.assemble.defaults import plan
from mixwright.assemble.playlist import Infeasible
from mixwright.music.library import Library
from mixwright.spec.filters import AnyOf, Flag, Is, Not, Range
from mixwright.spec.matching import Basis
from mixwright.spec.model import Arc, Spec
from mixwright.spec.parsing import parse_spec
from mixwright.spec.rules import Cap, Only, Pin, Quota, Sorted, Spacing
from mixwright.spec.validator import validate, violations
from tests.assemble.solving import Made, solve
from tests.builders import NOW, library_of, track

BASIS = Basis(now=NOW)
ARTISTS = ["Ada", "Bo", "Cy", "Di"]


def random_library(draw, size):
    return library_of(
        track(
            f"Song {draw.randrange(2 * size)}",
            *draw.sample(ARTISTS, draw.choice([1, 1, 1, 2])),
            album=f"Album {number % 3}",
            uri=f"spotify:track:{number:022}",
            seconds=draw.choice([None, 45, *range(100, 400, 23)]),
            year=draw.choice([None, *range(1990, 1996)]),
            tempo=draw.choice([None, 90, 100, 100, 120, 140]),
            energy=draw.random(),
            explicit=draw.choice([True, False, False, None]),
        )
        for number in range(size)
    )


def random_filter(draw):
    simple = [
        Is(field="artist", values=(draw.choice(ARTISTS),)),
        Flag(field="explicit", value=draw.random() < 0.4),
        Range(field="year", min=draw.randrange(1990, 1995)),
        Range(field="tempo", max=draw.choice([100, 120])),
    ]
    return draw.choice([*simple, Not(filter=draw.choice(simple)), AnyOf(filters=draw.sample(simple, 2))])


def random_ends(draw, low, high):
    return draw.choice([{"min": low}, {"max": high}, {"min": low, "max": high}, {"min": high, "max": high}])


def random_rule(draw):
    seconds, share = draw.randrange(100, 900), draw.choice([0.25, 1 / 3, 0.5])
    return draw.choice(
        [
            Only(filter=random_filter(draw)),
            Quota(**random_ends(draw, 2, draw.randint(2, 5))),
            Quota(**random_ends(draw, 1, draw.randint(1, 3)), filter=random_filter(draw)),
            Quota(unit="seconds", **random_ends(draw, seconds, seconds + 40)),
            Quota(unit="seconds", **random_ends(draw, 200, 400), filter=random_filter(draw)),
            Quota(unit="share", **random_ends(draw, share, 0.6), filter=random_filter(draw)),
            Cap(per=draw.choice(["artist", "lead_artist", "album"]), max=draw.randint(1, 2)),
            Pin(position=draw.choice([1, 1, 2, -1, -1, -2]), filter=random_filter(draw)),
            Spacing(gap=draw.randint(1, 2), exempt=draw.choice([(), (), ("Ada",)])),
            Sorted(field=draw.choice(["tempo", "year", "artist"]), descending=draw.random() < 0.5),
        ]
    )


def random_case(number, size):
    draw = random.Random(number)
    rules = [random_rule(draw) for _ in range(draw.randint(1, 4))]
    rules += [Quota(min=draw.randint(2, 4))] * (draw.random() < 0.4)
    arc = Arc(points=(0, 1, 0)) if draw.random() < 0.2 else None
    return random_library(draw, size), Spec(rules=rules, arc=arc)


def brute_force_finds_one(library, spec):
    rules = [rule for rule in plan(spec, (), library, BASIS) if rule.origin != "default"]
    on_the_set = [rule for rule in rules if not isinstance(rule, Pin | Spacing | Sorted)]
    on_the_order = [rule for rule in rules if rule not in on_the_set]
    tracks = library.tracks()
    sets = (chosen for size in range(len(tracks)) for chosen in combinations(tracks, size + 1))
    orders = (o for s in sets if not violations(validate(on_the_set, s, BASIS)) for o in permutations(s))
    return any(not violations(validate(on_the_order, order, BASIS)) for order in orders)


@pytest.mark.parametrize("number", range(120))
def test_the_solver_agrees_with_brute_force(number):
    library, spec = random_case(number, 5)
    assert isinstance(solve(library, spec=spec), Made if brute_force_finds_one(library, spec) else Infeasible)


@pytest.mark.parametrize("number", range(1000, 1080))
def test_a_playlist_is_valid_or_else_every_relaxation_is(number):
    library, spec = random_case(number, 14)
    outcome = solve(library, spec=spec)
    if not isinstance(outcome, Made):
        assert outcome.conflict
        assert outcome.relaxations
        for relaxation in outcome.relaxations:
            assert isinstance(
                solve(library, spec=parse_spec(relaxation.spec.model_dump_json(), "a file")), Made
            )


@pytest.mark.parametrize("number", range(2000, 2015))
def test_one_seed_gives_one_result_whatever_the_row_order(number):
    library, spec = random_case(number, 40)
    shuffled = library.tracks()
    random.Random(number).shuffle(shuffled)
    assert solve(library, spec=spec) == solve(library_of(shuffled), spec=spec)


def test_an_empty_library_is_infeasible():
    assert solve(Library([])).conflict == ("The library has no tracks.",)
