"""Taking a Run back out, and nothing that is the owner's."""

from mixwright.errors import MixwrightError, Refused
from mixwright.publish import creation
from mixwright.publish.link import Link
from mixwright.publish.results import Undone
from mixwright.publish.target import Target
from mixwright.record.run import Run
from mixwright.store import journal, offers, runs
from mixwright.store.journal import Save


def retract(link: Link, run_id: str) -> Undone:
    """Undo a save, whole or interrupted. The playlist itself stays."""
    with link.store.reading() as db:
        run = runs.get_run(db, run_id)
        save = _undoable(run, journal.get_save(db, run.id), journal.has_traces(db, run.id))
    adopted = None if save.playlist_id else creation.adopt(link, run, save.family)
    playlist_id = adopted.id if adopted else save.playlist_id
    if playlist_id is None:
        _begin(link, run, save)
        _end(link, save)
        return Undone(run_id=run.id, notes=("Nothing of this run had reached Spotify.",))
    target = Target(link, save, playlist_id)
    target.settle()
    stamps = _begin(link, run, target.save)
    removal = target.remove(stamps)
    if target.holds_any(stamps):
        raise MixwrightError(
            f"Spotify accepted the removal but still lists tracks of run {run.id}. "
            f"Try again with: mixwright undo {run.id}"
        )
    _end(link, target.save)
    total = len(target.held.entries)
    notes = [] if total else ["The playlist is now empty. Delete it in Spotify if you no longer want it."]
    if run.parent_id:
        notes.append(f"To put the earlier version back, run: mixwright save {run.parent_id}")
    return Undone(
        run_id=run.id,
        playlist_id=playlist_id,
        name=target.playlist.name,
        total=total,
        removed=removal.removed,
        left_in=removal.left_in,
        notes=tuple(notes),
    )


def _undoable(run: Run, save: Save | None, has_traces: bool) -> Save:
    if save is None:
        raise Refused(f"Run {run.id} was never saved, so there is nothing to undo. See: mixwright runs")
    if save.state == "replaced":
        raise Refused(
            f"Another version has replaced run {run.id} on Spotify. Undo that one: see mixwright runs"
        )
    if save.state == "undone" and not has_traces:
        raise Refused(f"Run {run.id} has been undone already, so nothing was sent. See: mixwright runs")
    return save


def _begin(link: Link, run: Run, save: Save) -> list[journal.Stamp]:
    with link.store.writing() as db:
        stamps = journal.stamps_of(db, save)
        # Otherwise the mix's next run would complete the write that is being taken back.
        if run.mix and save.state == "saving":
            offers.finish_write(db, run, [stamp.uri for stamp in stamps])
        journal.put_save(db, save._replace(state="undoing"))
    return stamps


def _end(link: Link, save: Save) -> None:
    with link.store.writing() as db:
        journal.put_save(db, save._replace(state="undone"))
