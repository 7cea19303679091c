-- Visits between players' own servers.

-- At the host's. A visitor is a player who has no ledger, progress or scores here: only seats, and these rows.
CREATE TABLE visitors (
    player_id TEXT PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    own_name  TEXT NOT NULL,  -- as it is at home
    profile   BLOB NOT NULL   -- Profile: their own word
) STRICT;

-- What has not been confirmed as safe at home. It outlasts its run.
CREATE TABLE visitor_earnings (
    id        INTEGER PRIMARY KEY,
    player_id TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    run_id    TEXT NOT NULL,
    change    BLOB NOT NULL  -- ProfileChange
) STRICT;
CREATE INDEX visitor_earnings_by_player ON visitor_earnings (player_id);

CREATE VIEW v_visitors AS
SELECT p.name, v.own_name, (SELECT count(*) FROM visitor_earnings e WHERE e.player_id = p.id) AS waiting,
       p.last_seen_at, v.player_id
FROM visitors v JOIN players p ON p.id = v.player_id;

-- At the visitor's: each run that they have had a seat in elsewhere. No other pays.
CREATE TABLE visits (
    player_id TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    host      TEXT NOT NULL,  -- the fingerprint of its key
    run_id    TEXT NOT NULL,  -- the host's
    address   TEXT NOT NULL,
    host_name TEXT,
    mode      TEXT NOT NULL,
    options   BLOB NOT NULL,  -- MatchOptions
    trimmed   INTEGER NOT NULL DEFAULT 0,  -- how often a claim was refused, or paid in part
    at        TEXT NOT NULL,
    PRIMARY KEY (player_id, host, run_id)
) STRICT, WITHOUT ROWID;

-- What the player has asked for in such a run, and the host has not yet reported: a purchase, a press of the button.
CREATE TABLE visit_orders (
    player_id TEXT NOT NULL,
    host      TEXT NOT NULL,
    run_id    TEXT NOT NULL,
    what      TEXT NOT NULL,
    times     INTEGER NOT NULL CHECK (times >= 0),
    PRIMARY KEY (player_id, host, run_id, what),
    FOREIGN KEY (player_id, host, run_id) REFERENCES visits ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

-- Each change that has come home, so that none comes twice, with what it added to the ledger.
CREATE TABLE visit_changes (
    player_id TEXT NOT NULL,
    host      TEXT NOT NULL,
    run_id    TEXT NOT NULL,
    key       TEXT NOT NULL,
    essence   INTEGER NOT NULL,
    coins     INTEGER NOT NULL,
    PRIMARY KEY (player_id, host, run_id, key),
    FOREIGN KEY (player_id, host, run_id) REFERENCES visits ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

CREATE VIEW v_visits AS
SELECT p.name, v.host_name, v.address, v.mode, ifnull(sum(c.essence), 0) AS essence, ifnull(sum(c.coins), 0) AS coins,
       count(c.key) AS changes, v.trimmed, v.at, v.host, v.run_id, v.player_id
FROM visits v JOIN players p ON p.id = v.player_id LEFT JOIN visit_changes c USING (player_id, host, run_id)
GROUP BY v.player_id, v.host, v.run_id;
