ALTER TABLE conversations
    ADD restarts      int NOT NULL DEFAULT 0,     -- how often later messages have made the next reply start again
    ADD handoff       bytea NOT NULL DEFAULT '',  -- a Handoff, without its state
    ADD handoff_state text,                       -- waiting, taken or missed
    ADD handoff_at    timestamptz,
    ADD handoff_from  int NOT NULL DEFAULT 0,     -- the first message that the agent left to the person
    ADD handoff_due   timestamptz,                -- when the agent stops waiting for one
    ADD oldest_at     timestamptz;                -- of what is stored, for retention

UPDATE conversations SET handoff_state = 'taken', handoff_at = now() WHERE with_person;
UPDATE conversations AS c SET oldest_at = (SELECT min(stored_at) FROM messages WHERE conversation = c.id);
CREATE INDEX ON conversations (pack, handoff_at) WHERE handoff_state IS NOT NULL;
CREATE INDEX ON conversations (handoff_due) WHERE handoff_due IS NOT NULL;
CREATE INDEX ON conversations (oldest_at);

CREATE INDEX ON messages (conversation) WHERE state = 'draft';
ALTER TABLE replies ADD withheld text;            -- draft or shadow, if it was not sent
CREATE INDEX ON replies (stored_at) WHERE withheld = 'draft';

-- A pack without a row is live.
CREATE TABLE modes (
    pack    text PRIMARY KEY,
    name    text NOT NULL,
    percent int NOT NULL
);

-- Who has written in which conversation. It outlives retention, so that erasure still finds what a pack keeps.
CREATE TABLE participants (
    user_key     bytea NOT NULL,                  -- a hash of the user id
    conversation bigint NOT NULL REFERENCES conversations,
    PRIMARY KEY (conversation, user_key)
);
CREATE INDEX ON participants (user_key);
INSERT INTO participants
SELECT DISTINCT sha256(convert_to(body->>'user_id', 'UTF8')), conversation FROM messages WHERE body->>'user_id' <> '';
