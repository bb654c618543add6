"""The sign-in half of the fake Spotify: PKCE, rotating refresh tokens and consent that ends."""

import secrets
import time
from base64 import urlsafe_b64encode
from hashlib import sha256
from urllib.parse import urlencode, urlsplit

from mixwright.services import http
from tests.fakes.server import FakeServer, Reply, route

CLIENT_ID = "0123456789abcdef0123456789abcdef"
SCOPES = (
    "user-library-read user-top-read user-read-recently-played user-read-private playlist-read-private "
    "playlist-read-collaborative playlist-modify-private playlist-modify-public"
)


def error(status, message, **more):
    return Reply(status, {"error": {"status": status, "message": message, **more}})


def clock():
    """Unix seconds, with the waits that a test has skipped."""
    return time.time() + http.monotonic() - time.monotonic()


class FakeAccounts(FakeServer):
    def __init__(self):
        super().__init__()
        self.now = clock
        self.consents = True
        self.rotates_refresh_tokens = True
        self.secrets = []
        """Every token ever issued, to look for where none belongs."""
        self._codes, self._access, self._refresh = {}, {}, {}

    def grant(self, scope=SCOPES, refresh=True):
        reply = {"access_token": self._secret(), "token_type": "Bearer", "expires_in": 3600, "scope": scope}
        self._access[reply["access_token"]] = scope
        if refresh:
            reply["refresh_token"] = self._secret()
            self._refresh[reply["refresh_token"]] = scope
        return reply

    def expire_access(self):
        self._access.clear()

    def expire_consent(self):
        self._access.clear()
        self._refresh.clear()

    def require(self, request, scope=None):
        granted = self._access.get(request.headers.get("Authorization", "").removeprefix("Bearer "))
        if granted is None:
            raise error(401, "The access token expired")
        if scope and scope not in granted.split():
            raise error(403, "Insufficient client scope")

    @route("GET", "/authorize")
    def authorize(self, request):
        query = request.query
        redirect = urlsplit(query["redirect_uri"])
        asked = query["client_id"], query["response_type"], query["code_challenge_method"]
        if asked != (CLIENT_ID, "code", "S256"):
            return Reply(400, {"error": "invalid_client"})
        if (redirect.hostname, redirect.path) != ("127.0.0.1", "/callback") or not redirect.port:
            return Reply(400, {"error": "invalid_redirect_uri"})
        answer = {"code": self._secret()} if self.consents else {"error": "access_denied"}
        self._codes[answer.get("code")] = query
        location = f"{query['redirect_uri']}?{urlencode({**answer, 'state': query['state']})}"
        return Reply(302, headers={"Location": location})

    @route("POST", "/api/token")
    def token(self, request):
        form = request.form
        if form.get("client_id") != CLIENT_ID:
            return Reply(400, {"error": "invalid_client"})
        if form["grant_type"] == "refresh_token" and (scope := self._refresh.get(form["refresh_token"])):
            if self.rotates_refresh_tokens:
                del self._refresh[form["refresh_token"]]
            return self.grant(scope, refresh=self.rotates_refresh_tokens)
        if (asked := self._codes.pop(form.get("code", ""), None)) and _proves(form, asked):
            return self.grant(asked["scope"])
        return Reply(400, {"error": "invalid_grant"})

    def _secret(self):
        self.secrets.append(secrets.token_urlsafe(24))
        return self.secrets[-1]


def _proves(form, asked):
    verifier = form["code_verifier"]
    challenge = urlsafe_b64encode(sha256(verifier.encode()).digest()).rstrip(b"=").decode()
    proof = challenge, form["redirect_uri"]
    return 43 <= len(verifier) <= 128 and proof == (asked["code_challenge"], asked["redirect_uri"])
