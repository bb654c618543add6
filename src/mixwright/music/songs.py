"""Song identity, and the facts that a track gets from its other copies."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import chain
from math import isnan

import numpy as np

from mixwright.music.columns import Floats, Ints, each, group_codes
from mixwright.music.credits import split_guests
from mixwright.music.names import fold_artist
from mixwright.music.table import Table, table_of
from mixwright.music.titles import Name, on_album, parse_album, parse_recording, parse_title
from mixwright.music.track import Artist, Track, Verdict, name_uri

# One artist has many different songs under these titles, so the album is part of their identity.
STOCK_TITLES = frozenset({"intro", "outro", "interlude", "skit", "untitled", "prelude", "overture"})
_STOCK_ALBUMS = re.compile(
    r"(?:the )?(?:greatest hits|(?:very )?best of|hits|singles|live|gold|demos?|ep|\w{1,2})"
)
_DIGITAL_REMASTERS_BEGIN = 1990
_NO_ALBUM = parse_album("")


def song_key(track: Track) -> str:
    """Equal for every copy and every take of one song, whatever their Spotify IDs."""
    title = parse_title(track.title)
    album = parse_album(track.album) if title.base in STOCK_TITLES else _NO_ALBUM
    return _song_key(lead_of(track.artists), title, album)


def take_key(track: Track) -> str:
    """Equal for album, single and remaster copies; live, acoustic and remix takes each have their own."""
    return f"{song_key(track)}\t{parse_recording(track.title, track.album).take}"


def lead_of(artists: tuple[Artist, ...]) -> str:
    return fold_artist(artists[0].name) if artists else ""


def stand_in_uri(artist: str, title: str, album: str) -> str:
    """The URI of a track with no Spotify ID. Its album counts only where that makes it another recording."""
    name = parse_title(title)
    if name.base in STOCK_TITLES or parse_recording(title, album).take != name.take:
        return name_uri(artist, f"{title} {parse_album(album).base}")
    return name_uri(artist, title)


def _song_key(lead: str, title: Name, album: Name) -> str:
    return f"{lead}\t{title.base}\t{album.base}" if title.base in STOCK_TITLES else f"{lead}\t{title.base}"


def _release_key(album: Name, date: str | None) -> str | None:
    """Equal for the tracks of one release, whoever leads each: a soundtrack or a compilation."""
    return f"{album.base}\t{date}" if album.base and not _STOCK_ALBUMS.fullmatch(album.base) else None


class Songs:
    """A table's names taken apart, and which of its rows are one song, one take or on one album."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self.albums = each(parse_album, table.album)
        self.titles = list(map(on_album, each(parse_title, table.title), self.albums, table.album))
        self._leads = list(map(lead_of, table.artists))
        # An ISRC names one recording, however each copy spells its title.
        same_isrc = _sharing(table.isrc)
        self.song = _linked(group_codes(self.keys()), same_isrc)
        takes = zip(self.song.tolist(), (title.take for title in self.titles), strict=True)
        self.take = _linked(group_codes(takes), same_isrc)
        self.album = self._group_albums()
        years = each(lambda date: int(date[:4]) if date else None, table.release_date)
        self.edition_year: Floats = np.array(years, np.float64)

    def keys(self) -> Iterable[str]:
        """Each row's `song_key`."""
        return map(_song_key, self._leads, self.titles, self.albums)

    def complete(self) -> None:
        """Give each row what the others know: artist IDs, guests, the earliest year, plays and verdict."""
        table, takes = self.table, self.take.tolist()
        self._complete_credits()
        self._complete_years()
        table.plays, table.skips = pooled_times(table.plays, takes), pooled_times(table.skips, takes)
        table.verdict = pooled_verdicts(table.verdict, takes)

    def _group_albums(self) -> Ints:
        """Albums of one name are one where they share an artist or a date.

        One lead artist's tracks with no album may share one, so they count as one, which keeps a cap safe.
        """
        table = self.table
        names = [album.base for album in self.albums]
        editions = list(zip(self._leads, names, strict=True))
        row_of = {edition: row for row, edition in enumerate(editions)}
        same_artist = [
            (row, other)
            for row, artists in enumerate(table.artists)
            for guest in artists[1:]
            if names[row] and (other := row_of.get((fold_artist(guest.name), names[row]))) is not None
        ]
        same_date = _sharing(map(_release_key, self.albums, table.release_date))
        return _linked(group_codes(editions), same_artist + same_date)

    def _complete_credits(self) -> None:
        table = self.table
        known = _known_artists(table.artists)
        if any(artist.id for artist in known.values()):
            table.artists = each(lambda artists: _with_ids(artists, known), table.artists)
        table.guests = [
            _guests(title.guests, artists, known) if title.guests else ()
            for title, artists in zip(self.titles, table.artists, strict=True)
        ]

    def _complete_years(self) -> None:
        numbers, edition = self.table.numbers, self.edition_year
        remaster = np.array([title.remaster for title in self.titles], np.float64)
        # An undated remaster on an edition from before digital remastering carries its first date.
        is_bound = edition >= np.where(remaster == 0, _DIGITAL_REMASTERS_BEGIN, remaster)
        edition = np.where(is_bound & (remaster > 0), remaster, edition)
        # Half a year marks an upper bound, so that an exact year wins over an equal bound.
        own = np.fmin(
            numbers["original_year"], np.fmin(numbers["year_at_most"] + 0.5, edition + is_bound / 2)
        )
        earliest = np.full(len(own), np.nan)
        np.fmin.at(earliest, self.take, own)
        years = earliest[self.take]
        exact = years == np.floor(years)
        numbers["original_year"] = np.where(exact, years, np.nan)
        numbers["year_at_most"] = np.where(exact, np.nan, np.floor(years))


def complete(tracks: Sequence[Track]) -> list[Track]:
    """As `Songs.complete`. After this a track can be judged alone, which is how the validator sees it."""
    table = table_of(tracks)
    Songs(table).complete()
    shared = {name: getattr(table, name) for name in ("artists", "guests", "plays", "skips", "verdict")}
    for name in ("original_year", "year_at_most"):
        shared[name] = [None if isnan(year) else int(year) for year in table.numbers[name].tolist()]
    return [
        replace(track, **{name: column[row] for name, column in shared.items()})
        for row, track in enumerate(tracks)
    ]


def _sharing(marks: Iterable[str | None]) -> list[tuple[int, int]]:
    """Pairs of rows that bear one mark."""
    first: dict[str, int] = {}
    return [
        (row, other)
        for row, mark in enumerate(marks)
        if mark and (other := first.setdefault(mark, row)) != row
    ]


def _linked(codes: Ints, pairs: list[tuple[int, int]]) -> Ints:
    """Merge the groups of each pair of rows."""
    merged: dict[int, int] = {}

    def root(code: int) -> int:
        while code in merged:
            merged[code] = code = merged.get(merged[code], merged[code])
        return code

    groups = codes[np.array(pairs, np.int64).reshape(-1, 2)]
    for pair in groups[groups[:, 0] != groups[:, 1]].tolist():
        low, high = sorted(map(root, pair))
        if low != high:
            merged[high] = low
    return group_codes(map(root, codes.tolist())) if merged else codes


def pooled_verdicts(verdicts: list[Verdict | None], takes: list[int]) -> list[Verdict | None]:
    """Copies of one take share a verdict, and a dislike outweighs the others."""
    rated = sorted((verdict, take) for verdict, take in zip(verdicts, takes, strict=True) if verdict)
    return list(map({take: verdict for verdict, take in reversed(rated)}.get, takes))


def pooled_times(times: list[tuple[int, ...]], takes: list[int]) -> list[tuple[int, ...]]:
    copies = defaultdict(list)
    for take, own in zip(takes, times, strict=True):
        if own:
            copies[take].append(own)
    pooled = {take: tuple(sorted(set(chain.from_iterable(parts)))) for take, parts in copies.items()}
    return [pooled.get(take, ()) for take in takes]


def _known_artists(credits: Iterable[tuple[Artist, ...]]) -> dict[str, Artist]:
    """For each folded name, the most credited artist, preferring one with an ID."""
    counts = Counter(chain.from_iterable(credits))
    ranked = sorted(
        counts, key=lambda artist: (bool(artist.id), counts[artist], artist.id or "", artist.name)
    )
    return {fold_artist(artist.name): artist for artist in ranked}


def _with_ids(artists: tuple[Artist, ...], known: dict[str, Artist]) -> tuple[Artist, ...]:
    return tuple(
        artist if artist.id else Artist(artist.name, known[fold_artist(artist.name)].id) for artist in artists
    )


def _guests(
    labels: Sequence[str], artists: tuple[Artist, ...], known: dict[str, Artist]
) -> tuple[Artist, ...]:
    credited = {fold_artist(artist.name) for artist in artists}
    named = {fold_artist(name): name for label in labels for name in split_guests(label, known)}
    return tuple(known.get(key) or Artist(name) for key, name in named.items() if key not in credited)
