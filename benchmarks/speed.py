"""Time every command and interface on small, real and very large libraries. Needs Unix.

    python -m benchmarks.speed LIKED.csv CATALOGUE.csv.gz --beets-python /tmp/beets/bin/python

Times are by the clock, and each ratio is to starting Python with our libraries in the same round.
"""

import argparse
import compileall
import json
import sys
from collections import Counter, defaultdict
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks import beets_peer
from benchmarks.inputs import varied_requests, write_catalogue, write_history
from benchmarks.timing import Cost, measure, mixwright

REQUEST = "60 minute workout, only songs I've liked, nothing from Drake, max 2 per artist"
INFEASIBLE = "400 songs from 1961, max 1 per artist, nothing explicit"
HISTORY = "an hour of songs I haven't played in 60 days, max 2 per artist"
PARTS = ("commands", "history", "spread", "servers", "connected")


def start_up() -> Cost:
    return measure([sys.executable, "-c", "import numpy, highspy, pydantic, cyclopts, rich"])


def elsewhere(function: Callable, *arguments: object):
    """A child is charged its parent's peak memory, so whatever is large happens in another process."""
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(function, *arguments).result()


def compare(jobs: dict[str, Callable[[], Cost]], rounds: int) -> dict[str, float]:
    """The jobs take turns, so that a busy moment falls on all alike."""
    costs = defaultdict(list)
    for _ in range(rounds):
        for name, job in {"start-up": start_up, **jobs}.items():
            costs[name].append(job())
    seconds = {name: median(cost.wall_seconds for cost in each) for name, each in costs.items()}
    for name, each in costs.items():
        ratio, megabytes = seconds[name] / seconds["start-up"], max(cost.megabytes for cost in each)
        print(f"  {name:24}{seconds[name]:8.3f} s {ratio:7.2f}x {megabytes:6.0f} MB", flush=True)
    return seconds


def time_commands(home: Path, rounds: int, peers: dict[str, Callable[[], Cost]]) -> dict[str, float]:
    cases = home / "cases.jsonl"
    case = {"words": "20 songs, max 1 per artist", "expect": "ok", "rules": [{"count": [20, 20]}]}
    cases.write_text("".join(json.dumps({"id": f"c{n}", **case}) + "\n" for n in range(10)))
    commands = {
        "--help": ["--help"],
        "infeasible make": ["make", INFEASIBLE],
        "make": ["make", REQUEST],
        "refine": ["refine", "last", "drop 3 and 7"],
        "show": ["show"],
        "eval requests, 10 cases": ["eval", "requests", cases],
    }
    jobs = {name: lambda words=words: mixwright(home, *words) for name, words in commands.items()}
    return compare(jobs | peers, rounds)


def time_spread(home: Path, export: Path, seed: int) -> None:
    requests = elsewhere(varied_requests, export, 200, seed)
    costs = {words: mixwright(home, "make", words, "--seed", 0, "--json") for words in requests}
    statuses = Counter(json.loads(cost.output)["status"] for cost in costs.values())
    middle = median(cost.wall_seconds for cost in costs.values())
    print(f"  {len(costs)} varied requests {dict(statuses)}: median {middle:.3f} s")
    for words in sorted(costs, key=lambda words: -costs[words].wall_seconds)[:3]:
        print(f"    {costs[words].wall_seconds / middle:5.1f} times the median: {words}")


def time_history(home: Path, export: Path, rounds: int) -> None:
    """The plays go in a copy of the library, so that the other parts are not affected."""
    other, plays = home / "with-plays", home / "Streaming_History_Audio.json"
    mixwright(other, "import", export, "--as", "liked")
    write_history(plays, 1_000_000)
    compare({"import 1,000,000 plays": lambda: mixwright(other, "import", plays)}, 1)
    compare({"make, history rule": lambda: mixwright(other, "make", HISTORY, "--skip-unread")}, rounds)


def time_servers(home: Path) -> None:
    from benchmarks.servers import time_mcp, time_page

    whole = median(mixwright(home, "make", REQUEST).wall_seconds for _ in range(5))
    for name, seconds in (("warm MCP", time_mcp(home, REQUEST)), ("warm page", time_page(home, REQUEST))):
        print(f"  {name:24}{seconds:8.3f} s {seconds / whole:7.2f} of the command's time", flush=True)


def time_services(home: Path) -> None:
    from benchmarks.connected import time_connected

    for name, seconds, calls in time_connected(home):
        print(f"  {name:24}{seconds:8.3f} s {calls:7,} calls", flush=True)


def beets_jobs(python: Path | None, export: Path, folder: Path) -> dict[str, Callable[[], Cost]]:
    if python is None:
        return {}
    measure(beets_peer.command(python, export, folder / "library.db"), BEETSDIR=str(folder))
    (folder / "config.yaml").write_text("plugins: [random]\nlibrary: library.db\n")
    command = [str(python.with_name("beet")), "random", "-t", "60", "-e"]
    return {"beet random -t 60 -e": lambda: measure(command, BEETSDIR=str(folder))}


def time_library(export: Path, options: argparse.Namespace) -> None:
    with TemporaryDirectory() as folder:
        home, is_real = Path(folder), export == options.export
        compare({"import": lambda: mixwright(home, "import", export, "--as", "liked")}, 1)
        if "commands" in options.parts:
            time_commands(
                home, options.rounds, beets_jobs(options.beets_python, export, home) if is_real else {}
            )
        if "history" in options.parts:
            time_history(home, export, options.rounds)
        if "spread" in options.parts:
            time_spread(home, export, options.seed)
        if "servers" in options.parts:
            elsewhere(time_servers, home)
        if "connected" in options.parts:
            elsewhere(time_services, home)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("export", type=Path, help="a real CSV file from exportify.net")
    parser.add_argument("catalogue", type=Path, help="a large catalogue; see benchmarks/inputs.py")
    parser.add_argument("--beets-python", type=Path, help="the Python of an environment that has beets")
    parser.add_argument("--sizes", nargs="+", default=["small", "real", "large"])
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--rounds", type=int, default=9)
    parser.add_argument("--seed", type=int, default=1, help="draws the varied requests")
    options = parser.parse_args()
    compileall.compile_dir(Path(__file__).parent.parent / "src", quiet=1)
    for size in options.sizes:
        print(size, flush=True)
        with TemporaryDirectory() as folder:
            export = options.export if size == "real" else Path(folder, "liked.csv")
            if size != "real":
                elsewhere(write_catalogue, options.catalogue, export, 500 if size == "small" else None)
            time_library(export, options)


if __name__ == "__main__":
    main()
