"""Time `mixwright import` against beets, and on made-up histories of up to a million plays.

    python -m benchmarks.importing LIKED.csv --beets-python /tmp/beets/bin/python

Each figure is for a whole process and an empty store, and includes building the library. Needs Unix.
"""

import argparse
import json
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks import beets_peer
from benchmarks.inputs import write_history
from benchmarks.timing import Cost, measure, mixwright


def import_into_new_store(path: Path) -> Cost:
    with TemporaryDirectory() as home:
        return mixwright(home, "import", path, "--json")


def add_to_beets(beets_python: Path, export: Path) -> Cost:
    with TemporaryDirectory() as home:
        return measure(beets_peer.command(beets_python, export, Path(home, "library.db")), BEETSDIR=home)


def compare_with_beets(export: Path, beets_python: Path, repeats: int) -> None:
    pairs = [(import_into_new_store(export), add_to_beets(beets_python, export)) for _ in range(repeats)]
    ours, theirs = (sorted(costs)[len(costs) // 2] for costs in zip(*pairs, strict=True))
    version, added = theirs.output.split()[-2:]
    print(f"mixwright     {json.loads(ours.output)['tracks']:>9,} tracks  {ours}")
    print(f"beets {version:7} {int(added):>9,} tracks  {theirs}")
    cpu, wall = theirs.cpu_seconds / ours.cpu_seconds, theirs.wall_seconds / ours.wall_seconds
    print(f"mixwright is {cpu:.1f} times faster by CPU and {wall:.1f} by the clock (medians of {repeats})")


def scale_history(sizes: list[int]) -> None:
    for plays in sizes:
        with TemporaryDirectory() as folder:
            path = Path(folder, "Streaming_History_Audio.json")
            write_history(path, plays)
            cost = import_into_new_store(path)
        read = json.loads(cost.output)["plays"]
        print(f"history       {read:>9,} plays   {cost}  {cost.cpu_seconds / read * 1e6:.0f} µs a play")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("export", type=Path, help="a CSV file from exportify.net")
    parser.add_argument("--beets-python", type=Path, help="the Python of an environment that has beets")
    parser.add_argument("--repeats", type=int, default=3)
    parser.add_argument("--plays", type=int, nargs="*", default=[250_000, 500_000, 1_000_000])
    arguments = parser.parse_args()
    if arguments.beets_python:
        compare_with_beets(arguments.export, arguments.beets_python, arguments.repeats)
    else:
        print(f"mixwright  {import_into_new_store(arguments.export)}")
    scale_history(arguments.plays)


if __name__ == "__main__":
    main()
