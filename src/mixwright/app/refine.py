"""Changing a stored Run. The result is a new Run; the old one stays as it was."""

from mixwright.app.make import Job
from mixwright.app.requests import check_words
from mixwright.app.runs import get_run
from mixwright.app.workspace import Workspace
from mixwright.errors import MixwrightError, Refused
from mixwright.music.names import fold
from mixwright.record.run import Run, Unread
from mixwright.request.changes import Change, read_change
from mixwright.request.reader import Reading
from mixwright.spec.model import Spec


def refine(
    workspace: Workspace,
    run_id: str,
    words: str = "",
    *,
    relax: int | None = None,
    seed: int | None = None,
    skip_unread: bool = False,
) -> Run:
    """Apply a change such as "drop 3 and 7" or "20 minutes longer", keeping every track that can stay.

    In place of words, `relax` takes one of the relaxations that an infeasible Run offers, counting from 1.
    So do words that are just its number or its text.
    """
    words = check_words(words)
    if words and relax is not None:
        raise MixwrightError("Give either words or a relaxation. Relax first, then refine the result.")
    if relax is not None:
        return _relax(workspace, run_id, relax, seed)
    if not words:
        raise MixwrightError('Say what to change, such as: mixwright refine last "drop 3 and 7"')
    named = get_run(workspace, run_id)
    if (chosen := _chosen(words, _offering(workspace, named))) is not None:
        return _relax(workspace, run_id, chosen, seed)
    parent = _last_playlist(workspace, named)
    job = _job(workspace, parent, words, seed)
    unstated = [*job.standing, *(rule for rule in parent.rules if rule.origin in ("default", "always"))]
    change = read_change(words, parent.spec, parent.tracks, job.library, job.now, job.seed, unstated)
    if change.is_undo:
        change = _back_to(_before(workspace, parent) if named is parent else parent, words, parent)
    job.leaning = change.leaning
    spec = change.spec.model_copy(update={"name": change.spec.name or parent.name})
    # Words of the parent that were never understood are still part of the request.
    offer = f"To take a change that was offered, run: mixwright refine {parent.id} --relax 1"
    notes = (*change.notes, offer) if parent.relaxations and change.unread else change.notes
    reading = Reading(spec, (*parent.unread, *change.unread), notes)
    return job.finish(reading, skip_unread=skip_unread, keep=change.keep)


def _offering(workspace: Workspace, run: Run) -> Run:
    """An unclear answer to an offer of relaxations leaves the offer open."""
    parent = get_run(workspace, run.parent_id) if run.status == "unclear" and run.parent_id else run
    return parent if parent.relaxations else run


def _chosen(words: str, run: Run) -> int | None:
    for number, way in enumerate(run.relaxations, 1):
        forms = (str(number), f"option {number}", f"relax {number}", way.text, f"{number}. {way.text}")
        if fold(words) in map(fold, forms):
            return number
    return None


def _relax(workspace: Workspace, run_id: str, number: int, seed: int | None) -> Run:
    parent = _offering(workspace, get_run(workspace, run_id))
    if not 1 <= number <= len(parent.relaxations):
        raise MixwrightError(f"Run {parent.id} has no relaxation {number}. See: mixwright show {parent.id}")
    relaxation = parent.relaxations[number - 1]
    earlier = _last_playlist(workspace, parent)
    job = _job(workspace, earlier, relaxation.text, seed)
    keep = [track.uri for track in earlier.tracks]
    return job.finish(Reading(relaxation.spec, (), ()), skip_unread=False, keep=keep)


def _last_playlist(workspace: Workspace, run: Run) -> Run:
    """A change that made no playlist changed nothing, so the next one starts from where it did."""
    while run.status != "ok" and run.parent_id:
        run = get_run(workspace, run.parent_id)
    return run


def _before(workspace: Workspace, run: Run) -> Run | None:
    """The playlist before this one first appeared, so that a second undo goes further back."""
    line = [run]
    while parent_id := line[0].parent_id:
        line.insert(0, get_run(workspace, parent_id))
    first = [_state(each) for each in line].index(_state(run))
    return line[first - 1] if first and line[first - 1].picks else None


def _state(run: Run) -> tuple[Spec, list[str]]:
    return run.spec.model_copy(update={"name": run.name}), [track.uri for track in run.tracks]


def _back_to(earlier: Run | None, words: str, parent: Run) -> Change:
    spec, uris = _state(earlier or parent)
    if earlier is None:
        return Change(spec, tuple(uris), unread=(Unread(words=words, reason="There is no change to undo."),))
    return Change(spec, tuple(uris), notes=(f"Went back to the playlist of run {earlier.id}.",))


def _job(workspace: Workspace, parent: Run, change: str, seed: int | None) -> Job:
    if parent.mix:
        raise Refused(
            f"Run {parent.id} belongs to a mix and cannot be refined. Judge it with: mixwright rate"
        )
    words = f"{parent.words}; {change}" if parent.words else change
    return Job(workspace.drawing_on(parent.export_key), words, parent.seed if seed is None else seed, parent)
