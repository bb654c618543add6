"""The column view of many tracks. Row numbers index every column."""

from collections import deque
from collections.abc import Callable, Iterable, Sequence
from copy import copy
from dataclasses import fields
from datetime import UTC, datetime
from functools import cached_property, partial
from operator import add, attrgetter, itemgetter, sub
from typing import Any

import numpy as np

from mixwright.music.columns import Distinct, Floats, Ints, Labels, Lists, R, T, Texts, each, hashes_of
from mixwright.music.kinds import kinds_named, kinds_of, kinds_tagged
from mixwright.music.names import fold, fold_artist
from mixwright.music.songs import Songs, pooled_times, pooled_verdicts
from mixwright.music.table import NUMBERS, table_of
from mixwright.music.titles import LABEL_START, Name
from mixwright.music.track import Artist, Span, Track, Verdict

_OPTIONAL_TEXTS = ("isrc", "mbid", "release_date")
_APART = "\x1f"


class Library:
    """Tracks in the order given, as `music.songs.complete` left them.

    The store sorts them by URI, so that a result never depends on the order of rows in a file.
    """

    def __init__(self, tracks: Sequence[Track] | Songs, history: Sequence[Span] = ()) -> None:
        songs = tracks if isinstance(tracks, Songs) else Songs(table_of(tracks))
        table = songs.table
        self.history = tuple(history)
        """The spans for which plays are known to be complete."""
        self.uris = Texts(table.uri)
        self.uri_hashes = hashes_of(table.uri)
        self.numbers: dict[str, Floats] = {**table.numbers, "edition_year": songs.edition_year}
        """Track's numbers and flags by attribute name, with NaN for unknown."""
        credits = Distinct(map(add, table.artists, table.guests))
        self.artists = Labels(
            credits.values,
            key=lambda artist: fold_artist(artist.name),
            name=attrgetter("name"),
            identity=attrgetter("identity"),
        ).spread(credits.codes)
        """Every credit, the lead first."""
        self.titles = _spellings(table.title, songs.titles)
        self.albums = _spellings(table.album, songs.albums)
        genres, playlists = Distinct(table.genres), Distinct(table.playlists)
        self.genres = _labels(genres)
        self.playlists = _labels(playlists)
        self.versions = _labels(Distinct(title.versions for title in songs.titles), sorted)
        self.kinds = _labels(Distinct(_kinds(songs)), sorted)
        self.verdicts = _verdicts(table.verdict)
        self.plays = Lists(table.plays)
        self.skips = Lists(table.skips)
        self.song: Ints = songs.song
        self.song_hashes = np.zeros(self.song.max(initial=-1) + 1, np.uint64)
        np.add.at(self.song_hashes, self.song, self.uri_hashes)
        self.take: Ints = songs.take
        self.album: Ints = songs.album
        self._guest_counts = np.fromiter(map(len, table.guests), np.int16)
        self._spelled = {
            "credits": _Spelled(credits, _spell_credits),
            "genres": _Spelled(genres, _spell),
            "playlists": _Spelled(playlists, _spell),
            **{
                name: _Spelled(Distinct(getattr(table, name)), lambda text: text or "")
                for name in ("title", "album", *_OPTIONAL_TEXTS)
            },
        }

    def __len__(self) -> int:
        return len(self.uris)

    @cached_property
    def row_by_uri(self) -> dict[str, int]:
        return {uri: row for row, uri in enumerate(self.uris.all)}

    def rows_of(self, uris: Iterable[str]) -> dict[str, int]:
        """The part of `row_by_uri` for these URIs, at a small part of its cost."""
        wanted = set(uris)
        sieve = np.zeros(1 << 16, bool)
        sieve[hashes_of(wanted).astype(np.uint16)] = True
        rows = np.flatnonzero(sieve[self.uri_hashes.astype(np.uint16)])
        return {uri: row for uri, row in zip(self.uris.at(rows), rows.tolist(), strict=True) if uri in wanted}

    def covering(self, history: Sequence[Span]) -> "Library":
        """The same tracks, with these spans as their history."""
        other = copy(self)
        other.history = tuple(history)
        return other

    def with_listens(self, plays: list[tuple[int, ...]], skips: list[tuple[int, ...]]) -> "Library":
        """The same tracks with these times for each row, which the copies of a take share."""
        other, takes = copy(self), self.take.tolist()
        other.plays, other.skips = Lists(pooled_times(plays, takes)), Lists(pooled_times(skips, takes))
        return other

    def with_verdicts(self, verdicts: list[Verdict | None]) -> "Library":
        other = copy(self)
        other.verdicts = _verdicts(pooled_verdicts(verdicts, self.take.tolist()))
        return other

    def tracks(self, rows: Iterable[int] | None = None) -> list[Track]:
        at = np.arange(len(self)) if rows is None else np.fromiter(rows, np.int64)
        spelled, credits = self._spelled, self._spelled["credits"].read(at, _unspell_credits)
        ends = list(map(sub, map(len, credits), self._guest_counts[at].tolist()))
        columns: dict[str, list[Any]] = {
            "uri": self.uris.at(at),
            "artists": [everyone[:end] for everyone, end in zip(credits, ends, strict=True)],
            "guests": [everyone[end:] for everyone, end in zip(credits, ends, strict=True)],
            "added": _known(self.numbers["added"][at], partial(datetime.fromtimestamp, tz=UTC)),
            "verdict": each([*self.verdicts.names.all, None].__getitem__, self.verdicts.first[at].tolist()),
            "plays": self.plays.tuples(at),
            "skips": self.skips.tuples(at),
            **{name: spelled[name].read(at, str) for name in ("title", "album")},
            **{name: spelled[name].read(at, _unspell) for name in ("genres", "playlists")},
            **{name: spelled[name].read(at, lambda text: text or None) for name in _OPTIONAL_TEXTS},
            **{name: _known(self.numbers[name][at], kind) for name, kind in NUMBERS.items()},
        }
        return _tracks_of(columns, len(at))


def _tracks_of(columns: dict[str, list[Any]], count: int) -> list[Track]:
    """Slots are filled a column at a time, which is several times quicker than a call for each track."""
    tracks = [object.__new__(Track) for _ in range(count)]
    for field in fields(Track):
        deque(map(getattr(Track, field.name).__set__, tracks, columns[field.name]), maxlen=0)
    return tracks


class _Spelled:
    """A column as each track spells it, where labels keep one spelling for all."""

    def __init__(self, column: Distinct[T], spell: Callable[[T], str]) -> None:
        self._texts = Texts(map(spell, column.values))
        self._codes = column.codes.astype(np.int32)

    def read(self, rows: Ints, unspell: Callable[[str], R]) -> list[R]:
        codes, places = np.unique(self._codes[rows], return_inverse=True)
        return list(map(list(map(unspell, self._texts.at(codes))).__getitem__, places.tolist()))


def _known(numbers: Floats, kind: Callable[[float], R]) -> list[R | None]:
    known = np.flatnonzero(~np.isnan(numbers))
    values = np.full(len(numbers), None)
    values[known] = list(map(kind, numbers[known].tolist()))
    return list(values.tolist())


def _spell(names: Iterable[str]) -> str:
    return "".join([name.replace(_APART, " ") + _APART for name in names])


def _spell_credits(artists: tuple[Artist, ...]) -> str:
    return _spell([part for artist in artists for part in (artist.name, artist.id or "")])


def _unspell(text: str) -> tuple[str, ...]:
    return tuple(text.split(_APART)[:-1])


def _unspell_credits(text: str) -> tuple[Artist, ...]:
    parts = _unspell(text)
    return tuple(Artist(name, id or None) for name, id in zip(parts[::2], parts[1::2], strict=True))


def _labels(column: Distinct[Any], order: Callable[[Any], Sequence[str]] = tuple) -> Labels:
    names = list(map(order, column.values))
    keys = {name: fold(name) for name in set().union(*names)}
    return Labels(names, keys.__getitem__).spread(column.codes)


def _verdicts(column: list[Verdict | None]) -> Labels:
    return _labels(Distinct((verdict,) if verdict else () for verdict in column))


def _kinds(songs: Songs) -> Iterable[tuple[str, ...]]:
    titles, albums = [title.full for title in songs.titles], [album.full for album in songs.albums]
    return map(kinds_of, titles, albums, each(kinds_named, albums), each(kinds_tagged, songs.table.genres))


def _spellings(texts: list[str], names: list[Name]) -> Labels:
    """Label each track with its name in full, without edition labels, and without any label."""
    column = Distinct(texts)
    firsts = np.unique(column.codes, return_index=True)[1].tolist()
    labels = (_spellings_of(texts[row], names[row]) for row in firsts)
    return Labels(labels, key=itemgetter(0), name=itemgetter(1)).spread(column.codes)


def _spellings_of(text: str, name: Name) -> tuple[tuple[str, str], ...]:
    if name.bare == name.full:
        return ((name.full, text),) if text else ()
    shorter = [
        (key, _shorten(key, text)) for key in dict.fromkeys((name.base, name.bare)) if key != name.full
    ]
    return ((name.full, text), *shorter) if name.base == name.full else (*shorter, (name.full, text))


def _shorten(key: str, text: str) -> str:
    """The start of `text` that folds to `key`, so that a label's name always finds that label again."""
    starts = (text[: label.start()].rstrip() for label in LABEL_START.finditer(text))
    return next((start for start in starts if fold(start) == key), key)
