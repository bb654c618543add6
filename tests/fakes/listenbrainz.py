"""ListenBrainz's main API and Labs, with their batch limits, token rules and rate limit."""

import re
from contextlib import contextmanager
from datetime import date
from types import SimpleNamespace

from anyascii import anyascii

from tests.fakes.catalogue import Catalogue, mbid_of
from tests.fakes.server import FakeServer, LimitedServer, Reply, route

TOKEN = "a-listenbrainz-token"


@contextmanager
def listenbrainz(monkeypatch, catalogue=None):
    """Serve both hosts and point the settings at them. Gives `.catalogue`, `.main` and `.labs`."""
    catalogue = catalogue or Catalogue()
    with FakeListenBrainz(catalogue) as main, FakeLabs(catalogue) as labs:
        monkeypatch.setenv("MIXWRIGHT_LISTENBRAINZ_URL", main.url)
        monkeypatch.setenv("MIXWRIGHT_LISTENBRAINZ_LABS_URL", labs.url)
        yield SimpleNamespace(catalogue=catalogue, main=main, labs=labs)


def refuse(status, message):
    return Reply(status, {"code": status, "error": message})


def at_most(limit, items):
    if not isinstance(items, list) or not 0 < len(items) <= limit:
        raise refuse(400, f"Send a list of 1 to {limit} items.")
    return items


class FakeListenBrainz(LimitedServer):
    prefix = "/1"
    limit = 30
    window = 10

    def __init__(self, catalogue):
        super().__init__()
        self.catalogue = catalogue

    def respond(self, request):
        left, seconds = self.count(request)
        if left < 0:
            reply = refuse(429, "Too many requests")
        elif request.headers.get("Authorization") not in (None, f"Token {TOKEN}"):
            reply = refuse(401, "Invalid authorization token.")
        else:
            reply = super().respond(request)
        reply.headers = {
            "X-RateLimit-Limit": self.limit,
            "X-RateLimit-Remaining": max(left, 0),
            "X-RateLimit-Reset-In": int(seconds),
        }
        return reply

    @route("POST", "/metadata/recording/")
    def recordings(self, request):
        known = self.catalogue.recordings
        mbids = at_most(1000, request.json.get("recording_mbids"))
        parts = ["recording", *request.json.get("inc", "").split()]
        found = {mbid: self._metadata(known[mbid]) for mbid in mbids if mbid in known}
        return {mbid: {part: metadata[part] for part in parts} for mbid, metadata in found.items()}

    @route("GET", "/metadata/artist/")
    def artists(self, request):
        known = self.catalogue.artists
        artists = [known[mbid] for mbid in request.query["artist_mbids"].split(",") if mbid in known]
        tagged = request.query.get("inc") == "tag"
        return [
            {"artist_mbid": artist.mbid, "name": artist.name, "type": "Group", "rels": {}}
            | ({"tag": {"artist": self._tags(artist.tags)}} if tagged else {})
            for artist in artists
        ]

    @route("POST", "/popularity/{kind}")
    def popularity(self, request, kind):
        known = {"artist": self.catalogue.artists, "recording": self.catalogue.recordings}[kind]
        mbids = at_most(1000, request.json.get(f"{kind}_mbids"))
        return [{f"{kind}_mbid": mbid, **_counts(known.get(mbid))} for mbid in mbids]

    @route("GET", "/popularity/top-recordings-for-artist/{mbid}")
    def top_recordings(self, request, mbid):
        if "Authorization" not in request.headers:
            return refuse(401, "You need to provide an Authorization header.")
        artist = self.catalogue.artists.get(mbid)
        return [
            {"recording_mbid": recording.mbid, "recording_name": recording.title, **_counts(recording)}
            for recording in (artist.recordings if artist else ())
        ]

    @route("GET", "/lb-radio/artist/{mbid}")
    def radio(self, request, mbid):
        query = request.query
        if not {"mode", "max_similar_artists", "max_recordings_per_artist", "pop_begin", "pop_end"} <= {
            *query
        }:
            return refuse(400, "A parameter is missing.")
        known = self.catalogue.artists
        if mbid not in known:
            return {}
        similar = list(known[mbid].neighbours)[: int(query["max_similar_artists"])]
        return {
            other: [
                {
                    "recording_mbid": recording.mbid,
                    "similar_artist_mbid": other,
                    "similar_artist_name": known[other].name,
                    "total_listen_count": _counts(recording)["total_listen_count"] or 0,
                }
                for recording in known[other].recordings[: int(query["max_recordings_per_artist"])]
            ]
            for other in [*similar, mbid]
        }

    @route("GET", "/explore/fresh-releases/")
    def fresh(self, request):
        days, around = int(request.query.get("days", 14)), date.fromisoformat(request.query["release_date"])
        if not 1 <= days <= 90:
            return refuse(400, "days must be between 1 and 90.")
        ahead = days if request.query.get("future", "true") == "true" else 0
        releases = [
            release
            for release in self.catalogue.releases
            if -days <= (date.fromisoformat(release["release_date"]) - around).days <= ahead
        ]
        return {"payload": {"releases": releases, "total_count": len(releases)}}

    def _metadata(self, recording):
        first = recording.first_release_date
        optional = {"length": recording.duration_ms, "first_release_date": first}
        credits = [{"name": artist.name, "artist_mbid": artist.mbid} for artist in recording.artists]
        return {
            "recording": {"name": recording.title, "isrcs": recording.isrcs}
            | {key: value for key, value in optional.items() if value},
            "artist": {"name": recording.credit, "artists": credits},
            "release": {"name": recording.album, "year": first and int(first[:4])},
            "tag": {
                "recording": self._tags(recording.tags),
                "artist": [tag for artist in recording.artists for tag in self._tags(artist.tags)],
                "release_group": [],
            },
        }

    def _tags(self, votes):
        return [
            {"tag": tag, "count": count}
            | ({} if tag in self.catalogue.not_genres else {"genre_mbid": mbid_of(tag)})
            for tag, count in votes.items()
        ]


class FakeLabs(FakeServer):
    algorithms = (
        "session_based_days_7500_session_300_contribution_5_threshold_10_limit_100_filter_True_skip_30",
    )

    def __init__(self, catalogue):
        super().__init__()
        self.catalogue = catalogue
        self._by_name = {}
        self._indexed = 0

    @route("POST", "/acr-lookup/json")
    def lookup(self, request):
        if self._indexed != len(self.catalogue.recordings):
            known = reversed(self.catalogue.recordings.values())
            self._by_name = {_squash(recording.credit + recording.title): recording for recording in known}
            self._indexed = len(self.catalogue.recordings)
        # As in the real service, names that squash to one key are answered once.
        asked = {
            _squash(item["artist_credit_name"] + item["recording_name"]): index
            for index, item in enumerate(at_most(50, request.json))
        }
        return [
            {
                "index": index,
                "recording_mbid": recording.mbid,
                "recording_name": recording.title,
                "artist_credit_name": recording.credit,
                "artist_mbids": [artist.mbid for artist in recording.artists],
                "release_name": recording.album,
            }
            for key, index in reversed(asked.items())
            if (recording := self._by_name.get(key))
        ]

    @route("POST", "/similar-artists/json")
    def similar(self, request):
        asked = at_most(50, request.json)[0]
        if asked.get("algorithm") not in self.algorithms:
            return refuse(400, "Unknown algorithm.")
        known = self.catalogue.artists
        rows = {
            mbid: {"artist_mbid": mbid, "name": known[mbid].name, "score": score, "reference_mbid": seed}
            for seed in asked["artist_mbids"]
            if seed in known
            for mbid, score in sorted(known[seed].neighbours.items(), key=lambda item: -item[1])[:100]
        }
        return [rows[mbid] for mbid in sorted(rows)]

    @route("POST", "/spotify-id-from-mbid/json")
    def spotify_ids(self, request):
        mbids = [item["recording_mbid"] for item in at_most(50, request.json)]
        return [
            {
                "recording_mbid": mbid,
                "artist_name": recording and recording.credit,
                "release_name": recording and recording.album,
                "track_name": recording and recording.title,
                "spotify_track_ids": recording and recording.spotify_ids,
            }
            for mbid, recording in zip(mbids, map(self.catalogue.recordings.get, mbids), strict=True)
        ]


def _squash(text):
    return anyascii(re.sub(r"\W", "", text)).lower()


def _counts(known):
    listeners = known and known.listeners
    return {"total_user_count": listeners, "total_listen_count": listeners and listeners * 9}
