get_pet_record:
  purpose: Look up a registered pet by name, for its species, last weight, booster month and usual vet.
  parameters: {pet_name: string}
  sql: SELECT name, species, kg::text AS kg, booster, vet FROM pets WHERE name ILIKE trim(%(pet_name)s)
  say: "{name} the {species} last weighed {kg} kg, has a booster each {booster} and usually sees {vet}."

get_price:
  purpose: Find what a treatment costs.
  parameters: {treatment: {type: string, description: "One English word, such as booster, dental or neutering"}}
  sql: SELECT treatment AS item, pounds FROM prices WHERE treatment ILIKE '%%' || trim(%(treatment)s) || '%%' ORDER BY pounds LIMIT 3
  say: "The price for {item} is £{pounds}."
  fresh_minutes: 60

list_free_slots:
  purpose: List the appointment times that are free on a date.
  parameters: {date: {type: string, description: YYYY-MM-DD}}
  sql: SELECT to_char(starts, 'HH24:MI') AS starts, vet FROM rota WHERE extract(isodow from %(date)s::date)::int = ANY(weekdays) ORDER BY 1
  say: "{starts} is free with {vet}."

list_appointments:
  purpose: List the appointments that a pet already has, with their numbers.
  parameters: {pet_name: string}
  sql: SELECT id, pet, weekday, starts, reason FROM appointments WHERE pet ILIKE trim(%(pet_name)s) ORDER BY id
  say: "Appointment {id}: {pet} on {weekday} at {starts}, for {reason}."

book_appointment:
  purpose: Book one of the free times for a registered pet.
  parameters:
    pet_name: string
    date: {type: string, description: YYYY-MM-DD}
    time: {type: string, description: "HH:MM, 24-hour"}
  sql: >-
    INSERT INTO bookings SELECT p.name, %(date)s::date, r.starts, r.vet FROM pets p, rota r
    WHERE p.name ILIKE trim(%(pet_name)s) AND r.starts = %(time)s::time
    AND extract(isodow from %(date)s::date)::int = ANY(r.weekdays) RETURNING pet, vet
  confirm: "Shall I book {pet_name} in on {date} at {time}?"
  say: "{pet} is booked with {vet} on {date} at {time}."

cancel_appointment:
  purpose: Cancel an appointment by its number.
  parameters: {appointment_id: integer}
  sql: INSERT INTO cancellations SELECT id, pet FROM appointments WHERE id = %(appointment_id)s::int RETURNING id, pet
  confirm: "Shall I cancel appointment {appointment_id}?"
  say: "Appointment {id} for {pet} is cancelled."
