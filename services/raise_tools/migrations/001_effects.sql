-- A confirmed write's result, stored in the write's own transaction. Asked again, we answer from here.
CREATE TABLE effects (
    proposal_id     text PRIMARY KEY,
    pack            text NOT NULL,
    conversation_id text NOT NULL,
    observation     bytea,               -- an Observation
    stored_at       timestamptz NOT NULL DEFAULT now()
);
