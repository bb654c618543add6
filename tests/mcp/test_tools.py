import json
import re

import pytest

from mixwright.store.verdicts import all_ratings
from tests.builders import stock, track
from tests.mix.scene import NEAR, OWN, proposal


@pytest.mark.parametrize(("mode", "year"), [("auto", "2026"), ("legacy", "2025")])
def test_the_real_command_serves_eight_tools_and_outlives_bad_calls(
    connect, shelf, workspace, sharing, mode, year
):
    host = connect(mode)
    tools = host.tools()
    assert host.client.protocol_version.startswith(year)
    assert set(tools) == {"preview", "refine", "show", "save", "mix_context", "mix_run", "rate", "status"}
    assert {n for n, tool in tools.items() if not tool.annotations.read_only_hint} == {
        "save",
        "mix_run",
        "rate",
    }
    assert all(tool.output_schema and tool.description for tool in tools.values())
    assert "max" in host.error("preview", spec={"rules": [{"kind": "cap", "max": "lots"}]})
    assert "Say what you want" in host.error("preview")
    assert "no run 'gone'" in host.error("refine", run_id="gone", words="drop 1")
    assert len(host.call("preview", words="7 songs")["tracks"]) == 7
    assert "mixwright login" in host.error("save", run_id="last")
    stock(workspace, [track("Only One")])
    assert [each["title"] for each in host.call("preview", words="anything")["tracks"]] == ["Only One"]


def test_the_example_in_the_description_is_a_spec_that_runs(connect, shelf):
    host = connect()
    example = json.loads(re.search(r"\{.*\}", host.tools()["preview"].description, re.DOTALL)[0])
    assert host.call("preview", spec=example)["status"] == "ok"


def test_an_infeasible_request_is_relaxed_by_number(connect, shelf):
    host = connect()
    result = host.call("preview", words="25 songs, only Okra Season")
    assert result["status"] == "infeasible" and result["conflict"]
    assert host.call("refine", run_id=result["run_id"], relax=1)["status"] == "ok"


def test_a_long_playlist_comes_in_pages(connect, shelf, sharing):
    host = connect()
    first = host.call("preview", words="120 songs")
    rest = host.call("show", offset=first["next_offset"])
    assert {each["uri"] for each in first["tracks"] + rest["tracks"]} == set(shelf)
    assert (len(first["tracks"]), "next_offset" in rest) == (100, False)


def test_without_sharing_no_result_holds_track_data(scene, connect, cli):
    songs = [song for name in (*OWN, *NEAR) for song in scene.songs[name]]
    scene.spotify.like(scene.song("Twin", OWN[0]), scene.song("Twin", OWN[1]))
    scene.create("--source", "liked", "--focus", scene.spotify.playlist("Secret Attic", []).id)
    cli("sync")
    host = connect()
    ambiguous = host.error("rate", tracks=["Twin"], verdict="like")
    results = [
        host.call("preview", words="8 songs"),
        host.call("refine", run_id="last", words="keep the first two, drop 3"),
        host.call("show"),
        host.call("save", run_id="last"),
        host.call("mix_context"),
        host.call("mix_run"),
        host.call("show"),
        host.call("status"),
    ]
    private = [*OWN, *NEAR, "Secret Attic", *(text for song in songs for text in (song.title, song.uri))]
    assert [text for text in private if text in json.dumps([*results, ambiguous])] == []
    assert "mixwright show" in results[0]["see"] and results[3]["added"] == 8 and results[5]["added"]


def test_candidates_go_through_the_gate_and_verdicts_are_marked_as_relayed(
    scene, connect, sharing, workspace
):
    scene.create()
    host = connect()
    assert host.call("mix_context")["sources"][0]["top_artists"]
    song = scene.songs[NEAR[0]][0]
    invented = {**proposal(song), "title": "No Such Tune", "quality": 1.0}
    result = host.call("mix_run", candidates=[proposal(song), invented, {"artist": 5}])
    assert song.uri in [each["uri"] for each in result["tracks"]] and result["audit"]["rejected"] >= 2
    assert song.uri in [each["uri"] for each in host.call("status")["to_rate"]]
    assert host.call("rate", tracks=[song.title], verdict="like")["rated"] == 1
    with workspace.store.reading() as db:
        assert [(rating.verdict, rating.via) for rating in all_ratings(db)] == [("like", "relayed")]
    assert "playlist" in host.error("rate", tracks=[song.title], verdict="bad")
    host.call("rate", playlist="daily", verdict="bad")
    assert host.call("status")["mixes"][0]["paused"]
