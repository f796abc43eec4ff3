-- Of the reply whose trajectory a row stands for.
ALTER TABLE outbox ADD position int;
CREATE INDEX ON outbox (conversation, topic, id);
