"""The playlist endpoints of the fake Spotify, with the ways that its writes are known to go wrong."""

from dataclasses import dataclass
from functools import partial

from tests.fakes.server import Reply, route
from tests.fakes.spotify_accounts import FakeAccounts, error
from tests.fakes.spotify_data import ME, FakePlaylist, Slot, spotify_id, timestamp


@dataclass
class Delay:
    seconds: float
    reply: Reply | None
    method: str | None
    path: str
    skip: int


class FakePlaylists(FakeAccounts):
    def __init__(self):
        super().__init__()
        self.playlists = {}
        self.snapshot_lag = 0
        """Seconds for which the snapshot hides a change."""
        self.embedded_items = 100
        """The size of a playlist's own first page, or None to leave it out."""
        self.old_keys_too = False
        self.null_totals = False
        self.doubles_adds = False
        self.ignores_private = False
        self.playlist_limit = 10_000
        self.relinked = {}
        """URI to the Track that reads show in its place."""
        self._delays, self._pending = [], []

    def playlist(self, name, tracks=(), **details):
        """A playlist that the owner made a day ago. `details` are FakePlaylist's."""
        playlist = FakePlaylist(spotify_id(f"{len(self.playlists)} {name}"), name, **details)
        self.playlists[playlist.id] = playlist
        self.owner_adds(playlist, *tracks, at=self.now() - 86_400)
        return playlist

    def owner_adds(self, playlist, *tracks, position=None, at=None):
        self.add(*tracks)
        at = at or self.now()
        position = len(playlist.slots) if position is None else position
        playlist.slots[position:position] = [Slot(track, at) for track in tracks]
        playlist.edits.append(at)

    def owner_removes(self, playlist, position):
        playlist.edits.append(self.now())
        return playlist.slots.pop(position)

    def apply_late(self, seconds, reply=502, path="", *, method=None, skip=0):
        """The next such write takes effect only after `seconds`. With no `reply` it reports success."""
        reply = error(reply, "Bad gateway") if isinstance(reply, int) else reply
        self._delays.append(Delay(seconds, reply, method, path, skip))

    def catch_up(self):
        for due in sorted((due for due in self._pending if due[0] <= self.now()), key=lambda due: due[0]):
            self._pending.remove(due)
            due[1](due[0])

    def write(self, request, effect, success):
        """`effect(at)` is the change itself."""
        delay = next(
            (d for d in self._delays if d.path in request.path and d.method in (None, request.method)), None
        )
        if delay:
            delay.skip -= 1
        if delay is None or delay.skip >= 0:
            effect(self.now())
            return success()
        self._delays.remove(delay)
        self._pending.append((self.now() + delay.seconds, effect))
        return delay.reply or success()

    @route("GET", "/me/playlists")
    def list_playlists(self, request):
        self.require(request, "playlist-read-private")
        listed = [playlist for playlist in reversed(self.playlists.values()) if playlist.followed]
        return self.page(request, self.with_nulls(listed), lambda p: p and self._playlist_json(p))

    @route("POST", "/me/playlists")
    def create_playlist(self, request):
        self.require(request, "playlist-modify-private")
        body = request.json
        playlist = FakePlaylist(spotify_id(f"request {len(self.requests)}"), body["name"])
        playlist.public = body.get("public", True) or self.ignores_private
        playlist.collaborative = body.get("collaborative", False)
        playlist.description = body.get("description")
        return self.write(
            request,
            lambda at: self.playlists.update({playlist.id: playlist}),
            lambda: Reply(201, self._playlist_json(playlist)),
        )

    @route("GET", "/playlists/{id}")
    def get_playlist(self, request, id):
        playlist = self._find(request, id)
        if self.embedded_items is None or playlist.items_status != 200:
            return self._playlist_json(playlist)
        page = self.slice(request.path, playlist.slots, self._entry_json, 0, self.embedded_items)
        return {**self._playlist_json(playlist), **self._keyed("items", "tracks", page)}

    @route("GET", "/playlists/{id}/items")
    def get_items(self, request, id):
        playlist = self._find(request, id, "playlist-read-private")
        if playlist.items_status != 200:
            return error(playlist.items_status, "Not available to this app")
        return self.page(request, playlist.slots, self._entry_json)

    @route("POST", "/playlists/{id}/items")
    def add_items(self, request, id):
        playlist, uris = self._writable(request, id), request.json["uris"]
        if not 0 < len(uris) <= 100 or not all(uri in self.catalogue for uri in uris):
            return error(400, "Invalid track uri")
        if len(playlist.slots) + len(uris) > self.playlist_limit:
            return error(500, "Server error")
        uris = uris * 2 if self.doubles_adds else uris
        effect = partial(self.apply_add, playlist, uris, request.json.get("position"))
        return self.write(request, effect, lambda: Reply(201, {"snapshot_id": self._snapshot(playlist)}))

    @route("DELETE", "/playlists/{id}/items")
    def remove_items(self, request, id):
        playlist, uris = self._writable(request, id), [item["uri"] for item in request.json["items"]]
        if not 0 < len(uris) <= 100 or any(shown.uri in uris for shown in self.relinked.values()):
            return error(400, "Could not remove tracks")
        effect = partial(self.apply_remove, playlist, uris)
        return self.write(request, effect, lambda: {"snapshot_id": self._snapshot(playlist)})

    @route("PUT", "/playlists/{id}/items")
    def put_items(self, request, id):
        playlist, body = self._writable(request, id), request.json
        assert "uris" not in body, "replacing a list erases its owner's entries"
        start, length, before = body["range_start"], body.get("range_length", 1), body["insert_before"]
        if max(start + length, before) > len(playlist.slots):
            return error(400, "Index out of bounds")
        effect = partial(self.apply_move, playlist, start, length, before)
        return self.write(request, effect, lambda: {"snapshot_id": self._snapshot(playlist)})

    @route("GET", "/playlists/{id}/tracks")
    @route("POST", "/playlists/{id}/tracks")
    @route("PUT", "/playlists/{id}/tracks")
    @route("DELETE", "/playlists/{id}/tracks")
    @route("POST", "/users/{id}/playlists")
    def retired(self, request, id):
        return error(403, "Forbidden")

    def apply_add(self, playlist, uris, position, at):
        position = len(playlist.slots) if position is None else position
        playlist.slots[position:position] = [Slot(self.catalogue[uri], at, by_app=True) for uri in uris]
        playlist.edits.append(at)

    def apply_remove(self, playlist, uris, at):
        playlist.slots = [slot for slot in playlist.slots if slot.uri not in uris]
        playlist.edits.append(at)

    def apply_move(self, playlist, start, length, before, at):
        block = playlist.slots[start : start + length]
        ahead = [slot for slot in playlist.slots[:before] if slot not in block]
        playlist.slots = ahead + block + [slot for slot in playlist.slots[before:] if slot not in block]
        playlist.edits.append(at)

    def _find(self, request, playlist_id, scope=None):
        self.require(request, scope)
        if playlist_id not in self.playlists:
            raise error(404, "Resource not found")
        return self.playlists[playlist_id]

    def _writable(self, request, playlist_id):
        playlist = self._find(request, playlist_id)
        self.require(request, f"playlist-modify-{'public' if playlist.public else 'private'}")
        if playlist.owner != ME and playlist.collaborative is not True:
            raise error(403, "You cannot change a playlist that you do not own")
        return playlist

    def _snapshot(self, playlist):
        return spotify_id(
            f"{playlist.id} {sum(at + self.snapshot_lag <= self.now() for at in playlist.edits)}"
        )

    def _keyed(self, new, old, value):
        return {new: value, old: value} if self.old_keys_too else {new: value}

    def _playlist_json(self, playlist):
        total = None if self.null_totals else len(playlist.slots)
        return {
            "id": playlist.id,
            "uri": playlist.uri,
            "name": playlist.name,
            "description": playlist.description,
            "owner": {"id": playlist.owner, "display_name": None},
            "public": playlist.public,
            "snapshot_id": self._snapshot(playlist),
            "images": None,
            **({} if playlist.collaborative == "absent" else {"collaborative": playlist.collaborative}),
            **self._keyed(
                "items", "tracks", {"href": f"{self.url}/playlists/{playlist.id}/items", "total": total}
            ),
        }

    def _entry_json(self, slot):
        return {
            "added_at": timestamp(slot.added_at),
            "added_by": {"id": ME if slot.item else ""},
            "is_local": isinstance(slot.item, dict) and slot.item.get("is_local", False),
            **self._keyed("item", "track", self.item_json(self.relinked.get(slot.uri, slot.item))),
        }
