"""What open services said about artists, so that a daily run asks only what is new or old."""

import json
from collections.abc import Iterable, Mapping
from datetime import datetime
from typing import Any, NamedTuple

from mixwright.store.database import Connection


class Answer(NamedTuple):
    data: Any
    fetched_at: int


def get_lookups(db: Connection, kind: str, keys: Iterable[str]) -> dict[str, Answer]:
    rows = db.execute(
        "SELECT key, data, fetched_at FROM lookups "
        "WHERE kind = ? AND key IN (SELECT value FROM json_each(?))",
        (kind, json.dumps(list(keys))),
    )
    return {key: Answer(json.loads(data), at) for key, data, at in rows}


def put_lookups(db: Connection, kind: str, answers: Mapping[str, Any], now: datetime) -> None:
    db.executemany(
        "INSERT OR REPLACE INTO lookups VALUES (?, ?, ?, ?)",
        ((kind, key, int(now.timestamp()), json.dumps(data)) for key, data in answers.items()),
    )
