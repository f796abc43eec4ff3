whats_on:
  purpose: The screenings on a day, optionally of one genre.
  parameters:
    day: {type: string, description: YYYY-MM-DD}
    genre: {choices: [comedy, thriller, family, sci-fi], required: false}
  sql: >-
    SELECT title, starts FROM shows JOIN films USING (title) WHERE extract(isodow from %(day)s::date)::int = ANY(dows)
    AND kind = coalesce(%(genre)s::text, kind) ORDER BY starts LIMIT 4
  say: "{title} plays at {starts}."

about_film:
  purpose: A film's story, length and age rating, by title.
  parameters: {title: string}
  sql: SELECT title AS film, kind, minutes, age, story FROM films WHERE title ILIKE '%%' || trim(%(title)s) || '%%' LIMIT 2
  say: "{film} ({kind}, {minutes} min, ages {age}+) is about {story}."
  fresh_minutes: 30

ticket_prices:
  purpose: What each kind of ticket costs.
  sql: SELECT ticket, price FROM prices ORDER BY position
  fresh_minutes: 30

hold_seats:
  purpose: Hold 1 to 8 seats for a screening.
  parameters:
    title: string
    day: {type: string, description: YYYY-MM-DD}
    time: {type: string, description: "HH:MM"}
    seats: integer
  sql: >-
    INSERT INTO holds SELECT title, %(day)s::date, starts, %(seats)s::int FROM shows
    WHERE title ILIKE '%%' || trim(%(title)s) || '%%' AND extract(isodow from %(day)s::date)::int = ANY(dows)
    AND starts::time = %(time)s::time AND %(seats)s::int BETWEEN 1 AND 8 LIMIT 1 RETURNING film
  confirm: "Shall I hold {seats} seat(s) for {title} on {day} at {time}?"
  say: "{seats} seat(s) held for {film} on {day} at {time}. Pay at the desk 20 minutes before."
