-- The realm, its players, their runs and the ledger. Times are UTC, as 2027-01-31T18:05:00Z.

CREATE TABLE realm (
    id         TEXT NOT NULL,
    secret     BLOB NOT NULL DEFAULT (randomblob(32)),  -- makes each day's challenge unforeseeable
    created_at TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ')),
    only_row   INTEGER PRIMARY KEY DEFAULT 1 CHECK (only_row = 1)
) STRICT;

CREATE TABLE players (
    id            TEXT PRIMARY KEY,
    name          TEXT NOT NULL,
    name_key      TEXT NOT NULL UNIQUE,  -- normalised and case-folded: what a sign-in looks up
    name_skeleton TEXT NOT NULL UNIQUE,  -- the same for names that look alike
    password_hash TEXT,                  -- Argon2id; a guest has none
    owner         INTEGER NOT NULL DEFAULT 0 CHECK (owner IN (0, 1)),  -- plays alone on this data folder
    essence       INTEGER NOT NULL DEFAULT 0 CHECK (essence >= 0),     -- sums of the ledger, kept by its trigger
    coins         INTEGER NOT NULL DEFAULT 0 CHECK (coins >= 0),
    created_at    TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ')),
    last_seen_at  TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ'))
) STRICT;
CREATE UNIQUE INDEX players_one_owner ON players (owner) WHERE owner = 1;
CREATE INDEX players_empty_guests ON players (last_seen_at)
    WHERE password_hash IS NULL AND owner = 0 AND essence = 0 AND coins = 0;

CREATE TABLE tokens (
    hash       TEXT PRIMARY KEY,  -- BLAKE2b-256
    player_id  TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    launcher   INTEGER NOT NULL DEFAULT 0 CHECK (launcher IN (0, 1)),  -- handed to the client that embeds the server
    created_at TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ'))
) STRICT;
CREATE INDEX tokens_by_player ON tokens (player_id);

CREATE TABLE contents (
    hash    TEXT PRIMARY KEY,
    mode    TEXT NOT NULL,
    content BLOB NOT NULL  -- the mode's Content message
) STRICT;

CREATE TABLE runs (
    id            TEXT PRIMARY KEY,
    mode          TEXT NOT NULL,
    map           TEXT NOT NULL,
    difficulty    TEXT NOT NULL,
    outcome       TEXT NOT NULL DEFAULT 'unfinished',  -- or won, lost, abandoned, finished
    wave          INTEGER NOT NULL DEFAULT 0,
    score         INTEGER NOT NULL DEFAULT 0,
    tiebreak      INTEGER NOT NULL DEFAULT 0,
    board         TEXT,  -- where it is ranked when it ends, unless it is practice
    day           TEXT,  -- of a daily challenge
    tick          INTEGER NOT NULL DEFAULT 0,
    practice      INTEGER NOT NULL DEFAULT 0 CHECK (practice IN (0, 1)),
    content_hash  TEXT NOT NULL REFERENCES contents,
    rules_version INTEGER NOT NULL,  -- that the run began under
    setup         BLOB NOT NULL,     -- MatchSetup
    started_at    TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ')),
    ended_at      TEXT
) STRICT;
CREATE INDEX runs_open ON runs (mode) WHERE ended_at IS NULL;

CREATE TABLE seats (
    run_id    TEXT NOT NULL REFERENCES runs ON DELETE CASCADE,
    seat      INTEGER NOT NULL,
    player_id TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    left_early INTEGER NOT NULL DEFAULT 0 CHECK (left_early IN (0, 1)),  -- while others played on
    PRIMARY KEY (run_id, seat)
) STRICT, WITHOUT ROWID;
CREATE INDEX seats_by_player ON seats (player_id);

-- A run can be continued exactly while it has a row here.
CREATE TABLE checkpoints (
    run_id        TEXT PRIMARY KEY REFERENCES runs ON DELETE CASCADE,
    rules_version INTEGER NOT NULL,  -- that wrote it and the journal after it
    inputs        INTEGER NOT NULL,  -- how many of the run's inputs it includes
    checkpoint    BLOB NOT NULL      -- Checkpoint
) STRICT;

CREATE TABLE journals (
    run_id     TEXT NOT NULL REFERENCES runs ON DELETE CASCADE,
    inputs     INTEGER NOT NULL,  -- how many inputs the run has had, up to the end of this piece
    journal    BLOB NOT NULL,     -- Journal
    PRIMARY KEY (run_id, inputs)
) STRICT;

-- What each open run has already given each player, so that a replayed stretch gives nothing again.
CREATE TABLE applied_changes (
    run_id    TEXT NOT NULL REFERENCES runs ON DELETE CASCADE,
    player_id TEXT NOT NULL,
    key       TEXT NOT NULL,
    PRIMARY KEY (run_id, player_id, key)
) STRICT, WITHOUT ROWID;

CREATE TABLE ledger (
    id        INTEGER PRIMARY KEY,
    player_id TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    currency  TEXT NOT NULL CHECK (currency IN ('essence', 'coins')),
    amount    INTEGER NOT NULL,
    reason    TEXT NOT NULL,
    run_id    TEXT REFERENCES runs,
    key       TEXT,  -- what it is for; a player is paid for one thing once
    at        TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ')),
    UNIQUE (player_id, key)
) STRICT;
CREATE INDEX ledger_by_run ON ledger (run_id) WHERE run_id IS NOT NULL;

CREATE TRIGGER ledger_keeps_balances AFTER INSERT ON ledger BEGIN
    UPDATE players
    SET essence = essence + iif(NEW.currency = 'essence', NEW.amount, 0),
        coins = coins + iif(NEW.currency = 'coins', NEW.amount, 0)
    WHERE id = NEW.player_id;
END;

CREATE TRIGGER ledger_is_never_changed BEFORE UPDATE ON ledger BEGIN
    SELECT RAISE(ABORT, 'the ledger is append-only: add a row that corrects this one');
END;

CREATE TRIGGER ledger_goes_only_with_its_player BEFORE DELETE ON ledger
WHEN EXISTS (SELECT 1 FROM players WHERE id = OLD.player_id) BEGIN
    SELECT RAISE(ABORT, 'the ledger is append-only: add a row that corrects this one');
END;

-- Anything that a player has for good: a rune, a map, a rod, an achievement.
CREATE TABLE unlocks (
    player_id TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    mode      TEXT NOT NULL,
    kind      TEXT NOT NULL,
    item      TEXT NOT NULL,
    level     INTEGER NOT NULL DEFAULT 1,
    at        TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ')),
    PRIMARY KEY (player_id, mode, kind, item)
) STRICT, WITHOUT ROWID;

-- Each player's best on each leaderboard.
CREATE TABLE scores (
    player_id TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    mode      TEXT NOT NULL,
    board     TEXT NOT NULL,
    score     INTEGER NOT NULL,
    tiebreak  INTEGER NOT NULL,
    run_id    TEXT REFERENCES runs ON DELETE SET NULL,
    at        TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ')),
    PRIMARY KEY (player_id, mode, board)
) STRICT, WITHOUT ROWID;
CREATE INDEX scores_in_order ON scores (mode, board, score DESC, tiebreak DESC, at);
CREATE INDEX scores_by_run ON scores (run_id);

CREATE VIEW v_players AS
SELECT name, essence, coins, password_hash IS NULL AS guest, created_at, last_seen_at, id AS player_id
FROM players;

CREATE VIEW v_ledger AS
SELECT p.name, l.currency, l.amount, l.reason, l.at, l.run_id, l.id, l.player_id
FROM ledger l JOIN players p ON p.id = l.player_id;

CREATE VIEW v_runs AS
SELECT r.id, p.name, r.mode, iif(s.left_early, 'abandoned', r.outcome) AS outcome, r.wave, r.map, r.difficulty,
       r.score, r.tiebreak, r.board, r.day, r.tick, r.practice,
       (SELECT count(*) FROM seats others WHERE others.run_id = r.id) AS players,
       NOT s.left_early AND EXISTS (SELECT 1 FROM checkpoints c WHERE c.run_id = r.id) AS resumable,
       r.started_at, r.ended_at, s.player_id
FROM runs r JOIN seats s ON s.run_id = r.id JOIN players p ON p.id = s.player_id;

-- Equal results share a rank. The rank is a count, not a window, so that asking for the top rows reads only those.
CREATE VIEW v_leaderboard AS
SELECT s.mode, s.board,
       1 + (SELECT count(*) FROM scores b WHERE b.mode = s.mode AND b.board = s.board AND b.score > s.score)
         + (SELECT count(*) FROM scores b WHERE b.mode = s.mode AND b.board = s.board AND b.score = s.score
                                            AND b.tiebreak > s.tiebreak) AS rank,
       p.name, s.score, s.tiebreak, s.at, s.run_id, s.player_id
FROM scores s JOIN players p ON p.id = s.player_id;

CREATE VIEW v_unlocks AS
SELECT p.name, u.mode, u.kind, u.item, u.level, u.at, u.player_id
FROM unlocks u JOIN players p ON p.id = u.player_id;
