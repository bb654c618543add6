"""ReccoBeats: 40 IDs a call, unknown ones dropped, order not kept, and 429 past a limit."""

from math import ceil

from tests.fakes.catalogue import mbid_of
from tests.fakes.server import LimitedServer, Reply, route


class FakeReccoBeats(LimitedServer):
    prefix = "/v1"
    limit = 100
    """Calls in a window. The real figures are not published."""
    window = 20

    def __init__(self, catalogue):
        super().__init__()
        self.catalogue = catalogue

    def respond(self, request):
        left, seconds = self.count(request)
        if left < 0:
            return Reply(429, {"error": "Slow down"}, {"Retry-After": ceil(seconds)})
        return super().respond(request)

    @route("GET", "/audio-features")
    def features(self, request):
        return self._page(request, lambda recording: recording.features)

    @route("GET", "/track")
    def tracks(self, request):
        return self._page(request, lambda known: {"trackTitle": known.title, "durationMs": known.duration_ms})

    def _page(self, request, describe):
        ids = request.query["ids"].split(",")
        if len(ids) > 40:
            return Reply(400, {"error": "At most 40 ids."})
        known = self.catalogue.by_spotify_id
        rows = [
            {
                "id": mbid_of("own", key),
                "href": f"https://open.spotify.com/track/{key}",
                **describe(known[key]),
            }
            for key in ids
            if key in known and describe(known[key])
        ]
        return {"content": sorted(rows, key=lambda row: row["id"])}
