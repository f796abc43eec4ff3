CREATE TABLE turns (
    turn_id         text PRIMARY KEY,
    pack            text NOT NULL,
    conversation_id text NOT NULL,
    sequence        bigint NOT NULL,
    created_at      timestamptz NOT NULL,  -- on memory's clock, like erased_at
    model           text NOT NULL,
    pack_version    text NOT NULL,
    seconds         real NOT NULL,
    prompt_tokens   bigint NOT NULL,
    output_tokens   bigint NOT NULL,
    trajectory      bytea NOT NULL  -- a Trajectory: working memory, steps and reply
);
CREATE INDEX ON turns (pack, conversation_id);

-- Turns and erasures come on different topics, so a turn may arrive after its erasure.
CREATE TABLE tombstones (
    conversation bytea PRIMARY KEY,  -- a hash of pack and conversation id
    erased_at    timestamptz NOT NULL
);
