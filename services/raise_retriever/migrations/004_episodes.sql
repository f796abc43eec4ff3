-- The customer's turns before the query, which make a lesson an episode. A row of origin 'episode' is nothing else.
ALTER TABLE pool ADD earlier text[] NOT NULL DEFAULT '{}';
CREATE INDEX ON pool (pack, stored_at) WHERE origin IN ('review', 'episode');
