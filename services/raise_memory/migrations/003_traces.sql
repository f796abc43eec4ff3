-- W3C traceparents: of a conversation's last message, and of the turn that a record belongs to.
ALTER TABLE conversations ADD trace text NOT NULL DEFAULT '';
ALTER TABLE outbox ADD trace text NOT NULL DEFAULT '';
