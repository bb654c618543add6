"""The write journal: what was about to be sent to Spotify, and which entries there are ours."""

import json
from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from mixwright.store.database import Connection

SaveState = Literal["saving", "saved", "undoing", "undone", "replaced"]
Kind = Literal["add", "remove", "move"]


class Save(NamedTuple):
    run_id: str
    family: str
    playlist_id: str | None
    state: SaveState


class Creation(NamedTuple):
    family: str
    run_id: str
    quiet_at: float


class Item(NamedTuple):
    """A track in a batch, with what finds it again under another ID."""

    uri: str
    label: str
    keys: Sequence[str] = ()


class Batch(NamedTuple):
    number: int
    run_id: str
    playlist_id: str
    kind: Kind
    items: Sequence[Item]
    sent_at: float
    quiet_at: float
    """From then on, a write that has not appeared is taken to be lost."""
    accepted_at: float | None = None


class Stamp(NamedTuple):
    playlist_id: str
    uri: str
    shown_uri: str
    """Spotify may show a substitute for the URI that was written, and removal needs the one written."""
    added_at: str | None
    label: str
    run_id: str


def get_save(db: Connection, run_id: str) -> Save | None:
    row = db.execute("SELECT * FROM saves WHERE run_id = ?", (run_id,)).fetchone()
    return Save._make(row) if row else None


def save_state(db: Connection, run_id: str) -> SaveState | None:
    save = get_save(db, run_id)
    return save.state if save else None


def put_save(db: Connection, save: Save) -> None:
    db.execute(
        "INSERT INTO saves VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE "
        "SET family = excluded.family, playlist_id = excluded.playlist_id, state = excluded.state",
        save,
    )


def has_traces(db: Connection, run_id: str) -> bool:
    """Whether any entry is, or may yet turn out to be, this Run's."""
    query = "SELECT 1 FROM batches WHERE run_id = :id UNION ALL SELECT 1 FROM stamps WHERE run_id = :id"
    return db.execute(query, {"id": run_id}).fetchone() is not None


def take_over(db: Connection, save: Save) -> None:
    """Make a Run the one that its family's playlist holds."""
    others = (
        "SELECT run_id FROM saves WHERE (family, playlist_id) = (:family, :playlist_id) AND run_id != :run_id"
    )
    values = save._asdict()
    db.execute(
        f"UPDATE stamps SET run_id = :run_id WHERE playlist_id = :playlist_id AND run_id IN ({others})",
        values,
    )
    db.execute(f"UPDATE saves SET state = 'replaced' WHERE run_id IN ({others})", values)


def get_creation(db: Connection, family: str) -> Creation | None:
    row = db.execute("SELECT * FROM creations WHERE family = ?", (family,)).fetchone()
    return Creation._make(row) if row else None


def put_creation(db: Connection, creation: Creation) -> None:
    db.execute("INSERT OR REPLACE INTO creations VALUES (?, ?, ?)", creation)


def close_creation(db: Connection, family: str, playlist_id: str | None) -> None:
    db.execute("DELETE FROM creations WHERE family = ?", (family,))
    db.execute(
        "UPDATE saves SET playlist_id = ? WHERE family = ? AND playlist_id IS NULL", (playlist_id, family)
    )


def open_batch(
    db: Connection, save: Save, kind: Kind, items: Sequence[Item], sent_at: float, quiet_at: float
) -> int:
    inserted = db.execute(
        "INSERT INTO batches VALUES (NULL, ?, ?, ?, ?, ?, ?, NULL) RETURNING number",
        (save.run_id, save.playlist_id, kind, json.dumps(items), sent_at, quiet_at),
    )
    return int(inserted.fetchall()[0][0])


def accept_batch(db: Connection, number: int, at: float) -> None:
    db.execute("UPDATE batches SET accepted_at = ? WHERE number = ?", (at, number))


def close_batch(db: Connection, number: int, stamps: Iterable[Stamp] = ()) -> None:
    db.execute("DELETE FROM batches WHERE number = ?", (number,))
    db.executemany("INSERT OR REPLACE INTO stamps VALUES (?, ?, ?, ?, ?, ?)", stamps)


def open_batches(db: Connection, playlist_id: str) -> list[Batch]:
    rows = db.execute("SELECT * FROM batches WHERE playlist_id = ? ORDER BY number", (playlist_id,))
    return [Batch._make((*row[:4], list(map(Item._make, json.loads(row[4]))), *row[5:])) for row in rows]


def stamps_of(db: Connection, save: Save, whole_family: bool = False) -> list[Stamp]:
    rows = db.execute(
        "SELECT stamps.* FROM stamps JOIN saves USING (run_id) WHERE stamps.playlist_id = ? "
        "AND (run_id = ? OR (? AND family = ?)) ORDER BY stamps.rowid",
        (save.playlist_id, save.run_id, whole_family, save.family),
    )
    return list(map(Stamp._make, rows))


def drop_stamps(db: Connection, stamps: Iterable[Stamp]) -> None:
    keys = ((stamp.playlist_id, stamp.uri) for stamp in stamps)
    db.executemany("DELETE FROM stamps WHERE playlist_id = ? AND uri = ?", keys)
