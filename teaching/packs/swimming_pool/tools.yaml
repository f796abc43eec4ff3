PoolConditions:
  purpose: Each pool's length, depth and temperature, and whether it is open.
  sql: SELECT name, metres, depth, celsius, state FROM pools ORDER BY metres DESC
  say: "The {name} ({metres} m long, {depth} deep, {celsius}°C) is {state}."

EntryPrices:
  purpose: What a swim and a monthly pass cost.
  parameters:
    Ticket: {choices: [adult, child, senior], required: false}
  sql: SELECT who, swim, monthly FROM prices WHERE who = coalesce(%(Ticket)s::text, who) ORDER BY swim DESC
  say: "One {who} swim is £{swim}, or £{monthly} for a monthly pass."
  fresh_minutes: 60

FreeSessions:
  purpose: Swim sessions that still have places on a date. Use it before reserving.
  parameters:
    Date: {type: string, description: YYYY-MM-DD}
    Kind: {choices: [lanes, family, aquafit], required: false}
  sql: >-
    SELECT starts, activity, places FROM sessions WHERE extract(isodow from %(Date)s::date)::int = ANY(weekdays)
    AND activity = coalesce(%(Kind)s::text, activity) ORDER BY starts
  say: "{starts} {activity}, {places} places left."

LessonsForAge:
  purpose: Swimming lessons that suit someone of a given age.
  parameters:
    Age: {type: integer, description: In whole years}
  sql: SELECT course, held, pounds_per_term, spaces FROM lessons WHERE %(Age)s::int BETWEEN youngest AND oldest ORDER BY course

ReserveSwim:
  purpose: Reserve places in a session.
  parameters:
    Date: {type: string, description: YYYY-MM-DD}
    Time: {type: string, description: "The session's start, HH:MM"}
    Swimmers: integer
    Name: string
  sql: >-
    INSERT INTO new_reservations SELECT %(Date)s::date, activity, %(Swimmers)s::int, %(Name)s::text FROM sessions
    WHERE starts::time = %(Time)s::time AND extract(isodow from %(Date)s::date)::int = ANY(weekdays)
    AND %(Swimmers)s::int BETWEEN 1 AND places LIMIT 1 RETURNING activity
  confirm: "Reserve the {Time} session on {Date} for {Swimmers}, in the name of {Name}?"
  say: "Reserved for {Swimmers}: {activity} on {Date} at {Time}. Give the name {Name} and pay at reception."

CancelSwim:
  purpose: Cancel a reservation, using the code in its confirmation text.
  parameters:
    Code: {type: string, description: "A word and a number, like SEAL42"}
  sql: INSERT INTO cancellations SELECT code, holder, activity FROM reservations WHERE code = upper(replace(%(Code)s::text, ' ', '')) RETURNING holder, activity
  confirm: "Cancel reservation {Code}?"
  say: "The {activity} reservation for {holder} is cancelled."
