"""Options that several commands share."""

from typing import TYPE_CHECKING, Annotated

from cyclopts import Parameter

if TYPE_CHECKING:
    from mixwright.app.workspace import Workspace

RunName = Annotated[str, Parameter(help='A run\'s ID, or "last".')]
DemoFlag = Annotated[bool, Parameter(help="Use the fictional demo library, kept apart from your data.")]
SaveFlag = Annotated[bool, Parameter(help="Write the playlist to Spotify.")]
Seed = Annotated[int | None, Parameter(help="Repeat a result. Without it, every run differs.")]
SkipUnread = Annotated[bool, Parameter(help="Go on without the words that are not understood.")]


def open_workspace(demo: bool, run_id: str = "") -> "Workspace":
    from mixwright.app.runs import FICTIONAL_RUN
    from mixwright.app.workspace import Workspace

    if demo or run_id.startswith(FICTIONAL_RUN):
        from mixwright.app.demo import demo_workspace

        return demo_workspace()
    return Workspace()
