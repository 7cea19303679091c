-- Fishing. Tackle, with its level, and achievements are rows of `unlocks`; coins are in the ledger.

CREATE TABLE fishing_anglers (
    player_id       TEXT PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    rod             TEXT NOT NULL,  -- these three are empty until the player changes them
    lure            TEXT NOT NULL,
    tuning          TEXT NOT NULL,
    day             TEXT NOT NULL,  -- the latest game day and week seen: 2027-01-01, 2026-W53
    week            TEXT NOT NULL,
    last_catch_day  TEXT NOT NULL,
    streak_days     INTEGER NOT NULL,
    night_catches   INTEGER NOT NULL,
    bosses          INTEGER NOT NULL,
    snaps           INTEGER NOT NULL,
    quests_finished INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE fishing_catches (
    id        INTEGER PRIMARY KEY,
    player_id TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    run_id    TEXT REFERENCES runs ON DELETE SET NULL,
    species   TEXT NOT NULL,
    grams     INTEGER NOT NULL CHECK (grams >= 0),
    coins     INTEGER NOT NULL,
    shiny     INTEGER NOT NULL CHECK (shiny IN (0, 1)),
    boss      INTEGER NOT NULL CHECK (boss IN (0, 1)),
    night     INTEGER NOT NULL CHECK (night IN (0, 1)),
    distance  REAL NOT NULL,  -- of the cast, from 0 at the boat to 1 at the far side
    rod       TEXT NOT NULL,
    lure      TEXT NOT NULL,
    tuning    TEXT NOT NULL,
    ranked    INTEGER NOT NULL CHECK (ranked IN (0, 1)),
    at        TEXT NOT NULL
) STRICT;
CREATE INDEX fishing_catches_by_player ON fishing_catches (player_id);
CREATE INDEX fishing_catches_by_run ON fishing_catches (run_id);

CREATE TABLE fishing_records (
    player_id  TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    species    TEXT NOT NULL,
    caught     INTEGER NOT NULL CHECK (caught > 0),
    best_grams INTEGER NOT NULL,
    shiny      INTEGER NOT NULL CHECK (shiny IN (0, 1)),
    PRIMARY KEY (player_id, species)
) STRICT, WITHOUT ROWID;

-- Quests that a catch has counted towards. Those of past days and weeks stay.
CREATE TABLE fishing_quests (
    player_id TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    period    TEXT NOT NULL,  -- a day or a week
    quest     TEXT NOT NULL,
    amount    INTEGER NOT NULL,  -- catches, grams, coins or species, as the quest measures
    finished  INTEGER NOT NULL CHECK (finished IN (0, 1)),
    PRIMARY KEY (player_id, period, quest)
) STRICT, WITHOUT ROWID;

-- What a quest for different species has counted.
CREATE TABLE fishing_quest_species (
    player_id TEXT NOT NULL,
    period    TEXT NOT NULL,
    quest     TEXT NOT NULL,
    species   TEXT NOT NULL,
    PRIMARY KEY (player_id, period, quest, species),
    FOREIGN KEY (player_id, period, quest) REFERENCES fishing_quests ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

CREATE VIEW v_catches AS
SELECT p.name, c.species, c.grams / 1000.0 AS kg, c.coins, c.shiny, c.boss, c.night, c.distance, c.rod, c.lure,
       c.tuning, c.ranked, c.at, c.run_id, c.id, c.player_id
FROM fishing_catches c JOIN players p ON p.id = c.player_id;

CREATE VIEW v_fishing_records AS
SELECT p.name, r.species, r.caught, r.best_grams / 1000.0 AS best_kg, r.shiny, r.player_id
FROM fishing_records r JOIN players p ON p.id = r.player_id;

CREATE VIEW v_fishing_quests AS
SELECT p.name, q.period, q.quest, q.amount, q.finished, q.player_id
FROM fishing_quests q JOIN players p ON p.id = q.player_id;
