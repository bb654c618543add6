CREATE TABLE readings (
    key TEXT PRIMARY KEY,
    -- NULL unless the draft holds only for the day on which it was made.
    only_on TEXT,
    draft TEXT NOT NULL
);

CREATE TABLE pairs (
    number INTEGER PRIMARY KEY,
    result_id TEXT NOT NULL,
    case_id TEXT NOT NULL,
    arms TEXT NOT NULL,
    data TEXT NOT NULL,
    judge TEXT,
    owner TEXT,
    UNIQUE (result_id, case_id, arms)
);
