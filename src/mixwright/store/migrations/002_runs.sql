CREATE TABLE runs (
    number INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    data TEXT NOT NULL
);

CREATE TRIGGER runs_are_immutable BEFORE UPDATE ON runs
BEGIN
    SELECT RAISE(ABORT, 'a stored Run never changes');
END;

CREATE TABLE preferences (
    number INTEGER PRIMARY KEY,
    words TEXT NOT NULL,
    spec TEXT NOT NULL
);
