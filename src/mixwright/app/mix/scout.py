"""Our own proposers: an artist's next unheard song, and fresh releases."""

from collections.abc import Iterable, Iterator, Sequence
from hashlib import blake2b
from typing import Any

from mixwright.app.mix.memory import Memory
from mixwright.app.mix.research import Findings
from mixwright.mix.appraisal import Explainer, Standing
from mixwright.mix.candidates import Candidate
from mixwright.mix.known import Known
from mixwright.mix.tastes import UNMATCHED
from mixwright.mix.world import Listing, World
from mixwright.music.library import Library
from mixwright.music.names import fold, fold_artist
from mixwright.music.titles import parse_recording
from mixwright.music.track import Artist, Track
from mixwright.record.audit import Proposer
from mixwright.spec.describe import describe
from mixwright.spec.matching import Basis, match
from mixwright.spec.rules import Only, Rule

_DAYS = 45
_SEARCH_PAGES = 4


class Scout:
    def __init__(
        self,
        world: World,
        memory: Memory,
        findings: Findings,
        explainer: Explainer,
        known: Known,
        rules: Sequence[Rule],
        basis: Basis,
        call_limit: int,
    ) -> None:
        self._world, self._memory, self._findings, self._explainer = world, memory, findings, explainer
        self._known, self._basis, self._call_limit = known, basis, call_limit
        self._filters = [rule.filter for rule in rules if isinstance(rule, Only)]
        self._rules_mark = blake2b("\n".join(map(describe, rules)).encode(), digest_size=6).hexdigest()
        self._proposed: set[str] = set()
        self._unlucky: set[str] = set()
        self.seen: dict[str, Track] = {}
        """Tracks that a search gave during this run, and that need no second look-up."""

    def next_songs(self, standings: Sequence[Standing]) -> list[Candidate]:
        """One for each artist who has one left."""
        keys = [one.key for one in standings if not one.key.startswith(UNMATCHED)]
        most = (self._call_limit - self._world.calls) // 2
        listed = self._memory.recall("songs", keys, _DAYS, self._world.data.songs, most)
        candidates = []
        for standing in standings:
            # Once a listed song has proved unplayable, a search is the surer way to the next.
            rows = () if standing.key in self._unlucky else listed.get(standing.key) or ()
            song = self._first_unheard(standing.key, rows) or self._searched(standing.key)
            if song:
                candidates.append(
                    self._candidate(standing, song, "deep-cuts" if standing.deep_cut else "neighbours")
                )
        return candidates

    def fresh_songs(self, standings: Sequence[Standing], count: int) -> list[Candidate]:
        """A song from the new release of each of the first few artists who have one."""
        today = self._basis.now.date()
        found = self._memory.recall(
            "releases", ["all"], 0.5, lambda _: {"all": self._world.data.releases(today)}
        )
        releases = dict(found.get("all") or ())
        candidates = []
        for standing in [one for one in standings if one.key in releases][:count]:
            name = releases[standing.key]
            rows = self._search(standing.key, name, 0) or [Listing(name)]
            if song := self._first_unheard(standing.key, rows):
                candidates.append(self._candidate(standing, song, "fresh"))
        return candidates

    def pass_over(self, rejected: Iterable[Candidate]) -> None:
        """Remember songs that failed, so that tomorrow's calls go to others."""
        songs = [(one.artist_key, one.title) for one in rejected if one.artist_key]
        self._unlucky |= {key for key, _ in songs}
        self._memory.keep("passed over", {self._mark(key, title): True for key, title in songs})

    def _candidate(self, standing: Standing, song: Listing, proposer: Proposer) -> Candidate:
        self._proposed.add(self._mark(standing.key, song.title))
        why = self._explainer.why(standing.key)
        facts: dict[str, Any] = {
            "artist_key": standing.key,
            "first_year": song.year,
            "genres": tuple(song.genres),
        }
        return Candidate(self._name(standing.key), song.title, proposer, song.uri, why, why, **facts)

    def _searched(self, key: str) -> Listing | None:
        for page in range(_SEARCH_PAGES):
            rows = self._search(key, None, page)
            if song := self._first_unheard(key, rows):
                return song
            if not rows:
                break
        return None

    def _search(self, key: str, album: str | None, page: int) -> Sequence[Sequence[Any]]:
        query = f"{key}\t{album or ''}\t{page}"
        held = self._memory.held("search", [query], _DAYS)
        if query not in held and self._world.calls < self._call_limit:
            tracks = list(self._theirs(key, self._world.account.search(self._name(key), album, page)))
            self.seen |= {track.uri: track for track in tracks}
            studio = (track for track in tracks if not parse_recording(track.title, track.album).versions)
            held[query] = [Listing(track.title, uri=track.uri) for track in studio]
            self._memory.keep("search", held)
        return held.get(query) or ()

    def _theirs(self, key: str, tracks: Sequence[Track]) -> Iterator[Track]:
        """Where two artists have the name and neither is known to be the one, neither is taken."""
        name = fold_artist(self._name(key))
        ids = {artist.id for track in tracks for artist in track.artists if fold_artist(artist.name) == name}
        own = self._findings.tastes.artists.get(key)
        for track in tracks:
            if (own.id in {artist.id for artist in track.artists}) if own and own.id else len(ids) == 1:
                yield track

    def _first_unheard(self, key: str, rows: Iterable[Sequence[Any]]) -> Listing | None:
        songs = {self._mark(key, row[0]): Listing(*row) for row in rows}
        spent = self._proposed | self._memory.held("passed over", songs, _DAYS).keys()
        left = (song for mark, song in songs.items() if mark not in spent)
        return next((song for song in left if self._may_suit(key, song)), None)

    def _may_suit(self, key: str, song: Listing) -> bool:
        """Judged on the name, year and genres alone, before a call is spent on it."""
        track = Track(
            uri=song.uri or "",
            title=song.title,
            artists=(Artist(self._name(key)),),
            original_year=song.year,
            genres=tuple(song.genres),
            new=True,
        )
        if self._known.reason(track) or parse_recording(song.title, "").versions:
            return False
        columns = Library([track])
        return not any(match(filter, columns, self._basis).no[0] for filter in self._filters)

    def _name(self, key: str) -> str:
        return self._findings.evidence.names[key]

    def _mark(self, key: str, title: str) -> str:
        return f"{self._rules_mark}\t{key}\t{fold(title)}"
