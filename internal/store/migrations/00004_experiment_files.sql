-- +goose Up
-- Copies of the files that an unfinished experiment makes its replicates from.
CREATE TABLE experiment_files (
    experiment INTEGER NOT NULL REFERENCES experiments (id),
    file       INTEGER NOT NULL, -- its place among the design's
    part       INTEGER NOT NULL,
    data       BLOB    NOT NULL, -- zstd
    PRIMARY KEY (experiment, file, part)
);
