"""How the command's process starts and ends. A program that imports mixwright is left alone."""

import atexit
import gc
import os
import sys
from collections.abc import Callable
from importlib import import_module
from importlib.util import find_spec, module_from_spec
from io import TextIOWrapper
from typing import Any, NoReturn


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
    # It still imports the function that would look, which takes a twentieth of a `make`.
    _import_when_used("importlib.metadata", "entry_points")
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

    code = command()
    sys.exit(code)


def _import_when_used(name: str, function: str) -> None:
    """The module loads on any use but importing `function`. The standard LazyLoader loads on that too."""
    if name in sys.modules or not (spec := find_spec(name)):
        return

    def load(attribute: str) -> Any:
        if sys.modules.get(name) is placeholder:
            del sys.modules[name]
        return getattr(import_module(name), attribute)

    placeholder = sys.modules[name] = module_from_spec(spec)
    vars(placeholder).update({"__getattr__": load, function: lambda **given: load(function)(**given)})
    package, _, child = name.rpartition(".")
    setattr(sys.modules[package], child, placeholder)
