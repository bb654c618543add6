"""Time `mixwright import` against beets, and on made-up histories of up to a million plays.

    python -m benchmarks.importing LIKED.csv --beets-python /tmp/beets/bin/python

Each figure is for a whole process and an empty store, and includes building the library. Needs Unix.
"""

import argparse
import json
import os
import random
import subprocess
import sys
import time
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from benchmarks import beets_peer

PLAYS_PER_TRACK = 20


class Cost(NamedTuple):
    cpu_seconds: float
    wall_seconds: float
    megabytes: float
    output: str

    def __str__(self) -> str:
        return f"{self.cpu_seconds:6.2f} s CPU  {self.wall_seconds:6.2f} s wall  {self.megabytes:4.0f} MB"


def measure(command: list[str], **variables: str) -> Cost:
    started = time.perf_counter()
    with subprocess.Popen(command, env=os.environ | variables, stdout=subprocess.PIPE, text=True) as process:
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"{command} failed: {output}")
    megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return Cost(usage.ru_utime + usage.ru_stime, time.perf_counter() - started, megabytes, output)


def import_into_new_store(path: Path) -> Cost:
    with TemporaryDirectory() as home:
        return measure(
            [sys.executable, "-m", "mixwright", "import", str(path), "--json"], MIXWRIGHT_HOME=home
        )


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


def write_history(path: Path, plays: int) -> None:
    """One extended history file, which is harder on memory than the many that Spotify splits it into."""
    chance = random.Random(0)
    with path.open("w", encoding="utf-8") as file:
        for play in range(plays):
            track = int(plays // PLAYS_PER_TRACK * chance.random() ** 2)
            record = {
                "ts": f"{datetime.fromtimestamp(1_400_000_000 + 300 * play, UTC):%Y-%m-%dT%H:%M:%SZ}",
                "platform": "android",
                "ms_played": chance.randrange(240_000),
                "conn_country": "ZZ",
                "ip_addr": "192.0.2.1",
                "master_metadata_track_name": f"Canción {track}",
                "master_metadata_album_artist_name": f"Artist {track // 10}",
                "master_metadata_album_album_name": f"Album {track // 5}",
                "spotify_track_uri": f"spotify:track:{track * 7_919 % 1_000_003:022}",
                "episode_name": None,
                "spotify_episode_uri": None,
                "reason_start": "trackdone",
                "reason_end": "trackdone",
                "shuffle": False,
                "skipped": chance.random() < 0.2,
                "offline": False,
            }
            file.write(("," if play else "[") + json.dumps(record, ensure_ascii=False) + "\n")
        file.write("]")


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
