"""Measure select against the whole programme, flow against nearest-neighbour, and the spread of assembling.

    python -m benchmarks.selection DIR [--only select|flow|spread]

The folder holds data/catalog/tracks.csv.gz and data/exports/exportify-net/listener-a-liked.csv.
Times are CPU time.
"""

import argparse
import csv
import gzip
from collections import Counter
from datetime import UTC, datetime
from pathlib import Path
from random import Random
from statistics import fmean, median
from tempfile import TemporaryDirectory
from time import process_time

import highspy
import numpy as np

from mixwright.app.importing import import_files
from mixwright.app.workspace import Workspace
from mixwright.assemble.defaults import plan
from mixwright.assemble.flow import step_costs
from mixwright.assemble.playlist import assemble
from mixwright.assemble.pool import Pool
from mixwright.assemble.pricing import write_out
from mixwright.assemble.programme import build, sizes_allowed
from mixwright.assemble.solving import solve
from mixwright.music.library import Library
from mixwright.music.track import SPOTIFY_TRACK, Artist, Track
from mixwright.spec.filters import Flag, Is, Not, Range
from mixwright.spec.matching import Basis
from mixwright.spec.model import Arc, Spec, Vibe
from mixwright.spec.rules import Cap, Only, Pin, Quota, Sorted, Spacing, lasting
from mixwright.taste.score import score

BASIS = Basis(now=datetime(2026, 7, 1, tzinfo=UTC))
VIBES = [Vibe(tags={tag: 1}) for tag in ("workout", "chill", "party", "rock")]
CLEAN = Flag(field="explicit", value=False)
REQUESTS = 200


def count(size: int) -> Quota:
    return Quota(min=size, max=size)


SELECTS = {
    "25 tracks": [count(25), Cap(max=2)],
    "17 in an hour": [count(17), lasting(3600, 30), Cap(max=2)],
    "65 in 4 hours": [count(65), lasting(14_400, 30), Cap(max=3), Cap(per="album", max=1)],
    "30 with quotas": [
        count(30),
        lasting(6600, 30),
        Cap(max=1),
        Quota(min=8, filter=Range(field="year", max=1989)),
        Quota(unit="share", min=0.8, filter=CLEAN),
    ],
}


def read_catalogue(path: Path) -> Library:
    def number(text: str) -> float | None:
        return float(text) if text else None

    with gzip.open(path, "rt", encoding="utf-8", newline="") as file:
        tracks = [
            Track(
                uri=SPOTIFY_TRACK + row["spotify_id"],
                title=row["title"],
                artists=tuple(map(Artist, row["artists"].split(";"))),
                album=row["album"],
                original_year=int(row["release_date"][:4] or 0) or None,
                explicit={"true": True, "false": False}.get(row["explicit"]),
                genres=tuple(filter(None, row["genres"].split(";"))),
                liked=True,
                **{
                    name: number(row[name])
                    for name in ("duration_ms", "popularity", "tempo", "energy", "valence", "danceability")
                },
            )
            for row in csv.DictReader(file)
        ]
    return Library(tracks)


def whole_relaxation(programme, worth) -> tuple[float, float]:
    """HiGHS's time and bound with every column and its own settings. The integer programme takes longer."""
    matrix = write_out(programme, np.arange(len(worth))).matrix
    order = np.argsort(matrix.rows, kind="stable")
    starts = matrix.rows[order].searchsorted(np.arange(len(matrix.lows)))
    highs = highspy.Highs()
    highs.silent()
    highs.setOptionValue("threads", 1)
    highs.addVars(len(worth), np.zeros(len(worth)), np.ones(len(worth)))
    highs.changeColsCost(len(worth), np.arange(len(worth)), -worth)
    entries = len(order), starts, matrix.columns[order], matrix.weights[order]
    highs.addRows(len(matrix.lows), matrix.lows, matrix.highs, *entries)
    started = process_time()
    highs.run()
    return process_time() - started, -highs.getObjectiveValue()


def measure_select(library: Library) -> None:
    print(f"Select on {len(library):,} tracks: time, the whole LP's time, speed-up, distance from its bound")
    for (name, rules), vibe in zip(SELECTS.items(), VIBES, strict=True):
        rules = [*rules, Cap(per="song", max=1)]
        fit = score(vibe, library, BASIS.now).values
        started = process_time()
        programme = build(Pool(library, BASIS), rules, sizes_allowed(rules))
        worth = fit[programme.tracks]
        total = worth[solve(programme, worth)].sum()
        ours = process_time() - started
        whole, bound = whole_relaxation(programme, worth)
        print(f"  {name:15} {ours:6.3f} s {whole:6.1f} s {whole / ours:5.0f}x {1 - total / bound:7.3%}")


def nearest_neighbour(steps: np.ndarray, clashes: np.ndarray, first: int) -> float:
    """Like ours, it avoids one artist twice in a row; unlike ours, it may give that up at the end."""
    left, at, cost = np.ones(len(steps), bool), first, 0.0
    for _ in range(len(steps) - 1):
        left[at] = False
        following = np.where(left, steps[at] + 1e3 * clashes[at], np.inf).argmin()
        cost, at = cost + steps[at, following], following
    return cost


def measure_flow(library: Library) -> None:
    print("Flow: mean cost below nearest-neighbour, over 20 playlists and up to 10 first tracks each")
    fits = [score(vibe, library, BASIS.now).values for vibe in VIBES]
    for size in (10, 15, 25, 50, 100, 300):
        spec, gains = Spec(rules=(count(size),)), []
        for seed in range(20):
            rules = plan(spec, (), library, BASIS)
            rows = np.array(assemble(spec, rules, library, fits[seed % len(fits)], BASIS, seed).rows)
            ours, rows = step_costs(library, rows[:-1], rows[1:]).sum(), np.sort(rows)
            credits = [set(library.artists.of(row).tolist()) for row in rows]
            clashes = np.array([[bool(one & other) for other in credits] for one in credits])
            steps = step_costs(library, rows[:, None], rows)
            gains.append(1 - ours / fmean(nearest_neighbour(steps, clashes, first) for first in range(10)))
        print(f"  {size:3} tracks {fmean(gains):6.1%}")


def varied_spec(draw: Random, artists: list[str]) -> Spec:
    def some_filter():
        year, tempo = draw.randrange(1960, 2024), draw.randrange(80, 170)
        return draw.choice(
            [
                Is(field="artist", values=draw.sample(artists, draw.choice([1, 3]))),
                Not(filter=Is(field="artist", values=[draw.choice(artists)])),
                Is(field="genre", values=[draw.choice(["rap", "rock", "pop", "country", "jazz", "house"])]),
                Range(field="year", min=year, max=year + draw.choice([0, 9, 20])),
                Range(field="tempo", min=tempo, max=tempo + 10),
                draw.choice([Range(field="length", max=180), Range(field="length", min=330)]),
                CLEAN,
            ]
        )

    def some_rule():
        return draw.choice(
            [
                Only(filter=some_filter()),
                Only(filter=some_filter()),
                Quota(min=draw.randint(1, 8), filter=some_filter()),
                Quota(max=2, filter=some_filter()),
                Quota(unit="share", min=draw.choice([0.25, 0.5, 0.8]), filter=some_filter()),
                Quota(unit="seconds", min=900, filter=some_filter()),
                Cap(per=draw.choice(["artist", "album"]), max=draw.randint(1, 3)),
                Pin(position=draw.choice([1, -1]), filter=some_filter()),
                Spacing(gap=draw.choice([1, 2, 5])),
            ]
        )

    size, seconds = draw.choice([8, 15, 20, 30, 60, 100]), 60 * draw.choice([20, 45, 60, 120, 240, 480])
    sizes = [
        [],
        [count(size)],
        [lasting(seconds)],
        [lasting(seconds, 30)],
        [count(size), lasting(size * 200)],
    ]
    rules = [*draw.choice(sizes), *(some_rule() for _ in range(draw.randint(0, 4)))]
    rules += [Sorted(field=draw.choice(["tempo", "year", "added"]))] * (draw.random() < 0.15)
    return Spec(
        rules=rules, vibe=draw.choice(VIBES), arc=Arc(points=(0, 1, 0)) if draw.random() < 0.15 else None
    )


def measure_spread(workspace: Workspace) -> None:
    library, draw = workspace.library(), Random(0)
    artists = [library.artists.names[code] for code in np.argsort(-library.artists.track_counts)[:300]]
    outcomes, times = Counter(), []
    for _ in range(REQUESTS):
        spec = varied_spec(draw, artists)
        fit = score(spec.vibe, library, BASIS.now).values
        started = process_time()
        outcome = assemble(spec, plan(spec, (), library, BASIS), library, fit, BASIS, 0)
        times.append(process_time() - started)
        outcomes[type(outcome).__name__] += 1
    print(f"{REQUESTS} varied requests on {len(library):,} tracks: {dict(outcomes)}")
    print(f"  plan and assemble: median {median(times):.3f} s, slowest {max(times):.3f} s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--only", choices=["select", "flow", "spread"])
    arguments = parser.parse_args()
    data, only = arguments.folder / "data", arguments.only
    if only in (None, "select"):
        measure_select(read_catalogue(data / "catalog/tracks.csv.gz"))
    if only != "select":
        with TemporaryDirectory() as home:
            workspace = Workspace(home)
            import_files(workspace, [data / "exports/exportify-net/listener-a-liked.csv"], "liked")
            if only != "spread":
                measure_flow(workspace.library())
            if only != "flow":
                measure_spread(workspace)


if __name__ == "__main__":
    main()
