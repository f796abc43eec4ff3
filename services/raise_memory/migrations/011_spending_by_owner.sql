-- The widget and each channel have the daily cap to themselves, so that a flood in one silences no other.
ALTER TABLE visitor_spending
    ADD COLUMN owner text NOT NULL DEFAULT 'web visitors',
    DROP CONSTRAINT visitor_spending_pkey,
    ADD PRIMARY KEY (pack, day, owner, writer);
