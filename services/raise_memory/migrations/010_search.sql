ALTER TABLE conversations ADD active_at timestamptz;  -- of the last message or reply. Null once it is erased
UPDATE conversations AS c SET active_at = greatest(
    (SELECT max(stored_at) FROM messages WHERE conversation = c.id),
    (SELECT max(stored_at) FROM replies WHERE conversation = c.id));
CREATE INDEX ON conversations (pack, active_at DESC);

-- A text as search reads it: without accents or punctuation, and with each character of a script that has no spaces
-- as a word of its own.
CREATE FUNCTION spaced(said text) RETURNS text LANGUAGE sql IMMUTABLE PARALLEL SAFE AS $$
    SELECT regexp_replace(
        regexp_replace(
            regexp_replace(normalize(said, NFKD), '[\u0300-\u036f]', '', 'g'),
            '[!-/:-@[-`{-~\u2000-\u206f\u3000-\u303f]+', ' ', 'g'),
        '[\u0e00-\u0eff\u3040-\u30ff\u3400-\u9fff]', ' \& ', 'g')
$$;
CREATE INDEX messages_words ON messages USING gin (to_tsvector('simple', spaced(body->>'text')));
CREATE INDEX replies_words ON replies USING gin (to_tsvector('simple', spaced(body->>'text')));
