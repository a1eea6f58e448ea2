-- Blocks are compressed already.
ALTER TABLE blocks ALTER COLUMN data SET STORAGE EXTERNAL;

-- The last transaction of each of a process's writers.
CREATE TABLE receipts (
    process  bigint      NOT NULL,
    writer   bigint      NOT NULL,
    sequence bigint      NOT NULL,
    at       timestamptz NOT NULL,
    PRIMARY KEY (process, writer)
);

-- Those that hold locks or take tasks.
CREATE TABLE processes (
    id     bigint      PRIMARY KEY,
    since  timestamptz NOT NULL DEFAULT now(),
    seen   timestamptz NOT NULL,
    term   interval    NOT NULL DEFAULT '30 seconds', -- how long it may go unheard
    worker text        NOT NULL, -- its name; empty if it is none
    queue  text        NOT NULL,
    slots  bigint      NOT NULL,
    tasks  bigint[]    NOT NULL, -- in hand
    done   bigint      NOT NULL
);

-- A process lives while it is heard from and keeps the connection that has its
-- advisory lock. After a restart of the server, all have time to come back.
CREATE VIEW living AS
SELECT * FROM processes
WHERE greatest(seen, pg_postmaster_start_time()) > now() - term
  AND (seen < pg_postmaster_start_time()
    OR id IN (SELECT classid::bigint << 32 | objid::bigint FROM pg_locks WHERE locktype = 'advisory' AND objsubid = 1));

CREATE TABLE leases (
    id      bigint PRIMARY KEY, -- a run's, or an experiment's negated
    process bigint NOT NULL
);

-- An experiment that workers are advancing, and all that it has spent or reserved.
CREATE TABLE sittings (
    id         bigint  GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    experiment bigint  NOT NULL UNIQUE REFERENCES experiments (id) ON DELETE CASCADE,
    process    bigint  NOT NULL, -- that hands out its tasks
    open       boolean NOT NULL DEFAULT true,
    calls      bigint  NOT NULL,
    cost       bigint  NOT NULL
);

-- How many requests each worker has reserved and not yet settled.
CREATE TABLE flights (
    sitting  bigint NOT NULL,
    process  bigint NOT NULL,
    requests bigint NOT NULL,
    PRIMARY KEY (sitting, process)
);
