-- An example that was made from a conversation goes when that is erased.
ALTER TABLE pool ADD conversation_id text, ADD stored_at timestamptz NOT NULL DEFAULT now();
CREATE INDEX ON pool (pack, conversation_id) WHERE conversation_id IS NOT NULL;
