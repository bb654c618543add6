from hypothesis import given
from hypothesis import strategies as st

from mixwright.publish.ordering import plan_moves
from tests.builders import track
from tests.fakes.spotify import FakeSpotify
from tests.fakes.spotify_data import LOCAL_FILE, NULL_ITEM
from tests.spotify.support import on_call, only_playlist, songs, uris


def test_undo_takes_only_what_is_provably_ours(cli, spotify, stored, wait):
    held, doubled, readded, removed, plain = songs(5)
    playlist = spotify.playlist("Mine", [held, LOCAL_FILE])
    run = stored(songs(5))
    cli("save", run, "--to", "Mine")
    wait(5)
    spotify.owner_removes(playlist, playlist.uris.index(readded.uri))
    spotify.owner_removes(playlist, playlist.uris.index(removed.uri))
    spotify.owner_adds(playlist, doubled, readded)

    undone = cli("undo", run, "--json").json

    assert playlist.uris == [held.uri, LOCAL_FILE["uri"], doubled.uri, doubled.uri, readded.uri]
    assert undone["removed"] == [plain.uri]
    assert [left["uri"] for left in undone["left_in"]] == [doubled.uri, readded.uri]


def test_undo_needs_a_save_and_can_be_followed_by_one(cli, spotify, stored):
    run = stored(songs(3))
    assert "never saved" in cli("undo", run).err
    cli("save", run)
    assert "now empty" in cli("undo", run).out
    assert "undone already" in cli("undo", run).err
    cli("save", run)
    assert only_playlist(spotify).uris == uris(songs(3))


def test_undo_passes_the_guard_too(cli, spotify, stored):
    cli("save", stored(songs(3)))
    only_playlist(spotify).collaborative = True
    spotify.requests.clear()
    assert (cli("undo", "last").code, spotify.writes) == (1, [])


def test_a_removal_that_fails_or_is_late_is_completed(cli, spotify, stored):
    cli("save", stored(songs(120)))
    spotify.fail(502, method="DELETE", times=1)
    spotify.apply_late(30, method="DELETE")
    assert len(cli("undo", "last", "--json").json["removed"]) == 120
    assert (only_playlist(spotify).uris, len(spotify.sent(method="DELETE"))) == ([], 3)


def test_tracks_that_the_owner_added_after_a_lost_write_are_not_ours(cli, spotify, stored, wait):
    playlist, run = spotify.playlist("Mine"), stored(songs(3))
    on_call(spotify, "/items", 1, lambda: spotify.fail(502, "/playlists"), method="POST")
    assert cli("save", run, "--to", "Mine").code == 1
    spotify.recover()
    wait(600)
    spotify.owner_adds(playlist, *songs(3))
    assert len(cli("undo", run, "--json").json["left_in"]) == 3
    assert playlist.uris == uris(songs(3))


def test_a_refined_run_updates_its_playlist_in_place(cli, spotify, stored, wait):
    a, b, c, d, e, f = songs(6)
    first = stored([a, b, c, d])
    cli("save", first)
    playlist = only_playlist(spotify)
    wait(60)
    spotify.owner_adds(playlist, track("Own"), LOCAL_FILE, NULL_ITEM)
    staying = [slot for slot in playlist.slots if slot.uri != b.uri]
    unsaved = stored([a, c], parent_id=first)
    second = stored([d, a, e, c, f], parent_id=unsaved)

    saved = cli("save", second, "--json").json

    assert [slot.uri for slot in only_playlist(spotify).slots if slot.by_app] == uris([d, a, e, c, f])
    assert set(staying) < set(playlist.slots)
    assert (saved["added"], saved["removed"], saved["verified"]) == (uris([e, f]), [b.uri], True)
    assert "replaced" in cli("undo", first).err

    cli("save", first)
    assert [slot.uri for slot in playlist.slots if slot.by_app] == uris([a, b, c, d])
    cli("undo", first)
    assert playlist.slots == staying[3:]


def test_a_refresh_leaves_other_runs_tracks(cli, spotify, stored):
    first = stored(songs(2))
    cli("save", first)
    cli("save", stored(songs(2, "Other")), "--to", only_playlist(spotify).id)
    cli("save", stored(songs(2, "New"), parent_id=first))
    assert only_playlist(spotify).uris == uris(songs(2, "Other") + songs(2, "New"))


def test_a_refinement_saved_elsewhere_or_after_deletion_leaves_the_first(cli, spotify, stored):
    first = stored(songs(2))
    cli("save", first)
    playlist = only_playlist(spotify)
    cli("save", stored(songs(2, "New"), parent_id=first), "--to", spotify.playlist("Other").id)
    playlist.followed = False
    assert "deleted" in cli("save", stored(songs(3), parent_id=first)).out
    assert [len(each.uris) for each in spotify.playlists.values()] == [2, 2, 3]
    assert playlist.uris == uris(songs(2))


def test_refine_then_save(cli, spotify):
    spotify.like(*songs(30))
    cli("sync")
    banned = cli("make", "10 songs", "--save", "--json").json["tracks"][2]["artists"][0]
    refined = cli("refine", "last", f"no {banned}", "--json").json
    assert cli("save", "last").code == 0
    assert only_playlist(spotify).uris == [pick["uri"] for pick in refined["tracks"]]


@given(st.permutations(range(12)), st.integers(0, 12))
def test_moves_order_our_entries_and_keep_the_owners_order(places, ours):
    spotify = FakeSpotify()
    playlist = spotify.playlist("Mine", [NULL_ITEM] * 12)
    wanted = [playlist.slots[place] for place in places[:ours]]
    others = [slot for slot in playlist.slots if slot not in wanted]
    for move in plan_moves(12, places[:ours]):
        spotify.apply_move(playlist, *move, at=0)
    assert [slot for slot in playlist.slots if slot in wanted] == wanted
    assert [slot for slot in playlist.slots if slot not in wanted] == others


def test_a_lone_track_that_the_owner_replaced_before_our_read_is_not_ours(cli, spotify, stored, wait):
    playlist, (song,) = spotify.playlist("Mine"), songs(1)

    def replace_ours():
        wait(5)
        spotify.owner_removes(playlist, 0)
        spotify.owner_adds(playlist, song)

    on_call(spotify, playlist.id, 2, replace_ours, method="GET")
    cli("save", stored([song]), "--to", "Mine")
    assert "cannot be shown" in cli("undo", "last").out
    assert playlist.uris == [song.uri]
