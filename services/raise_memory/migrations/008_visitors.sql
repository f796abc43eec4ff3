-- One row: what visitors' tokens are signed with, so that every ingress accepts them, also after a restart.
CREATE TABLE visitor_secret (
    secret bytea NOT NULL
);
INSERT INTO visitor_secret VALUES (uuid_send(gen_random_uuid()) || uuid_send(gen_random_uuid()));

-- Model tokens that the widget's conversations took. A day has a row for each connection, so none waits for another.
CREATE TABLE visitor_spending (
    pack   text NOT NULL,
    day    date NOT NULL,                         -- in the pack's time zone
    writer int NOT NULL,
    tokens bigint NOT NULL,
    PRIMARY KEY (pack, day, writer)
);
