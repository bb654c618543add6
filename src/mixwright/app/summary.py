"""A Run as the JSON object that `--json` prints and that agents receive."""

from typing import Any

from mixwright.record.run import Run
from mixwright.spec.model import Spec


def summarise(run: Run, tracks: bool = True) -> dict[str, Any]:
    """With `tracks` false, nothing that lists the library's tracks is included."""
    summary: dict[str, Any] = {
        "status": run.status,
        "run_id": run.id,
        "words": run.words,
        "seed": run.seed,
        "fictional": run.fictional,
        "spec": spec_json(run.spec),
        "track_count": len(run.picks),
        "duration_ms": run.duration_ms,
        "checks": [check.model_dump(include={"rule", "passed", "found", "origin"}) for check in run.checks],
        "notes": list(run.notes),
    }
    if tracks:
        summary["tracks"] = [
            {
                "uri": pick.track.uri,
                "title": pick.track.title,
                "artists": [artist.name for artist in pick.track.artists],
                "album": pick.track.album,
                "duration_ms": pick.track.duration_ms,
                "why": pick.why,
            }
            for pick in run.picks
        ]
    if run.status == "infeasible":
        summary["conflict"] = list(run.conflict)
        summary["relaxations"] = [{"text": way.text, "spec": spec_json(way.spec)} for way in run.relaxations]
    if run.status == "unclear":
        summary["unread"] = [unread.words for unread in run.unread]
        summary["notes"] += [f'"{unread.words}": {unread.reason}' for unread in run.unread]
    if run.changes:
        summary["parent_id"] = run.parent_id
        if tracks:
            removed = [track.uri for track in run.changes.removed]
            summary["changes"] = {"added": list(run.changes.added), "removed": removed}
    if run.mix:
        summary |= {
            "mix": run.mix.name,
            "trial": run.mix.trial,
            "audit": run.mix.audit.model_dump(mode="json", exclude=None if tracks else {"fates"}),
            "sources": [source.model_dump(mode="json") for source in run.mix.sources],
        }
    if run.usage:
        summary["usage"] = run.usage.model_dump(mode="json")
    return summary


def spec_json(spec: Spec) -> dict[str, Any]:
    return spec.model_dump(mode="json", exclude_none=True)
