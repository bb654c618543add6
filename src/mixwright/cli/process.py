"""How the command's process starts and ends. A program that imports mixwright is left alone."""

import atexit
import gc
import os
import sys
from collections.abc import Callable
from io import TextIOWrapper
from typing import NoReturn

from mixwright.cli.generated import caching_generated_code
from mixwright.cli.postponing import Postponer

_SELDOM_USED = {
    "importlib.metadata": ("entry_points",),
    "numpy.linalg": ("eigvals", "inv", "lstsq", "matrix_power"),
    "numpy._core._add_newdocs": (),
    "numpy._core._add_newdocs_scalars": (),
}
"""Slow modules that our libraries import and few commands use, with the functions imported from each.

The last two only give numpy its docstrings. An entry that is out of date costs time and breaks nothing.
"""


def run_process(command: Callable[[], int]) -> NoReturn:
    """`command` gives the exit code. It imports its libraries itself, so that these settings reach them."""
    # Start-up makes many long-lived objects and little garbage, so collecting often only costs time.
    gc.set_threshold(500_000, 20, 20)
    # Once glibc has freed a block this large it reuses smaller ones, and stops paging each column in anew.
    bytes(30 << 20)
    # Our matrices are small, and starting a thread per core costs more than it saves.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Looking for pydantic plug-ins reads the metadata of every installed package.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    sys.meta_path.insert(0, Postponer(_SELDOM_USED))
    # On Windows a pipe or a file otherwise gets a code page, which lacks most scripts.
    for stream in (sys.stdout, sys.stderr) if os.name == "nt" else ():
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors=stream.errors)
    code = None

    @atexit.register
    def leave() -> None:
        """Threads and the libraries' exit handlers are done by now. What is left only frees each object."""
        if code is not None:
            sys.stdout.flush()
            sys.stderr.flush()
            os._exit(code)

    with caching_generated_code():
        code = command()
    sys.exit(code)
