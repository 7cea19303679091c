-- Every attempt at a daily challenge is ranked, and of equal results the quicker ranks higher.

UPDATE runs SET board = 'daily:' || day WHERE day IS NOT NULL AND ended_at IS NULL AND NOT imported;

-- The length of the run; 0 for a result that stands at once, such as a fish.
ALTER TABLE scores ADD COLUMN ticks INTEGER NOT NULL DEFAULT 0;
UPDATE scores SET ticks = tick FROM runs WHERE runs.id = run_id AND runs.board = scores.board;
DROP INDEX scores_in_order;
CREATE INDEX scores_in_order ON scores (mode, board, score DESC, tiebreak DESC, ticks, at);

-- Perfect wins are many, so those who share a result are tallied too, in bands of 256 ticks.
CREATE TABLE score_times (
    mode     TEXT NOT NULL,
    board    TEXT NOT NULL,
    score    INTEGER NOT NULL,
    tiebreak INTEGER NOT NULL,
    band     INTEGER NOT NULL,  -- ticks >> 8
    players  INTEGER NOT NULL,
    PRIMARY KEY (mode, board, score, tiebreak, band)
) STRICT, WITHOUT ROWID;

-- Inserting into this view adds `players`, which may be negative.
CREATE VIEW time_tally AS SELECT * FROM score_times;
CREATE TRIGGER time_tally_adds INSTEAD OF INSERT ON time_tally BEGIN
    INSERT INTO score_times VALUES (NEW.mode, NEW.board, NEW.score, NEW.tiebreak, NEW.band, NEW.players)
    ON CONFLICT DO UPDATE SET players = players + excluded.players;
    DELETE FROM score_times
    WHERE (mode, board, score, tiebreak, band, players) = (NEW.mode, NEW.board, NEW.score, NEW.tiebreak, NEW.band, 0);
END;

CREATE TRIGGER times_are_tallied AFTER INSERT ON scores BEGIN
    INSERT INTO time_tally VALUES (NEW.mode, NEW.board, NEW.score, NEW.tiebreak, NEW.ticks >> 8, 1);
END;

CREATE TRIGGER times_are_tallied_again AFTER UPDATE OF mode, board, score, tiebreak, ticks ON scores BEGIN
    INSERT INTO time_tally VALUES (OLD.mode, OLD.board, OLD.score, OLD.tiebreak, OLD.ticks >> 8, -1);
    INSERT INTO time_tally VALUES (NEW.mode, NEW.board, NEW.score, NEW.tiebreak, NEW.ticks >> 8, 1);
END;

CREATE TRIGGER times_leave_the_tally AFTER DELETE ON scores BEGIN
    INSERT INTO time_tally VALUES (OLD.mode, OLD.board, OLD.score, OLD.tiebreak, OLD.ticks >> 8, -1);
END;

INSERT INTO time_tally SELECT mode, board, score, tiebreak, ticks >> 8, 1 FROM scores;

-- Results that are equal in all three share a rank.
DROP VIEW v_leaderboard;
CREATE VIEW v_leaderboard AS
SELECT s.mode, s.board,
       1 + (SELECT ifnull(sum(players), 0) FROM score_bands b
            WHERE b.mode = s.mode AND b.board = s.board AND b.band > s.score >> 8)
         + (SELECT ifnull(sum(players), 0) FROM score_tallies t
            WHERE t.mode = s.mode AND t.board = s.board AND t.score > s.score AND t.score <= (s.score | 255))
         + (SELECT ifnull(sum(players), 0) FROM score_tallies t
            WHERE t.mode = s.mode AND t.board = s.board AND t.score = s.score AND t.tiebreak > s.tiebreak)
         + (SELECT ifnull(sum(players), 0) FROM score_times t
            WHERE t.mode = s.mode AND t.board = s.board AND t.score = s.score AND t.tiebreak = s.tiebreak
              AND t.band < s.ticks >> 8)
         + (SELECT count(*) FROM scores q
            WHERE q.mode = s.mode AND q.board = s.board AND q.score = s.score AND q.tiebreak = s.tiebreak
              AND q.ticks >= (s.ticks & ~255) AND q.ticks < s.ticks) AS rank,
       p.name, s.score, s.tiebreak, s.at, s.run_id, s.player_id, s.ticks
FROM scores s JOIN players p ON p.id = s.player_id;
