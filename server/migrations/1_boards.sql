-- One schema serves SQLite and PostgreSQL. A released migration is never edited.

-- One row. Every write begins by updating it, so writers take turns, across instances too.
CREATE TABLE totals (
    visitors BIGINT NOT NULL,
    visits BIGINT NOT NULL,
    last_run BIGINT NOT NULL,
    -- Counts the writes, by which an instance asks what is new.
    last_change BIGINT NOT NULL,
    -- Counts the administrator's changes, after which an instance reads the boards afresh.
    revision BIGINT NOT NULL
);
INSERT INTO totals VALUES (0, 0, 0, 0, 0);

CREATE TABLE visitors (
    -- A hash of the token, which itself is not stored.
    id TEXT NOT NULL PRIMARY KEY,
    -- Empty for none.
    alias TEXT NOT NULL,
    visits BIGINT NOT NULL
);

CREATE TABLE runs (
    id BIGINT NOT NULL PRIMARY KEY,
    visitor TEXT NOT NULL REFERENCES visitors,
    -- Such as plane-war/classic or plane-war/daily-2026-12-25.
    board TEXT NOT NULL,
    -- The game, the mode and the seed, such as plane-war/classic/7.
    deal TEXT NOT NULL,
    -- A hash of the first inputs.
    opening TEXT NOT NULL,
    ticks BIGINT NOT NULL,
    checksum TEXT NOT NULL,
    outcome TEXT NOT NULL,
    score BIGINT NOT NULL,
    -- Higher is better. A daily attempt that does not rank has -1.
    merit BIGINT NOT NULL,
    -- The game's own column.
    figure BIGINT NOT NULL
);
CREATE INDEX runs_by_visitor ON runs (visitor, board);
CREATE INDEX runs_by_deal ON runs (deal, opening);

CREATE TABLE replays (
    run BIGINT NOT NULL PRIMARY KEY REFERENCES runs ON DELETE CASCADE,
    file BYTEA NOT NULL
);

CREATE TABLE bests (
    visitor TEXT NOT NULL REFERENCES visitors,
    board TEXT NOT NULL,
    run BIGINT NOT NULL UNIQUE REFERENCES runs ON DELETE CASCADE,
    -- The last write that changed this row or its player's alias.
    changed BIGINT NOT NULL,
    PRIMARY KEY (visitor, board)
);
CREATE INDEX bests_by_change ON bests (changed);
