"""Putting off a library's imports. The standard LazyLoader gives up at `from module import function`."""

import sys
from collections.abc import Callable, Mapping, Sequence
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder
from types import ModuleType
from typing import Any


class Postponer:
    """A finder for `sys.meta_path`. The first import of each module gives a placeholder.

    The real module replaces it when one of the named functions is called, or any other name is looked up.
    """

    def __init__(self, functions: Mapping[str, Sequence[str]]) -> None:
        self._waiting = dict(functions)

    def find_spec(self, name: str, path: Sequence[str] | None, target: object = None) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name, path) if name in self._waiting else None
        if spec:
            spec.loader = self  # type: ignore[assignment]
        return spec

    def create_module(self, spec: ModuleSpec) -> None:
        """An ordinary module will do."""

    def exec_module(self, placeholder: ModuleType) -> None:
        name = placeholder.__name__

        def load(attribute: str) -> Any:
            if sys.modules.get(name) is placeholder:
                del sys.modules[name]
            return getattr(import_module(name), attribute)

        def stand_in(function: str) -> Callable[..., Any]:
            return lambda *arguments, **keywords: load(function)(*arguments, **keywords)

        vars(placeholder).update({each: stand_in(each) for each in self._waiting.pop(name)}, __getattr__=load)
