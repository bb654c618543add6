"""The tools for daily mixes, verdicts and the state of things. A host's model reads their docstrings."""

from collections.abc import Callable
from typing import Annotated, Any, Literal

from pydantic import Field, SkipValidation

from mixwright.app import verdicts
from mixwright.app.mix.listener import mix_context
from mixwright.app.mix.run import run_mix
from mixwright.app.mix.status import list_mixes, named_mix
from mixwright.app.prefer import standing_rules
from mixwright.app.runs import recent_runs
from mixwright.app.sources import consent_warning, is_connected
from mixwright.app.workspace import Workspace
from mixwright.errors import MixwrightError
from mixwright.mcp.results import MixLine, MixRunResult, RateResult, RunLine, StatusResult, page_of
from mixwright.mix.candidates import Proposal
from mixwright.mix.context import Context, SourceSummary
from mixwright.spec.describe import describe
from mixwright.spec.matching import missing

MixName = Annotated[str | None, Field(description="The mix, as `status` lists it. Optional if there is one.")]
_LISTED = 20
_PATCHY_FIELDS = ("length", "year", "genre", "tempo", "energy", "explicit", "added", "last_played")
_WITHHELD = "share_library is off, so the listener's artists, tracks and playlists are withheld from you."


class MixTools:
    def __init__(self, open_workspace: Callable[[], Workspace]) -> None:
        self._open = open_workspace

    def status(self) -> StatusResult:
        """Start here: the library's size and data, whether Spotify is connected, recent runs, and the mixes.

        `tracks_with` counts the tracks that have each field: a rule on a field at 0 cannot be checked.
        """
        workspace = self._open()
        library, shared = workspace.library(), workspace.settings.share_library
        notes = [
            not len(library)
            and "The library is empty. The listener must run `mixwright import FILE` or `sync`.",
            not shared and _WITHHELD,
            consent_warning(workspace),
        ]
        status = StatusResult(
            status="ok",
            library_tracks=len(library),
            tracks_with={name: int((~missing(name, library)).sum()) for name in _PATCHY_FIELDS},
            spotify_connected=is_connected(workspace),
            share_library=shared,
            standing_rules=[describe(rule) for rule in standing_rules(workspace)],
            recent_runs=[
                RunLine(run_id=run.id, status=run.status, words=run.name, track_count=len(run.picks))
                for run in recent_runs(workspace, 5)
            ],
            mixes=[
                MixLine(
                    name=mix.name,
                    paused=mix.paused,
                    cap=mix.cap,
                    runs=mix.runs,
                    added=mix.added,
                    unrated=mix.unrated,
                    like_rate=mix.like_rate.line,
                    asks_for_verdict=mix.asks_for_verdict,
                )
                for mix in list_mixes(workspace)[:_LISTED]
            ],
            notes=[note for note in notes if note],
        )
        if shared:
            unrated = verdicts.picks_to_rate(workspace)[:_LISTED]
            status["to_rate"] = [
                pick.model_dump(include={"uri", "title", "artists", "mix"}) for pick in unrated
            ]
        return status

    def mix_context(self, name: MixName = None) -> Context:
        """What to know before proposing candidates for a daily mix: its brief, rules and sources' taste.

        Follow `guidance`. A play's positive_evidence_multiplier only lowers its weight as evidence of taste:
        never report it as a negative signal. Only an explicit verdict is negative.
        """
        workspace = self._open()
        context = mix_context(workspace, named_mix(workspace, name))
        return context if workspace.settings.share_library else _without_library(context)

    def mix_run(
        self,
        name: MixName = None,
        candidates: Annotated[
            list[SkipValidation[Proposal]] | None,
            Field(description="Songs to consider. Leave it out, and mixwright finds its own."),
        ] = None,
        dry_run: Annotated[bool, Field(description="Choose, but write nothing to Spotify.")] = False,
    ) -> MixRunResult:
        """Run a daily mix, which appends up to its cap of new songs to its own playlist, once a day.

        Each candidate needs a specific `fit`; one over three years old also needs `release_year` and a
        `rationale`. mixwright scores them on its own evidence and may take none, which is a success.
        A finished run is "unrated", never good, until the listener says so.
        """
        workspace = self._open()
        outcome = run_mix(workspace, named_mix(workspace, name), candidates, dry_run=dry_run)
        result: MixRunResult = page_of(outcome.summary(workspace.settings.share_library))
        return result

    def rate(
        self,
        verdict: Literal["like", "dislike", "knew", "good", "bad"],
        tracks: Annotated[
            tuple[str, ...],
            Field(
                max_length=50, description='For like, dislike or knew: each a URI, title or "Artist - Title".'
            ),
        ] = (),
        playlist: Annotated[
            str | None, Field(description="For good or bad: a mix's name or a run_id.")
        ] = None,
    ) -> RateResult:
        """Pass on a verdict that the listener gave, and never one that you infer. It is marked as relayed.

        "knew" means that they knew the song already. "bad" on a mix pauses it until they resume it.
        """
        workspace = self._open()
        if verdict in ("good", "bad"):
            if playlist and not tracks:
                judged = verdicts.rate_playlist(workspace, playlist, verdict, relayed=True)
                notes = [judged.consequence] if judged.consequence else []
                return RateResult(status="ok", rated=1, relayed=True, notes=notes)
        elif tracks and not playlist:
            rated = verdicts.rate(workspace, tracks, verdict, relayed=True)
            return RateResult(status="ok", rated=len(rated), relayed=True, notes=[])
        raise MixwrightError("Give `tracks` with like, dislike or knew, or else `playlist` with good or bad.")


def _without_library(context: Context) -> Context:
    """Built up from what may be shown, so that a new field of Context is withheld until named here."""
    blank: dict[str, Any] = {"top_artists": (), "top_genres": (), "decades": ()}
    return Context(
        **context.model_dump(include={"mix", "day", "cap", "brief", "rules", "fresh_years", "recent_state"}),
        sources=tuple(
            SourceSummary(
                name=f"#{number}",
                **source.model_dump(include={"state", "lane", "tracks", "artists"}),
                **blank,
            )
            for number, source in enumerate(context.sources, 1)
        ),
        agreement=None,
        recent_plays=(),
        latest_picks=(),
        verdicts={},
        guidance=(*context.guidance, f"{_WITHHELD} Propose from the brief and from what they tell you."),
    )
