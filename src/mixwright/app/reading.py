"""A second reading of a request, by a model."""

from mixwright.app.workspace import Workspace
from mixwright.llm.meter import Meter


def new_meter(workspace: Workspace) -> Meter:
    return Meter(workspace.settings.spend_limit)
