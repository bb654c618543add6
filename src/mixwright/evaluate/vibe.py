"""Scoring `make` against real playlists on the same themes."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal

from pydantic import BaseModel, Field, ValidationError

from mixwright import limits
from mixwright.app.importing import import_files
from mixwright.app.make import make
from mixwright.app.progress import Report
from mixwright.app.workspace import Workspace
from mixwright.errors import MixwrightError, Refused
from mixwright.evaluate.intervals import Estimate, mean
from mixwright.files.limited import read_limited
from mixwright.music.library import Library
from mixwright.music.track import SPOTIFY_TRACK
from mixwright.spec.filters import Value
from mixwright.taste.sound import AUDIO

Half = Literal["odd", "even"]

SIZE = 25
MOST_BYTES = 20_000_000
MOST_THEMES = 1_000
_RULES = f"{SIZE} songs, max 2 per artist"
_LAYOUT = "The folder needs liked.csv (an export) and queries.jsonl (a theme on each line)."


class Theme(BaseModel):
    id: str | int
    kind: str = "other"
    words: str = Field(pattern=r"\S", max_length=limits.REQUEST_CHARACTERS - len(f", {_RULES}"))
    relevant: frozenset[str] = Field(min_length=1, description="Spotify IDs or URIs.")


class ThemeResult(Value):
    id: str
    kind: str
    words: str
    status: str
    """The Run's. One that made no playlist scores 0."""
    precision: float
    chance: float
    """The share of the library that is relevant: what random picks would score."""


class VibeReport(Value):
    precision_at_25: float
    interval: tuple[float, float]
    """95%, over themes."""
    chance: float
    by_kind: dict[str, Estimate]
    themes: tuple[ThemeResult, ...]
    library_tracks: int
    audio: bool
    model: str | None
    seed: int


class _WithoutAudio(Workspace):
    """As a library synced from Spotify is, before `enrich`."""

    def library(self) -> Library:
        return self._stripped

    @cached_property
    def _stripped(self) -> Library:
        unknown = dict.fromkeys((*AUDIO, "loudness", "liveness", "key", "mode"))
        return Library([replace(track, **unknown) for track in super().library().tracks()])  # type: ignore[arg-type]


def evaluate_vibe(folder: Path, *, half: Half | None, audio: bool, seed: int, report: Report) -> VibeReport:
    """Run every theme through `make`, in a temporary workspace that holds only the folder's tracks."""
    themes = _read_themes(folder, half)
    with TemporaryDirectory(prefix="mixwright-") as home:
        workspace = Workspace(home) if audio else _WithoutAudio(home)
        import_files(Workspace(home), [folder / "liked.csv"], "liked")
        results = []
        for done, theme in enumerate(themes):
            report("Themes", done, len(themes))
            results.append(_run(workspace, theme, seed))
        tracks = len(workspace.library())
    by_kind = defaultdict(list)
    for result in results:
        by_kind[result.kind].append(result)
    overall = _precision(results)
    return VibeReport(
        precision_at_25=overall.value,
        interval=(overall.low, overall.high),
        chance=sum(result.chance for result in results) / len(results),
        by_kind={kind: _precision(group) for kind, group in sorted(by_kind.items())},
        themes=tuple(results),
        library_tracks=tracks,
        audio=audio,
        model=workspace.settings.model,
        seed=seed,
    )


def _run(workspace: Workspace, theme: Theme, seed: int) -> ThemeResult:
    run = make(workspace, f"{theme.words}, {_RULES}", seed=seed)
    relevant = {name if ":" in name else SPOTIFY_TRACK + name for name in theme.relevant}
    library = workspace.library()
    return ThemeResult(
        id=str(theme.id),
        kind=theme.kind,
        words=theme.words,
        status=run.status,
        precision=sum(track.uri in relevant for track in run.tracks[:SIZE]) / SIZE,
        chance=len(relevant & library.row_by_uri.keys()) / len(library),
    )


def _precision(results: Sequence[ThemeResult]) -> Estimate:
    estimate = mean([result.precision for result in results])
    assert estimate is not None
    return estimate.model_copy(update={"low": max(estimate.low, 0), "high": min(estimate.high, 1)})


def _read_themes(folder: Path, half: Half | None) -> list[Theme]:
    path = folder / "queries.jsonl"
    for needed in (folder / "liked.csv", path):
        if not needed.is_file():
            raise MixwrightError(f"There is no {needed}. {_LAYOUT}")
    lines = read_limited(path, MOST_BYTES, "Split it.").removeprefix(b"\xef\xbb\xbf").splitlines()
    numbered = [(number, line) for number, line in enumerate(lines, 1) if line.strip()]
    if len(numbered) > MOST_THEMES:
        raise Refused(f"{path} holds over {MOST_THEMES:,} themes. Split it.")
    themes = [_parse(line, f"Line {number} of {path}") for number, line in numbered]
    if not (themes := {None: themes, "odd": themes[::2], "even": themes[1::2]}[half]):
        raise MixwrightError(f"{path} holds no themes to score. {_LAYOUT}")
    return themes


def _parse(line: bytes, place: str) -> Theme:
    try:
        return Theme.model_validate_json(line)
    except ValidationError as error:
        problem = error.errors()[0]
        fault = ": ".join((*map(str, problem["loc"][:1]), problem["msg"]))
        raise MixwrightError(
            f'{place} is not a theme ({fault}). Write: {{"id": "a", "words": "sad", "relevant": ["ID"]}}'
        ) from error
