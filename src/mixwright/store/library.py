"""Building the library from what the store holds."""

import json
from collections import defaultdict
from datetime import UTC, datetime
from typing import Any

from mixwright.music.library import Library
from mixwright.music.songs import complete
from mixwright.music.track import Artist, Span, Track
from mixwright.store.database import Connection


def build_library(db: Connection) -> Library:
    held: dict[str, dict[str, Any]] = defaultdict(dict)
    items = db.execute(
        "SELECT uri, kind, name, added_at FROM source_items JOIN sources ON id = source_id ORDER BY kind DESC"
    )
    for uri, kind, name, added_at in items:
        facts = held[uri]
        if kind == "liked":
            facts["liked"] = True
        elif kind == "playlist":
            facts["playlists"] = (*facts.get("playlists", ()), name)
        if added_at:
            facts["added"] = datetime.fromtimestamp(added_at, UTC)
    for uri, times in db.execute("SELECT uri, json_group_array(at) FROM plays GROUP BY uri"):
        held[uri]["plays"] = tuple(json.loads(times))
    for uri, data in db.execute("SELECT uri, data FROM facts WHERE data IS NOT NULL"):
        if uri in held:
            held[uri].update(json.loads(data))
    for facts in held.values():
        facts["artists"] = tuple(Artist(*artist) for artist in facts["artists"])
        facts["genres"] = tuple(facts.get("genres", ()))
    tracks = [Track(uri=uri, **held[uri]) for uri in sorted(held)]
    history = [Span(*span) for span in db.execute("SELECT start, end FROM history ORDER BY start")]
    return Library(complete(tracks), history)
