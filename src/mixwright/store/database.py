"""Opening the store, its migrations and its transactions."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from mixwright.errors import MixwrightError

Connection = sqlite3.Connection

MIGRATIONS = Path(__file__).with_name("migrations")
# Long enough to wait out the largest import that the limits allow.
_BUSY_SECONDS = 600


class Store:
    """One SQLite file. Each transaction has its own connection, so threads and processes can share it."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.path = folder / "mixwright.db"
        self._migrated = False

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        """One consistent view, which never waits for a writer."""
        with self._connect() as db:
            db.execute("BEGIN")
            yield db

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """All or nothing, and on disk when the block ends. Keep network calls outside it."""
        with self._connect() as db, _transaction(db):
            yield db

    def scrub(self) -> None:
        """Deleted rows linger in free pages and in the log until the file is rewritten."""
        with self._connect() as db:
            db.execute("VACUUM")
            db.execute("PRAGMA wal_checkpoint(TRUNCATE)")

    @contextmanager
    def _connect(self) -> Iterator[Connection]:
        self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        try:
            with closing(sqlite3.connect(self.path, timeout=_BUSY_SECONDS, isolation_level=None)) as db:
                db.execute("PRAGMA foreign_keys = ON")
                if not self._migrated:
                    self._migrate(db)
                    self._migrated = True
                yield db
        except sqlite3.DatabaseError as error:
            if advice := _ADVICE.get(getattr(error, "sqlite_errorcode", 0) & 0xFF):
                raise MixwrightError(f"The store {self.path} {advice}") from error
            raise

    def _migrate(self, db: Connection) -> None:
        if not self._pending(db):
            return
        from filelock import FileLock

        # SQLite does not wait for other connections while it changes the journal mode.
        with FileLock(self.folder / "migration.lock"):
            db.execute("PRAGMA journal_mode = WAL")
            with _transaction(db):
                db.execute("CREATE TABLE IF NOT EXISTS migrations (name TEXT PRIMARY KEY)")
                for script in self._pending(db):
                    for statement in _statements(script.read_text("utf-8")):
                        db.execute(statement)
                    db.execute("INSERT INTO migrations VALUES (?)", (script.stem,))

    def _pending(self, db: Connection) -> list[Path]:
        scripts = sorted(MIGRATIONS.glob("*.sql"))
        started = db.execute("SELECT 1 FROM sqlite_master WHERE name = 'migrations'").fetchone()
        applied = {name for (name,) in db.execute("SELECT name FROM migrations")} if started else set()
        if applied - {script.stem for script in scripts}:
            raise MixwrightError(
                f"The store {self.path} was written by a newer mixwright and was left untouched. "
                "Upgrade mixwright to open it."
            )
        return [script for script in scripts if script.stem not in applied]


_DAMAGED = "is damaged and was left untouched. Restore a backup, or move it aside and import again."
_UNWRITABLE = "cannot be written. Check the permissions of its folder, or set MIXWRIGHT_HOME to another."
_ADVICE = {
    sqlite3.SQLITE_CORRUPT: _DAMAGED,
    sqlite3.SQLITE_NOTADB: _DAMAGED,
    sqlite3.SQLITE_FULL: "cannot grow: the disk is full. Nothing was lost; free some space and retry.",
    sqlite3.SQLITE_IOERR: "met a disk error. Nothing was lost; check the disk's free space and retry.",
    sqlite3.SQLITE_BUSY: "is held by another mixwright that is still writing. Let it finish, then retry.",
    sqlite3.SQLITE_READONLY: _UNWRITABLE,
    sqlite3.SQLITE_CANTOPEN: _UNWRITABLE,
}


@contextmanager
def _transaction(db: Connection) -> Iterator[None]:
    db.execute("BEGIN IMMEDIATE")
    with db:
        yield


def _statements(script: str) -> Iterator[str]:
    """`executescript` would commit the open transaction, so a script runs one statement at a time."""
    statement = ""
    for line in script.splitlines(keepends=True):
        statement += line
        if sqlite3.complete_statement(statement):
            yield statement
            statement = ""
