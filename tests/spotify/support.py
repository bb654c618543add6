"""Builders for these tests."""

from mixwright.app.runs import record
from mixwright.record.run import Pick
from mixwright.spec.matching import Basis
from mixwright.spec.model import Spec
from tests.builders import track


def store_run(workspace, tracks, **details):
    picks = [Pick(track=track, why="chosen") for track in tracks]
    basis = Basis(now=workspace.now())
    return record(workspace, words="a test", seed=1, spec=Spec(), basis=basis, picks=picks, **details).id


def songs(count, prefix="Song", **facts):
    return [track(f"{prefix} {number}", **facts) for number in range(count)]


def uris(tracks):
    return [track.uri for track in tracks]


def only_playlist(spotify):
    (playlist,) = spotify.playlists.values()
    return playlist
