CREATE EXTENSION IF NOT EXISTS vector SCHEMA public;

-- Examples and labelled phrasings. Each width of vector gets its own HNSW index when a model first needs it.
CREATE TABLE pool (
    pack      text NOT NULL,
    id        text NOT NULL,             -- a hash of the content
    origin    text NOT NULL,             -- 'pack' for rows that mirror the pack's folder
    query     text NOT NULL,
    action    text NOT NULL,             -- what the query calls for
    topic     text NOT NULL DEFAULT '',
    response  text,                      -- only an example has one
    about     text NOT NULL DEFAULT '',
    approved  boolean NOT NULL,
    model     text,                      -- what made the embedding; vectors of two models are never compared
    embedding vector,
    PRIMARY KEY (pack, id)
);
