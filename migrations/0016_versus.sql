-- Races and duels. A bot has no seat here.

ALTER TABLE runs ADD COLUMN versus TEXT;  -- race or duel
ALTER TABLE runs ADD COLUMN bots INTEGER NOT NULL DEFAULT 0;
ALTER TABLE runs ADD COLUMN rated INTEGER NOT NULL DEFAULT 0 CHECK (rated IN (0, 1));

ALTER TABLE seats ADD COLUMN field INTEGER;  -- the same for allies
ALTER TABLE seats ADD COLUMN place INTEGER;  -- 1 is best
-- The player was a guest, or never came back to a match that had stood still.
ALTER TABLE seats ADD COLUMN unrated INTEGER NOT NULL DEFAULT 0 CHECK (unrated IN (0, 1));
ALTER TABLE seats ADD COLUMN rating_change REAL;

-- By Glicko-2.
CREATE TABLE ratings (
    player_id  TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    mode       TEXT NOT NULL,
    rating     REAL NOT NULL,
    deviation  REAL NOT NULL CHECK (deviation > 0),
    volatility REAL NOT NULL CHECK (volatility > 0),
    games      INTEGER NOT NULL,
    wins       INTEGER NOT NULL,
    at         TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ')),
    PRIMARY KEY (player_id, mode)
) STRICT, WITHOUT ROWID;
CREATE INDEX ratings_by_mode ON ratings (mode, rating DESC);

CREATE VIEW v_ratings AS
SELECT p.name, r.mode, r.rating, r.games, r.wins, r.deviation, r.volatility, r.at, r.player_id,
       EXISTS (SELECT 1 FROM bans_in_force b WHERE b.player_id = r.player_id) AS banned
FROM ratings r JOIN players p ON p.id = r.player_id;

DROP VIEW v_runs;
CREATE VIEW v_runs AS
SELECT s.run_id AS id, p.name, r.mode,
       CASE WHEN s.place = 1 THEN 'won' WHEN s.place > 1 THEN 'lost' WHEN s.left_early THEN 'abandoned'
            ELSE r.outcome END AS outcome,
       r.wave, r.map, r.difficulty, r.score, r.tiebreak, r.board, r.day, r.tick, r.practice,
       (SELECT count(*) FROM seats others WHERE others.run_id = r.id) AS players,
       NOT s.left_early AND EXISTS (SELECT 1 FROM checkpoints c WHERE c.run_id = r.id) AS resumable,
       r.started_at, r.ended_at, s.player_id, r.kind, r.challenge, r.modifiers, s.hero,
       r.versus, s.place, r.bots, s.rating_change
FROM runs r JOIN seats s ON s.run_id = r.id JOIN players p ON p.id = s.player_id;
