-- W3C traceparents: of a message, and of the turn that a record belongs to.
ALTER TABLE messages ADD trace text NOT NULL DEFAULT '';
ALTER TABLE outbox ADD trace text NOT NULL DEFAULT '';
