lesson:
  purpose: The details of a booked lesson.
  parameters: {lesson_ref: string}
  sql: SELECT instructor, weekday, starts, meet, state FROM lessons WHERE ref = upper(trim(%(lesson_ref)s))
  say: "{lesson_ref} with {instructor}, {weekday} at {starts} from {meet}, is {state}."
instructors:
  purpose: Find instructors, optionally by gearbox or highest hourly price.
  parameters:
    gearbox: {choices: [manual, automatic], required: false}
    max_price: {type: integer, required: false}
  sql: SELECT name, gearbox AS car, price, speaks FROM instructors WHERE (%(gearbox)s::text IS NULL OR gearbox = %(gearbox)s::text) AND (%(max_price)s::int IS NULL OR price <= %(max_price)s::int) ORDER BY price LIMIT 3
  say: "{name} teaches {car} for £{price} an hour, in {speaks}."
  fresh_minutes: 30
availability:
  purpose: An instructor's free weekly lesson times.
  parameters: {instructor: string}
  sql: SELECT instructor AS name, weekday, starts FROM openings WHERE instructor ILIKE '%%' || trim(%(instructor)s) || '%%' ORDER BY n LIMIT 3
  say: "{name} is free on {weekday} at {starts}."
packages:
  purpose: The lesson bundles and their prices.
  sql: SELECT name AS bundle, hours, pounds FROM bundles ORDER BY pounds
  fresh_minutes: 30
book:
  purpose: Book a one-hour lesson at an instructor's free time.
  parameters:
    instructor: string
    weekday: {choices: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]}
    time: {type: string, description: "24-hour HH:MM"}
  sql: INSERT INTO bookings SELECT o.instructor, o.weekday, o.starts, i.price FROM openings o JOIN instructors i ON i.name = o.instructor WHERE o.instructor ILIKE '%%' || trim(%(instructor)s) || '%%' AND o.weekday = %(weekday)s AND o.starts::time = %(time)s::time LIMIT 1 RETURNING price
  confirm: Shall I book a lesson with {instructor} on {weekday} at {time}?
  say: You're booked with {instructor} on {weekday} at {time}, for £{price}.
call_off:
  purpose: Cancel a confirmed lesson.
  parameters: {lesson_ref: string}
  sql: INSERT INTO cancellations SELECT ref, instructor FROM lessons WHERE ref = upper(trim(%(lesson_ref)s)) AND state = 'confirmed' RETURNING instructor
  confirm: Shall I cancel lesson {lesson_ref}?
  say: Lesson {lesson_ref} with {instructor} is cancelled.
