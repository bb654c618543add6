-- What each provider said about a track, as JSON. NULL records that it was asked and knew nothing.
CREATE TABLE facts (
    uri TEXT NOT NULL,
    provider TEXT NOT NULL,
    fetched_at INTEGER NOT NULL,
    data TEXT,
    PRIMARY KEY (uri, provider)
) WITHOUT ROWID;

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
    PRIMARY KEY (uri, at, provider)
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
