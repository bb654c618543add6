from dataclasses import replace

import pytest

from mixwright.music.track import name_uri
from mixwright.spec.filters import Flag
from mixwright.spec.rules import Only, Quota
from tests.builders import track
from tests.fakes.server import HANG_UP, Reply
from tests.fakes.spotify_data import EPISODE, LOCAL_FILE, NULL_ITEM, WITHDRAWN
from tests.spotify.support import only_playlist, songs, uris


@pytest.mark.parametrize("embedded", [100, 50, None])
@pytest.mark.parametrize("held", [None, 0, 47])
def test_a_hundred_tracks_take_at_most_eight_calls(cli, spotify, stored, embedded, held):
    spotify.embedded_items = embedded
    tracks, own = songs(100), songs(held or 0, "Own")
    to = [] if held is None else ["--to", spotify.playlist("Mine", own).name]

    saved = cli("save", stored(tracks), *to, "--json").json

    assert only_playlist(spotify).uris == uris(own + tracks)
    assert (saved["added"], saved["verified"]) == (uris(tracks), True)
    assert len(spotify.calls) <= 8


def test_a_new_playlist_is_private_and_names_its_run(cli, spotify, stored):
    run = stored(songs(3))
    result = cli("save", "last")
    playlist = only_playlist(spotify)
    assert (playlist.public, playlist.collaborative) == (False, False)
    assert run in playlist.description
    assert playlist.id in result.out


def test_a_playlist_that_came_out_public_is_reported(cli, spotify, stored):
    spotify.ignores_private = True
    assert "public" in cli("save", stored(songs(3))).out


@pytest.mark.parametrize("how", ["name", "id", "uri", "link"])
def test_a_target_is_a_name_an_id_or_a_link(cli, spotify, stored, how):
    playlist = spotify.playlist("Rocío's [mix]")
    assert cli("save", stored(songs(2)), "--to", getattr(playlist, how)).code == 0
    assert len(playlist.uris) == 2


@pytest.mark.parametrize(
    ("name", "message"), [("Twin", "2 playlists"), ("None", "no playlist"), ("", "no playlist")]
)
def test_a_name_must_be_one_playlist(cli, spotify, stored, name, message):
    spotify.playlist("Twin"), spotify.playlist("Twin")
    result = cli("save", stored(songs(2)), "--to", name)
    assert (result.code, spotify.writes) == (1, [])
    assert message in result.err


@pytest.mark.parametrize("size", [0, 3])
@pytest.mark.parametrize(
    "details",
    [{"collaborative": True}, {"collaborative": None}, {"collaborative": "absent"}, {"owner": "other"}],
)
def test_an_unsafe_target_is_refused_with_no_write(cli, spotify, stored, details, size):
    run = stored(songs(size))
    result = cli("save", run, "--to", spotify.playlist("Shared", **details).id, "--json")
    assert (result.code, result.json["status"], spotify.writes) == (1, "refused", [])
    assert cli("save", run).code == 0


def test_zero_tracks_send_nothing(cli, spotify, stored):
    assert cli("save", stored([])).code == 0
    assert cli("save", stored([]), "--to", spotify.playlist("Mine").id).code == 0
    assert spotify.writes == []


def test_a_run_is_written_once(cli, spotify, stored):
    run = stored(songs(3))
    cli("save", run)
    spotify.requests.clear()
    assert cli("save", run, "--json").json["status"] == "refused"
    assert spotify.writes == []


def test_a_demo_run_and_a_run_without_a_playlist_are_refused(cli, spotify, stored):
    demo = cli("make", "5 songs", "--demo", "--json").json["run_id"]
    assert "demo" in cli("save", demo).err
    assert "infeasible" in cli("save", stored([], status="infeasible")).err
    assert spotify.calls == []


def test_the_stored_run_is_validated_again(cli, spotify, stored, monkeypatch):
    with monkeypatch.context() as broken:
        broken.setattr("mixwright.app.runs.violations", lambda checks: [])
        run = stored(songs(3), rules=[Quota(max=2)])
    assert "final check" in cli("save", run).err
    assert spotify.writes == []


def test_repeats_and_held_tracks_are_dropped_under_any_id(cli, spotify, stored):
    held, coded, twice, new = track("Held", "A"), track("Coded", "B", isrc="X1"), track("Twice"), track("New")
    playlist = spotify.playlist("Mine", [held, coded])
    copies = [track("Held - 2011 Remaster", "A"), track("Codé autrement", "B", isrc="X1")]

    saved = cli("save", stored([*copies, twice, twice, new]), "--to", "Mine", "--json").json

    assert playlist.uris == uris([held, coded, twice, new])
    assert sorted(left["reason"] for left in saved["left_out"]) == [
        "it repeats an earlier track",
        *["the playlist already holds it"] * 2,
    ]


FAULTS = {
    "lost": lambda spotify, **when: spotify.fail(502, times=1, **when),
    "applied": lambda spotify, **when: spotify.fail(502, times=1, applied=True, **when),
    "hung up": lambda spotify, **when: spotify.fail(HANG_UP, times=1, applied=True, **when),
    "garbled": lambda spotify, **when: spotify.fail(Reply(201, b"<html>"), times=1, applied=True, **when),
    "late": lambda spotify, **when: spotify.apply_late(55, **when),
    "limited": lambda spotify, **when: spotify.rate_limit(3, times=1, **when),
    "unauthorised": lambda spotify, **when: spotify.fail(401, times=1, **when),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_failed_second_batch_loses_and_doubles_nothing(cli, spotify, stored, fault):
    spotify.snapshot_lag = 30
    playlist = spotify.playlist("Mine", [track("Own"), LOCAL_FILE, NULL_ITEM, EPISODE, WITHDRAWN])
    own, tracks = list(playlist.slots), songs(230)
    FAULTS[fault](spotify, path="/items", method="POST", skip=1)
    run = stored(tracks)

    assert cli("save", run, "--to", "Mine", "--json").json["verified"]
    assert (playlist.slots[:5], playlist.uris[5:]) == (own, uris(tracks))
    assert cli("undo", run).code == 0
    assert playlist.slots == own


@pytest.mark.parametrize("fault", FAULTS)
def test_a_failed_create_makes_one_playlist(cli, spotify, stored, fault):
    spotify.null_elements = True
    FAULTS[fault](spotify, path="/me/playlists", method="POST")
    assert cli("save", stored(songs(3))).code == 0
    assert only_playlist(spotify).uris == uris(songs(3))


def test_a_success_that_applies_late_is_not_resent(cli, spotify, stored):
    spotify.apply_late(40, reply=None, path="/items")
    assert cli("save", stored(songs(3))).code == 0
    assert only_playlist(spotify).uris == uris(songs(3))


def test_a_success_that_never_applies_is_an_error_until_saved_again(cli, spotify, stored):
    spotify.fail(Reply(201, {"snapshot_id": "x"}), "/items", method="POST", times=1)
    run = stored(songs(3))
    assert f"mixwright save {run}" in cli("save", run).err
    assert cli("save", run).code == 0
    assert only_playlist(spotify).uris == uris(songs(3))


@pytest.mark.parametrize(
    "outage", [lambda s, **when: s.fail(503, **when), lambda s, **when: s.use_up_quota(seconds=0, **when)]
)
def test_saving_again_completes_an_interrupted_save(cli, spotify, stored, wait, outage):
    outage(spotify, path="/items", method="POST", skip=1)
    run = stored(songs(150))
    failed = cli("save", run)
    assert (failed.code, len(only_playlist(spotify).uris)) == (1, 100)
    assert f"mixwright save {run}" in failed.err
    spotify.recover()
    wait(5)
    assert "partly written" in cli("save", run, "--to", "a" * 22).err

    assert len(cli("save", run, "--json").json["added"]) == 150
    assert only_playlist(spotify).uris == uris(songs(150))


def test_a_track_shown_under_another_id_is_not_resent_and_can_be_undone(cli, spotify, stored):
    tracks = songs(3)
    spotify.relinked[tracks[1].uri] = replace(tracks[1], uri="spotify:track:" + "r" * 22)
    spotify.fail(502, "/items", method="POST", times=1, applied=True)
    run = stored(tracks)
    assert "another ID" in cli("save", run).out
    assert only_playlist(spotify).uris == uris(tracks)
    cli("undo", run)
    assert only_playlist(spotify).uris == []


def test_an_add_that_spotify_doubles_is_reported(cli, spotify, stored):
    spotify.doubles_adds = True
    saved = cli("save", stored(songs(2)), "--json").json
    assert not saved["verified"]
    assert "2 times" in saved["notes"][0]


def test_a_full_playlist_is_refused(cli, spotify, stored, monkeypatch):
    monkeypatch.setattr("mixwright.limits.PLAYLIST_TRACKS", 5)
    spotify.playlist("Mine", songs(4, "Own"))
    assert "would hold 6" in cli("save", stored(songs(2)), "--to", "Mine").err
    assert spotify.writes == []


def by_name(title, artist, **facts):
    return track(title, artist, uri=name_uri(artist, title), **facts)


def test_tracks_known_by_name_are_resolved_or_reported(cli, spotify, stored):
    clean = track("Real", "Ada", album="Clean", explicit=False)
    spotify.add(track("Real", "Ada", explicit=True), clean)
    run = stored([by_name("Real", "Ada", explicit=False), by_name("Invented", "Ada")], rules=[Quota(min=2)])

    saved = cli("save", run, "--json").json

    assert only_playlist(spotify).uris == [clean.uri]
    assert [left["track"] for left in saved["left_out"]] == ["Ada - Invented"]
    assert "no longer meets" in saved["notes"][0]


def test_the_final_check_judges_the_copy_that_was_found(cli, spotify, stored):
    spotify.add(track("Real", "Ada", explicit=True))
    rules = [Only(filter=Flag(field="explicit", value=False))]
    assert "final check" in cli("save", stored([by_name("Real", "Ada", explicit=False)], rules=rules)).err
    assert spotify.writes == []


def test_make_saves(cli, spotify):
    spotify.like(*songs(30))
    cli("sync")
    made = cli("make", "10 songs", "--save", "--json").json
    assert only_playlist(spotify).uris == [pick["uri"] for pick in made["tracks"]]


def test_batches_that_land_out_of_order_are_put_in_order(cli, spotify, stored):
    spotify.apply_late(20, reply=None, path="/items")
    assert cli("save", stored(songs(130)), "--json").json["verified"]
    assert only_playlist(spotify).uris == uris(songs(130))
