"""Time a request to a server that has answered one already, each in a process of its own."""

import asyncio
import json
import os
import re
import subprocess
import sys
import time
from pathlib import Path
from statistics import median

import httpx2
from mcp import Client, StdioServerParameters

_REQUESTS = 12


def environment(home: Path) -> dict[str, str]:
    return os.environ | {"MIXWRIGHT_HOME": str(home), "MIXWRIGHT_SHARE_LIBRARY": "true"}


def time_mcp(home: Path, words: str) -> float:
    async def ask() -> float:
        arguments, times = ["-m", "mixwright", "mcp"], []
        server = StdioServerParameters(command=sys.executable, args=arguments, env=environment(home))
        async with Client(server) as client:
            for _ in range(_REQUESTS):
                started = time.perf_counter()
                result = await client.call_tool("preview", {"words": words})
                times.append(time.perf_counter() - started)
                assert result.structured_content["status"] == "ok"
        return median(times[1:])

    return asyncio.run(ask())


def time_page(home: Path, words: str) -> float:
    """From posting the form to having the playlist's page."""
    command, times = [sys.executable, "-m", "mixwright", "web", "--port", "0", "--no-browser", "--json"], []
    with subprocess.Popen(command, env=environment(home), stdout=subprocess.PIPE, text=True) as server:
        try:
            url = json.loads("".join(iter(server.stdout.readline, "}\n")) + "}")["url"].rstrip("/")
            with httpx2.Client(
                base_url=url, follow_redirects=True, headers={"Origin": url}, timeout=60
            ) as http:
                form = {
                    "token": re.search('name="token" value="([^"]+)"', http.get("/").text)[1],
                    "words": words,
                }
                for _ in range(_REQUESTS):
                    started = time.perf_counter()
                    http.post("/make", data=form).raise_for_status()
                    times.append(time.perf_counter() - started)
        finally:
            server.terminate()
    return median(times[1:])
