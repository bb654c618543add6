"""Reading back what the open services said."""

import json
from typing import Any

from mixwright.store.database import Connection


def answers_of(db: Connection, provider: str, misses_since: int) -> dict[str, dict[str, Any] | None]:
    """By URI, with None for a miss. Misses from before that Unix time are left out, as if never asked."""
    rows = db.execute(
        "SELECT uri, data FROM facts WHERE provider = ? AND (data IS NOT NULL OR fetched_at >= ?)",
        (provider, misses_since),
    )
    return {uri: data and json.loads(data) for uri, data in rows}
