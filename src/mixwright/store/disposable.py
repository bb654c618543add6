"""Writing a cache file, which may be lost but must never be seen half written."""

import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from threading import get_ident


def write_cache(path: Path, parts: Iterable[bytes | memoryview]) -> None:
    draft = path.with_suffix(f".{os.getpid()}-{get_ident()}.tmp")
    # A full disk costs the next run some time, and must not fail this one.
    with suppress(OSError):
        with draft.open("wb") as file:
            file.writelines(parts)
        draft.replace(path)
    with suppress(OSError):
        draft.unlink()
