"""Column types. They hold flat arrays, so that a library loads without making an object per track."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import cached_property
from itertools import chain
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

Mask = NDArray[np.bool_]
Floats = NDArray[np.float64]
Ints = NDArray[np.int64]

T = TypeVar("T", bound=Hashable)


def starts_of(sizes: Iterable[int]) -> Ints:
    return np.fromiter(chain([0], sizes), np.int64).cumsum()


def group_codes(keys: Iterable[Hashable]) -> Ints:
    """Number the distinct keys in order of first appearance."""
    codes: dict[Hashable, int] = {}
    return np.fromiter((codes.setdefault(key, len(codes)) for key in keys), np.int64)


class Texts:
    """Many strings in one block."""

    def __init__(self, texts: Iterable[str]) -> None:
        encoded = [text.replace("\0", "").encode(errors="replace") + b"\0" for text in texts]
        self._starts = starts_of(map(len, encoded))
        self._block = b"".join(encoded)

    def __len__(self) -> int:
        return len(self._starts) - 1

    def __getitem__(self, index: int) -> str:
        return self._block[self._starts[index] : self._starts[index + 1] - 1].decode()

    @cached_property
    def all(self) -> list[str]:
        return self._block.decode().split("\0")[:-1]

    def find(self, text: str) -> list[int]:
        """Where `text` stands, by one scan of the block: cheaper than an index for a few look-ups."""
        needle = text.encode(errors="replace") + b"\0"
        found = [0] if self._block.startswith(needle) else []
        at = self._block.find(b"\0" + needle)
        while at >= 0:
            found.append(int(self._starts.searchsorted(at + 1)))
            at = self._block.find(b"\0" + needle, at + 1)
        return found


class Lists:
    """A list of integers for each track: those of track i are `values[starts[i]:starts[i + 1]]`."""

    def __init__(self, lists: Sequence[Sequence[int]]) -> None:
        self.starts = starts_of(map(len, lists))
        self.values: Ints = np.fromiter(chain.from_iterable(lists), np.int64)

    def of(self, row: int) -> Ints:
        return self.values[self.starts[row] : self.starts[row + 1]]

    @cached_property
    def sizes(self) -> Ints:
        return np.diff(self.starts)

    @cached_property
    def rows(self) -> Ints:
        """The track that each of `values` belongs to."""
        return np.repeat(np.arange(len(self.sizes)), self.sizes)

    def count(self, chosen: Mask) -> Ints:
        """For each track, how many of its values are chosen."""
        return np.bincount(self.rows[chosen], minlength=len(self.sizes))


class Labels(Lists):
    """Names on tracks (artists, genres, ...). `values` are codes into `names` and their folded `keys`."""

    def __init__(
        self,
        lists: Iterable[Iterable[T]],
        key: Callable[[T], str],
        name: Callable[[T], str] = str,
        identity: Callable[[T], str] | None = None,
    ) -> None:
        identify = identity or key
        codes: dict[str, int] = {}
        labels: list[T] = []

        def code(label: T) -> int:
            found = codes.setdefault(identify(label), len(labels))
            if found == len(labels):
                labels.append(label)
            return found

        super().__init__([tuple(dict.fromkeys(map(code, on_track))) for on_track in lists])
        self.names = Texts(map(name, labels))
        self.keys = Texts(map(key, labels))

    @cached_property
    def codes_by_key(self) -> dict[str, list[int]]:
        """Two artists may share a key."""
        codes = defaultdict(list)
        for code, key in enumerate(self.keys.all):
            codes[key].append(code)
        return dict(codes)

    @cached_property
    def track_counts(self) -> Ints:
        return np.bincount(self.values, minlength=len(self.keys))

    @cached_property
    def first(self) -> Ints:
        """Each track's first code, or -1."""
        return np.where(self.sizes > 0, np.append(self.values, -1)[self.starts[:-1]], -1)

    def having(self, codes: Sequence[int] | Ints) -> Mask:
        wanted = np.zeros(len(self.keys), bool)
        wanted[codes] = True
        return self.count(wanted[self.values]) > 0
