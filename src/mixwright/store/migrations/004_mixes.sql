CREATE TABLE mixes (
    name TEXT PRIMARY KEY COLLATE NOCASE,
    target TEXT,
    paused TEXT
);

-- Every definition that a mix has had. The highest version stands.
CREATE TABLE mix_versions (
    mix TEXT NOT NULL COLLATE NOCASE REFERENCES mixes ON DELETE CASCADE,
    version INTEGER NOT NULL,
    definition TEXT NOT NULL,
    PRIMARY KEY (mix, version)
);

CREATE TABLE trials (
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    mix TEXT NOT NULL COLLATE NOCASE REFERENCES mixes ON DELETE CASCADE,
    shape TEXT NOT NULL,
    policy TEXT NOT NULL,
    against INTEGER NOT NULL,
    cap INTEGER NOT NULL,
    runs INTEGER NOT NULL,
    target TEXT,
    started TEXT NOT NULL,
    ended TEXT
);

CREATE UNIQUE INDEX one_trial_at_a_time ON trials (mix) WHERE ended IS NULL;

CREATE TRIGGER trials_are_frozen BEFORE UPDATE OF shape, policy, against, cap, runs ON trials
BEGIN
    SELECT RAISE(ABORT, 'a trial never changes');
END;

-- The Runs that may be written: 'preview', then 'writing' once the guard claims the day, then 'written'.
-- playlist is 0 for the mix's own target, or the number of the trial that runs beside it.
CREATE TABLE mix_runs (
    number INTEGER PRIMARY KEY,
    run_id TEXT NOT NULL UNIQUE,
    mix TEXT NOT NULL COLLATE NOCASE REFERENCES mixes ON DELETE CASCADE,
    version INTEGER NOT NULL,
    trial INTEGER,
    playlist INTEGER NOT NULL,
    day TEXT NOT NULL,
    size INTEGER NOT NULL,
    hampered INTEGER NOT NULL,
    state TEXT NOT NULL DEFAULT 'preview'
);

CREATE UNIQUE INDEX one_write_a_day ON mix_runs (mix, playlist, day) WHERE state != 'preview' AND size > 0;

-- arm is kept here and not in the Run, so that showing a Run cannot unblind a trial.
CREATE TABLE offers (
    number INTEGER PRIMARY KEY,
    run_id TEXT NOT NULL REFERENCES mix_runs (run_id) ON DELETE CASCADE,
    uri TEXT NOT NULL,
    song TEXT NOT NULL,
    track TEXT NOT NULL,
    why TEXT NOT NULL,
    genre TEXT NOT NULL,
    arm TEXT NOT NULL
);

CREATE INDEX offers_by_run ON offers (run_id);

-- What open services said about artists, as JSON, misses too.
CREATE TABLE lookups (
    kind TEXT NOT NULL,
    key TEXT NOT NULL,
    fetched_at INTEGER NOT NULL,
    data TEXT NOT NULL,
    PRIMARY KEY (kind, key)
) WITHOUT ROWID;
