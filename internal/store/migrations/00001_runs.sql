-- +goose Up
CREATE TABLE runs (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    name       TEXT    NOT NULL UNIQUE,
    parent     INTEGER REFERENCES runs (id),
    forked_at  INTEGER NOT NULL, -- the last tick that is the parent's; -1 without one
    created    INTEGER NOT NULL, -- Unix seconds
    origin     TEXT    NOT NULL, -- JSON: world, seed and embedder
    options    TEXT    NOT NULL, -- JSON: models and limits
    planned    INTEGER NOT NULL, -- the tick to stop at; -1 for none
    tick       INTEGER NOT NULL, -- the last committed
    admitted   INTEGER NOT NULL, -- the last whose inputs are closed
    status     TEXT    NOT NULL,
    reason     TEXT    NOT NULL DEFAULT '',
    request    TEXT    NOT NULL DEFAULT '', -- a status that another process asks for
    held_calls INTEGER NOT NULL DEFAULT 0,  -- at least what is in flight
    held_cost  INTEGER NOT NULL DEFAULT 0
);

CREATE TABLE ticks (
    run     INTEGER NOT NULL REFERENCES runs (id),
    tick    INTEGER NOT NULL,
    hash    TEXT    NOT NULL,
    rules   INTEGER NOT NULL, -- the version of the rules that made it
    metrics BLOB    NOT NULL, -- JSON, zstd
    PRIMARY KEY (run, tick)
);

CREATE TABLE blocks (
    run  INTEGER NOT NULL REFERENCES runs (id),
    name TEXT    NOT NULL,
    tick INTEGER NOT NULL,
    data BLOB    NOT NULL, -- zstd
    PRIMARY KEY (run, name, tick)
);

CREATE TABLE inputs (
    id     INTEGER PRIMARY KEY,
    run    INTEGER NOT NULL REFERENCES runs (id),
    tick   INTEGER NOT NULL,
    action TEXT    NOT NULL,
    args   TEXT    NOT NULL -- JSON
);
CREATE INDEX inputs_by_tick ON inputs (run, tick);

-- Every request as it ended: the bill, and the replies of a tick not yet committed.
CREATE TABLE calls (
    id           INTEGER PRIMARY KEY,
    run          INTEGER NOT NULL,
    tick         INTEGER NOT NULL,
    key          TEXT    NOT NULL,
    agent        INTEGER NOT NULL,
    purpose      TEXT    NOT NULL,
    model        TEXT    NOT NULL,
    outcome      TEXT    NOT NULL,
    finish       TEXT    NOT NULL,
    reply        BLOB,
    input        INTEGER NOT NULL,
    cached       INTEGER NOT NULL,
    output       INTEGER NOT NULL,
    cost         INTEGER, -- billionths of a dollar; NULL if the price is unknown
    latency_ms   INTEGER NOT NULL,
    prompt_bytes INTEGER NOT NULL
);
CREATE INDEX calls_by_tick ON calls (run, tick);
