-- The steps of runs that have ended. They are apart from turns, which statistics, review and datasets count as chats.
CREATE TABLE runs (
    conversation bytea NOT NULL,        -- a hash of pack and the run's key, as in tombstones
    part         int NOT NULL,
    pack         text NOT NULL,
    created_at   timestamptz NOT NULL,
    trajectory   bytea NOT NULL,        -- a packed Trajectory
    PRIMARY KEY (conversation, part)
);
