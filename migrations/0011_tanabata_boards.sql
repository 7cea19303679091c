-- Tanabata's maps, modifiers and openings that were bought, and its achievements, are rows of `unlocks`.

-- The best on each map and difficulty, with any modifiers and opening. `waves` and `health` are of one run, and
-- `endless_waves` and `points` are each a best of its own. `tanabata_records` goes on holding the first map's plain runs.
CREATE TABLE tanabata_board_records (
    player_id     TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    map           TEXT NOT NULL,
    difficulty    TEXT NOT NULL,
    waves         INTEGER NOT NULL CHECK (waves >= 0),
    health        INTEGER NOT NULL CHECK (health >= 0),
    won           INTEGER NOT NULL CHECK (won IN (0, 1)),
    endless_waves INTEGER NOT NULL CHECK (endless_waves >= 0),
    points        INTEGER NOT NULL CHECK (points >= 0),
    at            TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ')),
    PRIMARY KEY (player_id, map, difficulty)
) STRICT, WITHOUT ROWID;

CREATE VIEW v_tanabata_board_records AS
SELECT p.name, r.map, r.difficulty, r.waves, r.health, r.won, r.endless_waves, r.points, r.at, r.player_id
FROM tanabata_board_records r JOIN players p ON p.id = r.player_id;

-- `hexes` is a JSON array: q and r of each hex, in the order of building.
CREATE TABLE tanabata_blueprints (
    player_id TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    map       TEXT NOT NULL,
    title     TEXT NOT NULL,
    hexes     TEXT NOT NULL CHECK (json_valid(hexes)),
    at        TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ')),
    PRIMARY KEY (player_id, map, title)
) STRICT, WITHOUT ROWID;

CREATE VIEW v_tanabata_blueprints AS
SELECT p.name, b.map, b.title, json_array_length(b.hexes) / 2 AS walls, b.hexes, b.at, b.player_id
FROM tanabata_blueprints b JOIN players p ON p.id = b.player_id;
