estimate:
  purpose: price a move
  parameters: {bedrooms: integer, miles: number}
  sql: >-
    SELECT base + 2 * ceil(%(miles)s::numeric)::int AS pounds, movers, van FROM sizes
    WHERE bedrooms = %(bedrooms)s::int AND %(miles)s::numeric BETWEEN 0 AND 400
extras:
  purpose: add-ons and what they cost
  sql: SELECT extra, cost FROM addons ORDER BY extra
  fresh_minutes: 60
openings:
  purpose: free start times on a date
  parameters:
    date: {type: string, description: YYYY-MM-DD}
  sql: SELECT starts, max_bedrooms FROM crews WHERE extract(isodow from %(date)s::date)::int = ANY(weekdays) ORDER BY starts
job:
  purpose: look up a booked move
  parameters:
    ref: {type: string, description: like 31/B}
  sql: SELECT surname, route, move_date::text AS move_date, foreman, pounds_to_pay FROM jobs WHERE ref = upper(trim(%(ref)s::text))
book:
  purpose: book a move at a free start time
  parameters:
    date: {type: string, description: YYYY-MM-DD}
    start: {choices: ["08:00", "10:30", "13:00"]}
    bedrooms: integer
    surname: string
  sql: >-
    INSERT INTO new_jobs SELECT %(date)s::date, starts, %(surname)s::text, foreman FROM crews
    WHERE starts = %(start)s::text AND extract(isodow from %(date)s::date)::int = ANY(weekdays)
    AND %(bedrooms)s::int BETWEEN 1 AND max_bedrooms LIMIT 1 RETURNING foreman
  confirm: "Book a {bedrooms}-bed move for {surname}, {date} at {start}?"
  say: "Booked for {date} at {start}. {foreman} will lead the crew."
rebook:
  purpose: change a job's date (no Sundays)
  parameters:
    ref: string
    new_date: {type: string, description: YYYY-MM-DD}
  sql: >-
    INSERT INTO date_changes SELECT ref, %(new_date)s::date FROM jobs
    WHERE ref = upper(trim(%(ref)s::text)) AND extract(isodow from %(new_date)s::date) < 7 RETURNING ref, moved_to::text AS moved_to
  confirm: "Move job {ref} to {new_date}?"
