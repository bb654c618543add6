"""A Run as the JSON object that `--json` prints and that agents receive."""

from typing import Any, NotRequired

from typing_extensions import TypedDict

from mixwright.record.audit import MixRecord
from mixwright.record.run import Pick, Run, Status
from mixwright.spec.filters import Exactly, leaves
from mixwright.spec.model import Spec
from mixwright.spec.rules import Rule, filter_of


class TrackSummary(TypedDict):
    uri: str
    title: str
    artists: list[str]
    album: str
    duration_ms: int | None
    why: str


class CheckSummary(TypedDict):
    rule: str
    passed: bool
    found: str
    origin: str


class RelaxationSummary(TypedDict):
    text: str
    spec: dict[str, Any]


class Summary(TypedDict):
    status: Status
    run_id: str
    words: str
    seed: int
    fictional: bool
    spec: dict[str, Any]
    track_count: int
    duration_ms: int
    checks: list[CheckSummary]
    notes: list[str]
    tracks: NotRequired[list[TrackSummary]]
    conflict: NotRequired[list[str]]
    relaxations: NotRequired[list[RelaxationSummary]]
    unread: NotRequired[list[str]]
    parent_id: NotRequired[str]
    changes: NotRequired[dict[str, list[str]]]
    usage: NotRequired[dict[str, Any]]
    mix: NotRequired[str]
    trial: NotRequired[int | None]
    audit: NotRequired[dict[str, Any]]
    sources: NotRequired[list[dict[str, Any]]]


def summarise(run: Run, tracks: bool = True) -> Summary:
    """With `tracks` false it holds the request, counts and checks, and nothing else of the library."""
    summary = Summary(
        status=run.status,
        run_id=run.id,
        words=run.words,
        seed=run.seed,
        fictional=run.fictional,
        spec=_spec(run.spec, tracks),
        track_count=len(run.picks),
        duration_ms=run.duration_ms,
        checks=[
            CheckSummary(rule=c.rule, passed=c.passed, found=c.found, origin=c.origin) for c in run.checks
        ],
        notes=[*run.notes, *(f'"{u.words}": {u.advice if tracks else u.reason}' for u in run.unread)],
    )
    if tracks:
        summary["tracks"] = list(map(_track, run.picks))
    if run.conflict:
        summary["conflict"] = list(run.conflict)
        summary["relaxations"] = [
            {"text": way.text, "spec": _spec(way.spec, tracks)} for way in run.relaxations
        ]
    if run.status == "unclear":
        summary["unread"] = [unread.words for unread in run.unread]
    if run.parent_id:
        summary["parent_id"] = run.parent_id
    if run.changes and tracks:
        removed = [track.uri for track in run.changes.removed]
        summary["changes"] = {"added": list(run.changes.added), "removed": removed}
    if run.usage:
        summary["usage"] = run.usage.model_dump(mode="json")
    if run.mix:
        _add_mix(summary, run.mix, tracks)
    return summary


def unnamed_sources(text: str, mix: MixRecord) -> str:
    """A playlist's name is library data, so a mix's sources are told apart by number."""
    for number, source in sorted(enumerate(mix.sources, 1), key=lambda pair: -len(pair[1].name)):
        text = text.replace(source.name, f"#{number}")
    return text


def _add_mix(summary: Summary, mix: MixRecord, tracks: bool) -> None:
    summary["mix"], summary["trial"] = mix.name, mix.trial
    summary["audit"] = mix.audit.model_dump(mode="json", exclude=None if tracks else {"fates"})
    summary["sources"] = [source.model_dump(mode="json") for source in mix.sources]
    if not tracks:
        summary["notes"] = [unnamed_sources(note, mix) for note in summary["notes"]]
        for source in summary["sources"]:
            source["name"] = unnamed_sources(source["name"], mix)


def _track(pick: Pick) -> TrackSummary:
    track = pick.track
    return TrackSummary(
        uri=track.uri,
        title=track.title,
        artists=[artist.name for artist in track.artists],
        album=track.album,
        duration_ms=track.duration_ms,
        why=pick.why,
    )


def _spec(spec: Spec, tracks: bool) -> dict[str, Any]:
    if not tracks:
        spec = spec.model_copy(
            update={"rules": tuple(rule for rule in spec.rules if not _lists_tracks(rule))}
        )
    return spec.model_dump(mode="json", exclude_none=True)


def _lists_tracks(rule: Rule) -> bool:
    """As the rules do that `refine` makes of "drop 3" and "keep the first five"."""
    filter = filter_of(rule)
    return filter is not None and any(isinstance(leaf, Exactly) for leaf, _ in leaves(filter))
