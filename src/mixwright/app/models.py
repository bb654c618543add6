"""The one door to a language model, and the guard on what it may be shown."""

from typing import TYPE_CHECKING

from mixwright.app.workspace import Workspace
from mixwright.llm.failure import importing_the_extra
from mixwright.llm.meter import Meter

if TYPE_CHECKING:
    from mixwright.llm.client import Client


def connect(workspace: Workspace, meter: Meter, model: str | None = None) -> "Client":
    """The libraries take seconds to import, so that waits until a model is really asked."""
    with importing_the_extra():
        from mixwright.llm.client import Client

    return Client(workspace.settings, meter, model)


def sharing_obstacle(workspace: Workspace, role: str) -> str | None:
    """Why a model may not take a role in which it sees tracks, if it may not."""
    if not workspace.settings.share_library:
        return (
            f"The {role} shows your tracks to a language model, and share_library is off. To allow it, set "
            "MIXWRIGHT_SHARE_LIBRARY=true; that does not waive Spotify's terms on AI models."
        )
    if not workspace.settings.model:
        return f"The {role} needs a language model. Set MIXWRIGHT_MODEL, such as anthropic:claude-haiku-4-5."
    return None
