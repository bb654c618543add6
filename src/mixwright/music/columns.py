"""Column types. They hold flat arrays, so that a library loads without making an object per track."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import cached_property
from hashlib import blake2b
from itertools import chain, count, repeat
from typing import Generic, Self, TypeVar

import numpy as np
from numpy.typing import NDArray

Mask = NDArray[np.bool_]
Floats = NDArray[np.float64]
Ints = NDArray[np.int64]
Hashes = NDArray[np.uint64]

T = TypeVar("T", bound=Hashable)
R = TypeVar("R")

_WORTH_AN_INDEX = 25
_WINDOW, _HEAD, _CODE_BITS = 8, 5, 24
_CODE_MASK = (1 << _CODE_BITS) - 1
_NONE: Ints = np.zeros(0, np.int64)


def starts_of(sizes: Iterable[int]) -> Ints:
    return np.fromiter(chain([0], sizes), np.int64).cumsum()


def group_codes(keys: Iterable[Hashable]) -> Ints:
    """Number the distinct keys in order of first appearance."""
    return Distinct(keys).codes


def hashes_of(texts: Iterable[str]) -> Hashes:
    """The same in every process, unlike `hash`."""
    digests = [blake2b(text.encode(errors="replace"), digest_size=8).digest() for text in texts]
    return np.frombuffer(b"".join(digests), "<u8")


def each(function: Callable[[T], R], column: Sequence[T]) -> list[R]:
    """As `map`, with one call for each distinct value."""
    results = {value: function(value) for value in dict.fromkeys(column)}
    return list(map(results.__getitem__, column))


class Distinct(Generic[T]):
    """A column as its distinct values, and the place among them of each row's."""

    def __init__(self, column: Iterable[T]) -> None:
        places: dict[T, int] = defaultdict(count().__next__)
        self.codes: Ints = np.fromiter(map(places.__getitem__, column), np.int64)
        self.values = list(places)


class _Column:
    def __getstate__(self) -> dict[str, object]:
        """What was worked out on demand is not stored."""
        return {name: value for name, value in vars(self).copy().items() if not hasattr(type(self), name)}


class Texts(_Column):
    """Many strings in one block."""

    def __init__(self, texts: Iterable[str]) -> None:
        without_nuls = map(str.replace, texts, repeat("\0"), repeat(""))
        self.block = "\0".join([*without_nuls, ""]).encode(errors="replace")
        """UTF-8, with a NUL after each text."""
        self.starts: Ints = np.append(0, np.flatnonzero(np.frombuffer(self.block, np.uint8) == 0) + 1)

    def __len__(self) -> int:
        return len(self.starts) - 1

    def __getitem__(self, index: int) -> str:
        return self.block[self.starts[index] : self.starts[index + 1] - 1].decode()

    def at(self, indexes: NDArray[np.integer]) -> list[str]:
        bounds = map(slice, self.starts[indexes].tolist(), (self.starts[indexes + 1] - 1).tolist())
        return list(map(bytes.decode, map(self.block.__getitem__, bounds)))

    @cached_property
    def all(self) -> list[str]:
        return self.block.decode().split("\0")[:-1]

    def starting(self, prefix: str, among: Ints | None = None) -> Ints:
        """The indexes, of all or of those given, whose text has this prefix, which is not empty."""
        letters, wanted = np.frombuffer(self.block, np.uint8), prefix.encode()
        found = np.flatnonzero(self._initials == wanted[0]) if among is None else among
        for offset, letter in enumerate(wanted):
            found = found[letters[self.starts[found] + offset] == letter]
        return found

    @cached_property
    def _initials(self) -> NDArray[np.uint8]:
        return np.frombuffer(self.block, np.uint8)[self.starts[:-1]]

    def find(self, text: str) -> list[int]:
        """Where `text` stands, by one scan of the block: cheaper than an index for a few look-ups."""
        needle = text.encode(errors="replace") + b"\0"
        found = [0] if self.block.startswith(needle) else []
        at = self.block.find(b"\0" + needle)
        while at >= 0:
            found.append(int(self.starts.searchsorted(at + 1)))
            at = self.block.find(b"\0" + needle, at + 1)
        return found

    def with_phrase(self, phrase: str) -> list[int]:
        """The folded texts that hold a folded phrase as whole words."""
        needle, places = f" {phrase} ".encode(errors="replace"), []
        at = self._padded.find(needle)
        while at >= 0:
            places.append(at)
            at = self._padded.find(needle, at + 1)
        starts = self.starts + 2 * np.arange(len(self.starts))
        return list((starts.searchsorted(places, side="right") - 1).tolist())

    @cached_property
    def _padded(self) -> bytes:
        return b" " + self.block.replace(b"\0", b" \0 ")


class SortedKeys:
    """Keys without their spaces, in the order of their first bytes, to find those with a prefix."""

    def __init__(self, keys: Iterable[str]) -> None:
        self.texts = Texts(key.replace(" ", "") for key in keys)
        block, starts = self.texts.block, self.texts.starts[:-1]
        windows = np.ndarray(len(block), ">u8", block + b"\1" * _WINDOW, strides=(1,))
        # Each key's code replaces its last bytes, since a plain sort is several times faster than argsort.
        self._heads = windows[starts] >> _CODE_BITS << _CODE_BITS | np.arange(len(starts), dtype=np.uint64)
        self._heads.sort()

    def starting(self, text: str) -> Ints:
        prefix, heads = text.encode(errors="replace"), self._heads.data
        unset = 8 * (_WINDOW - len(prefix[:_HEAD]))
        head = int.from_bytes(prefix[:_HEAD])
        low = bisect_left(heads, head << unset)
        if low == len(heads) or heads[low] >> unset != head:
            return _NONE
        high = bisect_left(heads, (head + 1) << unset, low)
        codes: Ints = self._heads[low:high].view(np.int64) & _CODE_MASK
        if len(prefix) <= _HEAD:
            return codes
        block, starts = self.texts.block, self.texts.starts[codes].tolist()
        return codes.compress([block.startswith(prefix, start) for start in starts])


class Lists(_Column):
    """A list of integers for each track: those of track i are `values[starts[i]:starts[i + 1]]`."""

    def __init__(self, lists: Sequence[Sequence[int]]) -> None:
        self.starts = starts_of(map(len, lists))
        self.values: Ints = np.fromiter(chain.from_iterable(lists), np.int64)

    def of(self, row: int) -> Ints:
        return self.values[self.starts[row] : self.starts[row + 1]]

    def tuples(self, rows: Ints) -> list[tuple[int, ...]]:
        bounds = zip(self.starts[rows].tolist(), self.starts[rows + 1].tolist(), strict=True)
        return [tuple(self.values[start:end].tolist()) if end > start else () for start, end in bounds]

    def spread(self, codes: Ints) -> Self:
        """Turn lists made for a column's distinct values into lists for its rows."""
        sizes = np.diff(self.starts)[codes]
        starts = np.append(0, sizes.cumsum())
        self.values = self.values[np.repeat(self.starts[codes] - starts[:-1], sizes) + np.arange(starts[-1])]
        self.starts = starts
        return self

    @cached_property
    def sizes(self) -> Ints:
        return np.diff(self.starts)

    @cached_property
    def rows(self) -> Ints:
        """The track that each of `values` belongs to."""
        # The number of lists that end at or before it, which is quicker than `np.repeat`.
        return np.bincount(self.starts[1:], minlength=1)[:-1].cumsum()

    def count(self, chosen: Mask) -> Ints:
        """For each track, how many of its values are chosen."""
        return np.bincount(self.rows[chosen], minlength=len(self.sizes))


class Labels(Lists):
    """Names on tracks (artists, genres, ...). `values` are codes into `names` and their folded `keys`."""

    def __init__(
        self,
        lists: Iterable[Sequence[T]],
        key: Callable[[T], str],
        name: Callable[[T], str] = str,
        identity: Callable[[T], str] | None = None,
    ) -> None:
        lists = list(lists)
        flat = list(chain.from_iterable(lists))
        codes = group_codes(map(identity or key, flat))
        rows = np.repeat(np.arange(len(lists)), np.fromiter(map(len, lists), np.int64))
        once = np.sort(np.unique(rows * len(flat) + codes, return_index=True)[1])
        self.values = codes[once]
        self.starts = np.append(0, np.bincount(rows[once], minlength=len(lists)).cumsum())
        labels = [flat[place] for place in np.unique(codes, return_index=True)[1].tolist()]
        self.names = Texts(map(name, labels))
        keys = list(map(key, labels))
        self.keys, self.sorted_keys = Texts(keys), SortedKeys(keys)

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

    def codes_of(self, keys: Sequence[str]) -> list[int]:
        if len(keys) < _WORTH_AN_INDEX:
            return [code for key in keys for code in self.keys.find(key)]
        return [code for key in keys for code in self.codes_by_key.get(key, ())]

    def called(self, key: str) -> Mask:
        """The tracks that have a label with this folded name."""
        return self.having(self.keys.find(key))

    def having(self, codes: Sequence[int] | Ints) -> Mask:
        wanted = np.zeros(len(self.keys), bool)
        wanted[codes] = True
        return self.count(wanted[self.values]) > 0
