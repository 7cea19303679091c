-- Arcanum between runs. Runes, opened maps and opened difficulties are rows of `unlocks`.

CREATE TABLE arcanum_records (
    player_id     TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    map           TEXT NOT NULL,
    difficulty    TEXT NOT NULL,
    stars         INTEGER NOT NULL CHECK (stars >= 0),
    endless_waves INTEGER NOT NULL CHECK (endless_waves >= 0),  -- the first 20 included
    at            TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ')),  -- of the newest star
    PRIMARY KEY (player_id, map, difficulty)
) STRICT, WITHOUT ROWID;

-- Cutscenes seen and prompts finished.
CREATE TABLE arcanum_stories (
    player_id TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    story     TEXT NOT NULL,
    PRIMARY KEY (player_id, story)
) STRICT, WITHOUT ROWID;

CREATE VIEW v_arcanum_records AS
SELECT p.name, r.map, r.difficulty, r.stars, r.endless_waves, r.player_id
FROM arcanum_records r JOIN players p ON p.id = r.player_id;

DROP VIEW v_unlocks;
CREATE VIEW v_unlocks AS
SELECT p.name, u.mode, u.kind, u.item, u.level, u.at, u.player_id
FROM unlocks u JOIN players p ON p.id = u.player_id
UNION ALL
SELECT p.name, 'arcanum', 'stars', r.map || ':' || r.difficulty, r.stars, r.at, r.player_id
FROM arcanum_records r JOIN players p ON p.id = r.player_id
WHERE r.stars > 0;
