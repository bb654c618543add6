"""A bytecode cache for generated source, as .pyc files are for modules.

Dataclasses, named tuples and quoted annotations each compile some source when they are defined, which
takes a tenth of a `make`. Code is found by its whole source, so it cannot be stale.
"""

import collections
import dataclasses
import marshal
import sys
import typing
from binascii import crc32
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import Any

from mixwright.home import data_folder
from mixwright.store.disposable import write_cache

_CHECKSUM_BYTES = 4
_MOST_PIECES = 1_500
"""A `make` has about 500. The model libraries add thousands, which every other command would have to read."""


class _Compiler:
    """The built-ins that take source, with a memory."""

    def __init__(self, known: dict[tuple[Any, ...], bytes]) -> None:
        self.known = known
        self.compile = cache(self._compile)

    def _compile(self, *arguments: Any) -> Any:
        if arguments not in self.known:
            self.known[arguments] = marshal.dumps(compile(*arguments))
        return marshal.loads(self.known[arguments])

    def eval(self, source: str, *namespaces: Any) -> Any:
        return eval(self.compile(source, "<string>", "eval"), *namespaces)

    def exec(self, source: str, *namespaces: Any) -> None:
        exec(self.compile(source, "<string>", "exec"), *namespaces)


@contextmanager
def caching_generated_code() -> Iterator[None]:
    """It never creates the data folder, and a file that is missing or damaged only costs time."""
    path, known = None, {}
    with suppress(OSError, RuntimeError):
        path = data_folder() / "code.cache"
        known = _read(path)
    compiler = _Compiler(dict(known))
    # A module's own name hides the built-in from that module alone.
    for module, built_in in ((collections, "eval"), (dataclasses, "exec"), (typing, "compile")):
        setattr(module, built_in, getattr(compiler, built_in))
    yield
    if path and len(known) < len(compiler.known) <= _MOST_PIECES:
        body = marshal.dumps(compiler.known)
        write_cache(path, [_checksum(body), body])


def _read(path: Path) -> Any:
    data = path.read_bytes()
    checksum, body = data[:_CHECKSUM_BYTES], data[_CHECKSUM_BYTES:]
    return marshal.loads(body) if checksum == _checksum(body) else {}


def _checksum(body: bytes) -> bytes:
    """It covers the interpreter too, since bytecode suits only the one that compiled it."""
    return crc32(body, crc32(f"{sys.version} {sys.flags.optimize}".encode())).to_bytes(_CHECKSUM_BYTES)
