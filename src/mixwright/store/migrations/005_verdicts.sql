-- One verdict a song. number is the order of first rating, which a change keeps.
CREATE TABLE verdicts (
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    song TEXT NOT NULL UNIQUE,
    uri TEXT NOT NULL,
    track TEXT NOT NULL,
    verdict TEXT NOT NULL,
    via TEXT NOT NULL,
    at INTEGER NOT NULL
);

-- On a whole playlist: a mix, or else one Run. last_offer is the newest pick that it could have heard.
CREATE TABLE playlist_verdicts (
    number INTEGER PRIMARY KEY,
    mix TEXT COLLATE NOCASE REFERENCES mixes ON DELETE CASCADE,
    run_id TEXT,
    verdict TEXT NOT NULL,
    via TEXT NOT NULL,
    at INTEGER NOT NULL,
    last_offer INTEGER NOT NULL
);
