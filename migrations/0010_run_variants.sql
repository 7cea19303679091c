-- What a run was played with, beyond its map and difficulty.

ALTER TABLE runs ADD COLUMN challenge TEXT;
ALTER TABLE runs ADD COLUMN modifiers TEXT;  -- ids, with a space between them
ALTER TABLE seats ADD COLUMN hero TEXT;

DROP VIEW v_runs;
CREATE VIEW v_runs AS
SELECT s.run_id AS id, p.name, r.mode, iif(s.left_early, 'abandoned', r.outcome) AS outcome, r.wave, r.map,
       r.difficulty, r.score, r.tiebreak, r.board, r.day, r.tick, r.practice,
       (SELECT count(*) FROM seats others WHERE others.run_id = r.id) AS players,
       NOT s.left_early AND EXISTS (SELECT 1 FROM checkpoints c WHERE c.run_id = r.id) AS resumable,
       r.started_at, r.ended_at, s.player_id, r.kind, r.challenge, r.modifiers, s.hero
FROM runs r JOIN seats s ON s.run_id = r.id JOIN players p ON p.id = s.player_id;
