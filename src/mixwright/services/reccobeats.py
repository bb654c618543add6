"""ReccoBeats: audio features and lengths by Spotify track ID, 40 a call."""

from collections.abc import Iterable, Mapping
from typing import Any

from mixwright.services.batches import batches
from mixwright.services.http import Http
from mixwright.services.replies import Row
from mixwright.settings import Settings

BATCH = 40

# A value outside its scale is dropped. That includes the tempo 0 and the key -1 that mean unknown.
_SCALES = {
    **dict.fromkeys(("energy", "valence", "danceability", "acousticness"), (0, 1)),
    **dict.fromkeys(("instrumentalness", "liveness", "speechiness", "mode"), (0, 1)),
    "tempo": (20, 400),
    "loudness": (-100, 10),
    "key": (0, 11),
    "durationMs": (1, 24 * 3_600_000),
}


class _Page(Row):
    content: list[dict[str, Any] | None]


class ReccoBeats(Http):
    def __init__(self, settings: Settings) -> None:
        super().__init__("ReccoBeats", settings.reccobeats_url)

    def features(self, spotify_ids: Iterable[str]) -> dict[str, dict[str, float]]:
        """By Spotify ID, then by the name of Track's field."""
        return self._numbers("/audio-features", spotify_ids)

    def lengths(self, spotify_ids: Iterable[str]) -> dict[str, int]:
        found = self._numbers("/track", spotify_ids)
        return {
            key: round(numbers["durationMs"]) for key, numbers in found.items() if "durationMs" in numbers
        }

    def _numbers(self, path: str, spotify_ids: Iterable[str]) -> dict[str, dict[str, float]]:
        found = {}
        for batch in batches(spotify_ids, BATCH):
            for row in filter(None, self.get(_Page, path, params={"ids": ",".join(batch)}).content):
                # Rows come in any order under ReccoBeats's own IDs, so only the link says whose they are.
                spotify_id = str(row.get("href")).partition("?")[0].rpartition("/")[2]
                if spotify_id in batch:
                    found[spotify_id] = _on_scale(row)
        return found


def _on_scale(row: Mapping[str, Any]) -> dict[str, float]:
    return {
        name: row[name]
        for name, (low, high) in _SCALES.items()
        if isinstance(row.get(name), int | float) and low <= row[name] <= high
    }
