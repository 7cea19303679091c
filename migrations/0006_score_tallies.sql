-- A rank is the number of better scores. Counting them one by one takes too long for the last of 100,000, so triggers
-- keep two tallies: of each result, which is short where scores are waves, and of each band of 256 scores, which is
-- short where they are grams.

CREATE TABLE score_tallies (
    mode     TEXT NOT NULL,
    board    TEXT NOT NULL,
    score    INTEGER NOT NULL,
    tiebreak INTEGER NOT NULL,
    players  INTEGER NOT NULL,
    PRIMARY KEY (mode, board, score, tiebreak)
) STRICT, WITHOUT ROWID;

CREATE TABLE score_bands (
    mode    TEXT NOT NULL,
    board   TEXT NOT NULL,
    band    INTEGER NOT NULL,  -- score >> 8
    players INTEGER NOT NULL,
    PRIMARY KEY (mode, board, band)
) STRICT, WITHOUT ROWID;

-- Inserting into this view adds `players`, which may be negative, to both tallies.
CREATE VIEW tally AS SELECT * FROM score_tallies;
CREATE TRIGGER tally_adds INSTEAD OF INSERT ON tally BEGIN
    INSERT INTO score_tallies VALUES (NEW.mode, NEW.board, NEW.score, NEW.tiebreak, NEW.players)
    ON CONFLICT DO UPDATE SET players = players + excluded.players;
    INSERT INTO score_bands VALUES (NEW.mode, NEW.board, NEW.score >> 8, NEW.players)
    ON CONFLICT DO UPDATE SET players = players + excluded.players;
    DELETE FROM score_tallies
    WHERE mode = NEW.mode AND board = NEW.board AND score = NEW.score AND tiebreak = NEW.tiebreak AND players = 0;
    DELETE FROM score_bands WHERE mode = NEW.mode AND board = NEW.board AND band = NEW.score >> 8 AND players = 0;
END;

CREATE TRIGGER scores_are_tallied AFTER INSERT ON scores BEGIN
    INSERT INTO tally VALUES (NEW.mode, NEW.board, NEW.score, NEW.tiebreak, 1);
END;

CREATE TRIGGER scores_are_tallied_again AFTER UPDATE OF mode, board, score, tiebreak ON scores BEGIN
    INSERT INTO tally VALUES (OLD.mode, OLD.board, OLD.score, OLD.tiebreak, -1);
    INSERT INTO tally VALUES (NEW.mode, NEW.board, NEW.score, NEW.tiebreak, 1);
END;

CREATE TRIGGER scores_leave_the_tally AFTER DELETE ON scores BEGIN
    INSERT INTO tally VALUES (OLD.mode, OLD.board, OLD.score, OLD.tiebreak, -1);
END;

INSERT INTO tally SELECT mode, board, score, tiebreak, 1 FROM scores;

-- Equal results share a rank.
DROP VIEW v_leaderboard;
CREATE VIEW v_leaderboard AS
SELECT s.mode, s.board,
       1 + (SELECT ifnull(sum(players), 0) FROM score_bands b
            WHERE b.mode = s.mode AND b.board = s.board AND b.band > s.score >> 8)
         + (SELECT ifnull(sum(players), 0) FROM score_tallies t
            WHERE t.mode = s.mode AND t.board = s.board AND t.score > s.score AND t.score <= (s.score | 255))
         + (SELECT ifnull(sum(players), 0) FROM score_tallies t
            WHERE t.mode = s.mode AND t.board = s.board AND t.score = s.score AND t.tiebreak > s.tiebreak) AS rank,
       p.name, s.score, s.tiebreak, s.at, s.run_id, s.player_id
FROM scores s JOIN players p ON p.id = s.player_id;
