-- What each provider said about a track, as JSON. NULL records that it was asked and knew nothing.
CREATE TABLE facts (
    uri TEXT NOT NULL,
    provider TEXT NOT NULL,
    fetched_at INTEGER NOT NULL,
    data TEXT,
    PRIMARY KEY (uri, provider)
) WITHOUT ROWID;

-- What files said about a track. A newer file replaces only a row with the same fields (its shape), so no
-- fact is lost to a sparser export, and the order of imports does not matter.
CREATE TABLE exported_facts (
    uri TEXT NOT NULL,
    provider TEXT NOT NULL,
    shape INTEGER NOT NULL,
    newest INTEGER NOT NULL, -- the latest date in the file, in Unix seconds
    saved_at INTEGER NOT NULL, -- the file's own time, in Unix nanoseconds
    data TEXT NOT NULL,
    PRIMARY KEY (uri, provider, shape)
) WITHOUT ROWID;

-- Every list that a file held. Those that no newer export of the same list supersedes are also in sources.
CREATE TABLE exported_lists (
    id TEXT PRIMARY KEY,
    family TEXT NOT NULL, -- its kind and folded name
    provider TEXT NOT NULL,
    name TEXT NOT NULL,
    saved_at INTEGER NOT NULL,
    items TEXT NOT NULL -- JSON: [[uri, added_at], ...]
);
CREATE INDEX exported_lists_by_family ON exported_lists (family);

-- Liked Songs, playlists and other lists of tracks, each swapped whole in one transaction.
CREATE TABLE sources (
    id TEXT PRIMARY KEY,
    provider TEXT NOT NULL,
    kind TEXT NOT NULL,
    name TEXT NOT NULL,
    snapshot TEXT,
    fetched_at INTEGER NOT NULL
);

CREATE TABLE source_items (
    source_id TEXT NOT NULL REFERENCES sources ON DELETE CASCADE,
    position INTEGER NOT NULL,
    uri TEXT NOT NULL,
    added_at INTEGER,
    PRIMARY KEY (source_id, position)
) WITHOUT ROWID;

CREATE TABLE plays (
    uri TEXT NOT NULL,
    at INTEGER NOT NULL,
    provider TEXT NOT NULL,
    ms_played INTEGER,
    skipped INTEGER,
    tiebreak INTEGER NOT NULL DEFAULT 0, -- ms_played: a history that gives minutes may hold two plays in one
    PRIMARY KEY (uri, provider, at, tiebreak)
) WITHOUT ROWID;

-- The spans for which a provider's plays are known to be complete.
CREATE TABLE history (
    provider TEXT NOT NULL,
    start INTEGER NOT NULL,
    end INTEGER NOT NULL,
    PRIMARY KEY (provider, start, end)
) WITHOUT ROWID;

-- Drawn anew by every change to the library; the column cache is valid for one revision only.
CREATE TABLE library_revision (token BLOB NOT NULL);
INSERT INTO library_revision VALUES (randomblob(16));
