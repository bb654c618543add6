import json
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from itertools import permutations

import pytest

from mixwright import Workspace, import_files
from mixwright.music.track import Play
from mixwright.store.records import Source, add_plays, erase_provider, put_answers, put_facts, replace_source
from tests.builders import NOW, track
from tests.importing.sheets import basic, dated, extended, extended_play, net, net_row, scrobbles, uri

NOON = datetime(2025, 6, 1, 12, tzinfo=UTC)
SYNCED_LIKES = Source("spotify:liked", "spotify", "liked", "Liked Songs")


def synced(number, **facts):
    return track(f"Song {number}", "Ada Vale", uri=uri(number), album=f"Album {number}", **facts)


def sync_plays(workspace, *times):
    with workspace.store.writing() as db:
        put_facts(db, "spotify", [synced(1)], NOW)
        add_plays(db, "spotify", [Play(uri(1), int(at.timestamp())) for at in times], None)


def liked(tracks):
    return sorted(int(track.uri[-2:]) for track in tracks().values() if track.liked)


def test_tracks_join_by_id_then_isrc_then_name(load, workspace):
    header = "Track URI,Track Name,Artist Name(s),ISRC\n"
    load(
        "liked.csv",
        f"{header}{uri(1)},One,Ada,\n{uri(2)},まつり,Bo,JPABC2200001\n{uri(3)},Don’t - Remastered,The Cys,\n",
    )
    load("Road.csv", f"Title,Artist,ID,ISRC\nUno,Ada,{uri(1)},\nMatsuri,Bo,,JPABC2200001\nDON'T,Cys,,\n")
    found = [(t.uri, t.title, t.liked, t.playlists) for t in workspace.library().tracks()]
    titles = ["One", "まつり", "Don’t - Remastered"]
    assert found == [(uri(n), title, True, ("Road",)) for n, title in enumerate(titles, 1)]


def test_other_takes_artists_and_intros_do_not_join(load, workspace):
    load("liked.csv", net(net_row(1, "Home"), net_row(2, "Intro", album="Red")))
    others = "Home - Live,Ada Vale,\nHome,Ada Vale,Unplugged\nHome,Bo,\nIntro,Ada Vale,Blue\n"
    load("Road.csv", "Title,Artist,Album\n" + others)
    assert [t.playlists for t in workspace.library().tracks() if t.liked] == [(), ()]
    assert len(workspace.library()) == 6


def test_a_copy_that_names_only_the_lead_cannot_hide_a_guest(load, workspace):
    load("liked.csv", net(net_row(1, "Song 2", "Ada Vale;Bo")))
    load("endsong.json", extended(extended_play("2025-06-01T12:00:00Z", 2)))
    (only,) = workspace.library().tracks()
    assert (only.artist_line, len(only.plays)) == ("Ada Vale, Bo", 1)


def test_the_order_of_imports_does_not_matter(write, tmp_path):
    files = [
        write(
            "old/liked.csv", net(net_row(1, genres="jazz"), net_row(2, genres="soul", tempo="90"), net_row(3))
        ),
        write(
            "new/liked.csv", net(net_row(1), net_row(2, genres=""), net_row(4, added="2024-05-01T00:00:00Z"))
        ),
        write(
            "StreamingHistory0.json", basic(("2025-06-01 12:03", "Song 1"), ("2025-06-01 12:09", "Song 3"))
        ),
        write("scrobbles.csv", scrobbles((NOON, "song 1"), (NOON + timedelta(days=1), "Other"))),
    ]
    libraries = []
    for number, order in enumerate(permutations(files)):
        workspace = Workspace(tmp_path / str(number))
        for path in order:
            import_files(workspace, [path])
        libraries.append(workspace.library().tracks())
    assert all(library == libraries[0] for library in libraries)
    by_title = {track.title: track for track in libraries[0]}
    assert (by_title["Song 1"].genres, len(by_title["Song 1"].plays)) == (("folk", "indie pop"), 1)
    assert (by_title["Song 2"].genres, by_title["Song 2"].tempo) == (("soul",), 120.5)
    assert (by_title["Song 3"].liked, by_title["Song 3"].uri) == (False, uri(3))


def test_importing_twice_changes_nothing(cli, write, dump):
    files = [write("liked.csv", dated(1, 2)), write("a.json", basic(("2025-06-01 12:03", "Song 1")))]
    first = cli("import", *files, "--json").json
    before = dump()
    assert cli("import", *files, "--json").json == first
    assert dump() == before


def test_a_newer_export_drops_what_was_unliked_and_says_so(load, tracks):
    load("liked.csv", dated(1, 2, 3))
    assert "1 of its tracks left it" in load("liked (1).csv", dated(1, 3, 4))["notes"][0]
    assert liked(tracks) == [1, 3, 4]


def test_an_older_export_waits_for_replace(load, tracks):
    load("new/liked.csv", dated(1, 3, 4))
    assert "older export" in load("old/liked.csv", dated(1, 2, 3))["notes"][0]
    assert liked(tracks) == [1, 3, 4]
    load("old/liked.csv", dated(1, 2, 3), "--replace")
    assert liked(tracks) == [1, 2, 3]


def test_a_file_exported_over_replaces_its_list_unless_it_is_empty(load, tracks):
    load("liked.csv", dated(1, 2, 3))
    load("liked.csv", dated(1, 2))
    assert "changed nothing" in load("liked.csv", dated())["notes"][0]
    assert liked(tracks) == [1, 2]


@pytest.mark.parametrize(
    "second", [dated(4, 5), dated(3, 9), dated(1, 2, 3, 7).replace("2024-03", "2025-03")]
)
def test_different_liked_files_are_joined(second, load, tracks):
    load("liked a.csv", dated(1, 2, 3, 6, 8))
    assert "2 different files" in load("liked b.csv", second)["notes"][0]
    assert {1, 2, 3, 6, 8} < set(liked(tracks))


def test_the_downloads_likes_never_displace_a_fuller_file(load, tracks):
    load("liked.csv", dated(1, 2))
    load(
        "YourLibrary.json", json.dumps({"tracks": [{"artist": "Ada Vale", "track": "Song 1", "uri": uri(1)}]})
    )
    assert liked(tracks) == [1, 2]
    assert tracks()["Song 1"].added.day == 1


def test_a_sync_decides_likes_but_erases_no_facts(load, workspace, tracks):
    after_the_sync = f"{NOW + timedelta(days=1):%Y-%m-%dT%H:%M:%SZ}"
    load("liked.csv", net(net_row(1), net_row(2), net_row(3, added=after_the_sync)))
    with workspace.store.writing() as db:
        replace_source(db, SYNCED_LIKES, [synced(1, seconds=300)], NOW)
    assert liked(tracks) == [1, 3]
    assert (tracks()["Song 1"].genres, tracks()["Song 1"].duration_ms) == (("folk", "indie pop"), 300_000)
    with workspace.store.writing() as db:
        erase_provider(db, "spotify")
    assert liked(tracks) == [1, 2, 3]


def test_a_verdict_reaches_every_copy_of_the_song(cli, load, workspace):
    load("liked.csv", net(net_row(1, "Home")))
    run = cli("make", "1 song", "--json").json
    assert cli("rate", run["tracks"][0]["uri"], "dislike").code == 0
    load("Road.csv", net(net_row(2, "Home - Live"), net_row(3)))
    assert [track.verdict for track in workspace.library().tracks()] == ["dislike", "dislike", None]


def test_services_fill_gaps_and_add_no_tracks(load, workspace, tracks):
    load("liked.csv", net(net_row(1), net_row(2, tempo="")))
    before = tracks()
    with workspace.store.writing() as db:
        put_answers(db, "reccobeats", {uri(n): {"tempo": 77} for n in (1, 2, 3)}, NOW)
        put_answers(
            db,
            "listenbrainz",
            {uri(1): {"genres": ["folk", "calm"], "original_year": 1971}, uri(2): None},
            NOW,
        )
        put_facts(db, "spotify", [synced(4)], NOW)
    assert tracks() == {
        "Song 1": replace(before["Song 1"], genres=("folk", "indie pop", "calm"), original_year=1971),
        "Song 2": replace(before["Song 2"], tempo=77),
    }


@pytest.mark.parametrize("sync_stamps_the_end", [False, True])
def test_a_song_on_a_loop_is_counted_once_a_play_across_four_histories(
    sync_stamps_the_end, load, workspace, tracks
):
    starts = [NOON + timedelta(seconds=200 * n) for n in range(8)]
    ends = [start + timedelta(seconds=200) for start in starts]
    load("endsong.json", extended(*(extended_play(end.isoformat(), 1) for end in ends[:4])))
    load("basic.json", basic(*((f"{end:%Y-%m-%d %H:%M}", "Song 1") for end in ends[2:6])))
    load("scrobbles.csv", scrobbles(*((start, "Song 1") for start in starts)))
    sync_plays(workspace, *(ends if sync_stamps_the_end else starts))
    assert len(tracks()["Song 1"].plays) == 8


def test_a_paused_play_is_one_and_a_later_play_is_another(load, workspace, tracks):
    load(
        "endsong.json",
        extended(extended_play("2025-06-01T08:00:00Z", 2), extended_play("2025-06-01T12:30:00Z", 1)),
    )
    load("scrobbles.csv", scrobbles((NOON, "Song 1")))
    assert len(tracks()["Song 1"].plays) == 1
    sync_plays(workspace, NOON + timedelta(minutes=40))
    assert len(tracks()["Song 1"].plays) == 2


def test_a_brief_play_is_no_listen_even_if_the_sync_saw_it(load, workspace, tracks):
    load("endsong.json", extended(extended_play(NOON.isoformat(), 1, 29_999)))
    sync_plays(workspace, NOON)
    assert (tracks()["Song 1"].plays, tracks()["Song 1"].skips) == ((), ())
