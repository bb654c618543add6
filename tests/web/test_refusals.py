"""Strangers and bad input each get one message, and the server goes on."""

import json
import socket
import sys

import httpx2
import pytest

from mixwright.web.server import ROUTES
from tests.importing.sheets import net, net_row
from tests.spotify.support import start
from tests.web.serving import Reply

WRITES = [route.path.format(run="last") for route in ROUTES if "POST" in route.methods]


def test_every_write_needs_our_origin_and_the_token(shelf, page, cli):
    page.make("3 songs")
    ours, fields = {"Origin": page.url}, {"words": "2 songs", "swap": "1"}
    strangers = [
        ({}, page.token),
        ({"Origin": "null"}, page.token),
        ({"Origin": "http://127.0.0.1"}, page.token),
        ({**ours, "Sec-Fetch-Site": "same-site"}, page.token),
        (ours, ""),
        (ours, "é"),
    ]
    for path in WRITES:
        for headers, token in strangers:
            assert page.http.post(path, data={**fields, "token": token}, headers=headers).status_code == 403
    assert len(cli("runs", "--json").json["runs"]) == 1


def test_only_our_own_host_names_are_answered(page):
    port = page.url.rpartition(":")[2]
    for host in (f"other.invalid:{port}", f"localhost.invalid:{port}", "127.0.0.1"):
        for path in ("/", "/static/page.js"):
            refused = page.http.get(path, headers={"Host": host})
            assert refused.status_code == 403 and page.token not in refused.text
    assert page.http.get("/", headers={"Host": f"localhost:{port}"}).status_code == 200


def test_another_site_may_link_to_the_page_but_not_embed_it(page):
    for use, status in {"document": 200, "iframe": 403, "script": 403, "empty": 403}.items():
        reply = page.http.get("/", headers={"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": use})
        assert reply.status_code == status
        assert "default-src 'none'" in reply.headers["Content-Security-Policy"]


def test_bad_input_gets_a_message(shelf, page):
    run = page.make("3 songs").path
    replies = {
        "There is no run 'gone'": page.get("/runs/gone"),
        "There is no run 'stale'": page.post("/runs/stale/save"),
        "There is no such page": page.get("/nowhere"),
        "takes a form": page.get("/make"),
        "gives no format": page.get(f"{run}/export/playlist.exe"),
        "Say what you want": page.make(" "),
        "2,000": page.make("x" * 2001),
        "A form holds at most": page.make("x" * 1_000_001),
        "seed must be a whole number": page.make("3 songs", seed="abc"),
        "no relaxation 4": page.post(f"{run}/relax", number=4),
        "No track is marked": page.post(f"{run}/tracks"),
        "mixwright login": page.post(f"{run}/save"),
        "verdict must be one of": page.post("/mix/rate", uri="x", verdict="love"),
        "There is no pair 9": page.post("/label", after=9, side="a"),
        "No file was chosen": page.post("/library/import"),
        "Cannot import photo.png": page.upload("photo.png", b"\x89PNG\r\n\x1a\n" + bytes(200)),
        "Cannot import cut.zip": page.upload("cut.zip", b"PK\3\4 and no more"),
    }
    for message, reply in replies.items():
        assert 400 <= reply.status < 500 and message in reply.text
    assert len(page.make("3 songs").uris) == 3


@pytest.mark.parametrize("junk", ["", "-1", "9" * 30, "\0", "<i>é'\"", "x" * 5000])
def test_no_field_can_cause_a_fault_or_become_markup(shelf, page, junk):
    page.make("3 songs")
    names = "words number drop keep to mix name source uri verdict side after result arms dates".split()
    fields = dict.fromkeys(names, junk)
    replies = [page.post(path, **fields) for path in WRITES]
    replies += [page.get(path, **fields) for path in ("/", "/mix", "/label", "/runs") if len(junk) < 100]
    replies += [page.make("3 songs", seed=junk), page.upload(f"{junk}.csv", "a,b\n", list=junk)]
    for reply in replies:
        assert reply.status < 500 and "<i>" not in reply.html, reply.text


def test_a_failed_request_keeps_the_words(shelf, page):
    assert ">an hour of rap</textarea>" in page.make("an hour of rap", seed="abc").html


def test_an_upload_past_the_limit_imports_nothing(page, workspace, monkeypatch):
    monkeypatch.setattr("mixwright.web.routing.UPLOAD_BYTES", 1000)
    reply = page.upload("Liked.csv", net(*map(net_row, range(20_000))))
    assert reply.status == 413 and "An upload holds at most" in reply.text
    assert len(workspace.library()) == 0


@pytest.mark.parametrize(
    ("kind", "body", "status"),
    [
        ("multipart/form-data", b"x", 400),
        ("multipart/form-data; boundary=b", b"no parts here", 400),
        ("application/json", b"{}", 403),
        ("multipart/form-data; boundary=b", iter([b"of no stated length"]), 411),
    ],
)
def test_a_malformed_form_is_refused(page, kind, body, status):
    headers = {"Origin": page.url, "Content-Type": kind}
    assert page.http.post("/library/import", content=body, headers=headers).status_code == status


@pytest.mark.parametrize("name", ["../../../Liked.csv", "..\\..\\Liked.csv", "C:\\Users\\me\\Liked.csv"])
def test_an_uploads_name_cannot_choose_its_folder(page, tmp_path, name):
    assert "Imported 1 track. Liked.csv" in page.upload(name, net(net_row(1))).text
    assert not list(tmp_path.rglob("*.csv"))


def test_a_fault_is_reported_and_the_server_goes_on(shelf, page, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("mixwright.app.make.assemble", lambda *_: 1 / 0)
        reply = page.make("3 songs")
    assert reply.status == 500 and "a fault in mixwright" in reply.text and "Traceback" not in reply.text
    assert len(page.make("3 songs").uris) == 3


def test_a_busy_port_is_one_message(cli):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        result = cli("web", "--port", busy.getsockname()[1], "--no-browser")
    assert result.code == 1 and "give another --port" in result.err and result.err.count("\n") == 1


def test_a_missing_extra_is_named(cli, monkeypatch):
    monkeypatch.delitem(sys.modules, "mixwright.web.server")
    monkeypatch.setitem(sys.modules, "uvicorn", None)
    result = cli("web", "--port", 0, "--no-browser")
    assert result.code == 1 and "'web' extra" in result.err


def test_the_command_prints_its_address_serves_and_stops_quietly():
    with start("web", "--port", "0", "--no-browser", "--json") as process:
        try:
            url = json.loads("".join(process.stdout.readline() for _ in range(4)))["url"]
            assert url.startswith("http://127.0.0.1:")
            assert "Drop an export here" in Reply(httpx2.get(url, trust_env=False, timeout=60)).text
            process.terminate()
            assert process.communicate(timeout=60) == ("", "")
        finally:
            process.kill()
