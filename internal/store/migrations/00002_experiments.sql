-- +goose Up
CREATE TABLE experiments (
    id      INTEGER PRIMARY KEY AUTOINCREMENT,
    name    TEXT    NOT NULL UNIQUE,
    created INTEGER NOT NULL, -- Unix seconds
    design  TEXT    NOT NULL, -- JSON: world, arms, variants and replicates
    options TEXT    NOT NULL, -- JSON: models and limits
    status  TEXT    NOT NULL,
    reason  TEXT    NOT NULL DEFAULT '',
    request TEXT    NOT NULL DEFAULT '' -- a status that another process asks for
);

-- What was measured of each finished arm.
CREATE TABLE trials (
    experiment INTEGER NOT NULL REFERENCES experiments (id),
    variant    INTEGER NOT NULL,
    replicate  INTEGER NOT NULL,
    arm        INTEGER NOT NULL,
    outcome    BLOB    NOT NULL, -- JSON, zstd
    PRIMARY KEY (experiment, variant, replicate, arm)
);
