"""The `eval vibe` command."""

from pathlib import Path
from typing import Annotated

from cyclopts import Parameter

from mixwright.cli.output import JsonFlag, print_json, progress_bars, say
from mixwright.evaluate.vibe import Half, VibeReport, evaluate_vibe


def vibe(
    data: Annotated[Path, Parameter(help="A folder with liked.csv and queries.jsonl.")],
    *,
    half: Annotated[Half | None, Parameter(help="Score every other theme, to keep the rest unseen.")] = None,
    no_audio: Annotated[bool, Parameter(help="Remove the audio features first.")] = False,
    seed: Annotated[int, Parameter(help="The seed of every playlist.")] = 1,
    json: JsonFlag = False,
) -> None:
    with progress_bars() as report:
        result = evaluate_vibe(data, half=half, audio=not no_audio, seed=seed, report=report)
    if json:
        print_json({"status": "ok", **result.model_dump(mode="json")})
    else:
        _show(result)


def _show(result: VibeReport) -> None:
    for theme in result.themes:
        failure = "" if theme.status == "ok" else f"  {theme.status}"
        say(f"{theme.precision:.2f}  ", (f"{theme.kind:<9} ", "dim"), theme.words, (failure, "yellow"))
    say()
    for kind, estimate in result.by_kind.items():
        say(f"{estimate.value:.2f}  {kind} ({estimate.n})")
    low, high = result.interval
    say()
    say(
        (f"Precision@25: {result.precision_at_25:.2f}", "bold"),
        f" (95% interval {low:.2f} to {high:.2f}). Random picks would score {result.chance:.2f}.",
    )
    features = "" if result.audio else " without audio features"
    reader = f"read with {result.model}" if result.model else "no language model"
    say((f"{len(result.themes)} themes, {result.library_tracks:,} tracks{features}, {reader}.", "dim"))
