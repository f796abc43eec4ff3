-- What an analyst found in the sales after the last import, best first.
CREATE TABLE findings (
    rank     int PRIMARY KEY,
    district text,           -- null if it is about the whole market
    text     text NOT NULL
);
