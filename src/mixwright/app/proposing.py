"""Ask a model for songs from outside the library."""

import json
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from mixwright.app.models import connect
from mixwright.app.workspace import Workspace
from mixwright.llm.failure import ModelFailure
from mixwright.llm.meter import Meter
from mixwright.llm.songs import ONE_SHOT, PROPOSER, TOKENS_PER_SONG, NamedSong, Songs
from mixwright.music.library import Library
from mixwright.music.names import fold_artist
from mixwright.music.titles import parse_title
from mixwright.music.track import Artist, Track, name_uri
from mixwright.services.matching import same_title
from mixwright.spec.describe import describe
from mixwright.spec.rules import Rule

_MOST_PROPOSALS = 60
_ONE_SHOT_TOKENS = 6000


class Proposed(NamedTuple):
    songs: tuple[NamedSong, ...] = ()
    notes: tuple[str, ...] = ()


def propose(
    workspace: Workspace,
    words: str,
    meter: Meter,
    *,
    count: int = 30,
    context: Mapping[str, Any] | None = None,
) -> Proposed:
    """Songs for the user's own words. `context` is library data, and is sent only with share_library."""
    shared = context if workspace.settings.share_library else None
    if not workspace.settings.model or not (words.strip() or shared):
        return Proposed()
    count = min(count, _MOST_PROPOSALS)
    prompt = f"Suggest {count} songs. It is {workspace.now():%B %Y}.\nRequest: {words}"
    if shared:
        prompt += f"\n<listener>{json.dumps(shared, ensure_ascii=False, default=str)}</listener>"
    try:
        answer = connect(workspace, meter).ask(
            PROPOSER, prompt, Songs, max_tokens=TOKENS_PER_SONG * (count + 5)
        )
    except ModelFailure as failure:
        return Proposed(notes=(f"Made without the model's proposals: {failure}",))
    named = [song for song in answer.songs if song.artist.strip() and song.title.strip()]
    return Proposed(tuple(named[:count]))


def one_shot(
    workspace: Workspace, words: str, rules: Sequence[Rule], library: Library, meter: Meter
) -> list[Track]:
    """The baseline: a whole playlist from a model's memory, with no library and no validator.

    Rules may hold the library's names, so they are sent only with share_library.
    """
    prompt = f"Request: {words}"
    if workspace.settings.share_library:
        prompt += "".join(f"\n- {describe(rule)}" for rule in rules)
    answer = connect(workspace, meter).ask(ONE_SHOT, prompt, Songs, max_tokens=_ONE_SHOT_TOKENS)
    return [_as_track(song, library) for song in answer.songs]


def _as_track(song: NamedSong, library: Library) -> Track:
    """The library's copy if it has one, a liked one first. Of any other song only the name is known."""
    titled = library.titles.called(parse_title(song.title).base)
    credited = library.artists.called(fold_artist(song.artist))
    if copies := library.tracks((titled & credited).nonzero()[0]):
        return max(copies, key=lambda track: (track.liked, same_title(song.title, track.title)))
    return Track(uri=name_uri(song.artist, song.title), title=song.title, artists=(Artist(song.artist),))
