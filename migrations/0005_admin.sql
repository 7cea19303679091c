-- What leyline-admin leaves behind: bans, the audit trail, and the marks of an import.

-- Of one player, or of every address in one subnet.
CREATE TABLE bans (
    player_id     TEXT UNIQUE REFERENCES players ON DELETE CASCADE,
    subnet        TEXT UNIQUE,
    first_address BLOB,  -- 16 bytes, with IPv4 mapped into IPv6
    last_address  BLOB,
    reason        TEXT NOT NULL,
    at            TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ')),
    until         TEXT,  -- NULL is for good
    CHECK ((player_id IS NULL) != (subnet IS NULL))
) STRICT;
CREATE INDEX bans_by_address ON bans (first_address) WHERE first_address IS NOT NULL;

CREATE VIEW bans_in_force AS
SELECT * FROM bans WHERE until IS NULL OR until > strftime('%Y-%m-%dT%H:%M:%SZ');

CREATE VIEW v_bans AS
SELECT p.name, b.subnet, b.reason, b.at, b.until, b.player_id
FROM bans_in_force b LEFT JOIN players p ON p.id = b.player_id;

-- It has no foreign key, since it outlives the players whom it names.
CREATE TABLE audit (
    id        INTEGER PRIMARY KEY,
    at        TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ')),
    actor     TEXT NOT NULL,  -- the system user
    verb      TEXT NOT NULL,
    player_id TEXT,
    name      TEXT,           -- the player's, at the time
    detail    TEXT NOT NULL
) STRICT;

CREATE VIEW v_audit AS
SELECT at, actor, verb, name, detail, id, player_id FROM audit;

-- Begun in another realm, and never ranked in this one.
ALTER TABLE runs ADD COLUMN imported INTEGER NOT NULL DEFAULT 0 CHECK (imported IN (0, 1));

-- A write that proves the database can be written.
ALTER TABLE realm ADD COLUMN health_checks INTEGER NOT NULL DEFAULT 0;
