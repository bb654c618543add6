"""A fake Spotify on loopback, with the 2026 paths and limits."""

from collections import defaultdict
from datetime import datetime

from mixwright.music.track import SPOTIFY_TRACK, Track
from tests.fakes import spotify_data as data
from tests.fakes.server import Reply, route
from tests.fakes.spotify_accounts import CLIENT_ID, error
from tests.fakes.spotify_data import ME, Slot, timestamp
from tests.fakes.spotify_playlists import FakePlaylists

_SIGN_IN = ("/authorize", "/api/token")


class FakeSpotify(FakePlaylists):
    prefix = "/v1"

    def __init__(self):
        super().__init__()
        self.catalogue = {}
        """URI to Track. Search ranks them in the order added."""
        self.unplayable = set()
        self.likes, self.plays, self.top = [], [], []
        self.old_fields = False
        """Send genres and popularity, as some apps are."""
        self.null_elements = False
        self.zero_limit_when_empty = True
        self.endless_next = False
        """`next` is set on every page, the empty ones too."""
        self.before_request = None
        """Called with each request before it is answered: the place for a race."""
        self._artists, self._genres = {}, {}
        self._words, self._index = {}, defaultdict(list)

    @property
    def environment(self):
        return {
            "MIXWRIGHT_SPOTIFY_API_URL": self.url,
            "MIXWRIGHT_SPOTIFY_ACCOUNTS_URL": self.origin,
            "MIXWRIGHT_SPOTIFY_CLIENT_ID": CLIENT_ID,
        }

    @property
    def calls(self):
        """The requests to the Web API. Reset the count with `requests.clear()`."""
        return [request for request in self.requests if request.path not in _SIGN_IN]

    @property
    def writes(self):
        return [request for request in self.calls if request.method != "GET"]

    def add(self, *tracks, playable=True):
        for track in tracks:
            if isinstance(track, Track) and track.uri not in self.catalogue:
                self.catalogue[track.uri] = track
                self._words[track.uri] = data.searchable(track)
                for word in self._words[track.uri][""]:
                    self._index[word].append(track.uri)
                self._artists.update({data.artist_id(artist): artist for artist in track.artists})
                self._genres.setdefault(data.artist_id(track.artists[0]), track.genres)
            if not playable:
                self.unplayable.add(track.uri)

    def like(self, *tracks):
        """The first given is the newest, and a track's own `added` is its date."""
        self.add(*tracks)
        added = (getattr(track, "added", None) for track in tracks)
        times = [at.timestamp() if at else self.now() - age for age, at in enumerate(added)]
        self.likes[:0] = map(Slot, tracks, times)

    def unlike(self, track):
        self.likes = [slot for slot in self.likes if slot.uri != track.uri]

    def play(self, track, at=None):
        """Give plays oldest first: each goes to the head of the history, whatever its time."""
        self.add(track)
        self.plays.insert(0, Slot(track, at.timestamp() if isinstance(at, datetime) else at or self.now()))

    def rate_limit(self, seconds, path="", **when):
        self.fail(Reply(429, error(429, "Too many requests").body, {"Retry-After": seconds}), path, **when)

    def use_up_quota(self, path="", seconds=52_000, **when):
        body = error(429, "Too many requests", reason="QUOTA_EXCEEDED").body
        self.fail(Reply(429, body, {"Retry-After": seconds}), path, **when)

    def handle(self, request):
        with self.lock:
            self.catch_up()
            if self.before_request:
                self.before_request(request)
            return super().handle(request)

    def page(self, request, items, to_json, most=50, usual=20):
        limit, offset = int(request.query.get("limit", usual)), int(request.query.get("offset", 0))
        if not 0 < limit <= most or offset < 0:
            raise error(400, "Invalid limit")
        return self.slice(request.path, items, to_json, offset, limit)

    def slice(self, path, items, to_json, offset, limit):
        more = offset + limit < len(items) or self.endless_next
        return {
            "href": self.url + path,
            "limit": 0 if not items and self.zero_limit_when_empty else limit,
            "offset": offset,
            "total": len(items),
            "next": f"{self.url}{path}?offset={offset + limit}&limit={limit}" if more else None,
            "previous": None,
            "items": list(map(to_json, items[offset : offset + limit])),
        }

    def with_nulls(self, items):
        return [None, *items] if self.null_elements else items

    def item_json(self, item):
        if not isinstance(item, Track):
            return item
        extra = {"popularity": item.popularity or 0} if self.old_fields else {}
        return {**data.track_json(item, item.uri not in self.unplayable), **extra}

    @route("GET", "/me")
    def me(self, request):
        self.require(request)
        return {"id": ME, "account_id": "account-1", "display_name": "A Listener", "images": []}

    @route("GET", "/me/tracks")
    def liked(self, request):
        self.require(request, "user-library-read")
        return self.page(
            request,
            self.likes,
            lambda s: {"added_at": timestamp(s.added_at), "track": self.item_json(s.item)},
        )

    @route("GET", "/me/library/contains")
    def contains(self, request):
        self.require(request, "user-library-read")
        held = {slot.uri for slot in self.likes} | {p.uri for p in self.playlists.values() if p.followed}
        return [uri in held for uri in _listed(request, "uris", 40)]

    @route("GET", "/me/player/recently-played")
    def recently_played(self, request):
        self.require(request, "user-read-recently-played")
        page = self.page(request, self.plays[:50], self._play_json)
        return {
            "items": page["items"],
            "limit": int(request.query.get("limit", 20)),
            "next": None,
            "cursors": None,
        }

    @route("GET", "/me/top/{kind}")
    def top_items(self, request, kind):
        self.require(request, "user-top-read")
        self.add(*self.top)
        if kind == "tracks":
            return self.page(request, self.top, self.item_json)
        artists = dict.fromkeys(data.artist_id(track.artists[0]) for track in self.top)
        return self.page(request, list(artists), self._artist_json)

    @route("GET", "/artists")
    def artists(self, request):
        self.require(request)
        return {"artists": list(map(self._artist_json, _listed(request, "ids", 50)))}

    @route("GET", "/tracks/{id}")
    def track(self, request, id):
        self.require(request)
        return self.item_json(self.catalogue.get(SPOTIFY_TRACK + id)) or error(404, "Resource not found")

    @route("GET", "/search")
    def search(self, request):
        self.require(request)
        terms = data.search_terms(request.query["q"]) or []
        rarest = min((self._index.get(word, []) for _, words in terms for word in words), key=len, default=[])
        found = [uri for uri in rarest if all(words <= self._words[uri][name] for name, words in terms)]
        tracks = self.with_nulls([self.catalogue[uri] for uri in found])
        return {"tracks": self.page(request, tracks, self.item_json, most=10, usual=5)}

    def _play_json(self, slot):
        played_at = timestamp(slot.added_at, "milliseconds")
        return {"track": self.item_json(slot.item), "played_at": played_at, "context": None}

    def _artist_json(self, identifier):
        if identifier not in self._artists:
            return None
        extra = {"genres": list(self._genres.get(identifier, ()))} if self.old_fields else {}
        return {**data.artist_json(self._artists[identifier]), "images": [], **extra}


def _listed(request, name, most):
    values = request.query[name].split(",")
    if len(values) > most:
        raise error(400, "Too many ids requested")
    return values
