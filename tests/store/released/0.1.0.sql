BEGIN TRANSACTION;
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
INSERT INTO "batches" VALUES(5,'7320a57b','5723274f9d011f34b09b85','add','[["spotify:track:61d00f88f96ebf818da298", "Alder Row - Alder Song 0", ["spotify:track:61d00f88f96ebf818da298", "alder row\talder song 0\t"]]]',1.79897760578821301461e+09,1.79897767578821301463e+09,NULL);
CREATE TABLE creations (family TEXT PRIMARY KEY, run_id TEXT NOT NULL, quiet_at REAL NOT NULL);
INSERT INTO "creations" VALUES('99081a15','99081a15',1.79897768189535903933e+09);
CREATE TABLE exported_facts (
    uri TEXT NOT NULL,
    provider TEXT NOT NULL,
    shape INTEGER NOT NULL,
    newest INTEGER NOT NULL, -- the latest date in the file, in Unix seconds
    saved_at INTEGER NOT NULL, -- the file's own time, in Unix nanoseconds
    data TEXT NOT NULL,
    PRIMARY KEY (uri, provider, shape)
) WITHOUT ROWID;
INSERT INTO "exported_facts" VALUES('mixwright:name:394e973a046a80e70919','spotify-download',1608464987,1748858400,1798882992283711151,'{"title":"Song 1","artists":[["Ada Vale",null]]}');
INSERT INTO "exported_facts" VALUES('mixwright:name:75a3d734a2a4a4d741b5','sheet',1608464987,0,1798882992260356796,'{"title":"Lantern","artists":[["Cy Moor",null]]}');
INSERT INTO "exported_facts" VALUES('spotify:track:0000000000000000000001','exportify.net',3832029457,1709373600,1798882992101965884,'{"title":"Song 1","artists":[["Ada Vale",null]],"album":"Album 1","release_date":"1999-11-23","duration_ms":201500,"explicit":false,"popularity":40,"genres":["folk","indie pop"],"tempo":120.5,"loudness":-7.25,"energy":0.625}');
INSERT INTO "exported_facts" VALUES('spotify:track:0000000000000000000002','exportify.net',3832029457,1709373600,1798882992101965884,'{"title":"Song 2","artists":[["Ada Vale",null]],"album":"Album 2","release_date":"1999-11-23","duration_ms":201500,"explicit":false,"popularity":40,"genres":["folk","indie pop"],"tempo":120.5,"loudness":-7.25,"energy":0.625}');
CREATE TABLE exported_lists (
    id TEXT PRIMARY KEY,
    family TEXT NOT NULL, -- its kind and folded name
    provider TEXT NOT NULL,
    name TEXT NOT NULL,
    saved_at INTEGER NOT NULL,
    items TEXT NOT NULL -- JSON: [[uri, added_at], ...]
);
INSERT INTO "exported_lists" VALUES('file:665d1bf32c635a497741e407','playlist:road','exportify.net','Road',1798882992101965884,'[["spotify:track:0000000000000000000001", 1709287200], ["spotify:track:0000000000000000000002", 1709373600]]');
INSERT INTO "exported_lists" VALUES('file:24ef3dd958e0ff2f36c6e23c','playlist:attic','sheet','Attic',1798882992260356796,'[["mixwright:name:75a3d734a2a4a4d741b5", null]]');
CREATE TABLE facts (
    uri TEXT NOT NULL,
    provider TEXT NOT NULL,
    fetched_at INTEGER NOT NULL,
    data TEXT,
    PRIMARY KEY (uri, provider)
) WITHOUT ROWID;
INSERT INTO "facts" VALUES('spotify:track:0c6b1c53ecbf3c290718ea','spotify',1798891200,'{"title":"Birch Song 0","artists":[["Birch Lane","c6d17a9d55168b155a485f"]],"album":"Birch Song 0 (Single)","release_date":"2015","disc_number":1,"track_number":1,"duration_ms":200000,"explicit":false,"popularity":0}');
INSERT INTO "facts" VALUES('spotify:track:1ec21517373c84a21ee8c6','spotify',1798891200,'{"title":"Cedar Song 0","artists":[["Cedar Hall","b0e7bd302153c3ff420190"]],"album":"Cedar Song 0 (Single)","release_date":"2015","disc_number":1,"track_number":1,"duration_ms":200000,"explicit":false,"popularity":0}');
INSERT INTO "facts" VALUES('spotify:track:20bf90b39db1c0539bba00','spotify',1798891200,'{"title":"Fern","artists":[["Bo Reed","6ed85ac4850a404f25883c"]],"release_date":"2001","disc_number":1,"track_number":1,"duration_ms":200000,"explicit":false,"popularity":0,"genres":["folk"]}');
INSERT INTO "facts" VALUES('spotify:track:3b644a9c842f10a33c5345','spotify',1798891200,'{"title":"Birch Song 1","artists":[["Birch Lane","c6d17a9d55168b155a485f"]],"album":"Birch Song 1 (Single)","release_date":"2015","disc_number":1,"track_number":1,"duration_ms":200000,"explicit":false,"popularity":0}');
INSERT INTO "facts" VALUES('spotify:track:5bc5b580e08f0034176f63','spotify',1798891200,'{"title":"Alder Song 1","artists":[["Alder Row","e72b3d571474a55f25ac6c"]],"album":"Alder Song 1 (Single)","release_date":"2015","disc_number":1,"track_number":1,"duration_ms":200000,"explicit":false,"popularity":0}');
INSERT INTO "facts" VALUES('spotify:track:61d00f88f96ebf818da298','spotify',1798891200,'{"title":"Alder Song 0","artists":[["Alder Row","e72b3d571474a55f25ac6c"]],"album":"Alder Song 0 (Single)","release_date":"2015","disc_number":1,"track_number":1,"duration_ms":200000,"explicit":false,"popularity":0}');
INSERT INTO "facts" VALUES('spotify:track:f4e853251db4239660e9c5','spotify',1798891200,'{"title":"Cedar Song 1","artists":[["Cedar Hall","b0e7bd302153c3ff420190"]],"album":"Cedar Song 1 (Single)","release_date":"2015","disc_number":1,"track_number":1,"duration_ms":200000,"explicit":false,"popularity":0}');
CREATE TABLE history (
    provider TEXT NOT NULL,
    start INTEGER NOT NULL,
    end INTEGER NOT NULL,
    PRIMARY KEY (provider, start, end)
) WITHOUT ROWID;
INSERT INTO "history" VALUES('spotify',1798891200,1798891200);
INSERT INTO "history" VALUES('spotify',1798891200,1798891201);
INSERT INTO "history" VALUES('spotify',1798891200,1798977605);
INSERT INTO "history" VALUES('spotify-history',1748772000,1748858400);
CREATE TABLE library_revision (token BLOB NOT NULL);
INSERT INTO "library_revision" VALUES(X'16AD91A05804ED1459BDD211F9F9C6F3');
CREATE TABLE lookups (
    kind TEXT NOT NULL,
    key TEXT NOT NULL,
    fetched_at INTEGER NOT NULL,
    data TEXT NOT NULL,
    PRIMARY KEY (kind, key)
) WITHOUT ROWID;
INSERT INTO "lookups" VALUES('artist','618b641ca91e68f78c6f84',1798977605,'"88777331-c9e9-5576-9840-71524bc5fea0"');
INSERT INTO "lookups" VALUES('artist','6ed85ac4850a404f25883c',1798891202,'null');
INSERT INTO "lookups" VALUES('artist','b0e7bd302153c3ff420190',1798891202,'"63054752-f59b-53a8-b61e-4d74210265af"');
INSERT INTO "lookups" VALUES('artist','b12c25a4cee2ae59169967',1798977605,'"e7a503d6-fa68-5994-95db-43008ab9f8f3"');
INSERT INTO "lookups" VALUES('artist','c6d17a9d55168b155a485f',1798891202,'"18a3886f-e27a-56f0-92d4-315be982bda1"');
INSERT INTO "lookups" VALUES('artist','e72b3d571474a55f25ac6c',1798891202,'"d9920d1f-9c3a-5d79-aa8f-dc2ed6b3e390"');
INSERT INTO "lookups" VALUES('listeners','18a3886f-e27a-56f0-92d4-315be982bda1',1798891202,'5000');
INSERT INTO "lookups" VALUES('listeners','5121a7c1-d102-52d2-966e-5a0bda76ae38',1798891202,'5000');
INSERT INTO "lookups" VALUES('listeners','63054752-f59b-53a8-b61e-4d74210265af',1798891202,'5000');
INSERT INTO "lookups" VALUES('listeners','88777331-c9e9-5576-9840-71524bc5fea0',1798891202,'5000');
INSERT INTO "lookups" VALUES('listeners','ab150292-5363-5c4b-a352-a547411080f7',1798891202,'5000');
INSERT INTO "lookups" VALUES('listeners','c7b4e640-b09b-5fe8-a36d-b4687858ff26',1798891202,'5000');
INSERT INTO "lookups" VALUES('listeners','d9920d1f-9c3a-5d79-aa8f-dc2ed6b3e390',1798891202,'5000');
INSERT INTO "lookups" VALUES('listeners','e7a503d6-fa68-5994-95db-43008ab9f8f3',1798891202,'5000');
INSERT INTO "lookups" VALUES('neighbours','18a3886f-e27a-56f0-92d4-315be982bda1',1798891202,'[["88777331-c9e9-5576-9840-71524bc5fea0", "Amber Signal", 1000.0], ["e7a503d6-fa68-5994-95db-43008ab9f8f3", "Brass Signal", 940.0], ["c7b4e640-b09b-5fe8-a36d-b4687858ff26", "Cobalt Signal", 880.0], ["ab150292-5363-5c4b-a352-a547411080f7", "Dusk Signal", 820.0], ["5121a7c1-d102-52d2-966e-5a0bda76ae38", "Ember Signal", 760.0]]');
INSERT INTO "lookups" VALUES('neighbours','5121a7c1-d102-52d2-966e-5a0bda76ae38',1798891202,'[]');
INSERT INTO "lookups" VALUES('neighbours','63054752-f59b-53a8-b61e-4d74210265af',1798891202,'[["88777331-c9e9-5576-9840-71524bc5fea0", "Amber Signal", 1000.0], ["e7a503d6-fa68-5994-95db-43008ab9f8f3", "Brass Signal", 940.0], ["c7b4e640-b09b-5fe8-a36d-b4687858ff26", "Cobalt Signal", 880.0], ["ab150292-5363-5c4b-a352-a547411080f7", "Dusk Signal", 820.0], ["5121a7c1-d102-52d2-966e-5a0bda76ae38", "Ember Signal", 760.0]]');
INSERT INTO "lookups" VALUES('neighbours','88777331-c9e9-5576-9840-71524bc5fea0',1798891202,'[]');
INSERT INTO "lookups" VALUES('neighbours','ab150292-5363-5c4b-a352-a547411080f7',1798891202,'[]');
INSERT INTO "lookups" VALUES('neighbours','c7b4e640-b09b-5fe8-a36d-b4687858ff26',1798891202,'[]');
INSERT INTO "lookups" VALUES('neighbours','d9920d1f-9c3a-5d79-aa8f-dc2ed6b3e390',1798891202,'[["88777331-c9e9-5576-9840-71524bc5fea0", "Amber Signal", 1000.0], ["e7a503d6-fa68-5994-95db-43008ab9f8f3", "Brass Signal", 940.0], ["c7b4e640-b09b-5fe8-a36d-b4687858ff26", "Cobalt Signal", 880.0], ["ab150292-5363-5c4b-a352-a547411080f7", "Dusk Signal", 820.0], ["5121a7c1-d102-52d2-966e-5a0bda76ae38", "Ember Signal", 760.0]]');
INSERT INTO "lookups" VALUES('neighbours','e7a503d6-fa68-5994-95db-43008ab9f8f3',1798891202,'[]');
INSERT INTO "lookups" VALUES('releases','all',1798977605,'[]');
INSERT INTO "lookups" VALUES('search','d9920d1f-9c3a-5d79-aa8f-dc2ed6b3e390		0',1798891202,'[["Alder Song 0", null, [], "spotify:track:61d00f88f96ebf818da298"], ["Alder Song 1", null, [], "spotify:track:5bc5b580e08f0034176f63"]]');
INSERT INTO "lookups" VALUES('search','d9920d1f-9c3a-5d79-aa8f-dc2ed6b3e390		1',1798891202,'[]');
INSERT INTO "lookups" VALUES('songs','88777331-c9e9-5576-9840-71524bc5fea0',1798891202,'[["Amber Song 0", 2015, ["indie"], null], ["Amber Song 1", 2015, ["indie"], null]]');
INSERT INTO "lookups" VALUES('songs','ab150292-5363-5c4b-a352-a547411080f7',1798977605,'[["Dusk Song 0", 2015, ["indie"], null], ["Dusk Song 1", 2015, ["indie"], null]]');
INSERT INTO "lookups" VALUES('songs','c7b4e640-b09b-5fe8-a36d-b4687858ff26',1798891202,'[["Cobalt Song 0", 2015, ["indie"], null], ["Cobalt Song 1", 2015, ["indie"], null]]');
INSERT INTO "lookups" VALUES('songs','d9920d1f-9c3a-5d79-aa8f-dc2ed6b3e390',1798891202,'[["Alder Song 0", 2015, ["indie"], null], ["Alder Song 1", 2015, ["indie"], null]]');
INSERT INTO "lookups" VALUES('songs','e7a503d6-fa68-5994-95db-43008ab9f8f3',1798891202,'[["Brass Song 0", 2015, ["indie"], null], ["Brass Song 1", 2015, ["indie"], null]]');
INSERT INTO "lookups" VALUES('tags','18a3886f-e27a-56f0-92d4-315be982bda1',1798891202,'{"indie": 1}');
INSERT INTO "lookups" VALUES('tags','5121a7c1-d102-52d2-966e-5a0bda76ae38',1798891202,'{"indie": 1}');
INSERT INTO "lookups" VALUES('tags','63054752-f59b-53a8-b61e-4d74210265af',1798891202,'{"indie": 1}');
INSERT INTO "lookups" VALUES('tags','88777331-c9e9-5576-9840-71524bc5fea0',1798891202,'{"indie": 1}');
INSERT INTO "lookups" VALUES('tags','ab150292-5363-5c4b-a352-a547411080f7',1798891202,'{"indie": 1}');
INSERT INTO "lookups" VALUES('tags','c7b4e640-b09b-5fe8-a36d-b4687858ff26',1798891202,'{"indie": 1}');
INSERT INTO "lookups" VALUES('tags','d9920d1f-9c3a-5d79-aa8f-dc2ed6b3e390',1798891202,'{"indie": 1}');
INSERT INTO "lookups" VALUES('tags','e7a503d6-fa68-5994-95db-43008ab9f8f3',1798891202,'{"indie": 1}');
CREATE TABLE migrations (name TEXT PRIMARY KEY);
INSERT INTO "migrations" VALUES('001_library');
INSERT INTO "migrations" VALUES('002_runs');
INSERT INTO "migrations" VALUES('003_spotify');
INSERT INTO "migrations" VALUES('004_mixes');
INSERT INTO "migrations" VALUES('005_verdicts');
INSERT INTO "migrations" VALUES('006_models');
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
INSERT INTO "mix_runs" VALUES(1,'67c973fc','daily',1,NULL,0,'2027-01-02',2,0,'written');
INSERT INTO "mix_runs" VALUES(2,'392f402c','daily',1,1,0,'2027-01-03',1,0,'written');
CREATE TABLE mix_versions (
    mix TEXT NOT NULL COLLATE NOCASE REFERENCES mixes ON DELETE CASCADE,
    version INTEGER NOT NULL,
    definition TEXT NOT NULL,
    PRIMARY KEY (mix, version)
);
INSERT INTO "mix_versions" VALUES('daily',1,'{"sources":[{"id":"liked","name":"Liked Songs","lane":"broad"}],"cap":2,"rules":[],"brief":"","policy":{"reach":"near","gate":null,"proposers":["neighbours","fresh","deep-cuts","model"],"recent_weight":0.2,"verdict_weight":0.2}}');
CREATE TABLE mixes (
    name TEXT PRIMARY KEY COLLATE NOCASE,
    target TEXT,
    paused TEXT
);
INSERT INTO "mixes" VALUES('daily','fb8f0ea8a55891d083428c',NULL);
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
INSERT INTO "offers" VALUES(1,'67c973fc','spotify:track:f4519d8fe469adebc84261','amber signal	amber song 0','["spotify:track:f4519d8fe469adebc84261", "Amber Song 0", [["Amber Signal", "618b641ca91e68f78c6f84"]], "Amber Song 0 (Single)", null]','shares listeners with Birch Lane, Cedar Hall and 1 more in Liked Songs; tagged indie','indie','standing');
INSERT INTO "offers" VALUES(2,'67c973fc','spotify:track:509cf7bb1db20757b05e6c','brass signal	brass song 0','["spotify:track:509cf7bb1db20757b05e6c", "Brass Song 0", [["Brass Signal", "b12c25a4cee2ae59169967"]], "Brass Song 0 (Single)", null]','shares listeners with Birch Lane, Cedar Hall and 1 more in Liked Songs; tagged indie','indie','standing');
INSERT INTO "offers" VALUES(3,'392f402c','spotify:track:e6b5f304b70e576dc5b416','cobalt signal	cobalt song 0','["spotify:track:e6b5f304b70e576dc5b416", "Cobalt Song 0", [["Cobalt Signal", "36efd93363e04d761aea48"]], "Cobalt Song 0 (Single)", null]','shares listeners with Birch Lane, Cedar Hall and 1 more in Liked Songs; tagged indie','indie','challenger');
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
INSERT INTO "pairs" VALUES(1,'20270103-120005587-8d3e','a','greedy solver','{"number":0,"result_id":"20270103-120005587-8d3e","case_id":"a","words":"2 songs","a":{"arm":"solver","songs":[{"title":"Birch Song 0","artists":"Birch Lane"},{"title":"Alder Song 0","artists":"Alder Row"}],"popularity":0.0},"b":{"arm":"greedy","songs":[{"title":"Alder Song 0","artists":"Alder Row"},{"title":"Birch Song 0","artists":"Birch Lane"}],"popularity":0.0},"judge":null,"owner":null}',NULL,'a');
CREATE TABLE playlist_verdicts (
    number INTEGER PRIMARY KEY,
    mix TEXT COLLATE NOCASE REFERENCES mixes ON DELETE CASCADE,
    run_id TEXT,
    verdict TEXT NOT NULL,
    via TEXT NOT NULL,
    at INTEGER NOT NULL,
    last_offer INTEGER NOT NULL
);
INSERT INTO "playlist_verdicts" VALUES(1,NULL,'2b836218','good','owner',1798891201,0);
CREATE TABLE plays (
    uri TEXT NOT NULL,
    at INTEGER NOT NULL,
    provider TEXT NOT NULL,
    ms_played INTEGER,
    skipped INTEGER,
    tiebreak INTEGER NOT NULL DEFAULT 0, -- ms_played: a history that gives minutes may hold two plays in one
    PRIMARY KEY (uri, provider, at, tiebreak)
) WITHOUT ROWID;
INSERT INTO "plays" VALUES('mixwright:name:394e973a046a80e70919',1748772000,'spotify-history',200000,NULL,200000);
INSERT INTO "plays" VALUES('mixwright:name:394e973a046a80e70919',1748858400,'spotify-history',200000,NULL,200000);
INSERT INTO "plays" VALUES('spotify:track:61d00f88f96ebf818da298',1798891200,'spotify',NULL,NULL,0);
CREATE TABLE preferences (
    number INTEGER PRIMARY KEY,
    words TEXT NOT NULL,
    spec TEXT NOT NULL
);
INSERT INTO "preferences" VALUES(1,'never Cedar Hall','{"rules":[{"words":"never Cedar Hall","origin":"standing","kind":"only","filter":{"kind":"not","filter":{"kind":"is","field":"artist","values":["Cedar Hall"]}}}],"vibe":{"tags":{},"avoid":{},"features":{},"like":[],"like_songs":[],"unlike":[]},"arc":null,"source":null,"name":null}');
CREATE TABLE readings (
    key TEXT PRIMARY KEY,
    -- NULL unless the draft holds only for the day on which it was made.
    only_on TEXT,
    draft TEXT NOT NULL
);
INSERT INTO "readings" VALUES('5635d6a928dd3000c8a61221139ac597',NULL,'{"in_english":true,"rules":[{"words":"2 songs","kind":"count","n":2.0,"min":null,"max":null,"where":[],"any":false}],"uncheckable":[],"asides":[],"tags":[],"avoid":[],"targets":[],"like":[],"unlike":[],"arc":[]}');
CREATE TABLE runs (
    number INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    data TEXT NOT NULL
);
INSERT INTO "runs" VALUES(1,'2b836218','{"id":"2b836218","created_at":"2027-01-02T12:00:01.110213Z","status":"ok","words":"3 songs, oldest first","seed":1,"spec":{"rules":[{"words":"3 songs","origin":"stated","kind":"quota","unit":"tracks","min":3.0,"max":3.0},{"words":"oldest first","origin":"stated","kind":"sorted","field":"year","descending":false}],"vibe":{"tags":{},"avoid":{},"features":{},"like":[],"like_songs":[],"unlike":[]}},"rules":[{"words":"3 songs","origin":"stated","kind":"quota","unit":"tracks","min":3.0,"max":3.0},{"words":"oldest first","origin":"stated","kind":"sorted","field":"year","descending":false},{"words":"never Cedar Hall","origin":"standing","kind":"only","filter":{"kind":"not","filter":{"kind":"is","field":"artist","values":["Cedar Hall"]}}},{"words":"","origin":"always","kind":"only","filter":{"kind":"flag","field":"liked","value":true}},{"words":"","origin":"always","kind":"cap","per":"song","max":1,"exempt":[]},{"words":"","origin":"default","kind":"only","filter":{"kind":"not","filter":{"kind":"is","field":"category","values":["christmas","sleep noise","comedy","children''s"]}}},{"words":"","origin":"default","kind":"only","filter":{"kind":"range","field":"length","min":60.0,"max":900.0}},{"words":"","origin":"default","kind":"cap","per":"artist","max":2,"exempt":[]}],"basis":{"now":"2027-01-02T12:00:01.081511Z","rankings":[]},"picks":[{"track":{"uri":"spotify:track:5bc5b580e08f0034176f63","title":"Alder Song 1","artists":[{"name":"Alder Row","id":"e72b3d571474a55f25ac6c"}],"album":"Alder Song 1 (Single)","release_date":"2015","original_year":2015,"disc_number":1,"track_number":1,"duration_ms":200000,"explicit":false,"popularity":0,"genres":[],"liked":true,"new":false,"added":"2027-01-02T11:59:59Z","playlists":[],"plays":[],"skips":[],"guests":[]},"why":"added on 02 Jan 2027"},{"track":{"uri":"spotify:track:0c6b1c53ecbf3c290718ea","title":"Birch Song 0","artists":[{"name":"Birch Lane","id":"c6d17a9d55168b155a485f"}],"album":"Birch Song 0 (Single)","release_date":"2015","original_year":2015,"disc_number":1,"track_number":1,"duration_ms":200000,"explicit":false,"popularity":0,"genres":[],"liked":true,"new":false,"added":"2027-01-02T12:00:00Z","playlists":["Porch"],"plays":[],"skips":[],"guests":[]},"why":"added on 02 Jan 2027"},{"track":{"uri":"spotify:track:61d00f88f96ebf818da298","title":"Alder Song 0","artists":[{"name":"Alder Row","id":"e72b3d571474a55f25ac6c"}],"album":"Alder Song 0 (Single)","release_date":"2015","original_year":2015,"disc_number":1,"track_number":1,"duration_ms":200000,"explicit":false,"popularity":0,"genres":[],"liked":true,"new":false,"added":"2027-01-02T12:00:00Z","playlists":[],"plays":[1798891200],"skips":[],"guests":[]},"why":"added on 02 Jan 2027"}],"checks":[{"rule":"3 tracks","passed":true,"found":"3 tracks","words":"3 songs","origin":"stated"},{"rule":"sorted by year, oldest first","passed":true,"found":"in order","words":"oldest first","origin":"stated"},{"rule":"nothing by Cedar Hall","passed":true,"found":"holds for all 3","words":"never Cedar Hall","origin":"standing"},{"rule":"Liked Songs only","passed":true,"found":"holds for all 3","words":"","origin":"always"},{"rule":"one take of each song","passed":true,"found":"the most is 1","words":"","origin":"always"},{"rule":"no Christmas, sleep noise, comedy or children''s tracks","passed":true,"found":"holds for all 3","words":"","origin":"default"},{"rule":"tracks of 1 min to 15 min each","passed":true,"found":"holds for all 3","words":"","origin":"default"},{"rule":"at most 2 per artist","passed":true,"found":"the most is 2","words":"","origin":"default"}],"notes":[],"conflict":[],"relaxations":[],"unread":[],"fictional":false}');
INSERT INTO "runs" VALUES(2,'462f6538','{"id":"462f6538","created_at":"2027-01-02T12:00:01.321172Z","status":"ok","words":"3 songs, oldest first; drop 2","seed":1,"spec":{"rules":[{"words":"3 songs","origin":"stated","kind":"quota","unit":"tracks","min":3.0,"max":3.0},{"words":"oldest first","origin":"stated","kind":"sorted","field":"year","descending":false},{"words":"drop 2","origin":"stated","kind":"only","filter":{"kind":"not","filter":{"kind":"uri","uris":["spotify:track:0c6b1c53ecbf3c290718ea"]}}}],"vibe":{"tags":{},"avoid":{},"features":{},"like":[],"like_songs":[],"unlike":[]},"name":"3 songs, oldest first"},"rules":[{"words":"3 songs","origin":"stated","kind":"quota","unit":"tracks","min":3.0,"max":3.0},{"words":"oldest first","origin":"stated","kind":"sorted","field":"year","descending":false},{"words":"drop 2","origin":"stated","kind":"only","filter":{"kind":"not","filter":{"kind":"uri","uris":["spotify:track:0c6b1c53ecbf3c290718ea"]}}},{"words":"never Cedar Hall","origin":"standing","kind":"only","filter":{"kind":"not","filter":{"kind":"is","field":"artist","values":["Cedar Hall"]}}},{"words":"","origin":"always","kind":"only","filter":{"kind":"flag","field":"liked","value":true}},{"words":"","origin":"always","kind":"cap","per":"song","max":1,"exempt":[]},{"words":"","origin":"default","kind":"only","filter":{"kind":"not","filter":{"kind":"is","field":"category","values":["christmas","sleep noise","comedy","children''s"]}}},{"words":"","origin":"default","kind":"only","filter":{"kind":"range","field":"length","min":60.0,"max":900.0}},{"words":"","origin":"default","kind":"cap","per":"artist","max":2,"exempt":[]}],"basis":{"now":"2027-01-02T12:00:01.288329Z","rankings":[]},"picks":[{"track":{"uri":"spotify:track:5bc5b580e08f0034176f63","title":"Alder Song 1","artists":[{"name":"Alder Row","id":"e72b3d571474a55f25ac6c"}],"album":"Alder Song 1 (Single)","release_date":"2015","original_year":2015,"disc_number":1,"track_number":1,"duration_ms":200000,"explicit":false,"popularity":0,"genres":[],"liked":true,"new":false,"added":"2027-01-02T11:59:59Z","playlists":[],"plays":[],"skips":[],"guests":[]},"why":"added on 02 Jan 2027"},{"track":{"uri":"spotify:track:3b644a9c842f10a33c5345","title":"Birch Song 1","artists":[{"name":"Birch Lane","id":"c6d17a9d55168b155a485f"}],"album":"Birch Song 1 (Single)","release_date":"2015","original_year":2015,"disc_number":1,"track_number":1,"duration_ms":200000,"explicit":false,"popularity":0,"genres":[],"liked":true,"new":false,"added":"2027-01-02T11:59:59Z","playlists":["Porch"],"plays":[],"skips":[],"guests":[]},"why":"added on 02 Jan 2027"},{"track":{"uri":"spotify:track:61d00f88f96ebf818da298","title":"Alder Song 0","artists":[{"name":"Alder Row","id":"e72b3d571474a55f25ac6c"}],"album":"Alder Song 0 (Single)","release_date":"2015","original_year":2015,"disc_number":1,"track_number":1,"duration_ms":200000,"explicit":false,"popularity":0,"genres":[],"liked":true,"new":false,"added":"2027-01-02T12:00:00Z","playlists":[],"plays":[1798891200],"skips":[],"guests":[]},"why":"added on 02 Jan 2027"}],"checks":[{"rule":"3 tracks","passed":true,"found":"3 tracks","words":"3 songs","origin":"stated"},{"rule":"sorted by year, oldest first","passed":true,"found":"in order","words":"oldest first","origin":"stated"},{"rule":"not the track that you dropped","passed":true,"found":"holds for all 3","words":"drop 2","origin":"stated"},{"rule":"nothing by Cedar Hall","passed":true,"found":"holds for all 3","words":"never Cedar Hall","origin":"standing"},{"rule":"Liked Songs only","passed":true,"found":"holds for all 3","words":"","origin":"always"},{"rule":"one take of each song","passed":true,"found":"the most is 1","words":"","origin":"always"},{"rule":"no Christmas, sleep noise, comedy or children''s tracks","passed":true,"found":"holds for all 3","words":"","origin":"default"},{"rule":"tracks of 1 min to 15 min each","passed":true,"found":"holds for all 3","words":"","origin":"default"},{"rule":"at most 2 per artist","passed":true,"found":"the most is 2","words":"","origin":"default"}],"notes":["Kept 2, added 1, removed 1."],"conflict":[],"relaxations":[],"unread":[],"parent_id":"2b836218","changes":{"added":["spotify:track:3b644a9c842f10a33c5345"],"removed":[{"uri":"spotify:track:0c6b1c53ecbf3c290718ea","title":"Birch Song 0","artists":[{"name":"Birch Lane","id":"c6d17a9d55168b155a485f"}],"album":"Birch Song 0 (Single)","release_date":"2015","original_year":2015,"disc_number":1,"track_number":1,"duration_ms":200000,"explicit":false,"popularity":0,"genres":[],"liked":true,"new":false,"added":"2027-01-02T12:00:00Z","playlists":["Porch"],"plays":[],"skips":[],"guests":[]}]},"fictional":false}');
INSERT INTO "runs" VALUES(3,'5a8b36b2','{"id":"5a8b36b2","created_at":"2027-01-02T12:00:01.371081Z","status":"infeasible","words":"50 songs","seed":961856,"spec":{"rules":[{"words":"50 songs","origin":"stated","kind":"quota","unit":"tracks","min":50.0,"max":50.0}],"vibe":{"tags":{},"avoid":{},"features":{},"like":[],"like_songs":[],"unlike":[]}},"rules":[],"basis":{"now":"2027-01-02T12:00:01.340802Z","rankings":[]},"picks":[],"checks":[],"notes":[],"conflict":["50 tracks: your songs allow at most 7 tracks"],"relaxations":[{"text":"Change ''50 tracks'' to ''5 tracks''","spec":{"rules":[{"words":"","origin":"stated","kind":"quota","unit":"tracks","min":5.0,"max":5.0}],"vibe":{"tags":{},"avoid":{},"features":{},"like":[],"like_songs":[],"unlike":[]}}}],"unread":[],"fictional":false}');
INSERT INTO "runs" VALUES(4,'9f217988','{"id":"9f217988","created_at":"2027-01-02T12:00:01.468565Z","status":"unclear","words":"only songs with a trumpet solo","seed":215969,"spec":{"rules":[],"vibe":{"tags":{},"avoid":{},"features":{},"like":[],"like_songs":[],"unlike":[]}},"rules":[],"basis":{"now":"2027-01-02T12:00:01.387845Z","rankings":[]},"picks":[],"checks":[],"notes":[],"conflict":[],"relaxations":[],"unread":[{"words":"only songs with a trumpet solo","reason":"This sounds like a rule, but not one that can be read. Wordings that work: \"20 songs\", \"no Drake\", \"only the 90s\", \"max 2 per artist\", \"4 minutes each\".","options":[]}],"fictional":false}');
INSERT INTO "runs" VALUES(5,'74b91dc6','{"id":"74b91dc6","created_at":"2027-01-02T12:00:01.496039Z","status":"ok","words":"only my Attic playlist","seed":866589,"spec":{"rules":[{"words":"only my Attic","origin":"stated","kind":"only","filter":{"kind":"is","field":"playlist","values":["Attic"]}}],"vibe":{"tags":{},"avoid":{},"features":{},"like":[],"like_songs":[],"unlike":[]}},"rules":[{"words":"only my Attic","origin":"stated","kind":"only","filter":{"kind":"is","field":"playlist","values":["Attic"]}},{"words":"never Cedar Hall","origin":"standing","kind":"only","filter":{"kind":"not","filter":{"kind":"is","field":"artist","values":["Cedar Hall"]}}},{"words":"","origin":"always","kind":"only","filter":{"kind":"any","filters":[{"kind":"flag","field":"liked","value":true},{"kind":"is","field":"playlist","values":["Attic"]}]}},{"words":"","origin":"always","kind":"cap","per":"song","max":1,"exempt":[]}],"basis":{"now":"2027-01-02T12:00:01.475918Z","rankings":[]},"picks":[{"track":{"uri":"mixwright:name:75a3d734a2a4a4d741b5","title":"Lantern","artists":[{"name":"Cy Moor"}],"album":"","genres":[],"liked":false,"new":false,"playlists":["Attic"],"plays":[],"skips":[],"guests":[]},"why":"in your playlist \"Attic\""}],"checks":[{"rule":"only tracks from the playlist \"Attic\"","passed":true,"found":"holds for all 1","words":"only my Attic","origin":"stated"},{"rule":"nothing by Cedar Hall","passed":true,"found":"holds for all 1","words":"never Cedar Hall","origin":"standing"},{"rule":"only tracks in Liked Songs or from the playlist \"Attic\"","passed":true,"found":"holds for all 1","words":"","origin":"always"},{"rule":"one take of each song","passed":true,"found":"the most is 1","words":"","origin":"always"}],"notes":["The rules allow only 1 track, so the default of 25 gave way."],"conflict":[],"relaxations":[],"unread":[],"fictional":false}');
INSERT INTO "runs" VALUES(6,'67c973fc','{"id":"67c973fc","created_at":"2027-01-02T12:00:04.757631Z","status":"ok","words":"","seed":0,"spec":{"rules":[{"words":"","origin":"always","kind":"quota","unit":"tracks","max":2.0},{"words":"","origin":"always","kind":"cap","per":"artist","max":1,"exempt":[]}],"vibe":{"tags":{},"avoid":{},"features":{},"like":[],"like_songs":[],"unlike":[]},"source":"discovery","name":"daily"},"rules":[{"words":"","origin":"always","kind":"quota","unit":"tracks","max":2.0},{"words":"","origin":"always","kind":"cap","per":"artist","max":1,"exempt":[]},{"words":"never Cedar Hall","origin":"standing","kind":"only","filter":{"kind":"not","filter":{"kind":"is","field":"artist","values":["Cedar Hall"]}}},{"words":"","origin":"always","kind":"only","filter":{"kind":"flag","field":"new","value":true}},{"words":"","origin":"always","kind":"cap","per":"song","max":1,"exempt":[]},{"words":"","origin":"default","kind":"only","filter":{"kind":"not","filter":{"kind":"is","field":"category","values":["christmas","sleep noise","comedy","children''s"]}}},{"words":"","origin":"default","kind":"only","filter":{"kind":"range","field":"length","min":60.0,"max":900.0}}],"basis":{"now":"2027-01-02T12:00:02.026165Z","rankings":[]},"picks":[{"track":{"uri":"spotify:track:f4519d8fe469adebc84261","title":"Amber Song 0","artists":[{"name":"Amber Signal","id":"618b641ca91e68f78c6f84"}],"album":"Amber Song 0 (Single)","release_date":"2015","original_year":2015,"disc_number":1,"track_number":1,"duration_ms":200000,"explicit":false,"popularity":0,"genres":["indie"],"liked":false,"new":true,"playlists":[],"plays":[],"skips":[],"guests":[]},"why":"shares listeners with Birch Lane, Cedar Hall and 1 more in Liked Songs; tagged indie"},{"track":{"uri":"spotify:track:509cf7bb1db20757b05e6c","title":"Brass Song 0","artists":[{"name":"Brass Signal","id":"b12c25a4cee2ae59169967"}],"album":"Brass Song 0 (Single)","release_date":"2015","original_year":2015,"disc_number":1,"track_number":1,"duration_ms":200000,"explicit":false,"popularity":0,"genres":["indie"],"liked":false,"new":true,"playlists":[],"plays":[],"skips":[],"guests":[]},"why":"shares listeners with Birch Lane, Cedar Hall and 1 more in Liked Songs; tagged indie"}],"checks":[{"rule":"at most 2 tracks","passed":true,"found":"2 tracks","words":"","origin":"always"},{"rule":"at most 1 per artist","passed":true,"found":"the most is 1","words":"","origin":"always"},{"rule":"nothing by Cedar Hall","passed":true,"found":"holds for all 2","words":"never Cedar Hall","origin":"standing"},{"rule":"only tracks new to you","passed":true,"found":"holds for all 2","words":"","origin":"always"},{"rule":"one take of each song","passed":true,"found":"the most is 1","words":"","origin":"always"},{"rule":"no Christmas, sleep noise, comedy or children''s tracks","passed":true,"found":"holds for all 2","words":"","origin":"default"},{"rule":"tracks of 1 min to 15 min each","passed":true,"found":"holds for all 2","words":"","origin":"default"}],"notes":["Everything passed the gate (3 of 3), so it turned nothing away today. That is no sign that the picks are good."],"conflict":[],"relaxations":[],"unread":[],"fictional":false,"mix":{"name":"daily","day":"2027-01-02","sources":[{"name":"Liked Songs","state":"live","lane":"broad","tracks":7}],"audit":{"entered":3,"qualified":3,"selected":2,"rejected":0,"down_weighted_plays":0,"policy_version":1,"calls":26,"warnings":["Everything passed the gate (3 of 3), so it turned nothing away today. That is no sign that the picks are good."],"fates":[{"artist":"Amber Signal","title":"Amber Song 0","uri":"spotify:track:f4519d8fe469adebc84261","proposer":"neighbours","outcome":"selected","reason":"shares listeners with Birch Lane, Cedar Hall and 1 more in Liked Songs; tagged indie","score":0.695,"lane":"broad"},{"artist":"Brass Signal","title":"Brass Song 0","uri":"spotify:track:509cf7bb1db20757b05e6c","proposer":"neighbours","outcome":"selected","reason":"shares listeners with Birch Lane, Cedar Hall and 1 more in Liked Songs; tagged indie","score":0.6817,"lane":"broad"},{"artist":"Cobalt Signal","title":"Cobalt Song 0","uri":"spotify:track:e6b5f304b70e576dc5b416","proposer":"neighbours","outcome":"qualified","reason":"it passed the gate, and others took the slots","score":0.6673,"lane":"broad"}]}}}');
INSERT INTO "runs" VALUES(7,'392f402c','{"id":"392f402c","created_at":"2027-01-03T12:00:05.145704Z","status":"ok","words":"","seed":0,"spec":{"rules":[{"words":"","origin":"always","kind":"quota","unit":"tracks","max":1.0},{"words":"","origin":"always","kind":"cap","per":"artist","max":1,"exempt":[]}],"vibe":{"tags":{},"avoid":{},"features":{},"like":[],"like_songs":[],"unlike":[]},"source":"discovery","name":"daily"},"rules":[{"words":"","origin":"always","kind":"quota","unit":"tracks","max":1.0},{"words":"","origin":"always","kind":"cap","per":"artist","max":1,"exempt":[]},{"words":"never Cedar Hall","origin":"standing","kind":"only","filter":{"kind":"not","filter":{"kind":"is","field":"artist","values":["Cedar Hall"]}}},{"words":"","origin":"always","kind":"only","filter":{"kind":"flag","field":"new","value":true}},{"words":"","origin":"always","kind":"cap","per":"song","max":1,"exempt":[]},{"words":"","origin":"default","kind":"only","filter":{"kind":"not","filter":{"kind":"is","field":"category","values":["christmas","sleep noise","comedy","children''s"]}}},{"words":"","origin":"default","kind":"only","filter":{"kind":"range","field":"length","min":60.0,"max":900.0}}],"basis":{"now":"2027-01-03T12:00:05.040623Z","rankings":[]},"picks":[{"track":{"uri":"spotify:track:e6b5f304b70e576dc5b416","title":"Cobalt Song 0","artists":[{"name":"Cobalt Signal","id":"36efd93363e04d761aea48"}],"album":"Cobalt Song 0 (Single)","release_date":"2015","original_year":2015,"disc_number":1,"track_number":1,"duration_ms":200000,"explicit":false,"popularity":0,"genres":["indie"],"liked":false,"new":true,"playlists":[],"plays":[],"skips":[],"guests":[]},"why":"shares listeners with Birch Lane, Cedar Hall and 1 more in Liked Songs; tagged indie"}],"checks":[{"rule":"at most 1 track","passed":true,"found":"1 track","words":"","origin":"always"},{"rule":"at most 1 per artist","passed":true,"found":"the most is 1","words":"","origin":"always"},{"rule":"nothing by Cedar Hall","passed":true,"found":"holds for all 1","words":"never Cedar Hall","origin":"standing"},{"rule":"only tracks new to you","passed":true,"found":"holds for all 1","words":"","origin":"always"},{"rule":"one take of each song","passed":true,"found":"the most is 1","words":"","origin":"always"},{"rule":"no Christmas, sleep noise, comedy or children''s tracks","passed":true,"found":"holds for all 1","words":"","origin":"default"},{"rule":"tracks of 1 min to 15 min each","passed":true,"found":"holds for all 1","words":"","origin":"default"}],"notes":["Everything passed the gate (2 of 2), so it turned nothing away today. That is no sign that the picks are good."],"conflict":[],"relaxations":[],"unread":[],"fictional":false,"mix":{"name":"daily","day":"2027-01-03","trial":1,"sources":[{"name":"Liked Songs","state":"live","lane":"broad","tracks":7}],"audit":{"entered":2,"qualified":2,"selected":1,"rejected":0,"down_weighted_plays":0,"policy_version":1,"calls":9,"warnings":["Everything passed the gate (2 of 2), so it turned nothing away today. That is no sign that the picks are good."],"fates":[{"artist":"Cobalt Signal","title":"Cobalt Song 0","uri":"spotify:track:e6b5f304b70e576dc5b416","proposer":"neighbours","outcome":"selected","reason":"shares listeners with Birch Lane, Cedar Hall and 1 more in Liked Songs; tagged indie","score":0.6673,"lane":"broad"},{"artist":"Dusk Signal","title":"Dusk Song 0","uri":"spotify:track:1b4548b3202106197d2623","proposer":"neighbours","outcome":"qualified","reason":"it passed the gate, and others took the slots","score":0.6514,"lane":"broad"}]}}}');
INSERT INTO "runs" VALUES(8,'7320a57b','{"id":"7320a57b","created_at":"2027-01-03T12:00:05.698019Z","status":"ok","words":"1 song","seed":2,"spec":{"rules":[{"words":"1 song","origin":"stated","kind":"quota","unit":"tracks","min":1.0,"max":1.0}],"vibe":{"tags":{},"avoid":{},"features":{},"like":[],"like_songs":[],"unlike":[]}},"rules":[{"words":"1 song","origin":"stated","kind":"quota","unit":"tracks","min":1.0,"max":1.0},{"words":"never Cedar Hall","origin":"standing","kind":"only","filter":{"kind":"not","filter":{"kind":"is","field":"artist","values":["Cedar Hall"]}}},{"words":"","origin":"always","kind":"only","filter":{"kind":"flag","field":"liked","value":true}},{"words":"","origin":"always","kind":"cap","per":"song","max":1,"exempt":[]},{"words":"","origin":"default","kind":"only","filter":{"kind":"not","filter":{"kind":"is","field":"category","values":["christmas","sleep noise","comedy","children''s"]}}},{"words":"","origin":"default","kind":"only","filter":{"kind":"range","field":"length","min":60.0,"max":900.0}},{"words":"","origin":"default","kind":"cap","per":"artist","max":2,"exempt":[]},{"words":"","origin":"default","kind":"spacing","gap":1,"exempt":[]}],"basis":{"now":"2027-01-03T12:00:05.685759Z","rankings":[]},"picks":[{"track":{"uri":"spotify:track:61d00f88f96ebf818da298","title":"Alder Song 0","artists":[{"name":"Alder Row","id":"e72b3d571474a55f25ac6c"}],"album":"Alder Song 0 (Single)","release_date":"2015","original_year":2015,"disc_number":1,"track_number":1,"duration_ms":200000,"explicit":false,"popularity":0,"genres":[],"liked":true,"new":false,"added":"2027-01-02T12:00:00Z","playlists":[],"plays":[1798891200],"skips":[],"guests":[]},"why":"added on 02 Jan 2027"}],"checks":[{"rule":"1 track","passed":true,"found":"1 track","words":"1 song","origin":"stated"},{"rule":"nothing by Cedar Hall","passed":true,"found":"holds for all 1","words":"never Cedar Hall","origin":"standing"},{"rule":"Liked Songs only","passed":true,"found":"holds for all 1","words":"","origin":"always"},{"rule":"one take of each song","passed":true,"found":"the most is 1","words":"","origin":"always"},{"rule":"no Christmas, sleep noise, comedy or children''s tracks","passed":true,"found":"holds for all 1","words":"","origin":"default"},{"rule":"tracks of 1 min to 15 min each","passed":true,"found":"holds for all 1","words":"","origin":"default"},{"rule":"at most 2 per artist","passed":true,"found":"the most is 1","words":"","origin":"default"},{"rule":"no artist twice in a row","passed":true,"found":"no artist comes back","words":"","origin":"default"}],"notes":[],"conflict":[],"relaxations":[],"unread":[],"fictional":false}');
INSERT INTO "runs" VALUES(9,'99081a15','{"id":"99081a15","created_at":"2027-01-03T12:00:11.878908Z","status":"ok","words":"2 songs for the porch","seed":3,"spec":{"rules":[{"words":"2 songs for the porch","origin":"stated","kind":"quota","unit":"tracks","min":2.0,"max":2.0}],"vibe":{"tags":{"porch":1.0},"avoid":{},"features":{},"like":[],"like_songs":[],"unlike":[]}},"rules":[{"words":"2 songs for the porch","origin":"stated","kind":"quota","unit":"tracks","min":2.0,"max":2.0},{"words":"never Cedar Hall","origin":"standing","kind":"only","filter":{"kind":"not","filter":{"kind":"is","field":"artist","values":["Cedar Hall"]}}},{"words":"","origin":"always","kind":"only","filter":{"kind":"flag","field":"liked","value":true}},{"words":"","origin":"always","kind":"cap","per":"song","max":1,"exempt":[]},{"words":"","origin":"default","kind":"only","filter":{"kind":"not","filter":{"kind":"is","field":"category","values":["christmas","sleep noise","comedy","children''s"]}}},{"words":"","origin":"default","kind":"only","filter":{"kind":"range","field":"length","min":60.0,"max":900.0}},{"words":"","origin":"default","kind":"cap","per":"artist","max":2,"exempt":[]},{"words":"","origin":"default","kind":"spacing","gap":1,"exempt":[]}],"basis":{"now":"2027-01-03T12:00:05.816327Z","rankings":[]},"picks":[{"track":{"uri":"spotify:track:0c6b1c53ecbf3c290718ea","title":"Birch Song 0","artists":[{"name":"Birch Lane","id":"c6d17a9d55168b155a485f"}],"album":"Birch Song 0 (Single)","release_date":"2015","original_year":2015,"disc_number":1,"track_number":1,"duration_ms":200000,"explicit":false,"popularity":0,"genres":[],"liked":true,"new":false,"added":"2027-01-02T12:00:00Z","playlists":["Porch"],"plays":[],"skips":[],"guests":[]},"why":"in your playlist \"Porch\"; added on 02 Jan 2027"},{"track":{"uri":"spotify:track:20bf90b39db1c0539bba00","title":"Fern","artists":[{"name":"Bo Reed","id":"6ed85ac4850a404f25883c"}],"album":"","release_date":"2001","original_year":2001,"disc_number":1,"track_number":1,"duration_ms":200000,"explicit":false,"popularity":0,"genres":["folk"],"liked":true,"new":false,"added":"2027-01-02T12:00:00Z","playlists":[],"plays":[],"skips":[],"guests":[]},"why":"folk; added on 02 Jan 2027"}],"checks":[{"rule":"2 tracks","passed":true,"found":"2 tracks","words":"2 songs for the porch","origin":"stated"},{"rule":"nothing by Cedar Hall","passed":true,"found":"holds for all 2","words":"never Cedar Hall","origin":"standing"},{"rule":"Liked Songs only","passed":true,"found":"holds for all 2","words":"","origin":"always"},{"rule":"one take of each song","passed":true,"found":"the most is 1","words":"","origin":"always"},{"rule":"no Christmas, sleep noise, comedy or children''s tracks","passed":true,"found":"holds for all 2","words":"","origin":"default"},{"rule":"tracks of 1 min to 15 min each","passed":true,"found":"holds for all 2","words":"","origin":"default"},{"rule":"at most 2 per artist","passed":true,"found":"the most is 1","words":"","origin":"default"},{"rule":"no artist twice in a row","passed":true,"found":"no artist comes back","words":"","origin":"default"}],"notes":["Most tracks have no audio features, so their mood was guessed from genres, artists and titles. `mixwright enrich` can add them."],"conflict":[],"relaxations":[],"unread":[],"fictional":false,"usage":{"model":"anthropic:claude-haiku-4-5","requests":1,"input_tokens":1780,"output_tokens":43,"cached_tokens":0,"repairs":0,"cost":0.00243975,"unpriced_requests":0}}');
CREATE TABLE saves (
    run_id TEXT PRIMARY KEY REFERENCES runs (id) ON DELETE CASCADE,
    family TEXT NOT NULL,
    playlist_id TEXT,
    state TEXT NOT NULL
);
INSERT INTO "saves" VALUES('2b836218','2b836218','c96e954a0b497429651507','saved');
INSERT INTO "saves" VALUES('74b91dc6','74b91dc6','7c872515a5ff7cb25cfd33','saved');
INSERT INTO "saves" VALUES('67c973fc','mix:daily','fb8f0ea8a55891d083428c','saved');
INSERT INTO "saves" VALUES('392f402c','mix:daily','fb8f0ea8a55891d083428c','saved');
INSERT INTO "saves" VALUES('7320a57b','7320a57b','5723274f9d011f34b09b85','saving');
INSERT INTO "saves" VALUES('99081a15','99081a15',NULL,'saving');
CREATE TABLE source_items (
    source_id TEXT NOT NULL REFERENCES sources ON DELETE CASCADE,
    position INTEGER NOT NULL,
    uri TEXT NOT NULL,
    added_at INTEGER,
    PRIMARY KEY (source_id, position)
) WITHOUT ROWID;
INSERT INTO "source_items" VALUES('file:24ef3dd958e0ff2f36c6e23c',0,'mixwright:name:75a3d734a2a4a4d741b5',NULL);
INSERT INTO "source_items" VALUES('file:665d1bf32c635a497741e407',0,'spotify:track:0000000000000000000001',1709287200);
INSERT INTO "source_items" VALUES('file:665d1bf32c635a497741e407',1,'spotify:track:0000000000000000000002',1709373600);
INSERT INTO "source_items" VALUES('spotify:liked',0,'spotify:track:20bf90b39db1c0539bba00',1798891200);
INSERT INTO "source_items" VALUES('spotify:liked',1,'spotify:track:1ec21517373c84a21ee8c6',1798891200);
INSERT INTO "source_items" VALUES('spotify:liked',2,'spotify:track:f4e853251db4239660e9c5',1798891199);
INSERT INTO "source_items" VALUES('spotify:liked',3,'spotify:track:0c6b1c53ecbf3c290718ea',1798891200);
INSERT INTO "source_items" VALUES('spotify:liked',4,'spotify:track:3b644a9c842f10a33c5345',1798891199);
INSERT INTO "source_items" VALUES('spotify:liked',5,'spotify:track:61d00f88f96ebf818da298',1798891200);
INSERT INTO "source_items" VALUES('spotify:liked',6,'spotify:track:5bc5b580e08f0034176f63',1798891199);
INSERT INTO "source_items" VALUES('spotify:playlist:2bab066caea5279f70ac5a',0,'spotify:track:0c6b1c53ecbf3c290718ea',1798804800);
INSERT INTO "source_items" VALUES('spotify:playlist:2bab066caea5279f70ac5a',1,'spotify:track:3b644a9c842f10a33c5345',1798804800);
CREATE TABLE sources (
    id TEXT PRIMARY KEY,
    provider TEXT NOT NULL,
    kind TEXT NOT NULL,
    name TEXT NOT NULL,
    snapshot TEXT,
    fetched_at INTEGER NOT NULL
);
INSERT INTO "sources" VALUES('file:665d1bf32c635a497741e407','exportify.net','playlist','Road',NULL,1798891200);
INSERT INTO "sources" VALUES('file:24ef3dd958e0ff2f36c6e23c','sheet','playlist','Attic',NULL,1798891200);
INSERT INTO "sources" VALUES('spotify:liked','spotify','liked','Liked Songs',NULL,1798891200);
INSERT INTO "sources" VALUES('spotify:playlist:2bab066caea5279f70ac5a','spotify','playlist','Porch',NULL,1798891200);
INSERT INTO "sources" VALUES('spotify:top:short_term','spotify','top','Top tracks of 4 weeks',NULL,1798891200);
INSERT INTO "sources" VALUES('spotify:top:medium_term','spotify','top','Top tracks of 6 months',NULL,1798891200);
INSERT INTO "sources" VALUES('spotify:top:long_term','spotify','top','Top tracks of a year',NULL,1798891200);
CREATE TABLE spotify_artists (id TEXT PRIMARY KEY, genres TEXT NOT NULL);
INSERT INTO "spotify_artists" VALUES('b0e7bd302153c3ff420190','[]');
INSERT INTO "spotify_artists" VALUES('c6d17a9d55168b155a485f','[]');
INSERT INTO "spotify_artists" VALUES('e72b3d571474a55f25ac6c','[]');
INSERT INTO "spotify_artists" VALUES('6ed85ac4850a404f25883c','["folk"]');
CREATE TABLE spotify_copies (source_id TEXT PRIMARY KEY, data TEXT NOT NULL);
INSERT INTO "spotify_copies" VALUES('spotify:liked','{"entries":[{"uri":"spotify:track:20bf90b39db1c0539bba00","stamp":"2027-01-02T12:00:00Z","track":{"uri":"spotify:track:20bf90b39db1c0539bba00","title":"Fern","artists":[{"name":"Bo Reed","id":"6ed85ac4850a404f25883c"}],"release_date":"2001","disc_number":1,"track_number":1,"duration_ms":200000,"explicit":false,"popularity":0}},{"uri":"spotify:track:1ec21517373c84a21ee8c6","stamp":"2027-01-02T12:00:00Z","track":{"uri":"spotify:track:1ec21517373c84a21ee8c6","title":"Cedar Song 0","artists":[{"name":"Cedar Hall","id":"b0e7bd302153c3ff420190"}],"album":"Cedar Song 0 (Single)","release_date":"2015","disc_number":1,"track_number":1,"duration_ms":200000,"explicit":false,"popularity":0}},{"uri":"spotify:track:f4e853251db4239660e9c5","stamp":"2027-01-02T11:59:59Z","track":{"uri":"spotify:track:f4e853251db4239660e9c5","title":"Cedar Song 1","artists":[{"name":"Cedar Hall","id":"b0e7bd302153c3ff420190"}],"album":"Cedar Song 1 (Single)","release_date":"2015","disc_number":1,"track_number":1,"duration_ms":200000,"explicit":false,"popularity":0}},{"uri":"spotify:track:0c6b1c53ecbf3c290718ea","stamp":"2027-01-02T12:00:00Z","track":{"uri":"spotify:track:0c6b1c53ecbf3c290718ea","title":"Birch Song 0","artists":[{"name":"Birch Lane","id":"c6d17a9d55168b155a485f"}],"album":"Birch Song 0 (Single)","release_date":"2015","disc_number":1,"track_number":1,"duration_ms":200000,"explicit":false,"popularity":0}},{"uri":"spotify:track:3b644a9c842f10a33c5345","stamp":"2027-01-02T11:59:59Z","track":{"uri":"spotify:track:3b644a9c842f10a33c5345","title":"Birch Song 1","artists":[{"name":"Birch Lane","id":"c6d17a9d55168b155a485f"}],"album":"Birch Song 1 (Single)","release_date":"2015","disc_number":1,"track_number":1,"duration_ms":200000,"explicit":false,"popularity":0}},{"uri":"spotify:track:61d00f88f96ebf818da298","stamp":"2027-01-02T12:00:00Z","track":{"uri":"spotify:track:61d00f88f96ebf818da298","title":"Alder Song 0","artists":[{"name":"Alder Row","id":"e72b3d571474a55f25ac6c"}],"album":"Alder Song 0 (Single)","release_date":"2015","disc_number":1,"track_number":1,"duration_ms":200000,"explicit":false,"popularity":0}},{"uri":"spotify:track:5bc5b580e08f0034176f63","stamp":"2027-01-02T11:59:59Z","track":{"uri":"spotify:track:5bc5b580e08f0034176f63","title":"Alder Song 1","artists":[{"name":"Alder Row","id":"e72b3d571474a55f25ac6c"}],"album":"Alder Song 1 (Single)","release_date":"2015","disc_number":1,"track_number":1,"duration_ms":200000,"explicit":false,"popularity":0}}],"total":7,"whole":true}');
INSERT INTO "spotify_copies" VALUES('spotify:recent','{"entries":[{"uri":"spotify:track:61d00f88f96ebf818da298","stamp":"2027-01-02T12:00:00.002Z","track":{"uri":"spotify:track:61d00f88f96ebf818da298","title":"Alder Song 0","artists":[{"name":"Alder Row","id":"e72b3d571474a55f25ac6c"}],"album":"Alder Song 0 (Single)","release_date":"2015","disc_number":1,"track_number":1,"duration_ms":200000,"explicit":false,"popularity":0}}],"whole":true}');
INSERT INTO "spotify_copies" VALUES('spotify:playlist:2bab066caea5279f70ac5a','{"entries":[{"uri":"spotify:track:0c6b1c53ecbf3c290718ea","stamp":"2027-01-01T12:00:00Z","added_by":"listener","track":{"uri":"spotify:track:0c6b1c53ecbf3c290718ea","title":"Birch Song 0","artists":[{"name":"Birch Lane","id":"c6d17a9d55168b155a485f"}],"album":"Birch Song 0 (Single)","release_date":"2015","disc_number":1,"track_number":1,"duration_ms":200000,"explicit":false,"popularity":0}},{"uri":"spotify:track:3b644a9c842f10a33c5345","stamp":"2027-01-01T12:00:00Z","added_by":"listener","track":{"uri":"spotify:track:3b644a9c842f10a33c5345","title":"Birch Song 1","artists":[{"name":"Birch Lane","id":"c6d17a9d55168b155a485f"}],"album":"Birch Song 1 (Single)","release_date":"2015","disc_number":1,"track_number":1,"duration_ms":200000,"explicit":false,"popularity":0}}],"total":2,"snapshot":"2fce8996a9aa84e922eb9c","whole":true}');
INSERT INTO "spotify_copies" VALUES('spotify:playlist:c96e954a0b497429651507','{"entries":[{"uri":"spotify:track:5bc5b580e08f0034176f63","stamp":"2027-01-02T12:00:01Z","added_by":"listener","track":{"uri":"spotify:track:5bc5b580e08f0034176f63","title":"Alder Song 1","artists":[{"name":"Alder Row","id":"e72b3d571474a55f25ac6c"}],"album":"Alder Song 1 (Single)","release_date":"2015","disc_number":1,"track_number":1,"duration_ms":200000,"explicit":false,"popularity":0}},{"uri":"spotify:track:0c6b1c53ecbf3c290718ea","stamp":"2027-01-02T12:00:01Z","added_by":"listener","track":{"uri":"spotify:track:0c6b1c53ecbf3c290718ea","title":"Birch Song 0","artists":[{"name":"Birch Lane","id":"c6d17a9d55168b155a485f"}],"album":"Birch Song 0 (Single)","release_date":"2015","disc_number":1,"track_number":1,"duration_ms":200000,"explicit":false,"popularity":0}},{"uri":"spotify:track:61d00f88f96ebf818da298","stamp":"2027-01-02T12:00:01Z","added_by":"listener","track":{"uri":"spotify:track:61d00f88f96ebf818da298","title":"Alder Song 0","artists":[{"name":"Alder Row","id":"e72b3d571474a55f25ac6c"}],"album":"Alder Song 0 (Single)","release_date":"2015","disc_number":1,"track_number":1,"duration_ms":200000,"explicit":false,"popularity":0}}],"total":3,"snapshot":"857fc38f186976f879694a","whole":true}');
INSERT INTO "spotify_copies" VALUES('spotify:playlist:7c872515a5ff7cb25cfd33','{"entries":[{"uri":"spotify:track:23be379587ee3bb3fdd41e","stamp":"2027-01-02T12:00:01Z","added_by":"listener","track":{"uri":"spotify:track:23be379587ee3bb3fdd41e","title":"Lantern","artists":[{"name":"Cy Moor","id":"7997bbb56e17f65eaf48e2"}],"disc_number":1,"track_number":1,"duration_ms":200000,"explicit":false,"popularity":0}}],"total":1,"snapshot":"21ae40896b538e64025fe0","whole":true}');
INSERT INTO "spotify_copies" VALUES('spotify:playlist:fb8f0ea8a55891d083428c','{"entries":[{"uri":"spotify:track:f4519d8fe469adebc84261","stamp":"2027-01-02T12:00:04Z","added_by":"listener","track":{"uri":"spotify:track:f4519d8fe469adebc84261","title":"Amber Song 0","artists":[{"name":"Amber Signal","id":"618b641ca91e68f78c6f84"}],"album":"Amber Song 0 (Single)","release_date":"2015","disc_number":1,"track_number":1,"duration_ms":200000,"explicit":false,"popularity":0}},{"uri":"spotify:track:509cf7bb1db20757b05e6c","stamp":"2027-01-02T12:00:04Z","added_by":"listener","track":{"uri":"spotify:track:509cf7bb1db20757b05e6c","title":"Brass Song 0","artists":[{"name":"Brass Signal","id":"b12c25a4cee2ae59169967"}],"album":"Brass Song 0 (Single)","release_date":"2015","disc_number":1,"track_number":1,"duration_ms":200000,"explicit":false,"popularity":0}},{"uri":"spotify:track:e6b5f304b70e576dc5b416","stamp":"2027-01-03T12:00:05Z","added_by":"listener","track":{"uri":"spotify:track:e6b5f304b70e576dc5b416","title":"Cobalt Song 0","artists":[{"name":"Cobalt Signal","id":"36efd93363e04d761aea48"}],"album":"Cobalt Song 0 (Single)","release_date":"2015","disc_number":1,"track_number":1,"duration_ms":200000,"explicit":false,"popularity":0}}],"total":3,"snapshot":"c1ac337f146e8649eca7ec","whole":true}');
CREATE TABLE spotify_marks (name TEXT PRIMARY KEY, newest_run INTEGER NOT NULL);
INSERT INTO "spotify_marks" VALUES('first fetch',0);
INSERT INTO "spotify_marks" VALUES('offered enrich',0);
CREATE TABLE spotify_matches (uri TEXT PRIMARY KEY, data TEXT NOT NULL);
INSERT INTO "spotify_matches" VALUES('mixwright:name:75a3d734a2a4a4d741b5','{"uri":"spotify:track:23be379587ee3bb3fdd41e","title":"Lantern","artists":[{"name":"Cy Moor","id":"7997bbb56e17f65eaf48e2"}],"album":"","isrc":null,"mbid":null,"release_date":null,"original_year":null,"disc_number":1,"track_number":1,"duration_ms":200000,"explicit":false,"popularity":0,"genres":[],"tempo":null,"key":null,"mode":null,"loudness":null,"energy":null,"valence":null,"danceability":null,"acousticness":null,"instrumentalness":null,"liveness":null,"speechiness":null,"liked":false,"new":false,"added":null,"playlists":[],"plays":[],"skips":[],"verdict":null,"guests":[],"year_at_most":null}');
CREATE TABLE spotify_playlists (source_id TEXT PRIMARY KEY, version TEXT NOT NULL, problem TEXT);
INSERT INTO "spotify_playlists" VALUES('spotify:playlist:2bab066caea5279f70ac5a','2fce8996a9aa84e922eb9c 2 Porch',NULL);
CREATE TABLE stamps (
    playlist_id TEXT NOT NULL,
    uri TEXT NOT NULL,
    shown_uri TEXT NOT NULL,
    added_at TEXT,
    label TEXT NOT NULL,
    run_id TEXT NOT NULL REFERENCES saves ON DELETE CASCADE,
    PRIMARY KEY (playlist_id, uri)
);
INSERT INTO "stamps" VALUES('c96e954a0b497429651507','spotify:track:5bc5b580e08f0034176f63','spotify:track:5bc5b580e08f0034176f63','2027-01-02T12:00:01Z','Alder Row - Alder Song 1','2b836218');
INSERT INTO "stamps" VALUES('c96e954a0b497429651507','spotify:track:0c6b1c53ecbf3c290718ea','spotify:track:0c6b1c53ecbf3c290718ea','2027-01-02T12:00:01Z','Birch Lane - Birch Song 0','2b836218');
INSERT INTO "stamps" VALUES('c96e954a0b497429651507','spotify:track:61d00f88f96ebf818da298','spotify:track:61d00f88f96ebf818da298','2027-01-02T12:00:01Z','Alder Row - Alder Song 0','2b836218');
INSERT INTO "stamps" VALUES('7c872515a5ff7cb25cfd33','spotify:track:23be379587ee3bb3fdd41e','spotify:track:23be379587ee3bb3fdd41e','2027-01-02T12:00:01Z','Cy Moor - Lantern','74b91dc6');
INSERT INTO "stamps" VALUES('fb8f0ea8a55891d083428c','spotify:track:f4519d8fe469adebc84261','spotify:track:f4519d8fe469adebc84261','2027-01-02T12:00:04Z','Amber Signal - Amber Song 0','67c973fc');
INSERT INTO "stamps" VALUES('fb8f0ea8a55891d083428c','spotify:track:509cf7bb1db20757b05e6c','spotify:track:509cf7bb1db20757b05e6c','2027-01-02T12:00:04Z','Brass Signal - Brass Song 0','67c973fc');
INSERT INTO "stamps" VALUES('fb8f0ea8a55891d083428c','spotify:track:e6b5f304b70e576dc5b416','spotify:track:e6b5f304b70e576dc5b416','2027-01-03T12:00:05Z','Cobalt Signal - Cobalt Song 0','392f402c');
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
INSERT INTO "trials" VALUES(1,'daily','instead','{"reach":"near","gate":null,"proposers":["neighbours","fresh","deep-cuts","model"],"recent_weight":0.2,"verdict_weight":0.2}',1,1,3,NULL,'2027-01-03',NULL);
CREATE TABLE verdicts (
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    song TEXT NOT NULL UNIQUE,
    uri TEXT NOT NULL,
    track TEXT NOT NULL,
    verdict TEXT NOT NULL,
    via TEXT NOT NULL,
    at INTEGER NOT NULL
);
INSERT INTO "verdicts" VALUES(1,'amber signal	amber song 0','spotify:track:f4519d8fe469adebc84261','["spotify:track:f4519d8fe469adebc84261", "Amber Song 0", [["Amber Signal", "618b641ca91e68f78c6f84"]], "Amber Song 0 (Single)", null]','like','owner',1798891204);
INSERT INTO "verdicts" VALUES(2,'brass signal	brass song 0','spotify:track:509cf7bb1db20757b05e6c','["spotify:track:509cf7bb1db20757b05e6c", "Brass Song 0", [["Brass Signal", "b12c25a4cee2ae59169967"]], "Brass Song 0 (Single)", null]','dislike','owner',1798891204);
CREATE INDEX exported_lists_by_family ON exported_lists (family);
CREATE TRIGGER runs_are_immutable BEFORE UPDATE ON runs
BEGIN
    SELECT RAISE(ABORT, 'a stored Run never changes');
END;
CREATE INDEX stamps_by_run ON stamps (run_id);
CREATE UNIQUE INDEX one_trial_at_a_time ON trials (mix) WHERE ended IS NULL;
CREATE TRIGGER trials_are_frozen BEFORE UPDATE OF shape, policy, against, cap, runs ON trials
BEGIN
    SELECT RAISE(ABORT, 'a trial never changes');
END;
CREATE UNIQUE INDEX one_write_a_day ON mix_runs (mix, playlist, day) WHERE state != 'preview' AND size > 0;
CREATE INDEX offers_by_run ON offers (run_id);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('batches',5);
INSERT INTO "sqlite_sequence" VALUES('verdicts',2);
INSERT INTO "sqlite_sequence" VALUES('trials',1);
COMMIT;
