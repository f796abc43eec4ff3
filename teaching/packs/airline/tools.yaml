searchFlights:
  purpose: Direct flights between two cities on a date.
  parameters:
    fromCity: string
    toCity: string
    departureDate: {type: string, description: "ISO date, YYYY-MM-DD"}
  sql: >-
    SELECT code, departs, arrives, fare FROM flights WHERE origin ILIKE trim(%(fromCity)s) AND destination ILIKE trim(%(toCity)s)
    AND extract(isodow from %(departureDate)s::date)::int = ANY(weekdays) ORDER BY departs
  say: "{code} departs at {departs} and lands at {arrives}, from €{fare}."
  fresh_minutes: 10

getFlightStatus:
  purpose: Status, gate and scheduled time of a flight.
  parameters: {flightNumber: {type: string, description: e.g. PQ123}}
  sql: SELECT code AS flight, origin, destination, departs AS scheduled, status, gate FROM flights WHERE code = upper(replace(%(flightNumber)s, ' ', ''))

getBooking:
  purpose: Retrieve a booking.
  parameters: {bookingRef: string}
  sql: >-
    SELECT passenger, flight, seat, bags AS "holdBags", fare_type AS "fareType", '€' || paid AS paid
    FROM bookings WHERE ref = upper(trim(%(bookingRef)s))

getFreeSeats:
  purpose: Seats that a booking can move to, with fees.
  parameters:
    bookingRef: string
    seatType: {choices: [window, aisle, legroom], required: false}
  sql: >-
    SELECT s.seat, s.kind, s.fee FROM seats s, bookings b WHERE b.ref = upper(trim(%(bookingRef)s))
    AND s.kind = coalesce(%(seatType)s::text, s.kind) ORDER BY s.fee LIMIT 3
  say: "Seat {seat} ({kind}) is €{fee}."

changeSeat:
  purpose: Move a booking to a free seat.
  parameters: {bookingRef: string, seat: string}
  sql: >-
    INSERT INTO seat_changes SELECT b.ref, s.seat, s.fee FROM bookings b, seats s
    WHERE b.ref = upper(trim(%(bookingRef)s)) AND s.seat = upper(trim(%(seat)s)) RETURNING seat, fee
  confirm: "Move booking {bookingRef} to seat {seat}?"
  say: "Your seat is now {seat}. The fee is €{fee}."

addBags:
  purpose: Add hold bags to a booking (3 in all at most).
  parameters: {bookingRef: string, count: integer}
  sql: >-
    INSERT INTO bag_orders SELECT ref, %(count)s::int, 28 * %(count)s::int FROM bookings
    WHERE ref = upper(trim(%(bookingRef)s)) AND %(count)s::int BETWEEN 1 AND 3 - bags RETURNING charge
  confirm: "Add {count} hold bag(s) to {bookingRef} at €28 each?"
  say: "Added {count} hold bag(s) for €{charge}."

cancelBooking:
  purpose: Cancel and refund a booking. Flex fares only.
  parameters: {bookingRef: string}
  sql: INSERT INTO refunds SELECT ref, paid FROM bookings WHERE ref = upper(trim(%(bookingRef)s)) AND fare_type = 'Flex' RETURNING ref, refund
  confirm: "Cancel booking {bookingRef}? This cannot be undone."
  say: "Booking {ref} is cancelled. €{refund} goes back to your card."
