"""Builders for these tests."""

import sys
from subprocess import PIPE, Popen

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


def on_call(spotify, path, number, act, method=None):
    """Do something just before the nth such request from now is answered."""
    seen = []

    def watch(request):
        if path in request.path and method in (None, request.method):
            seen.append(request)
            if len(seen) == number:
                act()

    spotify.before_request = watch


def start(*arguments, **options):
    """The real command in a process of its own, with this test's variables."""
    command = [sys.executable, "-m", "mixwright", *arguments]
    return Popen(command, stdout=PIPE, stderr=PIPE, text=True, **options)
