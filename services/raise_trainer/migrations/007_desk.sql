ALTER TABLE turns ADD cost double precision;  -- in US dollars, where the model has a price

ALTER TABLE signals
    ADD sender     text,
    ADD handed_off text;                      -- the conversation's id, if the signal says that it went to a person
CREATE INDEX ON signals (pack, created_at);

-- A sender's later rating of a reply replaces the earlier one.
CREATE VIEW ratings AS
SELECT DISTINCT ON (case_id, sender) case_id, rating FROM signals WHERE rating IS NOT NULL
ORDER BY case_id, sender, created_at DESC;

ALTER TABLE cases
    ADD general     boolean NOT NULL DEFAULT false,
    ADD own_details boolean NOT NULL DEFAULT false,
    ADD revision    int NOT NULL DEFAULT 0;   -- rises with each review and each correction
