"""Does `refine` answer "3 is too slow" with a faster track? Every change goes through the command line.

    python -m benchmarks.complaints EXPORTIFY.csv [--seeds 3] [--without-audio]

With --without-audio the audio features are hidden from the import, and the results are still judged by them.
"""

import argparse
import csv
import json
import os
from collections import defaultdict
from contextlib import redirect_stdout
from io import StringIO
from itertools import product
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory

from mixwright.cli.main import main as mixwright

REQUESTS = ["20 songs", "an hour of rock", "15 chill songs, one per artist", "30 party songs, no explicit"]
OUTCOMES = ("right", "on average", "declined", "wrong")
SCOPES = {"track": "3 is too {}", "stretch": "the second half is too {}", "list": "it's too {}"}
# Each column, with the complaints that it is too low and too high.
AUDIO = {"Tempo": ("slow", "fast"), "Loudness": ("quiet", "loud"), "Valence": ("sad", "happy")}
AUDIO |= {"Energy": ("mellow", "intense")}
OTHERS = {"Duration (ms)": ("short", "long"), "Release Date": ("old", "new")}
OTHERS |= {"Popularity": ("obscure", "popular")}


def command(*arguments):
    with redirect_stdout(StringIO()) as out:
        mixwright([*map(str, arguments), "--json"])
    return json.loads(out.getvalue())


def figures(uris, rows, column):
    cells = (rows[uri][column] for uri in uris)
    return [float(cell[:4] if column == "Release Date" else cell) for cell in cells if cell]


def outcome(after, rows, column, sign):
    """Right if each new track lies beyond a different one of those that left, when both are put in order."""
    if after["status"] != "ok":
        return "declined"
    gone, new = (
        sorted(sign * figure for figure in figures(after["changes"][side], rows, column))
        for side in ("removed", "added")
    )
    if not (gone and new and mean(gone) < mean(new)):
        return "wrong"
    return "right" if all(one < other for one, other in zip(gone, new, strict=False)) else "on average"


def measure(rows, seeds, axes):
    results = defaultdict(list)
    for request, seed in product(REQUESTS, range(seeds)):
        before = command("make", request, "--seed", seed)
        for (scope, shape), (column, words) in product(SCOPES.items(), axes.items()):
            for sign, word in zip((1, -1), words, strict=True):
                is_size = scope == "list" and column == "Duration (ms)"
                complaint = f"the songs are too {word}" if is_size else shape.format(word)
                result = outcome(command("refine", before["run_id"], complaint), rows, column, sign)
                for group in (scope, "/".join(words), "all"):
                    results[group].append(result)
    return results


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("export", type=Path)
    parser.add_argument("--seeds", type=int, default=3)
    parser.add_argument("--without-audio", action="store_true")
    options = parser.parse_args()
    sheet = list(csv.DictReader(StringIO(options.export.read_text("utf-8-sig"))))
    columns = list(sheet[0])
    with TemporaryDirectory() as home:
        os.environ["MIXWRIGHT_HOME"] = home
        with Path(home, "liked.csv").open("w", encoding="utf-8", newline="") as file:
            shown = columns[: columns.index("Danceability")] if options.without_audio else columns
            writer = csv.DictWriter(file, shown, extrasaction="ignore")
            writer.writeheader()
            writer.writerows(sheet)
        command("import", file.name)
        rows = {row["Track URI"]: row for row in sheet}
        results = measure(rows, options.seeds, AUDIO if options.without_audio else AUDIO | OTHERS)
    for group, found in sorted(results.items()):
        counts = ", ".join(f"{found.count(each)} {each}" for each in OUTCOMES)
        print(f"{group:16}{len(found):4} changes: {counts}")


if __name__ == "__main__":
    main()
