"""What each page shows, over HTTP."""

import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

from mixwright.app.demo import demo_workspace
from mixwright.app.runs import get_run
from mixwright.web.playlists import EXAMPLES
from tests.builders import stock, track
from tests.importing.sheets import net, net_row
from tests.web.serving import serve


def export_of(numbers):
    return net(*(net_row(number, artists=f"Band {number}") for number in numbers))


def test_a_playlist_shows_what_the_command_reports(shelf, page, cli):
    reply = page.make("8 songs, no country, max 1 per artist", seed=7)
    made = cli("make", "8 songs, no country, max 1 per artist", "--seed", 7, "--json").json
    assert reply.uris == [each["uri"] for each in made["tracks"]]
    for check in made["checks"]:
        assert f"Holds: {check['rule']} {check['found']}" in reply.text
    for each in made["tracks"]:
        assert f"{each['title']} {each['artists'][0]} {each['why']}" in reply.text


def test_the_chart_plots_each_track_against_the_arc(shelf, page, workspace):
    reply = page.make("10 songs that warm up, peak and cool down")
    energy, tempo = re.findall("<figure.*?</figure>", reply.html, re.DOTALL)
    values = [each.energy for each in get_run(workspace).tracks]
    heights = [100 - float(y) for y in re.findall('cy="([^%]+)%"', energy)]
    assert [round(min(values) + (max(values) - min(values)) * y / 100, 2) for y in heights] == values
    assert 'class="arc" points="0.0,100.0 50.0,0.0 100.0,100.0"' in energy
    assert "Tempo" in tempo and 'class="arc"' not in tempo


def test_an_unknown_value_is_a_gap_in_the_chart_and_not_a_zero(workspace, page):
    energies = [0.6, 0.7, None, 0.8, 0.9]
    stock(workspace, [track(f"Tune {n}x", year=2000 + n, energy=energy) for n, energy in enumerate(energies)])
    reply = page.make("5 songs, oldest first")
    assert reply.html.count("<circle") == 4 and reply.html.count("<polyline") == 2
    assert "unknown for 1 track" in reply.text and "Tempo" not in reply.text


def test_unclear_words_are_named_and_can_be_skipped(shelf, page):
    words = "5 songs, no songs with purple sleeves"
    unclear = page.make(words)
    assert "purple sleeves" in unclear.text and "Go on without these words" in unclear.text
    assert not unclear.uris
    assert len(page.post("/make", words=words, skip_unread="on").uris) == 5


def test_an_unclear_change_is_retried_on_the_playlist_it_was_meant_for(shelf, page):
    made = page.make("5 songs")
    unclear = page.post(f"{made.path}/refine", words="drop 1, no songs with purple sleeves")
    assert f'action="{made.path}/refine"' in unclear.html
    assert 'name="words" value="drop 1, no songs with purple sleeves"' in unclear.html


def test_exports_are_the_files_that_the_command_writes(shelf, page, cli, tmp_path):
    made = page.make("4 songs")
    for ending in ("csv", "m3u8", "txt"):
        cli("export", made.run_id, tmp_path / f"out.{ending}")
        assert (
            page.http.get(f"{made.path}/export/playlist.{ending}").content
            == (tmp_path / f"out.{ending}").read_bytes()
        )


def test_it_sees_a_library_that_another_process_has_just_changed(page, tmp_path):
    page.upload("Liked.csv", export_of(range(3)))
    assert "No playlist can obey" in page.make("6 songs").text
    (tmp_path / "More liked.csv").write_text(export_of(range(6)))
    command = [sys.executable, "-m", "mixwright", "import", tmp_path / "More liked.csv"]
    subprocess.run(command, check=True, capture_output=True)
    assert len(page.make("6 songs").uris) == 6


def test_a_newer_upload_succeeds_its_namesake_and_no_copy_is_kept(page, workspace, home):
    page.upload("Liked.csv", export_of(range(6)))
    assert "2 of its tracks left it" in page.upload("Liked.csv", export_of(range(4))).text
    assert workspace.library().numbers["liked"].sum() == 4
    assert not list(home.rglob("*.csv"))


def test_requests_at_once_each_get_their_own_playlist(shelf, page):
    with ThreadPoolExecutor(4) as pool:
        replies = list(pool.map(lambda size: page.make(f"{size} songs, no country"), range(3, 11)))
    assert [len(reply.uris) for reply in replies] == list(range(3, 11))


def test_standing_rules_are_added_obeyed_and_removed(shelf, page, cli):
    assert "nothing explicit" in page.post("/library/rules", words="no explicit songs").text
    made = page.make("40 songs")
    assert "standing rule" in made.text and not any(shelf[uri].explicit for uri in made.uris)
    assert page.post("/library/rules", words="something nice").status == 400
    assert "nothing explicit" not in page.post("/library/rules/remove", number=1).text
    page.post("/library/rules", words="max 2 per artist")
    assert "No longer: at most 2 per artist" in page.post("/library/rules", words="max 3 per artist").text


def test_a_save_goes_through_the_guard(spotify, shelf, page):
    spotify.add(*shelf.values())
    theirs, mine = spotify.playlist("Theirs", owner="someone-else"), spotify.playlist("Mine")
    made = page.make("3 songs")
    assert page.post(f"{made.path}/save", to=theirs.id).status == 400
    assert "Saved to Mine: 3 added" in page.post(f"{made.path}/save", to="Mine").text
    assert (theirs.uris, mine.uris) == ([], made.uris)


def test_each_page_has_an_empty_state(page):
    hints = {
        "/": "Drop an export here",
        "/runs": "No playlists yet",
        "/mix": "Create the mix",
        "/library": "Drop an export here",
        "/label": "mixwright eval requests",
    }
    for path, hint in hints.items():
        reply = page.get(path)
        assert reply.status == 200 and hint in reply.text


def test_the_demo_makes_every_example_previews_its_mix_and_writes_nothing(spotify):
    with serve(demo_workspace) as page:
        for words in EXAMPLES.values():
            made = page.make(words)
            assert "Holds:" in made.text and "fictional" in made.text and not made.uris
        assert page.post(f"{made.path}/save").status == 400
        assert page.upload("Liked.csv", export_of([1])).status == 400
        assert "No picks yet" in page.get("/mix").text
        assert "Every candidate's fate" in page.post("/mix/preview", mix="Demo mix").text
        page.post("/mix/run", mix="Demo mix")
    assert not spotify.requests


def test_the_mix_shows_picks_fates_sources_and_the_like_rate_by_week(scene, page):
    scene.create("--max", "2")
    for verdicts in (["like", "dislike"], [], ["like", "like"]):
        scene.next_day(7)
        run = scene.run()
        for pick, verdict in zip(run["tracks"], verdicts, strict=False):
            page.post("/mix/rate", mix="daily", uri=pick["uri"], verdict=verdict)
    reply = page.get("/mix")
    assert reply.uris[:2] == [pick["uri"] for pick in run["tracks"]]
    assert "Still to rate" in reply.text and len(reply.uris) == 4
    for fate in run["audit"]["fates"]:
        assert f"{fate['title']} {fate['artist']} {fate['reason']}" in reply.text
    assert "Liked Songs: live" in reply.text and "75% liked (3 of 4" in reply.text
    assert re.findall('<circle cx="(.+?)%" cy="(.+?)%"', reply.html) == [("16.67", "50.0"), ("83.33", "0.0")]


def test_a_blind_trial_shows_its_progress_and_no_picks_policy(scene, page, cli):
    scene.create()
    cli("trial", "start", "daily", "--reach", "far", "--runs", 5)
    scene.run_days(2)
    reply = page.get("/mix")
    assert "2 of 5 runs" in reply.text and "Undecided" in reply.text
    picks_and_fates = reply.html.partition("<aside")[0].lower()
    assert reply.uris and not re.search("challenger|standing|proposed by|score \\d", picks_and_fates)


def test_a_mix_is_created_previewed_judged_and_resumed(scene, page):
    name = "a/b & <c>?"
    assert "No picks yet" in page.post("/mix/create", name=name, source="liked").text
    preview = page.post("/mix/preview", mix=name)
    assert preview.uris and not scene.spotify.playlists
    page.post(f"{preview.path}/save")
    assert page.get("/mix", mix=name).uris == preview.uris
    assert "Paused: you judged it bad" in page.post("/mix/judge", mix=name, verdict="bad").text
    assert "Paused" not in page.post("/mix/resume", mix=name).text
    assert "Paused: you paused it" in page.post("/mix/pause", mix=name).text
