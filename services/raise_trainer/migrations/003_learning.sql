-- Null in turns that were stored before, until the worker has read their trajectories.
ALTER TABLE turns
    ADD outcome       text,
    ADD model_version text,
    ADD failed        boolean,
    ADD handed_off    boolean,
    ADD wrote         boolean,
    ADD tools         text[],
    ADD said          text;  -- the query and the reply
CREATE INDEX ON turns (pack, created_at);
CREATE INDEX ON turns (turn_id) WHERE outcome IS NULL;

CREATE TABLE signals (
    id           text PRIMARY KEY,
    pack         text NOT NULL,
    conversation bytea NOT NULL,  -- as in tombstones
    case_id      text NOT NULL,
    created_at   timestamptz NOT NULL,
    rating       int,
    outcome      text,
    signal       bytea NOT NULL   -- a Signal
);
CREATE INDEX ON signals (case_id);
CREATE INDEX ON signals (conversation);

CREATE TABLE cases (
    pack         text NOT NULL,
    id           text NOT NULL,   -- of a turn, unless it has a scene of its own
    conversation bytea NOT NULL,
    created_at   timestamptz NOT NULL,
    reasons      int NOT NULL,    -- a set of Reason, whose order is the queue's
    scene        bytea,           -- a Scene
    state        text NOT NULL DEFAULT 'open',
    note         text NOT NULL DEFAULT '',
    lesson       bytea,           -- the Scene that was approved, anonymised
    scores       jsonb NOT NULL DEFAULT '{}',
    reviewed_at  timestamptz,
    PRIMARY KEY (pack, id)
);
CREATE INDEX ON cases (pack, state, reasons DESC, created_at DESC);
CREATE INDEX ON cases (conversation);

CREATE TABLE versions (
    pack       text NOT NULL,
    number     int NOT NULL,
    state      text NOT NULL,
    reason     text NOT NULL,
    artifact   text NOT NULL DEFAULT '',
    digest     text NOT NULL DEFAULT '',
    lineage    jsonb NOT NULL DEFAULT '{}',
    gate       jsonb,
    percent    int NOT NULL DEFAULT 0,
    replaced   int,               -- the version that served before it
    created_at timestamptz NOT NULL DEFAULT now(),
    changed_at timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (pack, number)
);
CREATE UNIQUE INDEX ON versions (pack, state) WHERE state IN ('serving', 'canary');

CREATE TABLE jobs (
    id         int GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    pack       text NOT NULL,
    state      text NOT NULL DEFAULT 'queued',
    cause      text NOT NULL,
    stage      text NOT NULL DEFAULT '',
    progress   real NOT NULL DEFAULT 0,
    log        text NOT NULL DEFAULT '',
    version    text NOT NULL DEFAULT '',
    attempts   int NOT NULL DEFAULT 0,               -- rises with each claim, and fences the runners before it
    deaths     int NOT NULL DEFAULT 0,               -- of runners that never gave it back
    free_at    timestamptz NOT NULL DEFAULT now(),   -- when its runner's lease ends, or it is to be tried again
    created_at timestamptz NOT NULL DEFAULT now()
);
CREATE UNIQUE INDEX ON jobs (pack) WHERE state IN ('queued', 'running', 'waiting');

DO $$ BEGIN
    ALTER TABLE turns ALTER trajectory SET COMPRESSION lz4;
EXCEPTION WHEN feature_not_supported THEN  -- a Postgres built without it
END $$;
