CREATE TABLE jobs (
    id text PRIMARY KEY,
    advert text NOT NULL,
    ignored text[] NOT NULL  -- classes of sentence that the grader does not see, besides those that it never does
);

CREATE TABLE applications (
    id text PRIMARY KEY,  -- random, so that neither it nor the order of equal grades follows from a name
    job text NOT NULL REFERENCES jobs,
    file text NOT NULL,
    cv text NOT NULL,
    name text,
    sentences jsonb,  -- each with its class, and without its personal details
    instructions text[],  -- the sentences that address whoever screens it
    question text,  -- all that the grader was given
    grade integer CHECK (grade BETWEEN 0 AND 100),
    summary text,
    evidence text[],
    trouble text,  -- why it has no grade
    reason text,
    shortlisted_at timestamptz
);

CREATE UNIQUE INDEX ON applications (job, md5(cv));
CREATE INDEX ON applications USING hash (question);

CREATE VIEW ranked AS
SELECT *, CASE WHEN grade IS NOT NULL THEN rank() OVER (PARTITION BY job ORDER BY grade DESC NULLS LAST) END AS rank
FROM applications;
