-- The reply that a record is of. The record goes with it.
ALTER TABLE outbox ADD position int;
CREATE INDEX ON outbox (conversation, topic, id);
