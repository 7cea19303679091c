-- Look-alike names, guests who expire, and players whose rows come or go in several transactions.

-- name_skeleton() is the server's own function. Of players who now turn out to look alike, all keep their names: the
-- skeletons of all but the first end in a line feed and their id.
CREATE TEMP TABLE skeletons (id TEXT PRIMARY KEY, skeleton TEXT);
INSERT INTO skeletons
SELECT id, skeleton || iif(row_number() OVER (PARTITION BY skeleton ORDER BY created_at, id) = 1, '', char(10) || id)
FROM (SELECT id, created_at, name_skeleton(name) AS skeleton FROM players);
UPDATE players SET name_skeleton = char(10) || id;
UPDATE players SET name_skeleton = skeleton FROM skeletons WHERE skeletons.id = players.id;
DROP TABLE skeletons;

-- Set on a guest who came up for expiry and had something to keep, so that nobody is looked at twice.
ALTER TABLE players ADD COLUMN never_expires INTEGER NOT NULL DEFAULT 0 CHECK (never_expires IN (0, 1));
DROP INDEX players_empty_guests;
CREATE INDEX players_who_may_expire ON players (last_seen_at)
    WHERE password_hash IS NULL AND owner = 0 AND never_expires = 0;

-- A large import or deletion is done in pieces, so that others need not wait for it. Its player is listed here
-- meanwhile, and is deleted at the next start if it was cut short.
CREATE TABLE incomplete_players (
    player_id TEXT PRIMARY KEY REFERENCES players ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

DROP TRIGGER ledger_goes_only_with_its_player;
CREATE TRIGGER ledger_goes_only_with_its_player BEFORE DELETE ON ledger
WHEN EXISTS (SELECT 1 FROM players WHERE id = OLD.player_id)
     AND OLD.player_id NOT IN (SELECT player_id FROM incomplete_players) BEGIN
    SELECT RAISE(ABORT, 'the ledger is append-only: add a row that corrects this one');
END;

-- Times that were imported with an offset become UTC.
DROP TRIGGER ledger_is_never_changed;
UPDATE players SET created_at = ifnull(strftime('%Y-%m-%dT%H:%M:%SZ', created_at), created_at)
WHERE created_at NOT GLOB '*Z';
UPDATE players SET last_seen_at = ifnull(strftime('%Y-%m-%dT%H:%M:%SZ', last_seen_at), last_seen_at)
WHERE last_seen_at NOT GLOB '*Z';
UPDATE runs SET started_at = ifnull(strftime('%Y-%m-%dT%H:%M:%SZ', started_at), started_at)
WHERE started_at NOT GLOB '*Z';
UPDATE runs SET ended_at = ifnull(strftime('%Y-%m-%dT%H:%M:%SZ', ended_at), ended_at) WHERE ended_at NOT GLOB '*Z';
UPDATE ledger SET at = ifnull(strftime('%Y-%m-%dT%H:%M:%SZ', at), at) WHERE at NOT GLOB '*Z';
UPDATE unlocks SET at = ifnull(strftime('%Y-%m-%dT%H:%M:%SZ', at), at) WHERE at NOT GLOB '*Z';
UPDATE arcanum_records SET at = ifnull(strftime('%Y-%m-%dT%H:%M:%SZ', at), at) WHERE at NOT GLOB '*Z';
UPDATE tanabata_records SET at = ifnull(strftime('%Y-%m-%dT%H:%M:%SZ', at), at) WHERE at NOT GLOB '*Z';
UPDATE fishing_catches SET at = ifnull(strftime('%Y-%m-%dT%H:%M:%SZ', at), at) WHERE at NOT GLOB '*Z';
CREATE TRIGGER ledger_is_never_changed BEFORE UPDATE ON ledger BEGIN
    SELECT RAISE(ABORT, 'the ledger is append-only: add a row that corrects this one');
END;
