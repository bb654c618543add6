-- Each list as Spotify sent it, perhaps only in part, so that the next read can skip or resume it.
CREATE TABLE spotify_copies (source_id TEXT PRIMARY KEY, data TEXT NOT NULL);

-- The listener's playlists as the last sync saw them. problem says why one could not be read.
CREATE TABLE spotify_playlists (source_id TEXT PRIMARY KEY, version TEXT NOT NULL, problem TEXT);

CREATE TABLE spotify_artists (id TEXT PRIMARY KEY, genres TEXT NOT NULL);

-- The Spotify track that was found for one known only by name. A resumed save must find the same.
CREATE TABLE spotify_matches (uri TEXT PRIMARY KEY, data TEXT NOT NULL);

-- A family is the Runs that share a playlist: a Run and its refinements, or the Runs of a mix.
CREATE TABLE saves (
    run_id TEXT PRIMARY KEY REFERENCES runs (id) ON DELETE CASCADE,
    family TEXT NOT NULL,
    playlist_id TEXT,
    state TEXT NOT NULL
);

-- A playlist that was asked for and has not been seen yet. Its description names run_id.
CREATE TABLE creations (family TEXT PRIMARY KEY, run_id TEXT NOT NULL, quiet_at REAL NOT NULL);

-- Each write, from before it is sent until a read shows what became of it.
CREATE TABLE batches (
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    run_id TEXT NOT NULL REFERENCES saves ON DELETE CASCADE,
    playlist_id TEXT NOT NULL,
    kind TEXT NOT NULL,
    items TEXT NOT NULL,
    sent_at REAL NOT NULL,
    quiet_at REAL NOT NULL,
    accepted_at REAL
);

-- The entries that we added. added_at is NULL for one that cannot be shown to be ours.
CREATE TABLE stamps (
    playlist_id TEXT NOT NULL,
    uri TEXT NOT NULL,
    shown_uri TEXT NOT NULL,
    added_at TEXT,
    label TEXT NOT NULL,
    run_id TEXT NOT NULL REFERENCES saves ON DELETE CASCADE,
    PRIMARY KEY (playlist_id, uri)
);

CREATE INDEX stamps_by_run ON stamps (run_id);

-- Things that happen once, each with the number of the newest Run at the time.
CREATE TABLE spotify_marks (name TEXT PRIMARY KEY, newest_run INTEGER NOT NULL);
