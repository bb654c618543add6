"""A small world for the write protocol: virtual time, crashes on demand, and a Spotify that keeps score."""

from collections import Counter
from contextlib import ExitStack, closing, contextmanager
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from sqlite3 import connect
from tempfile import TemporaryDirectory
from unittest.mock import patch

from mixwright.app.workspace import Workspace
from mixwright.services.http import Http
from mixwright.store.database import Store
from tests.fakes.spotify import FakeSpotify
from tests.fakes.spotify_data import next_serial
from tests.fakes.spotify_fixtures import sign_in

# Batches and pages are shrunk, so that short playlists span several.
_SMALL = {"mixwright.publish.target.BATCH": 4, "mixwright.services.spotify.reader.PAGE": 8}


class Crash(BaseException):
    """Nothing in the product catches this, as nothing catches a kill."""


class Referee(FakeSpotify):
    """Judges each write as it takes effect, from what the writer could have seen on its last read."""

    def __init__(self):
        super().__init__()
        self.embedded_items = 6
        # A crash between receiving a rotated token and storing it ends any login, and is no write fault.
        self.rotates_refresh_tokens = False
        self.harm = []
        self.races = Counter()
        self._read_at = 0

    def respond(self, request):
        is_head = request.method == "GET" and request.path.count("/") == 2 and "/playlists/" in request.path
        if is_head or (request.method == "POST" and request.path == "/me/playlists"):
            self._read_at = next_serial()
        return super().respond(request)

    def write(self, request, effect, success):
        judged = partial(self._judge, request, self._read_at, effect)
        return super().write(request, judged, success)

    def _judge(self, request, read_at, effect, at):
        if request.path == "/me/playlists":
            if any(playlist.description for playlist in self.playlists.values()):
                self.harm.append("a second playlist was created")
        elif request.method != "PUT":
            adding = request.method == "POST"
            uris = request.json["uris"] if adding else [item["uri"] for item in request.json["items"]]
            for slot in self.playlists[request.path.split("/")[2]].slots:
                if slot.uri in uris:
                    self._judge_slot(slot, adding, read_at)
        effect(at)

    def _judge_slot(self, slot, adding, read_at):
        if not slot.by_app and slot.serial > read_at:
            self.races["the owner added it between our read and our " + ("add" if adding else "delete")] += 1
        elif adding:
            self.harm.append(f"{slot.item.title} was doubled")
        elif not slot.by_app:
            self.harm.append(f"the owner's {slot.item.title} was removed")


class World:
    def __init__(self):
        self.time = 1_800_000_000.0
        self.steps_left = None
        """Steps until the crash. There is one on each side of every request and every commit."""

    def sleep(self, seconds):
        self.time += seconds

    def step(self):
        self.time += 0.02
        if self.steps_left is not None:
            self.steps_left -= 1
            if self.steps_left < 0:
                self.steps_left = None
                raise Crash


@contextmanager
def new_world():
    world, send, writing = World(), Http._send, Store.writing

    def stepped_send(*arguments):
        world.step()
        try:
            return send(*arguments)
        finally:
            world.step()

    @contextmanager
    def stepped_writing(store):
        with writing(store) as db:
            yield db
            world.step()
        world.step()

    def connect_without_syncing(*arguments, **options):
        db = connect(*arguments, **options)
        db.execute("PRAGMA synchronous = OFF")
        return db

    replaced = {
        "sqlite3.connect": connect_without_syncing,
        **_SMALL,
        "mixwright.services.http.sleep": world.sleep,
        "mixwright.services.http.monotonic": lambda: world.time,
        "mixwright.publish.link.sleep": world.sleep,
        "mixwright.services.http.Http._send": stepped_send,
        "mixwright.store.database.Store.writing": stepped_writing,
    }
    with ExitStack() as stack:
        home = Path(stack.enter_context(TemporaryDirectory()))
        world.spotify = stack.enter_context(Referee())
        world.spotify.now = lambda: world.time
        stack.enter_context(patch.dict("os.environ", world.spotify.environment))
        for name, value in replaced.items():
            stack.enter_context(patch(name, value))
        sign_in(world.spotify, home)
        world.workspace = Workspace(home, lambda: datetime.fromtimestamp(world.time, UTC))
        # An idle connection saves SQLite from folding its log into the file after every transaction.
        with world.workspace.store.writing():
            idle = stack.enter_context(closing(connect(world.workspace.store.path)))
            idle.execute("SELECT 1 FROM runs").fetchall()
        yield world
