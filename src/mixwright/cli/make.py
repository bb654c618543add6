"""The `make` command."""

from pathlib import Path
from typing import Annotated

from cyclopts import Parameter

from mixwright.app import make as making
from mixwright.app.demo import DEMO_WORDS
from mixwright.app.export import export, format_of, from_export, load_spec
from mixwright.app.summary import summarise
from mixwright.app.workspace import Workspace
from mixwright.cli.options import DemoFlag, Seed, SkipUnread, open_workspace
from mixwright.cli.output import JsonFlag, print_json, say
from mixwright.cli.playlist import present, show_run
from mixwright.errors import MixwrightError, Refused
from mixwright.record.run import Run


def make(
    *words: Annotated[str, Parameter(help="What you want, in your own words.")],
    demo: DemoFlag = False,
    from_: Annotated[
        Path | None,
        Parameter(name="--from", help="Draw on this export alone; your library is left as it is."),
    ] = None,
    spec: Annotated[Path | None, Parameter(help="Take the rules from a JSON Spec in place of words.")] = None,
    seed: Seed = None,
    skip_unread: SkipUnread = False,
    agent: Annotated[bool, Parameter(help="Let the configured model curate, held by the validator.")] = False,
    save: Annotated[bool, Parameter(help="Write the playlist to Spotify.")] = False,
    out: Annotated[Path | None, Parameter(help="Also write a .csv, an .m3u8, or links to a .txt.")] = None,
    as_json: JsonFlag = False,
) -> str:
    """Turn words into a playlist that provably obeys them, or prove that none exists."""
    if demo and from_:
        raise MixwrightError("--demo and --from each name a library. Give one of them.")
    if out:
        format_of(out)
        if any(source and source.resolve() == out.resolve() for source in (from_, spec)):
            raise Refused(f"--out would overwrite {out}, which this run reads. Give another name.")
    given = load_spec(spec) if spec else None
    workspace = from_export(Workspace(), from_) if from_ else open_workspace(demo)
    request = " ".join(words) or (DEMO_WORDS if demo and not given else "")
    run = making.make(workspace, request, spec=given, seed=seed, skip_unread=skip_unread, agent=agent)
    if run.status != "ok":
        return present(run, as_json)
    if not as_json:
        show_run(run)
    if out:
        export(run, path=out)
        say(f"Wrote {out}", error=as_json)
    saved = _save(workspace, run, as_json) if save else {}
    if as_json:
        print_json({**summarise(run), **saved})
    return run.status


def _save(workspace: Workspace, run: Run, as_json: bool) -> dict[str, object]:
    from mixwright.app.save import save
    from mixwright.cli.save import show_saved

    try:
        saved = save(workspace, run.id)
    except MixwrightError as error:
        error.args = (f"{error} The playlist is kept as run {run.id}.",)
        raise
    if not as_json:
        show_saved(saved)
    return {"saved": saved.model_dump(mode="json")}
