"""From a Run's tracks to the ones to write: found on Spotify, checked again, each recording once."""

from dataclasses import replace
from typing import NamedTuple

from pydantic import TypeAdapter

from mixwright.errors import Refused
from mixwright.music.names import fold_artist
from mixwright.music.track import SPOTIFY_TRACK, Track
from mixwright.publish import guard
from mixwright.publish.identity import item_of, label
from mixwright.publish.link import Link
from mixwright.publish.results import Skipped
from mixwright.record.run import Run
from mixwright.services.spotify.resolve import Resolution, resolve
from mixwright.spec.validator import validate
from mixwright.store import spotify
from mixwright.store.journal import Item

_TRACK = TypeAdapter(Track)


class Lineup(NamedTuple):
    items: list[Item]
    left_out: list[Skipped]
    notes: list[str]


def line_up(link: Link, run: Run) -> Lineup:
    resolutions = [_find(link, track) for track in run.tracks]
    tracks = [_as_found(track, found) for track, (found, _) in zip(run.tracks, resolutions, strict=True)]
    guard.check_rules(run, tracks)
    lineup, staying = Lineup([], [], []), []
    seen: set[str] = set()
    for track, (found, reason) in zip(tracks, resolutions, strict=True):
        item = item_of(found) if found else None
        if item and seen.isdisjoint(item.keys):
            seen.update(item.keys)
            lineup.items.append(item)
            staying.append(track)
        else:
            reason = reason or "it repeats an earlier track"
            lineup.left_out.append(Skipped(uri=track.uri, track=label(track), reason=reason))
    if run.picks and not staying:
        first = lineup.left_out[0]
        cause = f"No track of run {run.id} could be found on Spotify, so nothing was written"
        step = "Use mixwright sync, or an export with Spotify links, and make it again."
        raise Refused(f"{cause} ({first.track}: {first.reason}). {step}", discreet=f"{cause}. {step}")
    if lineup.left_out:
        unmet = [check.rule for check in validate(run.rules, staying, run.basis) if not check.passed]
        lineup.notes.extend(f"Without the tracks left out, the playlist no longer meets: {r}." for r in unmet)
    return lineup


def _find(link: Link, track: Track) -> Resolution:
    if track.uri.startswith(SPOTIFY_TRACK):
        return Resolution(track)
    with link.store.reading() as db:
        if known := spotify.get_match(db, track.uri):
            return Resolution(_TRACK.validate_json(known))
    resolution = resolve(link.reader, track.artists[0].name if track.artists else "", track.title, like=track)
    if resolution.track:
        with link.store.writing() as db:
            spotify.put_match(db, track.uri, _TRACK.dump_json(resolution.track).decode())
    return resolution


def _as_found(track: Track, found: Track | None) -> Track:
    """The facts that can differ between copies are judged as the copy to be written has them."""
    if found is None or found is track:
        return track
    return replace(
        track,
        artists=track.artists + tuple(a for a in found.artists[1:] if _is_uncredited(a.name, track)),
        duration_ms=found.duration_ms,
        explicit=track.explicit if found.explicit is None else found.explicit,
    )


def _is_uncredited(name: str, track: Track) -> bool:
    return fold_artist(name) not in {fold_artist(artist.name) for artist in track.credits}
