"""MusicBrainz's ISRC and link look-ups, with its limit of one call a second."""

import re

from tests.fakes.server import FakeServer, Reply, route


class FakeMusicBrainz(FakeServer):
    prefix = "/ws/2"
    batches_links = True

    def __init__(self, catalogue):
        super().__init__()
        self.catalogue = catalogue

    def respond(self, request):
        if not re.fullmatch(r"\S+/\S+ \( .+ \)", request.headers.get("User-Agent", "")):
            return Reply(403, {"error": "Identify your application."})
        if len(self.requests) > 1 and request.at - self.requests[-2].at < 1:
            return Reply(503, {"error": "Too many requests."})
        if request.query.get("fmt") != "json":
            return Reply(200, b"<metadata/>", {"Content-Type": "application/xml"})
        return super().respond(request)

    @route("GET", "/isrc/{isrc}")
    def by_isrc(self, request, isrc):
        if not re.fullmatch(r"[A-Z]{2}[A-Z0-9]{3}\d{7}", isrc):
            return Reply(400, {"error": "Invalid isrc."})
        parts = request.query.get("inc", "").split()
        found = [_shown(known, parts) for known in self.catalogue.recordings.values() if isrc in known.isrcs]
        return {"isrc": isrc, "recordings": found} if found else Reply(404, {"error": "Not Found"})

    @route("GET", "/url")
    def by_link(self, request):
        resources = request.queries["resource"][: None if self.batches_links else 1]
        links = [link for link in map(self._link, resources) if link["relations"]]
        if len(resources) > 1:
            return {"urls": links}
        return links[0] if links else Reply(404, {"error": "Not Found"})

    def _link(self, resource):
        spotify_id = resource.removeprefix("https://open.spotify.com/artist/")
        linked = [artist for artist in self.catalogue.artists.values() if artist.spotify_id == spotify_id]
        return {"resource": resource, "relations": [{"artist": {"id": artist.mbid}} for artist in linked]}


def _shown(recording, parts):
    shown = {"id": recording.mbid, "title": recording.title, "length": recording.duration_ms}
    if recording.first_release_date:
        shown["first-release-date"] = recording.first_release_date
    if "artist-credits" in parts:
        shown["artist-credit"] = [
            {"name": artist.name, "joinphrase": "", "artist": {"id": artist.mbid, "name": artist.name}}
            for artist in recording.artists
        ]
    if "tags" in parts:
        shown["tags"] = [{"name": tag, "count": count} for tag, count in recording.tags.items()]
    return shown
