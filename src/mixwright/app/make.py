"""The main job: words or a Spec in, a stored Run out."""

from collections.abc import Sequence
from typing import Any

from mixwright.app.history import history_findings
from mixwright.app.prefer import clashes, list_preferences, rules_of
from mixwright.app.reading import new_meter, read_with_model
from mixwright.app.requests import check_words, read_spec, require_tracks
from mixwright.app.runs import new_seed, record
from mixwright.app.workspace import Workspace
from mixwright.assemble.defaults import plan, wants_new_tracks
from mixwright.assemble.playlist import VACANT, Infeasible, Undecided, assemble
from mixwright.errors import MixwrightError
from mixwright.llm.meter import Meter
from mixwright.music.columns import Floats
from mixwright.record.run import Changes, Pick, Run, Unread
from mixwright.request import reasons
from mixwright.request.reader import Reading, read
from mixwright.spec.describe import describe
from mixwright.spec.gaps import unknown_value_notes, why_uncheckable
from mixwright.spec.matching import Basis, settle
from mixwright.spec.model import Spec
from mixwright.spec.parsing import as_stated
from mixwright.taste.score import score


def make(
    workspace: Workspace,
    words: str = "",
    *,
    spec: Spec | None = None,
    seed: int | None = None,
    skip_unread: bool = False,
    agent: bool = False,
) -> Run:
    """Make a playlist, or say why there is none: see the Run's `status`.

    With a `spec`, the words only name the Run.
    """
    words = check_words(words)
    if not words and spec is None:
        raise MixwrightError(
            'Say what you want, such as: mixwright make "an hour, no Drake, max 2 per artist"'
        )
    if agent:
        from mixwright.app.curation import require_curator

        require_curator(workspace)
    job = Job(workspace, words, seed)
    if spec is not None:
        return job.finish(spec, skip_unread=skip_unread, agent=agent)
    reading = read(words, job.library, job.now)
    if workspace.settings.model:
        reading = read_with_model(workspace, words, job.library, reading, job.meter)
    return job.finish(reading, skip_unread=skip_unread, agent=agent)


class Job:
    """One request on its way from a reading to a Run. `refine` takes the same way, from a parent Run."""

    def __init__(self, workspace: Workspace, words: str, seed: int | None, parent: Run | None = None) -> None:
        self.workspace = workspace
        self.words = words
        self.seed = new_seed() if seed is None else seed
        self.parent = parent
        self.now = workspace.now()
        self.library = workspace.library()
        self.meter: Meter = new_meter(workspace)
        self.preferences = list_preferences(workspace)
        self.standing = rules_of(self.preferences)
        self.notes: list[str] = []
        self.leaning: Floats | None = None
        """How welcome each row of the library is as a new track, from 0 to 1."""
        self.evidence: dict[str, tuple[float, str]] = {}

    def finish(
        self,
        request: Reading | Spec,
        *,
        skip_unread: bool,
        agent: bool = False,
        keep: Sequence[str | None] = (),
    ) -> Run:
        """`keep` holds the URIs of tracks to retain wherever the rules allow; None is a place to fill."""
        spec = as_stated(request if isinstance(request, Spec) else request.spec)
        reading = read_spec(spec, self.library) if isinstance(request, Spec) else request
        if spec.source != "discovery":
            require_tracks(self.library)
        self.notes += reading.notes
        suspected = [reading.suspected] if reading.suspected and not skip_unread else []
        misread = (*reading.unread, *suspected, *clashes(self.preferences, spec))
        if wants_new_tracks(spec) and (skip_unread or not misread):
            self._discover(spec)
        checkable, unchecked = self._checkable(spec)
        # One phrase can give several rules, and one reason for it is enough.
        doubts: dict[str, Unread] = {}
        for each in (*misread, *unchecked):
            doubts.setdefault(each.words, each)
        unread = tuple(doubts.values())
        if unread and not skip_unread:
            return self._record(spec, Basis(now=self.now), status="unclear", unread=unread)
        self.notes += [f'Went on without "{each.words}". {each.reason}' for each in unread]
        if reading.suspected:
            self.notes.append(reasons.PASSED_OVER.format(reading.suspected.words))
        return self._solve(checkable, agent, keep, None if skip_unread else reading.shaky)

    def _discover(self, spec: Spec) -> None:
        from mixwright.app.discovery import discover

        if self.leaning is not None:
            # New songs renumber the rows.
            welcome = zip(self.library.uris.all, self.leaning.tolist(), strict=True)
            self.evidence, self.leaning = {uri: (value, "") for uri, value in welcome}, None
        self.library, found, notes = discover(self.workspace, self.words, spec, self.library, self.meter)
        self.evidence |= found
        self.notes += notes

    def _checkable(self, spec: Spec) -> tuple[Spec, list[Unread]]:
        """The Spec without the rules that this library has no data for, and those rules."""
        kept = []
        unchecked: list[Unread] = []
        for rule in spec.rules:
            findings = history_findings([rule], self.library, self.now)
            self.notes += findings.notes
            if findings.unread:
                unchecked += findings.unread
            elif reason := why_uncheckable(rule, self.library):
                unchecked.append(Unread(words=rule.words or describe(rule), reason=reason))
            else:
                kept.append(rule)
        # A standing rule holds whatever the history covers, but the listener is still told.
        findings = history_findings(self.standing, self.library, self.now)
        self.notes += [*findings.notes, *(each.reason for each in findings.unread)]
        return spec.model_copy(update={"rules": tuple(kept)}), unchecked

    def _solve(self, spec: Spec, agent: bool, keep: Sequence[str | None], shaky: Unread | None) -> Run:
        library = self.library
        basis = settle((*spec.rules, *self.standing), library, self.now)
        rules = plan(spec, self.standing, library, basis)
        fit = score(spec.vibe, library, self.now, rules)
        self.notes += [*fit.notes, *unknown_value_notes(rules, library, basis)]
        values = fit.values.copy() if self.leaning is None else (fit.values + self.leaning) / 2
        whys = {}
        for uri, (strength, why) in self.evidence.items():
            row = library.row_by_uri[uri]
            values[row], whys[row] = (values[row] + strength) / 2, why
        rows = library.rows_of(filter(None, keep))
        kept = [rows.get(uri or "", VACANT) for uri in keep]
        if agent:
            from mixwright.app.curation import curate

            curated = curate(self.workspace, self.words, spec, rules, library, values, basis, self.meter)
            kept, whys = list(curated.rows), {**curated.whys, **whys}
            self.notes += curated.notes
        outcome = assemble(spec, rules, library, values, basis, self.seed, kept)
        if isinstance(outcome, Infeasible) and shaky:
            self.notes.append("No playlist has the rules as they were read, but they may be misread.")
            return self._record(spec, basis, status="unclear", unread=(shaky,))
        if isinstance(outcome, Infeasible):
            # A search for new songs sees only some of them, so its shortfall proves nothing.
            status = "undecided" if wants_new_tracks(spec) else "infeasible"
            return self._record(
                spec, basis, status=status, conflict=outcome.conflict, relaxations=outcome.relaxations
            )
        if isinstance(outcome, Undecided):
            self.notes.append(outcome.reason)
            return self._record(spec, basis, status="undecided")
        self.notes += outcome.notes
        # A change keeps most tracks whatever its vibe, so few of them fitting says nothing.
        self.notes += () if self.parent else fit.shortfall(outcome.rows, whys)
        chosen = zip(outcome.rows, library.tracks(outcome.rows), strict=True)
        # The library's tracks need no checking, and a Pick's own schema is slow to build.
        picks = [
            Pick.model_construct(track=track, why=whys.get(row) or fit.why(row)) for row, track in chosen
        ]
        # The solver has a say in which defaults hold, and none in the rules that were stated.
        binding = (*(rule for rule in rules if rule.origin != "default"), *outcome.defaults)
        return self._record(spec, basis, rules=binding, picks=picks, changes=self._changes(picks))

    def _changes(self, picks: Sequence[Pick]) -> Changes | None:
        if not (self.parent and self.parent.picks):
            return None
        before, after = {track.uri for track in self.parent.tracks}, {pick.track.uri for pick in picks}
        added = tuple(pick.track.uri for pick in picks if pick.track.uri not in before)
        removed = tuple(track for track in self.parent.tracks if track.uri not in after)
        self.notes.append(f"Kept {len(before & after)}, added {len(added)}, removed {len(removed)}.")
        return Changes(added=added, removed=removed)

    def _record(self, spec: Spec, basis: Basis, **outcome: Any) -> Run:
        return record(
            self.workspace,
            words=self.words,
            seed=self.seed,
            spec=spec,
            basis=basis,
            notes=tuple(dict.fromkeys(self.notes)),
            parent_id=self.parent and self.parent.id,
            usage=self.meter.usage(),
            **outcome,
        )
