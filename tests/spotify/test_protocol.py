from itertools import count

import pytest

from mixwright.app.save import save, undo
from mixwright.errors import Refused
from tests.fakes.spotify_data import LOCAL_FILE
from tests.spotify.sequences import play
from tests.spotify.support import only_playlist, songs, store_run, uris
from tests.spotify.world import Crash, new_world


def test_seeded_sequences_double_and_lose_nothing():
    # In 420 the owner adds one track of a batch that was accepted but has not landed yet.
    tally, harm = play([*range(15), 420])
    assert harm == {}
    assert min(tally[kind] for kind in ("crashes", "failed calls", "refreshes", "resumes", "undos")) > 0


@pytest.mark.parametrize(
    ("rule", "without_it", "harm"),
    [
        ("mixwright.publish.link.TIMEOUT_SECONDS", -60, ("doubled", "second playlist")),
        (
            "mixwright.publish.target.Target._is_only_ours",
            lambda self, stamp: self.held.copies(stamp),
            ("owner's",),
        ),
    ],
    ids=["no quiet time", "no stamps"],
)
def test_the_sequences_notice_a_weaker_protocol(monkeypatch, rule, without_it, harm):
    monkeypatch.setattr(rule, without_it)
    found = (text for seed in range(60) for texts in play([seed])[1].values() for text in texts)
    assert any(word in text for text in found for word in harm)


@pytest.mark.parametrize("command", ["save", "refresh", "undo"])
def test_a_crash_at_every_step_is_completed_by_running_again(command):
    first = songs(6)
    second = [first[4], *songs(2, "New"), first[1]]
    for steps in count():
        with new_world() as world:
            workspace, spotify = world.workspace, world.spotify
            spotify.add(*first, *second)
            run = store_run(workspace, first)
            if command != "save":
                save(workspace, run)
                world.sleep(5)
                spotify.owner_adds(only_playlist(spotify), LOCAL_FILE, position=0)
            if command == "refresh":
                run = store_run(workspace, second, parent_id=run)
            act = undo if command == "undo" else save
            world.steps_left = steps
            try:
                act(workspace, run)
                break
            except Crash:
                _again(act, workspace, run)
            own = [LOCAL_FILE["uri"]]
            expected = {"save": uris(first), "refresh": own + uris(second), "undo": own}[command]
            assert (only_playlist(spotify).uris, spotify.harm) == (expected, []), steps
    assert steps > 15


def _again(act, workspace, run):
    try:
        act(workspace, run)
    except Refused as refusal:
        assert "already" in str(refusal)
