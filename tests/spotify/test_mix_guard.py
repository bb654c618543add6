"""The guard's clauses for a mix, on Runs that no honest selector would hand it."""

import pytest

from mixwright.record.audit import Audit, MixRecord
from mixwright.store import mixes, offers, runs
from tests.spotify.support import only_playlist, songs, uris


@pytest.fixture
def mix_run(cli, spotify, workspace, stored):
    spotify.like(*songs(3, "Liked"))

    def prepare(tracks, *create, **details):
        if create:
            assert cli("mix", "create", "daily", "--source", "liked", *create).code == 0
        record = MixRecord(name="daily", day=workspace.now().date(), audit=Audit(policy_version=1))
        run_id = stored(tracks, mix=record, **details)
        with workspace.store.writing() as db:
            choices = [(track, "why", "anchor", "standing") for track in tracks]
            offers.add_preview(db, runs.get_run(db, run_id), mixes.get_mix(db, "daily"), None, choices, False)
        spotify.requests.clear()
        return run_id

    return prepare


def test_a_mix_appends_at_most_its_cap_to_its_one_target(cli, spotify, mix_run):
    target, other = spotify.playlist("Target", songs(47, "Old")), spotify.playlist("Other")
    too_many = mix_run(songs(3), "--target", "Target", "--max", 2)
    assert "at most 2" in cli("save", too_many).err
    assert "only appends" in cli("save", mix_run(songs(1), parent_id=too_many)).err
    run = mix_run(songs(2))
    assert "its own playlist" in cli("save", run, "--to", other.id).err
    assert (spotify.writes, len(target.uris)) == ([], 47)

    assert cli("save", run).code == 0
    assert (target.uris[47:], [write.method for write in spotify.writes]) == (uris(songs(2)), ["POST"])


def test_no_stored_cap_lets_more_than_ten_through(cli, spotify, mix_run, monkeypatch):
    monkeypatch.setattr(offers, "claim_write", lambda *_: offers.WriteLimits(None, 50, "daily"))
    assert "at most 10" in cli("save", mix_run(songs(11), "--max", 10)).err
    assert spotify.writes == []


def test_zero_tracks_reach_the_guard_and_send_nothing(cli, spotify, mix_run):
    target = spotify.playlist("Target")
    assert cli("save", mix_run([], "--target", "Target")).code == 0
    target.collaborative = True
    assert "collaborative" in cli("save", mix_run([])).err
    assert spotify.writes == []


def test_the_target_is_created_once_on_the_first_write(cli, spotify, mix_run, wait):
    cli("save", mix_run([], "--max", 2))
    assert spotify.playlists == {}
    spotify.fail(502, "/me/playlists", method="POST", applied=True)
    spotify.fail(500, "/me/playlists", method="GET")
    assert cli("save", mix_run(songs(2, "Lost"))).code == 1
    spotify.recover()
    for day in ("Monday", "Tuesday"):
        wait(86_400)
        assert cli("save", mix_run(songs(2, day))).code == 0
    assert only_playlist(spotify).uris == uris(songs(2, "Monday") + songs(2, "Tuesday"))


def test_a_long_target_costs_few_calls_from_the_second_day(cli, spotify, mix_run, wait):
    target = spotify.playlist("Target", songs(1000, "Old"))
    cli("save", mix_run(songs(2), "--target", "Target"))
    wait(86_400)
    cli("save", mix_run(songs(2, "Next")))
    assert len(target.uris) == 1004
    assert len(spotify.calls) <= 6


def test_an_undone_pick_is_not_written_again(cli, spotify, mix_run):
    run = mix_run(songs(2), "--max", 2)
    cli("save", run), cli("undo", run)
    assert (cli("save", run).code, only_playlist(spotify).uris) == (1, [])


def test_an_expired_login_fails_a_scheduled_run_loudly(cli, spotify, mix_run):
    mix_run([], "--max", 2)
    spotify.expire_consent()
    result = cli("mix", "run", "daily")
    assert result.code == 1
    assert "mixwright login" in result.err


@pytest.mark.parametrize("can_ask_directly", [True, False])
def test_a_deleted_target_is_refused_until_it_is_restored(cli, spotify, mix_run, can_ask_directly):
    target = spotify.playlist("Target")
    run = mix_run(songs(2), "--target", "Target")
    if not can_ask_directly:
        spotify.fail(403, "/me/library/contains")
    target.followed = False
    refused = cli("save", run)
    assert (refused.code, spotify.writes) == (1, []) and "deleted" in refused.err
    target.followed = True
    assert cli("save", run).code == 0
    assert target.uris == uris(songs(2))
