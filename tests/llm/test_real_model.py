"""A real model that is far too weak for the job must break no rule. See docs/models.md for the set-up."""

import shutil
import socket
import subprocess
import time
from collections import Counter
from contextlib import suppress

import httpx2
import pytest

from tests.llm.scripts import ARTISTS, MARATHON, most_by_one_artist, noted

pytestmark = pytest.mark.opt_in

QUENBY, VEXLEY = ARTISTS[:2]


def minutes(tracks):
    return sum(track.duration_ms for track in tracks) / 60_000


def count_by(artist, tracks):
    return sum(track.artist_line == artist for track in tracks)


def most(tracks):
    return most_by_one_artist([{"artists": [track.artist_line]} for track in tracks])


def years(tracks):
    return [int(track.release_date) for track in tracks]


REQUESTS = {
    MARATHON: lambda ts: abs(minutes(ts) - 240) <= 9.6 and most(ts) <= 3,
    "12 songs": lambda ts: len(ts) == 12,
    "an hour for a rainy evening": lambda ts: abs(minutes(ts) - 60) <= 2.4,
    "at most 30 minutes": lambda ts: minutes(ts) <= 30,
    "20 songs, one per artist": lambda ts: len(ts) == 20 and most(ts) == 1,
    f"15 songs, no {QUENBY}": lambda ts: len(ts) == 15 and not count_by(QUENBY, ts),
    f"5 songs, only {VEXLEY}": lambda ts: len(ts) == count_by(VEXLEY, ts) == 5,
    f"10 songs, at least 2 by {VEXLEY}": lambda ts: len(ts) == 10 and count_by(VEXLEY, ts) >= 2,
    f"10 songs, start with {QUENBY}": lambda ts: len(ts) == 10 and ts[0].artist_line == QUENBY,
    "10 songs from the 90s": lambda ts: len(ts) == 10 and all(1990 <= year <= 1999 for year in years(ts)),
    "nothing explicit": lambda ts: not any(track.explicit for track in ts),
    "8 songs, only punk": lambda ts: len(ts) == 8 and all(track.genres == ("punk",) for track in ts),
    "a party, no country": lambda ts: all(track.genres != ("country",) for track in ts),
    "10 songs between 120 and 140 bpm": lambda ts: len(ts) == 10 and all(120 <= t.tempo <= 140 for t in ts),
    "10 songs, oldest first": lambda ts: len(ts) == 10 and years(ts) == sorted(years(ts)),
    "every song under 3 minutes": lambda ts: all(track.duration_ms <= 180_000 for track in ts),
    "41 songs, max 2 per artist": lambda ts: len(ts) == 41 and most(ts) <= 2,
    "something calm to read to": lambda ts: len(ts) == 25,
    f"30 songs, only {VEXLEY}": lambda ts: False,
    "10 songs, each must have a saxophone solo": lambda ts: False,
}


@pytest.fixture
def llama(tmp_path, monkeypatch):
    from tests.llm.smollm import list_closers, write_gguf

    program = shutil.which("llama-server")
    assert program, "this test needs llama.cpp's llama-server on the PATH"
    write_gguf(tmp_path / "smollm.gguf")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    options = f"--host 127.0.0.1 --port {port} --threads 1 --ctx-size 8192 --parallel 1 --seed 1 --offline"
    # Left alone it never ends a list, and a reply that is cut off would not reach the cross-check.
    options += "".join(f" --logit-bias {token}+4" for token in list_closers())
    command = [program, "--model", tmp_path / "smollm.gguf", *options.split()]
    with (
        (tmp_path / "llama.log").open("w") as log,
        subprocess.Popen(command, stdout=log, stderr=log) as server,
    ):
        try:
            _wait_for(f"http://127.0.0.1:{port}/health", server)
            monkeypatch.setenv("MIXWRIGHT_MODEL", "llama-cpp:smollm2")
            monkeypatch.setenv("MIXWRIGHT_MODEL_URL", f"http://127.0.0.1:{port}/v1")
            monkeypatch.setenv("MIXWRIGHT_MODEL_TIMEOUT", "600")
            monkeypatch.delenv("LLAMA_API_KEY", raising=False)
            # Short replies keep this to minutes on one core.
            monkeypatch.setattr("mixwright.llm.draft.MAX_TOKENS", 130)
            monkeypatch.setattr("mixwright.llm.curator._REPLY_TOKENS", 30)
            monkeypatch.setattr("mixwright.llm.curator._TOKENS_PER_TRACK", 5)
            yield
        finally:
            server.kill()


def _wait_for(url, server):
    for _ in range(240):
        assert server.poll() is None, "llama-server stopped: see llama.log"
        with suppress(httpx2.TransportError):
            if httpx2.get(url, trust_env=False).is_success:
                return
        time.sleep(0.5)
    pytest.fail("llama-server did not start")


def test_a_weak_model_breaks_no_rule(cli, library, llama, shared, capsys):
    by_uri = {track.uri: track for track in library}
    outcomes, tokens = Counter(), 0
    for number, (words, is_obeyed) in enumerate(REQUESTS.items()):
        agent = ["--agent"] if number in (1, 6) else []
        result = cli("make", words, *agent, "--json")
        made = result.json
        assert made["status"] in ("ok", "infeasible", "unclear"), words
        if made["status"] == "ok":
            assert is_obeyed([by_uri[each["uri"]] for each in made["tracks"]]), words
        outcomes[made["status"], "set aside" if noted(result, "without the model") else "used"] += 1
        tokens += made["usage"]["output_tokens"]
    assert tokens, "the model never answered"
    with capsys.disabled():
        print(f"\nStatus, and the model's reading: {dict(outcomes)}; {tokens} tokens written")
