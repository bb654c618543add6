"""The `rate` command."""

import sys
from collections.abc import Sequence
from typing import Annotated, get_args

from cyclopts import Parameter

from mixwright.app import verdicts
from mixwright.app.verdicts import Rateable
from mixwright.app.workspace import Workspace
from mixwright.cli.options import open_workspace
from mixwright.cli.output import JsonFlag, print_json, say
from mixwright.errors import Refused
from mixwright.mix.history import PlaylistVerdict
from mixwright.music.track import Verdict
from mixwright.spec.wording import counted

_ON_SONGS: dict[str, Verdict | None] = {**{verdict: verdict for verdict in get_args(Verdict)}, "clear": None}
_ON_PLAYLISTS: dict[str, PlaylistVerdict] = {verdict: verdict for verdict in get_args(PlaylistVerdict)}
_KEYS: dict[str, Verdict] = {verdict[0]: verdict for verdict in get_args(Verdict)}
_PROMPT = "l like · d dislike · k knew it · Enter not yet · b back · q quit"
_WORDS = (
    'Tracks (each a URI, a link, a title or "Artist - Title"), then like, dislike, knew or clear. '
    "Or a mix or a run, then good or bad. With none, go through the unrated picks a key at a time."
)


def rate(
    *words: Annotated[str, Parameter(help=_WORDS)],
    mix: Annotated[str | None, Parameter(help="Go through this mix's picks only.")] = None,
    run: Annotated[str | None, Parameter(help='Go through the tracks of this run, or of "last".')] = None,
    list_only: Annotated[bool, Parameter(name="--list", help="List the picks, and ask nothing.")] = False,
    rated_too: Annotated[bool, Parameter(name="--all", help="Include picks that have a verdict.")] = False,
    relayed: Annotated[bool, Parameter(help="Mark the verdict as passed on by an agent.")] = False,
    as_json: JsonFlag = False,
) -> None:
    """Give your verdict on picks and playlists."""
    workspace = open_workspace(False, run or "")
    if words:
        _rate_named(workspace, words[:-1], words[-1].casefold(), relayed, as_json)
        return
    picks = verdicts.picks_to_rate(workspace, mix, run, rated_too=rated_too)
    if as_json:
        print_json({"status": "ok", "tracks": [pick.model_dump(mode="json") for pick in picks]})
    elif not picks:
        say("There is nothing to rate.")
    elif list_only:
        for pick in picks:
            say(f"{pick.verdict or 'unrated':<8}", (_name(pick), "bold"), (f"  {pick.uri}", "dim"))
    else:
        _keyboard_pass(workspace, picks, relayed)


def _rate_named(workspace: Workspace, names: Sequence[str], word: str, relayed: bool, as_json: bool) -> None:
    if names and word in _ON_SONGS:
        rated = verdicts.rate(workspace, names, _ON_SONGS[word], relayed=relayed)
        result = {"tracks": [one.model_dump(mode="json") for one in rated]}
        lines = [f"{_name(one)}: {one.verdict or 'unrated'}" for one in rated]
    elif len(names) == 1 and word in _ON_PLAYLISTS:
        judged = verdicts.rate_playlist(workspace, names[0], _ON_PLAYLISTS[word], relayed=relayed)
        result = judged.model_dump(mode="json")
        lines = [f"{judged.playlist}: {judged.verdict}. {judged.consequence or ''}"]
    else:
        raise Refused(
            "Nothing was rated. Name tracks and end with like, dislike, knew or clear; "
            "or name one mix or run and end with good or bad."
        )
    if as_json:
        print_json({"status": "ok", **result})
    for line in () if as_json else lines:
        say(line)


def _keyboard_pass(workspace: Workspace, picks: Sequence[Rateable], relayed: bool) -> None:
    """Each verdict is stored as it is given, so stopping at any point loses none."""
    say(("Type a key, then Enter: ", "bold"), _PROMPT)
    place, rated = 0, set()
    while place < len(picks):
        pick = picks[place]
        say((f"{place + 1}/{len(picks)}  ", "dim"), (_name(pick), "bold"), (f"  {pick.link or ''}", "dim"))
        say((f"  {pick.why}", "dim"))
        line = sys.stdin.readline()
        key = line.strip().casefold()[:1]
        if not line or key == "q":
            break
        if key in _KEYS:
            verdicts.rate(workspace, [pick.uri], _KEYS[key], relayed=relayed)
            rated.add(place)
        place = max(place - 1, 0) if key == "b" else place + (key in _KEYS or not key)
    say(f"Rated {counted(len(rated), 'pick')}; {len(picks) - len(rated)} left as they were.")


def _name(pick: Rateable) -> str:
    return f"{', '.join(pick.artists)} - {pick.title}"
