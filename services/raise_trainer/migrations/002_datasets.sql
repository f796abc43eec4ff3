-- Which dataset folders were built from which stored conversations, so that erasure can follow them there.
CREATE TABLE uses (
    conversation bytea NOT NULL,        -- as in tombstones
    folder       text NOT NULL,
    first_at     timestamptz NOT NULL,  -- of the earliest turn that was used
    PRIMARY KEY (conversation, folder)
);
CREATE INDEX ON uses (folder);
