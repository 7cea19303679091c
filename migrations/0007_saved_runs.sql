-- Saved runs wait side by side, and no request walks all of a player's runs.

-- A new run replaces only a saved one of the same kind: solo by mode, daily by day, lesson by map, and party never.
ALTER TABLE runs ADD COLUMN kind TEXT NOT NULL DEFAULT 'solo' CHECK (kind IN ('solo', 'daily', 'lesson', 'party'));
UPDATE runs SET kind = 'lesson' WHERE mode = 'tanabata' AND practice AND map != 'standard';
UPDATE runs SET kind = 'party' WHERE id IN (SELECT run_id FROM seats WHERE seat > 0);
UPDATE runs SET kind = 'daily' WHERE day IS NOT NULL;

-- What its journal has taken, with 100 bytes for each row. One that outgrew the limit is cut: it reaches back only to
-- the checkpoint.
ALTER TABLE runs ADD COLUMN journal_bytes INTEGER NOT NULL DEFAULT 0;
ALTER TABLE runs ADD COLUMN journal_cut INTEGER NOT NULL DEFAULT 0 CHECK (journal_cut IN (0, 1));
UPDATE runs SET journal_bytes = (SELECT sum(length(journal) + 100) FROM journals WHERE run_id = id)
WHERE id IN (SELECT run_id FROM journals);

-- Which of its player's short lists a seat is on: runs that are open, ended runs whose journal is kept, and ended runs
-- in which nothing was cleared or earned.
ALTER TABLE seats ADD COLUMN list TEXT CHECK (list IN ('open', 'journal', 'empty'));
UPDATE seats SET list = 'open' WHERE NOT left_early AND run_id IN (SELECT id FROM runs WHERE ended_at IS NULL);
UPDATE seats SET list = 'journal'
WHERE run_id IN (SELECT id FROM runs WHERE ended_at IS NOT NULL AND journal_bytes > 0 AND (board IS NULL OR practice));
CREATE INDEX seats_by_list ON seats (player_id, list) WHERE list IS NOT NULL;

-- Highest in the open run that the player entered last.
ALTER TABLE seats ADD COLUMN entered INTEGER NOT NULL DEFAULT 0;

DROP VIEW v_runs;
CREATE VIEW v_runs AS
SELECT s.run_id AS id, p.name, r.mode, iif(s.left_early, 'abandoned', r.outcome) AS outcome, r.wave, r.map,
       r.difficulty, r.score, r.tiebreak, r.board, r.day, r.tick, r.practice,
       (SELECT count(*) FROM seats others WHERE others.run_id = r.id) AS players,
       NOT s.left_early AND EXISTS (SELECT 1 FROM checkpoints c WHERE c.run_id = r.id) AS resumable,
       r.started_at, r.ended_at, s.player_id, r.kind
FROM runs r JOIN seats s ON s.run_id = r.id JOIN players p ON p.id = s.player_id;
