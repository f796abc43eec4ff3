timetable:
  purpose: Coaches from one town to another on a day, with fares.
  parameters:
    origin: string
    destination: string
    date: {type: string, description: YYYY-MM-DD}
  sql: >-
    SELECT to_char(leaves, 'HH24:MI') AS leaves, to_char(arrives, 'HH24:MI') AS arrives, fare FROM trips
    WHERE origin ILIKE %(origin)s AND destination ILIKE %(destination)s AND extract(isodow from %(date)s::date)::int = ANY(weekdays) ORDER BY 1
  say: The {leaves} reaches {destination} at {arrives} and costs £{fare}.
  fresh_minutes: 30
stop:
  purpose: Where the coach stops in a town.
  parameters: {town: string}
  sql: SELECT town AS place, location FROM stops WHERE town ILIKE '%%' || %(town)s || '%%' LIMIT 3
  say: In {place} we stop at {location}.
  fresh_minutes: 30
lookup_ticket:
  purpose: A ticket's journey, seat, type and price.
  parameters: {ticket: string}
  sql: SELECT journey, seat, type, '£' || paid AS paid FROM tickets WHERE id = upper(trim(%(ticket)s))
book_seats:
  purpose: Book 1 to 6 seats on a coach.
  parameters:
    origin: string
    destination: string
    date: {type: string, description: YYYY-MM-DD}
    departure: {type: string, description: "HH:MM"}
    seats: integer
  sql: >-
    INSERT INTO bookings SELECT origin, destination, %(date)s::date, leaves, fare * %(seats)s::int FROM trips
    WHERE origin ILIKE %(origin)s AND destination ILIKE %(destination)s AND leaves = %(departure)s::time
    AND extract(isodow from %(date)s::date)::int = ANY(weekdays) AND %(seats)s::int BETWEEN 1 AND 6 RETURNING total
  confirm: Shall I book {seats} seat(s) from {origin} to {destination} on {date} at {departure}?
  say: You are booked on the {departure} on {date}. Pay £{total} as you board.
refund_ticket:
  purpose: Cancel and refund a Flexi ticket.
  parameters: {ticket: string}
  sql: INSERT INTO refunds SELECT id, paid - 3 FROM tickets WHERE id = upper(%(ticket)s) AND type = 'Flexi' RETURNING amount
  confirm: Shall I cancel ticket {ticket} and refund it, less the £3 fee?
  say: Ticket {ticket} is cancelled, with a refund of £{amount}.
