from datetime import UTC, datetime

import pytest

from mixwright.music.track import Artist
from tests.builders import track
from tests.fakes.server import Reply
from tests.fakes.spotify_data import EPISODE, LOCAL_FILE, NULL_ITEM, WITHDRAWN
from tests.spotify.support import on_call, songs, uris


def liked(workspace):
    return {track.uri for track in workspace.library().tracks() if track.liked}


def in_playlist(workspace, name):
    return {track.uri for track in workspace.library().tracks() if name in track.playlists}


def states(result):
    return {source["name"]: source["state"] for source in result.json["sources"]}


def test_call_budgets(cli, spotify, workspace):
    spotify.old_fields = True
    tracks = songs(5000, genres=("rock",))
    spotify.like(*tracks)
    assert cli("sync").code == 0
    assert len(spotify.calls) <= 110
    assert liked(workspace) == set(uris(tracks))

    for number in range(38):
        spotify.playlist(f"List {number}", tracks[number : number + 3 + 200 * (number == 0)])
    spotify.playlist("Editorial", tracks[:3], owner="spotify", items_status=404)
    spotify.playlist("A friend's", tracks[:3], owner="friend", items_status=403)
    first = cli("sync", "--json")
    spotify.requests.clear()
    unchanged = cli("sync", "--json")
    assert len(spotify.calls) == unchanged.json["calls"] <= 8
    assert (unchanged.code, unchanged.json["sources"]) == (0, first.json["sources"])
    assert states(unchanged)["Editorial"] == states(unchanged)["A friend's"] == "unavailable"


@pytest.mark.parametrize("gone", [0, 60, 199])
def test_an_unliked_song_leaves_even_when_the_total_stays(cli, spotify, workspace, gone):
    tracks = songs(200)
    spotify.like(*tracks)
    cli("sync")
    spotify.unlike(tracks[gone])
    spotify.like(track("New"))
    cli("sync")
    assert liked(workspace) == {slot.uri for slot in spotify.likes}


def test_a_change_at_the_end_is_seen_where_likes_are_not_newest_first(cli, spotify, workspace):
    spotify.like(*songs(120))
    spotify.likes.reverse()
    cli("sync")
    spotify.likes.pop()
    spotify.like(track("New"))
    spotify.likes.append(spotify.likes.pop(0))
    cli("sync")
    assert liked(workspace) == {slot.uri for slot in spotify.likes}


def test_new_likes_cost_only_their_own_pages(cli, spotify, workspace, wait):
    spotify.like(*songs(300))
    cli("sync")
    wait(100)
    spotify.like(*songs(60, "New"))
    spotify.requests.clear()
    cli("sync")
    assert (len(spotify.sent("/me/tracks")), len(liked(workspace))) == (2, 360)


def test_an_imports_facts_survive_and_its_stale_likes_do_not(cli, spotify, workspace, tmp_path):
    kept, unliked = songs(2)
    rows = [f"{t.uri},{t.title},{t.artist_line},2020-01-01T00:00:00Z,jazz,120" for t in (kept, unliked)]
    export = tmp_path / "liked.csv"
    export.write_text("\n".join(["Track URI,Track Name,Artist Name(s),Added At,Genres,Tempo", *rows]))
    assert cli("import", export).code == 0
    spotify.like(kept)
    cli("sync")
    assert [(t.uri, t.genres, t.tempo) for t in workspace.library().tracks() if t.liked] == [
        (kept.uri, ("jazz",), 120)
    ]


def test_a_failed_second_page_is_not_taken_for_the_list(cli, spotify, workspace):
    spotify.like(*songs(3))
    playlist = spotify.playlist("Long", songs(150, "Old"))
    spotify.playlist("Unread", songs(150, "Other"))
    spotify.fail(500, "/items", times=3)
    assert states(cli("sync", "--json")).items() >= {"Long": "live", "Unread": "unavailable"}.items()

    spotify.owner_removes(playlist, 0)
    spotify.fail(500, f"{playlist.id}/items")
    result = cli("sync", "--json")

    assert result.code == 1
    assert states(result).items() >= {"Long": "cached", "Unread": "live", "Liked Songs": "live"}.items()
    assert len(in_playlist(workspace, "Long")) == 150


def test_a_used_up_quota_stops_and_the_next_sync_resumes(cli, spotify, workspace, wait):
    spotify.like(*songs(500))
    spotify.use_up_quota("/me/tracks", skip=6, times=1)
    stopped = cli("sync")
    assert (stopped.code, liked(workspace), len(spotify.sent("/me/tracks"))) == (1, set(), 7)
    assert "quota" in stopped.err

    spotify.requests.clear()
    assert cli("sync").code == 1
    assert spotify.sent("/me/tracks") == []

    wait(52_001)
    assert cli("sync").code == 0
    assert (len(liked(workspace)), len(spotify.sent("/me/tracks"))) == (500, 7)


def test_a_short_rate_limit_is_waited_out_and_a_long_one_stops_everything(cli, spotify):
    spotify.rate_limit(4, times=1)
    assert cli("sync").code == 0
    assert spotify.calls[1].at - spotify.calls[0].at >= 4

    spotify.requests.clear()
    spotify.rate_limit(86_400, times=1)
    assert (cli("sync").code, cli("sync").code, len(spotify.calls)) == (1, 1, 1)


@pytest.mark.parametrize(
    ("fault", "step"),
    [
        (lambda spotify: spotify.stop(), "Check your connection"),
        (lambda spotify: spotify.expire_consent(), "mixwright login"),
        (lambda spotify: spotify.use_up_quota(), "again after"),
        (lambda spotify: spotify.fail(403), "User Management"),
        (lambda spotify: spotify.fail(401, "/me"), "mixwright login"),
        (lambda spotify: spotify.fail(Reply(200, b"<html>")), "Try again later"),
        (lambda spotify: spotify.fail(Reply(200, {"items": 7})), "Try again later"),
        (lambda spotify: spotify.fail(Reply(200, {"items": [], "limit": 0, "total": 3})), "Try again later"),
    ],
)
def test_a_fault_gives_one_message_and_loses_nothing(cli, spotify, workspace, fault, step):
    spotify.like(*songs(3))
    spotify.playlist("Mine", songs(2, "Own"))
    cli("sync")
    fault(spotify)
    result = cli("sync")
    assert (result.code, len(result.err.splitlines())) == (1, 1)
    assert step in result.err
    assert (len(liked(workspace)), len(in_playlist(workspace, "Mine"))) == (3, 2)
    assert not any(secret in result.out + result.err for secret in spotify.secrets)


@pytest.mark.parametrize("quirk", ["old_keys_too", "null_totals", "null_elements", "endless_next"])
@pytest.mark.parametrize("embedded", [100, None])
def test_odd_replies_are_read(cli, spotify, workspace, quirk, embedded):
    setattr(spotify, quirk, True)
    spotify.embedded_items = embedded
    odd = [NULL_ITEM, LOCAL_FILE, EPISODE, WITHDRAWN]
    spotify.like(*odd, *songs(60))
    spotify.playlist("Mixed", [*odd, *songs(120)])
    spotify.playlist("Empty")
    result = cli("sync", "--json")
    assert set(states(result).values()) == {"live"}
    assert (len(liked(workspace)), in_playlist(workspace, "Mixed")) == (60, set(uris(songs(120))))


def test_an_empty_page_with_next_ends_the_read(cli, spotify):
    spotify.like(*songs(120))
    spotify.fail(Reply(200, {"items": [], "total": 120, "limit": 50, "next": "more"}), "/me/tracks", skip=1)
    assert states(cli("sync", "--json"))["Liked Songs"] == "unavailable"


def test_a_like_during_the_read_is_a_race_that_is_retried(cli, spotify, workspace):
    tracks = songs(120)
    spotify.like(*tracks)
    on_call(spotify, "/me/tracks", 2, lambda: (spotify.unlike(tracks[-1]), spotify.like(track("New"))))
    cli("sync")
    assert liked(workspace) == {slot.uri for slot in spotify.likes}


def test_playlists_follow_their_edits_names_and_deletion(cli, spotify, workspace):
    spotify.snapshot_lag = 3600
    edited, renamed, deleted = (spotify.playlist(name, songs(2, name)) for name in "ABC")
    cli("sync")
    spotify.owner_adds(edited, track("More"))
    renamed.name, deleted.followed = "D", False
    cli("sync")
    assert [len(in_playlist(workspace, name)) for name in "ABCD"] == [3, 0, 0, 2]


def test_plays_are_kept_once_with_the_spans_that_they_cover(cli, spotify, workspace, set_clock):
    day, start = 86_400, int(datetime(2026, 1, 1, tzinfo=UTC).timestamp())
    for first in (start, start + 10 * day):
        for number, song in enumerate(songs(60)):
            spotify.play(song, first + 300 * number)
        set_clock(datetime.fromtimestamp(first + day, UTC))
        cli("sync"), cli("sync")
    library = workspace.library()
    assert library.history == ((start + 3000, start + day), (start + 10 * day + 3000, start + 11 * day))
    assert sum(len(track.plays) for track in library.tracks()) == 100


def test_two_artists_with_one_name_keep_their_own_tags_and_caps(cli, spotify, workspace):
    spotify.old_fields = True
    spotify.like(
        track("Loud", Artist("Nova", "1" * 22), genres=("metal",)),
        track("Soft", Artist("Nova", "2" * 22), genres=("folk",)),
    )
    cli("sync")
    assert {t.title: t.genres for t in workspace.library().tracks()} == {
        "Loud": ("metal",),
        "Soft": ("folk",),
    }
    assert cli("make", "2 songs, max 1 per artist").code == 0


def test_genres_are_asked_for_sparingly(cli, spotify, workspace):
    spotify.top = songs(1)
    spotify.like(*songs(600, "Tagged", genres=("rock",)))
    cli("sync")
    assert spotify.sent("/artists") == spotify.sent("/me/top/artists")

    spotify.old_fields = True
    assert "100 more artists" in cli("sync", "--full").out
    cli("sync", "--genres")
    assert sum(bool(track.genres) for track in workspace.library().tracks()) == 600


def test_enrich_is_offered_once(cli, spotify):
    spotify.like(*songs(2))
    assert ["mixwright enrich" in cli("sync").out for _ in range(2)] == [True, False]
