"""Do verdicts improve a mix? Thirty days with them and thirty without, for listeners from HetRec 2011.

    python -m benchmarks.mix_listeners --data hetrec/ --seed 11 --listeners 40

A listener's sources hold 80% of their artists, and they like a pick only if it is by one of the other 20%.
Deep cuts are off, since this listener would like every one.
"""

import argparse
from functools import cache
from pathlib import Path
from typing import NamedTuple

from benchmarks.mix_world import Services, simulation
from mixwright.app.verdicts import rate
from mixwright.evaluate.intervals import mean
from mixwright.evaluate.listening import read_hetrec, split
from mixwright.mix.definition import Policy


class Month(NamedTuple):
    like_rate: float
    artists_found: int
    artists_offered: int


def month(services, hidden, with_verdicts, days=30):
    offered = []
    with simulation(services, policy=Policy(proposers=("neighbours",))) as workspace:
        for _ in range(days):
            tracks = workspace.next_run().tracks
            offered += [track.artists[0].name for track in tracks]
            for verdict, liked in (("like", True), ("dislike", False)) if with_verdicts else ():
                rate(workspace, [t.uri for t in tracks if (t.artists[0].name in hidden) == liked], verdict)
    likes = sum(artist in hidden for artist in offered)
    return Month(likes / max(len(offered), 1), len(hidden & set(offered)), len(set(offered)))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--seed", type=int, default=11)
    parser.add_argument("--listeners", type=int, default=40)
    options = parser.parse_args()
    training, cases = split(read_hetrec(options.data), options.seed)
    lookups = (
        cache(lambda key: training.neighbours(int(key))),
        lambda key: training.tags.get(int(key)),
        lambda key: training.listeners.item(int(key)),
    )
    pairs = []
    for case in cases[: options.listeners]:
        services, hidden = Services(map(str, case.revealed), *lookups), set(map(str, case.hidden))
        pairs.append([month(services, hidden, with_verdicts) for with_verdicts in (False, True)])
    for place, name in enumerate(Month._fields):
        without, told = (mean([pair[side][place] for pair in pairs]).value for side in (0, 1))
        gain = mean([rated[place] - silent[place] for silent, rated in pairs])
        print(
            f"{name}: {without:.3f} without, {told:.3f} with; gain {gain.low:+.3f} to {gain.high:+.3f} (95%)"
        )


if __name__ == "__main__":
    main()
