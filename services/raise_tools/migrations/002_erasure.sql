CREATE INDEX ON effects (pack, conversation_id);
