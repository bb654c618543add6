"""Add the tracks of an exportify.net file to a beets library: the peer that the benchmarks compare with.

beets lives in an environment of its own, whose Python runs this file:

    python -m venv /tmp/beets && /tmp/beets/bin/pip install beets
"""

import csv
import sys
from pathlib import Path


def command(beets_python: Path, export: Path, library: Path) -> list[str]:
    """Run with BEETSDIR set to a scratch folder. It prints its version and the tracks added."""
    return [str(beets_python), "-I", __file__, str(export), str(library)]


def build(export: Path, path: Path) -> None:
    import beets
    from beets.library import Item, Library

    library = Library(str(path))
    # One transaction is beets at its quickest: on its own it commits after every item.
    with export.open(encoding="utf-8-sig", newline="") as file, library.transaction():
        rows = [row for row in csv.DictReader(file) if row["Track Name"]]
        for row in rows:
            artists = row["Artist Name(s)"].split(";")
            item = Item(
                path=f"/music/{row['Track URI'].rpartition(':')[2]}.mp3".encode(),
                title=row["Track Name"],
                artist=artists[0],
                artists=artists,
                albumartist=artists[0],
                album=row["Album Name"],
                genres=list(filter(None, row["Genres"].split(","))),
                year=int(row["Release Date"][:4] or 0),
                length=int(row["Duration (ms)"]) / 1000,
                bpm=round(float(row["Tempo"] or 0)),
            )
            library.add(item)
    print(beets.__version__, len(rows))


if __name__ == "__main__":
    build(Path(sys.argv[1]), Path(sys.argv[2]))
