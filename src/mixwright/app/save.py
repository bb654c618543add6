"""Writing a Run to Spotify, and taking it back."""

from collections.abc import Iterator
from contextlib import contextmanager

from mixwright.app.runs import get_run
from mixwright.app.sources import connect, consent_warning, find_playlist
from mixwright.app.workspace import Workspace
from mixwright.publish import guard
from mixwright.publish.link import Link, Notify, open_link
from mixwright.publish.results import Saved, Undone
from mixwright.publish.saving import publish
from mixwright.publish.undoing import retract
from mixwright.services.http import ServiceError
from mixwright.services.spotify.replies import Playlist
from mixwright.store import journal

__all__ = ["Saved", "Undone", "check_target", "save", "save_state", "undo"]


def _silently(message: str) -> None:
    pass


def save(workspace: Workspace, run_id: str, to: str | None = None, notify: Notify = _silently) -> Saved:
    """Write exactly the stored Run: to `to`, to the playlist of the Run it refines, or to a new one.

    Calling it again completes an interrupted save. `notify` hears of long waits.
    """
    run = get_run(workspace, run_id)
    guard.check_real(run)
    with _writing(workspace, "save", run.id, notify) as link:
        saved = publish(link, run.id, to)
    warning = None if run.mix else consent_warning(workspace)
    return saved.model_copy(update={"notes": (*saved.notes, warning)}) if warning else saved


def undo(workspace: Workspace, run_id: str, notify: Notify = _silently) -> Undone:
    run = get_run(workspace, run_id)
    guard.check_real(run)
    with _writing(workspace, "undo", run.id, notify) as link:
        return retract(link, run.id)


def save_state(workspace: Workspace, run_id: str) -> journal.SaveState | None:
    """None for a Run that was never saved."""
    with workspace.store.reading() as db:
        return journal.save_state(db, run_id)


def check_target(workspace: Workspace, text: str) -> Playlist:
    """Find a playlist, and refuse it now if the guard would later."""
    with connect(workspace) as reader:
        playlist = find_playlist(reader, text)
        guard.check_target(reader, playlist)
    return playlist


@contextmanager
def _writing(workspace: Workspace, command: str, run_id: str, notify: Notify) -> Iterator[Link]:
    try:
        with open_link(workspace.store, workspace.settings, workspace.now, notify) as link:
            yield link
    except ServiceError as error:
        if save_state(workspace, run_id) in ("saving", "undoing"):
            error.args = (
                f"{error} The {command} is unfinished; complete it with: mixwright {command} {run_id}",
            )
        raise
