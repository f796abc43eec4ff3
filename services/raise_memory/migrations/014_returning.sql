-- An erased conversation that is begun again gets its old row back, so that `sequence` goes on rising. The table sees
-- to that itself, because during an upgrade there are replicas that know nothing of `erased_key`.
CREATE FUNCTION bring_back() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    UPDATE memory.conversations SET conversation_id = NEW.conversation_id, active_at = NEW.active_at
    WHERE pack = NEW.pack AND erased_key = sha256(convert_to(NEW.conversation_id, 'UTF8'));
    RETURN CASE WHEN FOUND THEN NULL ELSE NEW END;
END $$;
CREATE TRIGGER bring_back BEFORE INSERT ON conversations FOR EACH ROW EXECUTE FUNCTION bring_back();

-- Nor do they set this, without which a conversation is not listed.
ALTER TABLE conversations ALTER active_at SET DEFAULT now();
