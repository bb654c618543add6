"""A model's drafts, kept so that the same words are paid for once."""

from datetime import date

from mixwright.store.database import Connection


def get_draft(db: Connection, key: str, today: date) -> str | None:
    query = "SELECT draft FROM readings WHERE key = ? AND (only_on IS NULL OR only_on = ?)"
    found = db.execute(query, (key, today.isoformat())).fetchone()
    return str(found[0]) if found else None


def put_draft(db: Connection, key: str, draft: str, only_on: date | None) -> None:
    db.execute("REPLACE INTO readings VALUES (?, ?, ?)", (key, only_on and only_on.isoformat(), draft))
