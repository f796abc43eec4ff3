-- The channels, webhooks and mailboxes that the memory service last started with. A command that has none of
-- their settings queues for them all the same.
CREATE TABLE receivers (
    pack         text NOT NULL,
    name         text NOT NULL,
    events       text[] NOT NULL,                 -- the types that it gets from every conversation
    paused_until timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (pack, name)
);

-- The outbox for them: one row for each event and receiver, until that has it.
CREATE TABLE deliveries (
    id           bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    conversation bigint NOT NULL,
    pack         text NOT NULL,
    receiver     text NOT NULL,
    event        jsonb NOT NULL,                  -- an Event
    queued_at    timestamptz NOT NULL DEFAULT now(),
    tried_since  timestamptz NOT NULL DEFAULT now(),
    due_at       timestamptz DEFAULT now(),       -- null once it has failed for good
    lease        uuid,                            -- of the attempt that is running
    lease_until  timestamptz,
    steps_done   int NOT NULL DEFAULT 0,
    attempts     int NOT NULL DEFAULT 0,          -- that failed
    error        text
);
CREATE INDEX ON deliveries (conversation, receiver, id);
CREATE INDEX ON deliveries (pack, receiver, due_at) WHERE due_at IS NOT NULL;
CREATE INDEX ON deliveries (pack, receiver) WHERE lease_until IS NOT NULL;

-- Which of a pack's records have been reported, and in what state. Both are hashes.
CREATE TABLE reported_records (
    key          bytea PRIMARY KEY,
    state        bytea NOT NULL,
    conversation bigint NOT NULL                  -- in which it last changed
);
CREATE INDEX ON reported_records (conversation);
