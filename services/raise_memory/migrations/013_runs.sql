-- An erased run keeps its row, so that a replay of raise.runs does not start it again.
CREATE TABLE runs (
    key        text PRIMARY KEY DEFAULT 'run:' || gen_random_uuid(),
    id         bigint GENERATED ALWAYS AS IDENTITY,  -- negated, it stands for a conversation in the outbox
    pack       text NOT NULL,
    run_id     text NOT NULL,
    state      text NOT NULL DEFAULT 'queued',
    body       bytea NOT NULL,                  -- a Run
    epoch      int NOT NULL DEFAULT 0,          -- rises with each claim, and fences the planners before it
    due_at     timestamptz DEFAULT now(),       -- when a planner may next claim it. A live lease keeps it ahead
    attempts   int NOT NULL DEFAULT 0,          -- claims since its last step
    erased     bigint[] NOT NULL DEFAULT '{}',  -- hashes of the ids that were erased while its next step was made
    created_at timestamptz NOT NULL DEFAULT now(),
    UNIQUE (pack, run_id)
);
CREATE INDEX ON runs (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX ON runs (created_at) WHERE state <> 'erased';

CREATE TABLE run_steps (
    run      text NOT NULL REFERENCES runs,
    number   int NOT NULL,
    revision int NOT NULL,                      -- the run's, when this last changed
    body     bytea NOT NULL,                    -- a RunStep
    names    bigint[] NOT NULL,                 -- hashes of its JSON's strings, of which any may be a customer's id
    PRIMARY KEY (run, number)
);
CREATE INDEX ON run_steps USING gin (names);

-- A run's draft answers no message, so a conversation's drafts are looked for among its replies.
CREATE INDEX ON replies (conversation) WHERE withheld = 'draft';
