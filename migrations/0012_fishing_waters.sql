-- Fishing's waters, tackle, requests, trophies and finds. Hints are rows of `unlocks`.
-- Every earlier catch was made in the lake.

ALTER TABLE fishing_anglers ADD COLUMN reel TEXT NOT NULL DEFAULT '';  -- empty, or 0, until the player changes it
ALTER TABLE fishing_anglers ADD COLUMN line TEXT NOT NULL DEFAULT '';
ALTER TABLE fishing_anglers ADD COLUMN bait TEXT NOT NULL DEFAULT '';
ALTER TABLE fishing_anglers ADD COLUMN drag INTEGER NOT NULL DEFAULT 0;
ALTER TABLE fishing_anglers ADD COLUMN water TEXT NOT NULL DEFAULT '';

ALTER TABLE fishing_catches ADD COLUMN water TEXT NOT NULL DEFAULT 'lake';
ALTER TABLE fishing_catches ADD COLUMN weather TEXT;  -- these four are NULL under a tuning that has none
ALTER TABLE fishing_catches ADD COLUMN bait TEXT;
ALTER TABLE fishing_catches ADD COLUMN reel TEXT;
ALTER TABLE fishing_catches ADD COLUMN line TEXT;
ALTER TABLE fishing_catches ADD COLUMN flawless INTEGER NOT NULL DEFAULT 0;
ALTER TABLE fishing_catches ADD COLUMN find TEXT;

ALTER TABLE fishing_records ADD COLUMN best_water TEXT NOT NULL DEFAULT 'lake';
ALTER TABLE fishing_records ADD COLUMN best_day TEXT NOT NULL DEFAULT '';
ALTER TABLE fishing_records ADD COLUMN flawless INTEGER NOT NULL DEFAULT 0;
UPDATE fishing_records AS r SET best_day = ifnull((
    SELECT min(date(c.at)) FROM fishing_catches c
    WHERE c.player_id = r.player_id AND c.species = r.species AND c.grams = r.best_grams), '');

CREATE TABLE fishing_requests (
    player_id TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    request   TEXT NOT NULL,
    amount    INTEGER NOT NULL,  -- catches, grams or kinds, as the request measures
    finished  INTEGER NOT NULL CHECK (finished IN (0, 1)),
    PRIMARY KEY (player_id, request)
) STRICT, WITHOUT ROWID;

-- The boss of each water.
CREATE TABLE fishing_trophies (
    player_id  TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    water      TEXT NOT NULL,
    caught     INTEGER NOT NULL CHECK (caught > 0),
    best_grams INTEGER NOT NULL,
    first_day  TEXT NOT NULL,
    PRIMARY KEY (player_id, water)
) STRICT, WITHOUT ROWID;
INSERT INTO fishing_trophies
SELECT player_id, water, count(*), max(grams), ifnull(min(date(at)), '') FROM fishing_catches WHERE boss GROUP BY player_id;

CREATE TABLE fishing_finds (
    player_id TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    find      TEXT NOT NULL,
    found     INTEGER NOT NULL CHECK (found > 0),
    PRIMARY KEY (player_id, find)
) STRICT, WITHOUT ROWID;

DROP VIEW v_catches;
CREATE VIEW v_catches AS
SELECT p.name, c.species, c.grams / 1000.0 AS kg, c.coins, c.shiny, c.boss, c.night, c.distance, c.rod, c.lure,
       c.tuning, c.ranked, c.at, c.run_id, c.id, c.player_id, c.water, c.weather, c.bait, c.reel, c.line, c.flawless, c.find
FROM fishing_catches c JOIN players p ON p.id = c.player_id;

CREATE VIEW v_fishing_requests AS
SELECT p.name, r.request, r.amount, r.finished, r.player_id
FROM fishing_requests r JOIN players p ON p.id = r.player_id;

CREATE VIEW v_fishing_trophies AS
SELECT p.name, t.water, t.caught, t.best_grams / 1000.0 AS best_kg, t.first_day, t.player_id
FROM fishing_trophies t JOIN players p ON p.id = t.player_id;
