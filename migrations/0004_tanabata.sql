-- Tanabata between runs. Finished lessons are rows of `unlocks`.

-- The best run on each difficulty: the most waves cleared, then the most health left after the last of them.
CREATE TABLE tanabata_records (
    player_id  TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    difficulty TEXT NOT NULL,
    waves      INTEGER NOT NULL CHECK (waves >= 0),
    health     INTEGER NOT NULL CHECK (health >= 0),
    won        INTEGER NOT NULL CHECK (won IN (0, 1)),
    at         TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ')),
    PRIMARY KEY (player_id, difficulty)
) STRICT, WITHOUT ROWID;

CREATE VIEW v_tanabata_records AS
SELECT p.name, r.difficulty, r.waves, r.health, r.won, r.at, r.player_id
FROM tanabata_records r JOIN players p ON p.id = r.player_id;
