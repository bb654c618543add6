"""The `make` command."""

from pathlib import Path
from typing import Annotated

from cyclopts import Parameter

from mixwright.cli.options import DemoFlag, SaveFlag, Seed, SkipUnread, open_workspace
from mixwright.cli.output import JsonFlag
from mixwright.errors import MixwrightError

_DEMO_WORDS = "an hour for a road trip, only songs I've liked, no country, nothing explicit, max 2 per artist"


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
    save: SaveFlag = False,
    out: Annotated[Path | None, Parameter(help="Also write a .csv, an .m3u8, or links to a .txt.")] = None,
    as_json: JsonFlag = False,
) -> str:
    """Turn words into a playlist that provably obeys them, or prove that none exists."""
    # Imported here so that --help and a mistyped option are answered without them.
    from mixwright.app import make as making
    from mixwright.app.inputs import from_export, load_spec
    from mixwright.app.workspace import Workspace
    from mixwright.cli.delivery import deliver

    if demo and from_:
        raise MixwrightError("--demo and --from each name a library. Give one of them.")
    if out:
        from mixwright.app.export import check_destination, format_of

        check_destination(out, format_of(out))
    given = load_spec(spec) if spec else None
    workspace = from_export(Workspace(), from_) if from_ else open_workspace(demo)
    request = " ".join(words) or (_DEMO_WORDS if demo and not given else "")
    run = making.make(workspace, request, spec=given, seed=seed, skip_unread=skip_unread, agent=agent)
    return deliver(workspace, run, as_json, save=save, out=out)
