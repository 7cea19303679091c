-- Arcanum's campaign. Enemies met, challenges won, boons, trophies and achievements are rows of `unlocks`.

-- The hero that a player leads, in the slot 'hero', and the boon that they use in each slot 'boon:...'.
CREATE TABLE arcanum_choices (
    player_id TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    slot      TEXT NOT NULL,
    item      TEXT NOT NULL,
    PRIMARY KEY (player_id, slot)
) STRICT, WITHOUT ROWID;

-- Those who played when every tower was there from the start, and so keep them all.
CREATE TABLE arcanum_all_towers (
    player_id TEXT PRIMARY KEY REFERENCES players ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

INSERT INTO arcanum_all_towers
SELECT s.player_id FROM seats s JOIN runs r ON r.id = s.run_id WHERE r.mode = 'arcanum'
UNION SELECT player_id FROM arcanum_records
UNION SELECT player_id FROM arcanum_stories;

CREATE VIEW v_arcanum_choices AS
SELECT p.name, c.slot, c.item, c.player_id
FROM arcanum_choices c JOIN players p ON p.id = c.player_id;
