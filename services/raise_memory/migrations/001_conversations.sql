CREATE TABLE conversations (
    id              bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    pack            text NOT NULL,
    conversation_id text NOT NULL,
    position        int NOT NULL DEFAULT 0,       -- of the last message or reply
    sequence        int NOT NULL DEFAULT 0,       -- of the last reply
    with_person     boolean NOT NULL DEFAULT false,
    scratchpad      bytea NOT NULL DEFAULT '',    -- a Scratchpad
    summary         bytea NOT NULL DEFAULT '',    -- a Summary's kept utterances
    summary_through int NOT NULL DEFAULT 0,
    summary_revision int NOT NULL DEFAULT 0,

    epoch           bigint NOT NULL DEFAULT 0,    -- rises with each claim, and fences the planners before it
    lease_until     timestamptz,
    attempts        int NOT NULL DEFAULT 0,
    turn_id         text,                         -- of the turn that has begun and not finished
    turn_through    int NOT NULL DEFAULT 0,       -- the last message in that turn
    turn_wrote      boolean NOT NULL DEFAULT false,
    journal         bytea NOT NULL DEFAULT '',    -- that turn's steps, as a JournalRequest

    wake_at         timestamptz,                  -- when the sweeper next wakes a planner; set while messages wait
    wake_ups        int NOT NULL DEFAULT 0,
    UNIQUE (pack, conversation_id)
);
CREATE INDEX ON conversations (wake_at) WHERE wake_at IS NOT NULL;

-- Hashes of pack, conversation and message id. They outlive erasure, so that a replay restores nothing.
CREATE TABLE message_keys (
    key bytea PRIMARY KEY
);

CREATE TABLE messages (
    conversation bigint NOT NULL REFERENCES conversations,
    position     int NOT NULL,
    message_id   text NOT NULL,
    body         jsonb NOT NULL,                  -- an InboundMessage
    state        text NOT NULL,                   -- waiting, answered, or why no reply is due
    reply_id     text,
    stored_at    timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (conversation, position),
    UNIQUE (conversation, message_id)
);
CREATE INDEX ON messages (conversation, position) WHERE state = 'waiting';

CREATE TABLE replies (
    conversation bigint NOT NULL REFERENCES conversations,
    position     int NOT NULL,
    reply_id     text NOT NULL UNIQUE,
    body         jsonb NOT NULL,                  -- a Reply
    trajectory   bytea NOT NULL,                  -- a Trajectory
    stored_at    timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (conversation, position)
);

CREATE TABLE outbox (
    id           bigint GENERATED ALWAYS AS IDENTITY,
    conversation bigint NOT NULL,
    topic        text NOT NULL,
    key          bytea NOT NULL,
    value        bytea NOT NULL,
    content_type text NOT NULL,
    PRIMARY KEY (topic, id)
);
