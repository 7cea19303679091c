-- Chat, reports, mutes, roles, the allow-list, and what a ban reaches. None of these rows move with a player.

CREATE TABLE chat (
    id        INTEGER PRIMARY KEY,
    line_id   INTEGER NOT NULL UNIQUE,  -- random, so that only those who were sent a line can report it
    player_id TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    number    INTEGER NOT NULL,         -- counts the player's lines, of which only the latest are kept
    party     TEXT NOT NULL,            -- its code; empty in a match that nobody else could enter
    text      TEXT NOT NULL,
    at        TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ')),
    UNIQUE (player_id, number)
) STRICT;
CREATE INDEX chat_by_party ON chat (party);
CREATE INDEX chat_by_time ON chat (at);

CREATE VIEW v_chat AS
SELECT p.name, c.text, c.at, c.party, c.id, c.player_id
FROM chat c JOIN players p ON p.id = c.player_id;

-- Ids are never used again, since the audit trail names them.
CREATE TABLE reports (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    player_id   TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    reporter_id TEXT REFERENCES players ON DELETE SET NULL,
    reason      TEXT NOT NULL,
    line_id     INTEGER,  -- NULL if it is about the player and no one line
    at          TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ')),
    outcome     TEXT CHECK (outcome IN ('muted', 'kicked', 'banned', 'dismissed')),  -- NULL while it is open
    closed_by   TEXT,
    closed_at   TEXT
) STRICT;
CREATE INDEX reports_by_player ON reports (player_id);
CREATE INDEX reports_by_reporter ON reports (reporter_id, at);
CREATE INDEX reports_by_time ON reports (at);
CREATE INDEX reports_by_closing ON reports (closed_at);

CREATE TRIGGER reasons_go_with_their_reporter AFTER UPDATE OF reporter_id ON reports
WHEN NEW.reporter_id IS NULL BEGIN
    UPDATE reports SET reason = '' WHERE id = NEW.id;
END;

-- Copies, which outlast the chat that they are from.
CREATE TABLE report_lines (
    report_id INTEGER NOT NULL REFERENCES reports ON DELETE CASCADE,
    position  INTEGER NOT NULL,
    line_id   INTEGER NOT NULL,
    player_id TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    text      TEXT NOT NULL,
    at        TEXT NOT NULL,
    PRIMARY KEY (report_id, position)
) STRICT;
CREATE INDEX report_lines_by_player ON report_lines (player_id);

CREATE VIEW v_reports AS
SELECT r.id, r.at, p.name, reporter.name AS reporter, r.reason,
       (SELECT text FROM report_lines l WHERE l.report_id = r.id AND l.line_id = r.line_id) AS text,
       ifnull(r.outcome, 'open') AS outcome, r.closed_by, r.closed_at, r.player_id, r.reporter_id
FROM reports r JOIN players p ON p.id = r.player_id LEFT JOIN players reporter ON reporter.id = r.reporter_id;

CREATE VIEW v_report_lines AS
SELECT l.report_id, l.position, l.at, p.name, l.text, l.line_id IS r.line_id AS reported, l.player_id
FROM report_lines l JOIN reports r ON r.id = l.report_id JOIN players p ON p.id = l.player_id;

CREATE TABLE mutes (
    player_id TEXT PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    reason    TEXT NOT NULL,
    at        TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ')),
    until     TEXT  -- NULL is for good
) STRICT, WITHOUT ROWID;
CREATE INDEX mutes_by_end ON mutes (until) WHERE until IS NOT NULL;

CREATE VIEW v_mutes AS
SELECT p.name, m.reason, m.at, m.until, m.player_id
FROM mutes m JOIN players p ON p.id = m.player_id
WHERE m.until IS NULL OR m.until > strftime('%Y-%m-%dT%H:%M:%SZ');

-- An ordinary player has no row.
CREATE TABLE roles (
    player_id TEXT PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    role      TEXT NOT NULL CHECK (role IN ('moderator')),
    at        TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ'))
) STRICT, WITHOUT ROWID;

CREATE VIEW v_roles AS
SELECT p.name, r.role, r.at, r.player_id FROM roles r JOIN players p ON p.id = r.player_id;

CREATE TABLE allow_list (
    player_id TEXT PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    at        TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ'))
) STRICT, WITHOUT ROWID;

CREATE VIEW v_allow_list AS
SELECT p.name, a.at, a.player_id FROM allow_list a JOIN players p ON p.id = a.player_id;

-- When a password was last replaced, by its player or by an admin.
CREATE TABLE password_changes (
    player_id   TEXT PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    must_change INTEGER NOT NULL CHECK (must_change IN (0, 1)),  -- an admin has seen it
    at          TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ'))
) STRICT, WITHOUT ROWID;

-- Where each player has lately signed in from: an IPv4 address, or an IPv6 /64.
CREATE TABLE addresses (
    player_id TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    address   TEXT NOT NULL,
    at        TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ')),
    PRIMARY KEY (player_id, address)
) STRICT, WITHOUT ROWID;
CREATE INDEX addresses_by_time ON addresses (at);

CREATE VIEW v_addresses AS
SELECT p.name, a.address, a.at, a.player_id FROM addresses a JOIN players p ON p.id = a.player_id;

-- Those that a player's ban covers. They go with it.
CREATE TABLE banned_addresses (
    player_id TEXT NOT NULL REFERENCES bans (player_id) ON DELETE CASCADE,
    address   TEXT NOT NULL,
    PRIMARY KEY (player_id, address)
) STRICT, WITHOUT ROWID;
CREATE INDEX banned_addresses_by_address ON banned_addresses (address);
CREATE INDEX bans_by_end ON bans (until) WHERE until IS NOT NULL;

DROP VIEW v_bans;
CREATE VIEW v_bans AS
SELECT p.name, b.subnet, b.reason, b.at, b.until, b.player_id,
       (SELECT group_concat(address, ' ') FROM banned_addresses a WHERE a.player_id = b.player_id) AS addresses
FROM bans_in_force b LEFT JOIN players p ON p.id = b.player_id;

-- A banned player's scores wait here, where the tallies that ranks are summed from do not count them.
CREATE TABLE hidden_scores (
    player_id TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    mode      TEXT NOT NULL,
    board     TEXT NOT NULL,
    score     INTEGER NOT NULL,
    tiebreak  INTEGER NOT NULL,
    run_id    TEXT REFERENCES runs ON DELETE SET NULL,
    at        TEXT NOT NULL,
    ticks     INTEGER NOT NULL,
    PRIMARY KEY (player_id, mode, board)
) STRICT, WITHOUT ROWID;
CREATE INDEX hidden_scores_by_run ON hidden_scores (run_id);

CREATE TABLE unranked_runs (
    run_id TEXT PRIMARY KEY REFERENCES runs ON DELETE CASCADE,
    at     TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ'))
) STRICT, WITHOUT ROWID;

CREATE VIEW v_unranked_runs AS
SELECT p.name, u.run_id, r.mode, r.board, r.score, u.at, s.player_id
FROM unranked_runs u JOIN runs r ON r.id = u.run_id JOIN seats s ON s.run_id = r.id JOIN players p ON p.id = s.player_id;

-- What may take the place of a score whose run is unranked.
CREATE VIEW rankable_results AS
SELECT s.player_id, r.mode, r.board, r.score, r.tiebreak, r.id AS run_id, r.ended_at AS at, r.tick AS ticks
FROM seats s JOIN runs r ON r.id = s.run_id
WHERE r.ended_at IS NOT NULL AND r.board IS NOT NULL AND r.score > 0 AND NOT r.practice AND NOT s.left_early
UNION ALL
SELECT c.player_id, 'fishing', 'heaviest:' || c.species, c.grams, 0, c.run_id, c.at, 0
FROM fishing_catches c JOIN runs r ON r.id = c.run_id WHERE c.ranked AND NOT r.practice;

DELETE FROM bans WHERE until <= strftime('%Y-%m-%dT%H:%M:%SZ');
INSERT INTO hidden_scores
SELECT player_id, mode, board, score, tiebreak, run_id, at, ticks FROM scores
WHERE player_id IN (SELECT player_id FROM bans);
DELETE FROM scores WHERE player_id IN (SELECT player_id FROM bans);

CREATE TRIGGER bans_hide_scores AFTER INSERT ON bans BEGIN
    INSERT INTO hidden_scores
    SELECT player_id, mode, board, score, tiebreak, run_id, at, ticks FROM scores WHERE player_id = NEW.player_id;
    DELETE FROM scores WHERE player_id = NEW.player_id;
END;

CREATE TRIGGER ended_bans_show_scores AFTER DELETE ON bans
WHEN EXISTS (SELECT 1 FROM players WHERE id = OLD.player_id)
     AND OLD.player_id NOT IN (SELECT player_id FROM incomplete_players) BEGIN
    INSERT INTO scores (player_id, mode, board, score, tiebreak, run_id, at, ticks)
    SELECT * FROM hidden_scores WHERE player_id = OLD.player_id;
    DELETE FROM hidden_scores WHERE player_id = OLD.player_id;
END;

-- A run may end after its player's ban has begun, or after it was unranked.
CREATE TRIGGER late_scores_stay_off_the_boards BEFORE INSERT ON scores
WHEN EXISTS (SELECT 1 FROM bans WHERE player_id = NEW.player_id)
     OR EXISTS (SELECT 1 FROM unranked_runs WHERE run_id = NEW.run_id) BEGIN
    INSERT INTO hidden_scores
    SELECT NEW.player_id, NEW.mode, NEW.board, NEW.score, NEW.tiebreak, NEW.run_id, NEW.at, NEW.ticks
    WHERE NOT EXISTS (SELECT 1 FROM unranked_runs WHERE run_id = NEW.run_id)
    ON CONFLICT DO UPDATE SET (score, tiebreak, ticks, run_id, at) =
        (excluded.score, excluded.tiebreak, excluded.ticks, excluded.run_id, excluded.at)
    WHERE (excluded.score, excluded.tiebreak, -excluded.ticks) > (score, tiebreak, -ticks);
    SELECT RAISE(IGNORE);
END;
