"""Pairs of playlists, with the judge's and the owner's preferences."""

import json
from collections.abc import Iterable

from mixwright.record.pairs import Judgement, Pair, Side
from mixwright.store.database import Connection


def add_pairs(db: Connection, pairs: Iterable[Pair]) -> None:
    """A pair that is already there keeps its sides and its verdicts."""
    db.executemany(
        "INSERT OR IGNORE INTO pairs (result_id, case_id, arms, data) VALUES (?, ?, ?, ?)",
        ((pair.result_id, pair.case_id, " ".join(pair.arms), pair.model_dump_json()) for pair in pairs),
    )


def all_pairs(db: Connection) -> list[Pair]:
    return [
        Pair(**{**json.loads(data), "number": number, "judge": judge and json.loads(judge), "owner": owner})
        for number, data, judge, owner in db.execute(
            "SELECT number, data, judge, owner FROM pairs ORDER BY 1"
        )
    ]


def set_judgement(db: Connection, number: int, judgement: Judgement) -> None:
    db.execute("UPDATE pairs SET judge = ? WHERE number = ?", (judgement.model_dump_json(), number))


def set_label(db: Connection, number: int, side: Side) -> None:
    db.execute("UPDATE pairs SET owner = ? WHERE number = ?", (side, number))
