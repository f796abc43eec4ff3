CREATE INDEX ON pool (pack, stored_at) WHERE origin = 'review';
