"""A playlist curator for one person's Spotify.

from mixwright import Workspace, make
run = make(Workspace(), "an hour, no Drake, max 2 per artist")
print(run.status, [track.title for track in run.tracks])
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from mixwright.app.demo import demo_workspace as demo_workspace
    from mixwright.app.export import export as export
    from mixwright.app.importing import import_files as import_files
    from mixwright.app.make import make as make
    from mixwright.app.refine import refine as refine
    from mixwright.app.runs import get_run as get_run
    from mixwright.app.save import save as save
    from mixwright.app.workspace import Workspace as Workspace
    from mixwright.errors import MixwrightError as MixwrightError
    from mixwright.record.run import Run as Run
    from mixwright.spec.model import Spec as Spec

# Loaded on first use, so that `mixwright --help` imports none of them.
_MODULES = {
    "MixwrightError": "errors",
    "Run": "record.run",
    "Spec": "spec.model",
    "Workspace": "app.workspace",
    "demo_workspace": "app.demo",
    "export": "app.export",
    "get_run": "app.runs",
    "import_files": "app.importing",
    "make": "app.make",
    "refine": "app.refine",
    "save": "app.save",
}
__all__ = list(_MODULES)


def __getattr__(name: str) -> Any:
    if name not in _MODULES:
        raise AttributeError(f"module 'mixwright' has no attribute '{name}'")
    return getattr(import_module(f"mixwright.{_MODULES[name]}"), name)
