"""Standing rules."""

from typing import NamedTuple

from mixwright.spec.model import Spec
from mixwright.store.database import Connection


class Preference(NamedTuple):
    number: int
    words: str
    spec: Spec


def preferences(db: Connection) -> list[Preference]:
    rows = db.execute("SELECT number, words, spec FROM preferences ORDER BY number")
    return [Preference(number, words, Spec.model_validate_json(spec)) for number, words, spec in rows]


def add_preference(db: Connection, words: str, spec: Spec) -> None:
    db.execute("INSERT INTO preferences (words, spec) VALUES (?, ?)", (words, spec.model_dump_json()))


def remove_preference(db: Connection, number: int) -> None:
    db.execute("DELETE FROM preferences WHERE number = ?", (number,))
