"""The library's columns, kept in a file that can be deleted at any time and is never stale.

The file starts with a stamp of the store's tracks and of the code that built it. New plays and verdicts
renew only their own columns. The spans of history, which every sync extends, are read from the store.
"""

import os
import pickle
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from hashlib import blake2b
from pathlib import Path
from threading import get_ident
from typing import Any, BinaryIO

import numpy as np

from mixwright.music.columns import starts_of
from mixwright.music.library import Library
from mixwright.music.track import Span, merge_spans
from mixwright.store.database import Store
from mixwright.store.edition import Edition, Revision

_ALIGNMENT = 16
_in_memory: dict[bytes, Any] = {}


def load_library(store: Store) -> Library:
    with store.reading() as db:
        revision = Revision(*db.execute("SELECT token, plays, verdicts FROM library_revision").fetchone())
        history = merge_spans(map(Span._make, db.execute("SELECT start, end FROM history")))
        edition: Edition | None = _recall(store, revision.token)
        if edition is None or edition.revision != revision:
            from mixwright.store.library import renew

            edition = renew(db, edition, revision)
            _keep(store, revision.token, edition)
        return edition.library.covering(history)


def cached_library(store: Store, token: bytes, build: Callable[[], Library]) -> Library:
    """For a library that comes from no store, and is the same whenever its `token` is."""
    library: Library | None = _recall(store, token)
    if library is None:
        _keep(store, token, library := build())
    return library


def delete_cache(store: Store) -> None:
    _path(store).unlink(missing_ok=True)


def _path(store: Store) -> Path:
    return store.folder / "library.cache"


@cache
def _code_stamp() -> bytes:
    package = Path(__file__).parent.parent
    files = (path for part in ("music", "store", "demo") for path in (package / part).iterdir())
    sources = sorted((path for path in files if path.suffix == ".py"), key=str)
    return blake2b(b"".join(map(Path.read_bytes, sources)) + np.__version__.encode(), digest_size=16).digest()


def _recall(store: Store, token: bytes) -> Any:
    stamp = token + _code_stamp()
    if (kept := _in_memory.get(stamp)) is None:
        _in_memory.clear()
        # Unpickling a damaged file can raise nearly anything, and the answer is always to build it again.
        with suppress(Exception), _path(store).open("rb") as file:
            if file.read(len(stamp)) == stamp:
                kept = _in_memory[stamp] = _load(file)
    return kept


def _keep(store: Store, token: bytes, kept: object) -> None:
    stamp, path = token + _code_stamp(), _path(store)
    _in_memory[stamp] = kept
    draft = path.with_suffix(f".{os.getpid()}-{get_ident()}.tmp")
    # A full disk costs the next run some time, and must not fail this one.
    with suppress(OSError):
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with draft.open("wb") as file:
            file.write(stamp)
            _dump(kept, file)
        draft.replace(path)
    with suppress(OSError):
        draft.unlink()


def _dump(kept: object, file: BinaryIO) -> None:
    """The arrays lie together outside the pickle, since one large block is far quicker to read than many."""
    buffers: list[pickle.PickleBuffer] = []
    outline = pickle.dumps(kept, protocol=5, buffer_callback=buffers.append)
    arrays = [buffer.raw() for buffer in buffers]
    pickle.dump(list(map(len, arrays)), file)
    for array in arrays:
        file.writelines([array, bytes(-len(array) % _ALIGNMENT)])
    file.write(outline)


def _load(file: BinaryIO) -> Any:
    sizes = pickle.load(file)
    starts = starts_of(size + -size % _ALIGNMENT for size in sizes).tolist()
    block = np.fromfile(file, np.uint8, starts[-1])
    arrays = [block[start : start + size] for start, size in zip(starts, sizes, strict=False)]
    return pickle.load(file, buffers=arrays)
