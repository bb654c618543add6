"""A data set of listeners and their artists, and its split into training and unseen listeners."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

import numpy as np

from mixwright.errors import MixwrightError, Refused
from mixwright.files.limited import read_limited
from mixwright.music.columns import Ints, Mask

TRAINING_SHARE = 0.8
REVEALED_SHARE = 0.8
HEAD_SHARE = 0.05
LIST_LENGTH = 100
FEWEST_ARTISTS = 5
"""A listener with fewer has no fifth to hide."""
MOST_BYTES = 50_000_000
MOST_LISTENERS = 5_000
MOST_CELLS = 100_000_000
"""Listeners times artists: EASE is solved exactly, in memory."""


class Listening(NamedTuple):
    heard: Mask
    """A row for each listener and a column for each artist."""
    tagging: Ints
    """Rows of listener, artist and tag."""


class Case(NamedTuple):
    revealed: Ints
    hidden: Ints


def read_hetrec(folder: Path) -> Listening:
    """Read the tab-separated user_artists.dat and user_taggedartists.dat of HetRec 2011's Last.fm set."""
    plays, tags = _read_ids(folder / "user_artists.dat", 2), _read_ids(folder / "user_taggedartists.dat", 3)
    listeners, artists = np.unique(plays[:, 0]), np.unique(plays[:, 1])
    if len(listeners) > MOST_LISTENERS or len(listeners) * len(artists) > MOST_CELLS:
        raise Refused(
            f"{folder} has {len(listeners):,} listeners and {len(artists):,} artists. The limits are "
            f"{MOST_LISTENERS:,} listeners and {MOST_CELLS:,} for the two multiplied. Use a sample."
        )
    heard = np.zeros((len(listeners), len(artists)), bool)
    heard[listeners.searchsorted(plays[:, 0]), artists.searchsorted(plays[:, 1])] = True
    tags = tags[np.isin(tags[:, 0], listeners) & np.isin(tags[:, 1], artists)]
    columns = listeners.searchsorted(tags[:, 0]), artists.searchsorted(tags[:, 1]), tags[:, 2]
    return Listening(heard, np.column_stack(columns))


def _read_ids(path: Path, columns: int) -> Ints:
    advice = "Give --data the folder of the HetRec 2011 Last.fm data set."
    if not path.is_file():
        raise MixwrightError(f"There is no {path}. {advice}")
    text = read_limited(path, MOST_BYTES, "Use a sample.").decode("latin-1")
    lines = [line for line in text.splitlines()[1:] if line.strip()]
    if not lines:
        return np.zeros((0, columns), np.int64)
    try:
        return np.loadtxt(lines, np.int64, usecols=range(columns), ndmin=2)
    except ValueError as error:
        raise MixwrightError(f"{path} is not a table of IDs ({error}). {advice}") from error


@dataclass(frozen=True)
class Training:
    """All that a method may learn from. It answers as the open services would, one artist at a time."""

    heard: Mask
    tags: dict[int, dict[str, float]]

    @cached_property
    def listeners(self) -> Ints:
        counts: Ints = self.heard.sum(axis=0)
        return counts

    @cached_property
    def tail(self) -> Mask:
        """The artists outside the most heard 5%."""
        tail = np.ones(len(self.listeners), bool)
        tail[np.argsort(-self.listeners, kind="stable")[: int(HEAD_SHARE * len(tail))]] = False
        return tail

    def neighbours(self, artist: int) -> dict[str, float]:
        """The top 100 by shared listeners."""
        audience = [self._artists_of[row] for row in np.flatnonzero(self.heard[:, artist])]
        others, shared = np.unique(np.concatenate([[artist], *audience]), return_counts=True)
        shared[others == artist] = 0
        top = np.argsort(-shared, kind="stable")[: min(LIST_LENGTH, len(others) - 1)]
        return dict(zip(map(str, others[top].tolist()), shared[top].tolist(), strict=True))

    @cached_property
    def _artists_of(self) -> list[Ints]:
        return list(map(np.flatnonzero, self.heard))


def split(data: Listening, seed: int) -> tuple[Training, list[Case]]:
    """80% of the listeners train, and each of the others reveals 80% of their artists."""
    random = np.random.default_rng(seed)
    trainers, unseen = np.split(random.permutation(len(data.heard)), [int(TRAINING_SHARE * len(data.heard))])
    # Artists are renumbered at random: ties go by number, and the file's numbers hint at popularity.
    order = random.permutation(data.heard.shape[1])
    heard, number = data.heard[:, order], order.argsort().tolist()
    tags: dict[int, dict[str, float]] = defaultdict(lambda: defaultdict(float))
    for _, artist, tag in data.tagging[np.isin(data.tagging[:, 0], trainers)].tolist():
        tags[number[artist]][str(tag)] += 1
    shuffled = (random.permutation(np.flatnonzero(heard[row])) for row in unseen)
    cases = [
        Case(*np.split(artists, [int(REVEALED_SHARE * len(artists))]))
        for artists in shuffled
        if len(artists) >= FEWEST_ARTISTS
    ]
    return Training(heard[trainers], dict(tags)), cases
