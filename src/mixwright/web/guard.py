"""Keeps other sites away from the page. Every request passes here first."""

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

_NAMES = ("127.0.0.1", "localhost")
_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    # With "no-referrer", browsers would send our own forms with "Origin: null".
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "private, no-cache",
}


class Guard:
    def __init__(self, app: ASGIApp, port: int) -> None:
        self.app = app
        self.hosts = [name if port == 80 else f"{name}:{port}" for name in _NAMES]

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        objection = self._objection(scope["method"], Headers(scope=scope))
        # A refusal is plain text, since a rendered page would hand the stranger its form token.
        answer = self.app
        if objection:
            answer = PlainTextResponse(f"Refused: {objection}. Open http://{self.hosts[0]} instead.", 403)
        await answer(scope, receive, send_with_headers)

    def _objection(self, method: str, headers: Headers) -> str | None:
        host, origin = headers.get("host", "").lower(), headers.get("origin")
        is_write = method not in ("GET", "HEAD")
        # Any site can point a name of its own at 127.0.0.1, and the browser would then let it read replies.
        if host not in self.hosts:
            return "the page answers only at its own address"
        if (origin or is_write) and origin != f"http://{host}":
            return "this request did not come from the page itself"
        is_foreign = headers.get("sec-fetch-site") in ("cross-site", "same-site")
        if is_foreign and (is_write or headers.get("sec-fetch-dest") != "document"):
            return "another site may link to the page, and no more"
        return None
