"""What the tools return: bounded, and with nothing from the library unless the listener shares it."""

from typing import Any, NotRequired

from typing_extensions import TypedDict

from mixwright.app.summary import Summary

TRACKS_A_PAGE = 100
_FATES = 60


class RunResult(Summary):
    see: str
    """Where the listener can see the whole of it."""
    next_offset: NotRequired[int]


class MixRunResult(RunResult):
    added: int
    link: str | None
    verdict: str
    beside: dict[str, Any] | None


class SaveResult(TypedDict):
    status: str
    run_id: str
    link: str | None
    added: int
    kept: int
    removed: int
    left_out: int
    total: int
    verified: bool
    notes: list[str]


class RateResult(TypedDict):
    status: str
    rated: int
    relayed: bool
    notes: list[str]


class RunLine(TypedDict):
    run_id: str
    status: str
    words: str
    track_count: int


class MixLine(TypedDict):
    name: str
    paused: bool
    cap: int
    runs: int
    added: int
    unrated: int
    like_rate: str
    asks_for_verdict: bool


class StatusResult(TypedDict):
    status: str
    library_tracks: int
    tracks_with: dict[str, int]
    spotify_connected: bool
    share_library: bool
    standing_rules: list[str]
    recent_runs: list[RunLine]
    mixes: list[MixLine]
    to_rate: NotRequired[list[dict[str, Any]]]
    notes: list[str]


def page_of(summary: Any, offset: int = 0) -> Any:
    """Cut a Run's summary to one page of tracks, and say where the listener sees the rest."""
    end = offset + TRACKS_A_PAGE
    page = {**summary, "see": f"The listener can see this run with: mixwright show {summary['run_id']}"}
    if "tracks" in page:
        page["tracks"] = page["tracks"][offset:end]
        if end < page["track_count"]:
            page["next_offset"] = end
    else:
        page["see"] += ". Its tracks are withheld from you because share_library is off; do not guess them."
    if "changes" in page:
        page["changes"] = {kind: uris[:TRACKS_A_PAGE] for kind, uris in page["changes"].items()}
    if fates := page.get("audit", {}).get("fates"):
        own_first = sorted(fates, key=lambda fate: fate["proposer"] != "outside")
        page["audit"] = {**page["audit"], "fates": own_first[:_FATES]}
    if page.get("beside"):
        page["beside"] = page_of(page["beside"])
    return page
