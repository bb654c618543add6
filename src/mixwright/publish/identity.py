"""When two entries are one recording, whatever their IDs."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from mixwright.music.songs import lead_of, take_key
from mixwright.music.track import Track
from mixwright.services.spotify.replies import Entry
from mixwright.store.journal import Item, Stamp


def label(track: Track) -> str:
    return f"{track.artist_line} - {track.title}"


def item_of(track: Track) -> Item:
    return Item(track.uri, label(track), (track.uri, take_key(track), *_isrc_key(track)))


class Holdings:
    """One reading of a playlist, to look tracks up in. Titles are parsed only for the artists asked about."""

    def __init__(self, entries: Sequence[Entry]) -> None:
        self.entries = list(entries)
        self._places: dict[str | None, list[int]] = defaultdict(list)
        self._unread: dict[str, list[tuple[int, Track]]] = defaultdict(list)
        for place, entry in enumerate(entries):
            self._places[entry.uri].append(place)
            if track := entry.track:
                self._unread[lead_of(track.artists)].append((place, track))
                for key in (track.uri, *_isrc_key(track)):
                    self._places[key].append(place)

    def places(self, item: Item) -> list[int]:
        """Where the recording is, under any ID."""
        return self._with(item.keys)

    def copies(self, stamp: Stamp) -> list[int]:
        """Every entry that removing this URI would take."""
        return self._with((stamp.uri, stamp.shown_uri))

    def ours(self, stamp: Stamp) -> int | None:
        """Where the very entry that we added is."""
        stamped = (
            p for p in self.copies(stamp) if stamp.added_at and self.entries[p].stamp == stamp.added_at
        )
        return next(stamped, None)

    def _with(self, keys: Iterable[str]) -> list[int]:
        return sorted({place for key in keys for place in self._find(key)})

    def _find(self, key: str) -> Sequence[int]:
        # A take's key starts with its lead artist.
        for place, track in self._unread.pop(key.partition("\t")[0], ()):
            self._places[take_key(track)].append(place)
        return self._places.get(key, ())


def _isrc_key(track: Track) -> tuple[str, ...]:
    return (f"isrc:{track.isrc.upper()}",) if track.isrc else ()
