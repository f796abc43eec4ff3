-- At most one row: the table that the analyst can be asked about.
CREATE TABLE kept (
    name      text NOT NULL,
    rows      bigint NOT NULL,
    measures  text[] NOT NULL,
    groupings json NOT NULL,   -- each one's SQL, by column
    findings  json NOT NULL,
    file      bytea NOT NULL   -- a DuckDB database, which later versions of DuckDB read
);
