listPlans:
  purpose: The membership plans and their monthly prices.
  sql: SELECT name, price, includes FROM plans ORDER BY price
  say: "{name} is ${price} a month for {includes}."
  fresh_minutes: 30

classesOnDay:
  purpose: The classes on a day, optionally of one intensity.
  parameters:
    date: {type: string, description: YYYY-MM-DD}
    intensity: {choices: [gentle, hard], required: false}
  sql: >-
    SELECT name, starts, coach, spots FROM classes WHERE dow = extract(isodow from %(date)s::date)
    AND level = coalesce(%(intensity)s::text, level) ORDER BY starts LIMIT 3
  say: "{name} at {starts} with {coach}: {spots} spots left."

getTrainer:
  purpose: A personal trainer's specialty and hourly rate, by name.
  parameters: {name: string}
  sql: SELECT name AS trainer, specialty, rate FROM trainers WHERE name ILIKE '%%' || trim(%(name)s) || '%%' LIMIT 3
  say: "{trainer} coaches {specialty} at ${rate} an hour."
  fresh_minutes: 30

joinClass:
  purpose: Sign someone up for a class that has spots left.
  parameters:
    className: string
    date: {type: string, description: YYYY-MM-DD}
    memberName: string
  sql: >-
    INSERT INTO signups SELECT name, %(date)s::date, starts, %(memberName)s::text FROM classes
    WHERE name ILIKE '%%' || trim(%(className)s) || '%%' AND dow = extract(isodow from %(date)s::date) AND spots > 0
    LIMIT 1 RETURNING lesson, starts
  confirm: "Sign {memberName} up for {className} on {date}?"
  say: "{memberName} is in for {lesson} on {date} at {starts}."
