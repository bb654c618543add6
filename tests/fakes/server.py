"""The base of every loopback fake: routes, a request log and injected faults, over real HTTP."""

import json
import re
import socket
import threading
import time
from contextlib import suppress
from dataclasses import dataclass, field
from email.message import Message
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any
from urllib.parse import parse_qs, unquote, urlsplit

from mixwright.services import http


@dataclass
class Request:
    method: str
    path: str
    """Without the server's prefix or the query."""
    queries: dict[str, list[str]]
    headers: Message
    body: bytes
    at: float
    """On the clock that the clients pace themselves by."""
    status: int | None = None

    @property
    def query(self):
        return {name: values[-1] for name, values in self.queries.items()}

    @property
    def json(self):
        return json.loads(self.body)

    @property
    def form(self):
        return {name: values[-1] for name, values in parse_qs(self.body.decode()).items()}


@dataclass
class Reply(Exception):
    """Return or raise one. A body of bytes is sent as it is, None as nothing, and the rest as JSON."""

    status: int = 200
    body: Any = None
    headers: dict[str, Any] = field(default_factory=dict)


HANG_UP = Reply(0)
"""Close the connection without answering."""


@dataclass
class Fault:
    reply: Reply
    path: str
    method: str | None
    times: float
    skip: int
    applied: bool


def route(method, pattern):
    """Mark a method `(self, request, **parts)` as serving a path such as "/artists/{id}"."""

    def mark(handler):
        expression = re.compile(re.sub(r"\{(\w+)\}", r"(?P<\1>[^/]+)", pattern))
        handler.routes = [*getattr(handler, "routes", []), (method, expression)]
        return handler

    return mark


class FakeServer:
    """Serves inside `with`. Handlers run one at a time, and return a Reply or the JSON of a 200."""

    prefix = ""
    """The part of `url` after the port, such as "/v1"."""

    def __init__(self):
        self.requests = []
        self.lock = threading.RLock()
        self._faults = []
        self._connections = set()
        self._crashes = []
        members = {name: getattr(type(self), name) for name in dir(type(self))}
        self._routes = [
            (*served, name) for name, member in members.items() for served in getattr(member, "routes", [])
        ]

    def __enter__(self):
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.fake = self
        self.origin = f"http://127.0.0.1:{self._server.server_port}"
        self.url = self.origin + self.prefix
        self._serving = True
        self._thread = threading.Thread(target=self._serve, daemon=True)
        self._thread.start()
        return self

    def __exit__(self, *_):
        self.stop()
        if self._crashes:
            raise self._crashes[0]

    def stop(self):
        """From now on `url` refuses connections."""
        if not self._serving:
            return
        self._serving = False
        socket.create_connection(self._server.server_address).close()  # Wakes the accepting thread.
        self._thread.join()
        self._server.server_close()
        for connection in list(self._connections):
            with suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)

    def fail(self, reply, path="", *, method=None, times=float("inf"), skip=0, applied=False):
        """Answer requests whose path contains `path` with `reply` (or a status), after `skip` good ones.

        With `applied` the request takes effect first, as when only the answer is lost.
        """
        reply = Reply(reply, {"error": "injected"}) if isinstance(reply, int) else reply
        self._faults.append(Fault(reply, path, method, times, skip, applied))

    def recover(self):
        self._faults.clear()

    def sent(self, path="", method=None):
        return [r for r in self.requests if path in r.path and method in (None, r.method)]

    def respond(self, request):
        """Override to add what every route shares, such as a token check or a rate limit."""
        for method, pattern, name in self._routes:
            if method == request.method and (found := pattern.fullmatch(request.path)):
                parts = {key: unquote(part) for key, part in found.groupdict().items()}
                answer = getattr(self, name)(request, **parts)
                return answer if isinstance(answer, Reply) else Reply(200, answer)
        return Reply(404, {"error": "Not found"})

    def handle(self, request):
        with self.lock:
            self.requests.append(request)
            fault = self._fault_for(request)
            reply = self._answer(request) if fault is None or fault.applied else None
            reply = fault.reply if fault else reply
            request.status = reply.status
            return reply

    def _answer(self, request):
        try:
            return self.respond(request)
        except Reply as reply:
            return reply
        except Exception as error:  # A fault in the fake must fail the test, not pass for an outage.
            self._crashes.append(error)
            return Reply(500)

    def _fault_for(self, request):
        for fault in self._faults:
            if fault.times and fault.path in request.path and fault.method in (None, request.method):
                fault.skip -= 1
                if fault.skip < 0:
                    fault.times -= 1
                    return fault
        return None

    def _serve(self):
        while self._serving:
            self._server.handle_request()


class LimitedServer(FakeServer):
    """Allows `limit` calls in each `window` of seconds."""

    limit: int
    window: int
    _window_ends = _used = 0

    def count(self, request):
        """The calls left in this window, below 0 once over the limit, and the seconds until it ends."""
        if request.at >= self._window_ends:
            self._window_ends, self._used = request.at + self.window, 0
        self._used += 1
        return self.limit - self._used, self._window_ends - request.at


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self):
        self.server.fake._connections.add(self.connection)
        with suppress(ConnectionError):
            super().handle()
        self.server.fake._connections.discard(self.connection)

    def serve(self):
        fake, address = self.server.fake, urlsplit(self.path)
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        path = address.path.removeprefix(fake.prefix)
        queries = parse_qs(address.query, keep_blank_values=True)
        reply = fake.handle(Request(self.command, path, queries, self.headers, body, http.monotonic()))
        if reply is HANG_UP:
            self.close_connection = True
            return
        content = reply.body if isinstance(reply.body, bytes | None) else json.dumps(reply.body).encode()
        self.send_response(reply.status)
        usual = {"Content-Type": "application/json", "Content-Length": len(content or b"")}
        for name, value in {**usual, **reply.headers}.items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(content or b"")

    do_GET = do_POST = do_PUT = do_DELETE = serve  # noqa: N815

    def log_message(self, *_):
        pass


class SkippedWaits:
    """Makes every client's waits pass at once, on a clock that the fakes' rate limits also read."""

    def __init__(self, monkeypatch):
        self.waits = []
        self._skipped = 0.0
        self._lock = threading.Lock()
        monkeypatch.setattr(http, "sleep", self.sleep)
        monkeypatch.setattr(http, "monotonic", lambda: time.monotonic() + self._skipped)

    def sleep(self, seconds):
        with self._lock:
            self.waits.append(seconds)
            self._skipped += seconds
