"""The real server on a free port, and a client that sends what the page's forms send.

with serve(Workspace) as page:
    uris = page.make("an hour, no country", seed=7).uris
"""

import html
import re
from contextlib import contextmanager
from threading import Thread

import httpx2

from mixwright.app.workspace import Workspace
from mixwright.web.server import PageServer


class Reply:
    def __init__(self, response):
        self.status, self.html, self.path = response.status_code, response.text, response.url.path

    @property
    def text(self):
        return " ".join(html.unescape(re.sub("<[^>]*>", " ", self.html)).split())

    @property
    def run_id(self):
        return self.path.split("/")[2]

    @property
    def uris(self):
        """The tracks that the page links to, in its order."""
        ids = re.findall(r'href="https://open\.spotify\.com/track/(\w+)"', self.html)
        return [f"spotify:track:{id}" for id in ids]


class Page:
    def __init__(self, url, http):
        self.url, self.http = url, http
        self.token = re.search('name="token" value="([^"]+)"', self.get("/").html)[1]

    def get(self, path, **query):
        return Reply(self.http.get(path, params=query))

    def post(self, path, files=None, **fields):
        data = {"token": self.token, **fields}
        return Reply(self.http.post(path, data=data, files=files, headers={"Origin": self.url}))

    def make(self, words, seed=""):
        return self.post("/make", words=words, seed=seed)

    def upload(self, name, content, **fields):
        return self.post("/library/import", files={"files": (name, content)}, **fields)


@contextmanager
def serve(open_workspace=Workspace):
    """It runs on a thread of this process, so it sees the test's variables, fakes and patches."""
    server = PageServer(open_workspace, 0)
    thread = Thread(target=server.run, daemon=True)
    thread.start()
    try:
        with httpx2.Client(base_url=server.url, follow_redirects=True, trust_env=False, timeout=60) as http:
            yield Page(server.url, http)
    finally:
        server.stop()
        thread.join()
