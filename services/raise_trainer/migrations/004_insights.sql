CREATE TABLE insights (
    pack     text PRIMARY KEY,
    tried_at timestamptz NOT NULL DEFAULT now(),
    made_at  timestamptz,
    analysis json
);
