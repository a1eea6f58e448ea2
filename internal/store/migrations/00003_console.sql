-- +goose Up
ALTER TABLE calls ADD COLUMN ended_ms INTEGER NOT NULL DEFAULT 0; -- Unix; 0 if not known

CREATE TABLE interviews (
    id    INTEGER PRIMARY KEY,
    run   INTEGER NOT NULL REFERENCES runs (id) ON DELETE CASCADE,
    agent INTEGER NOT NULL,
    reply TEXT    NOT NULL -- JSON
);
CREATE INDEX interviews_by_agent ON interviews (run, agent);
