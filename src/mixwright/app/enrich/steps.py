"""What each open service is asked about a track, and which of its answers count."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from math import ceil, log10

from mixwright.app.enrich.pipeline import Answers, Facts, Step
from mixwright.music.names import fold
from mixwright.music.providers import Provider
from mixwright.music.track import SPOTIFY_TRACK, Track
from mixwright.services import reccobeats
from mixwright.services.http import Rejected
from mixwright.services.listenbrainz import LABS_BATCH, MAIN_BATCH, ListenBrainz
from mixwright.services.matching import Song, is_same_recording, joint_credits
from mixwright.services.musicbrainz import MusicBrainz
from mixwright.services.reccobeats import ReccoBeats
from mixwright.services.recordings import Recording
from mixwright.taste.lexicon import genre_family

CALLS_PER_TRACK = 0.08
"""What enriching a large library may cost. The fallbacks get what the batched steps leave."""
_FEWEST_ISRCS = 25
_FEWEST_JOINT_CREDITS = 200
_FEWEST_LINKED_LENGTHS = 200
_LONGEST_NAME = 250
_LISTENERS_OF_A_TOP_HIT = 100_000
_SPOTIFY_URI = re.compile(SPOTIFY_TRACK + "[0-9A-Za-z]{22}")


class Sound:
    """Tempo, energy and the other audio features, and missing lengths, of tracks that have a Spotify ID."""

    def __init__(
        self,
        client: ReccoBeats,
        stored: Callable[[str], Answers],
        id_of: Callable[[Track], str],
        lacks_length: Callable[[Track], bool],
    ) -> None:
        """`id_of` gives "" for a track that is not to be asked about."""
        self._client, self._id_of = client, id_of
        step = partial(Step, host=client, batch=reccobeats.BATCH, stored=stored)
        self.features = step(
            Provider.RECCOBEATS, "tempo and energy", self._wants(_lacks_features), self._features
        )
        self.lengths = step(Provider.RECCOBEATS_LENGTHS, "lengths", self._wants(lacks_length), self._lengths)
        self.steps = [self.features, self.lengths]

    def _wants(self, lacks: Callable[[Track], bool]) -> Callable[[Track], bool]:
        return lambda track: bool(self._id_of(track)) and lacks(track)

    def _features(self, tracks: Sequence[Track]) -> dict[str, Facts]:
        found = self._client.features(map(self._id_of, tracks))
        return {track.uri: found.get(self._id_of(track), {}) for track in tracks}

    def _lengths(self, tracks: Sequence[Track]) -> dict[str, Facts]:
        found = self._client.lengths(map(self._id_of, tracks))
        return {t.uri: {"duration_ms": length} for t in tracks if (length := found.get(self._id_of(t)))}


class Identity:
    """Which recording a track is, and so its genres, first year and popularity.

    A name only yields a candidate, which becomes a fact once the recording's details agree with the track.
    """

    def __init__(
        self, listenbrainz: ListenBrainz, musicbrainz: MusicBrainz, stored: Callable[[str], Answers]
    ) -> None:
        self._listenbrainz, self._musicbrainz = listenbrainz, musicbrainz
        self.notes: list[str] = []
        labs = partial(Step, host=listenbrainz.labs, stored=stored)
        main = partial(Step, host=listenbrainz.main, batch=MAIN_BATCH, stored=stored)
        singly = partial(Step, host=musicbrainz, batch=1, stored=stored)
        self.names = labs(Provider.LISTENBRAINZ_NAMES, "names", _lacks_mbid, self._by_lead, batch=LABS_BATCH)
        self.credits = labs(
            Provider.LISTENBRAINZ_CREDITS,
            "joint credits",
            self._is_joint,
            self._by_all,
            batch=LABS_BATCH // 2,
        )
        self.details = main(Provider.LISTENBRAINZ, "genres and years", self._has_candidate, self._details)
        self.isrcs = singly(Provider.MUSICBRAINZ, "ISRCs", self._is_undated, self._by_isrc)
        self.links = labs(
            Provider.LISTENBRAINZ_LINKS, "Spotify IDs", self._is_linkable, self._link, batch=LABS_BATCH
        )
        self.steps = [self.names, self.credits, self.details, self.isrcs, self.links]

    def linked_id(self, track: Track) -> str:
        return str((self.links.answers.get(track.uri) or {}).get("spotify_id", ""))

    def lacks_length(self, track: Track) -> bool:
        return _lacks_length(track) and "duration_ms" not in self._confirmed(track)

    def _confirmed(self, track: Track) -> Facts:
        return self.details.answers.get(track.uri) or self.isrcs.answers.get(track.uri) or {}

    def _is_linkable(self, track: Track) -> bool:
        return _needs_a_link(track) and "mbid" in self._confirmed(track)

    def _link(self, tracks: Sequence[Track]) -> dict[str, Facts]:
        """The ID only serves to ask ReccoBeats. It never becomes the track's URI."""
        mbids = {track.uri: self._confirmed(track)["mbid"] for track in tracks}
        found = self._listenbrainz.spotify_ids(mbids.values())
        return {uri: {"spotify_id": found[mbid][0]} for uri, mbid in mbids.items() if mbid in found}

    def _candidate(self, track: Track) -> str:
        answer = self.names.answers.get(track.uri) or self.credits.answers.get(track.uri) or {}
        return str(answer.get("candidate", ""))

    def _has_candidate(self, track: Track) -> bool:
        return bool(self._candidate(track))

    def _is_joint(self, track: Track) -> bool:
        missed = track.uri in self.names.answers and not self._candidate(track)
        return missed and _lacks_mbid(track) and len(track.credits) > 1

    def _is_undated(self, track: Track) -> bool:
        details = self.details.answers.get(track.uri) or {}
        return bool(track.isrc and track.artists) and "original_year" not in details

    def _by_lead(self, tracks: Sequence[Track]) -> dict[str, Facts]:
        return self._look_up([(track, track.artists[0].name) for track in tracks])

    def _by_all(self, tracks: Sequence[Track]) -> dict[str, Facts]:
        return self._look_up([(track, credit) for track in tracks for credit in joint_credits(track)])

    def _look_up(self, credited: list[tuple[Track, str]]) -> dict[str, Facts]:
        asked = [(track.uri, Song(credit, track.title)) for track, credit in credited]
        found = self._listenbrainz.lookup(song for _, song in asked)
        return {uri: {"candidate": found[song].recording_mbid} for uri, song in asked if song in found}

    def _details(self, tracks: Sequence[Track]) -> dict[str, Facts]:
        known = self._listenbrainz.recordings(map(self._candidate, tracks))
        matches = {
            track.uri: recording
            for track in tracks
            if (recording := known.get(self._candidate(track))) and is_same_recording(track, recording)
        }
        listeners = self._listeners([match.mbid for match in matches.values()])
        return {uri: _facts(match, listeners.get(match.mbid)) for uri, match in matches.items()}

    def _listeners(self, mbids: list[str]) -> dict[str, int]:
        """Should popularity come to need a token, the genres and years are still worth keeping."""
        try:
            return self._listenbrainz.recording_listeners(mbids)
        except Rejected as error:
            if error.code != 401:
                raise
            self.notes = ["Popularity was left out: ListenBrainz wants a token for it (listenbrainz_token)."]
            return {}

    def _by_isrc(self, tracks: Sequence[Track]) -> dict[str, Facts]:
        (track,) = tracks
        known = self._musicbrainz.recordings(str(track.isrc), lambda tag: bool(genre_family(fold(tag))))
        matches = [recording for recording in known if is_same_recording(track, recording)]
        first = min(matches, key=lambda match: (match.year is None, match.year, match.mbid), default=None)
        return {track.uri: _facts(first, None)} if first else {}


class Plan:
    """Two chains of steps. A track with no Spotify ID reaches ReccoBeats through its recording."""

    def __init__(self, identity: Identity, beats: ReccoBeats, stored: Callable[[str], Answers]) -> None:
        self._identity = identity
        self._own = Sound(beats, stored, _own_id, _lacks_length)
        self._linked = Sound(beats, stored, identity.linked_id, identity.lacks_length)
        self.chains = [[*identity.steps, *self._linked.steps], self._own.steps]
        self.steps = [step for chain in self.chains for step in chain]

    def ration(self, tracks: Sequence[Track]) -> None:
        """Limit the fallbacks. Earlier answers count against the limits, so a second run asks nothing."""
        identity, own, total = self._identity, self._own, len(tracks)
        with_id = [track for track in tracks if _own_id(track)]
        features, lengths = (sum(t.uri in s.answers or s.wants(t) for t in with_id) for s in own.steps)
        linked = sum(track.uri in identity.links.answers or _needs_a_link(track) for track in tracks)
        linked_lengths = min(linked, max(_FEWEST_LINKED_LENGTHS, total // 10))
        # The two length steps store under one provider, so this one's count includes the other's answers.
        held = self._linked.lengths.answers
        self._linked.lengths.allowance = linked_lengths + sum(track.uri in held for track in with_id)
        identity.isrcs.allowance = max(_FEWEST_ISRCS, total // 200)
        calls = (
            sum(ceil(count / reccobeats.BATCH) for count in (features, lengths, linked, linked_lengths))
            + sum(ceil(count / LABS_BATCH) for count in (total, linked))
            + 2 * ceil(total / MAIN_BATCH)
            + identity.isrcs.allowance
        )
        spare = int(CALLS_PER_TRACK * total - calls)
        identity.credits.allowance = max(_FEWEST_JOINT_CREDITS, spare * identity.credits.batch)


def _facts(recording: Recording, listeners: int | None) -> Facts:
    facts = {
        "mbid": recording.mbid,
        "original_year": recording.year,
        "release_date": None if recording.year or not recording.album_year else str(recording.album_year),
        "genres": recording.genres,
        "duration_ms": recording.duration_ms,
        "popularity": None if listeners is None else _popularity(listeners),
    }
    return {name: value for name, value in facts.items() if value not in (None, ())}


def _popularity(listeners: int) -> int:
    """0 to 100, and 20 more for each tenfold of listeners."""
    return min(100, round(100 * log10(1 + max(listeners, 0)) / log10(_LISTENERS_OF_A_TOP_HIT)))


def _own_id(track: Track) -> str:
    return track.uri.removeprefix(SPOTIFY_TRACK) if _SPOTIFY_URI.fullmatch(track.uri) else ""


def _lacks_features(track: Track) -> bool:
    return track.tempo is None or track.energy is None


def _lacks_length(track: Track) -> bool:
    return track.duration_ms is None


def _needs_a_link(track: Track) -> bool:
    return not _own_id(track) and (_lacks_features(track) or _lacks_length(track))


def _lacks_mbid(track: Track) -> bool:
    named = bool(track.artists and track.title)
    return named and not track.mbid and len(track.artists[0].name + track.title) <= _LONGEST_NAME
