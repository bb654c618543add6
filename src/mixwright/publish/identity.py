"""When two entries are one recording, whatever their IDs."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from mixwright.music.songs import take_key
from mixwright.music.track import Track
from mixwright.services.spotify.replies import Entry
from mixwright.store.journal import Item, Stamp


def label(track: Track) -> str:
    return f"{track.artist_line} - {track.title}"


def item_of(track: Track) -> Item:
    return Item(track.uri, label(track), _keys(track))


class Holdings:
    """One reading of a playlist, to look tracks up in."""

    def __init__(self, entries: Sequence[Entry]) -> None:
        self.entries = list(entries)
        self._places: dict[str | None, list[int]] = defaultdict(list)
        for place, entry in enumerate(entries):
            for key in {entry.uri, *(_keys(entry.track) if entry.track else ())}:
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
        return sorted({place for key in keys for place in self._places.get(key, ())})


def _keys(track: Track) -> tuple[str, ...]:
    return (track.uri, take_key(track), *([f"isrc:{track.isrc.upper()}"] if track.isrc else []))
