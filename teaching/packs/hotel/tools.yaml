reservation_lookup:
  purpose: The details of a reservation.
  parameters: {reservation_code: string}
  sql: SELECT guest, room, nights, total, rate FROM reservations WHERE code = upper(trim(%(reservation_code)s))
  say: "{guest} has the {room} for {nights} nights, €{total} in all, on the {rate} rate."

room_search:
  purpose: Room types, cheapest first, optionally by guests, view or top nightly price.
  parameters:
    guests: {type: integer, required: false}
    view: {choices: [sea, garden, street], required: false}
    max_price: {type: integer, required: false}
  sql: >-
    SELECT name, sleeps, outlook, price FROM rooms WHERE sleeps >= coalesce(%(guests)s::int, 1)
    AND outlook = coalesce(%(view)s::text, outlook) AND price <= coalesce(%(max_price)s::int, price) ORDER BY price LIMIT 3
  say: "The {name} sleeps {sleeps}, faces the {outlook} and is €{price} a night."
  fresh_minutes: 30

facility_hours:
  purpose: The hours and floor of a facility, such as the spa or the restaurant.
  parameters: {facility: {type: string, description: Its English name}}
  sql: SELECT name, hours, floor FROM facilities WHERE name ILIKE '%%' || trim(%(facility)s) || '%%' LIMIT 2
  fresh_minutes: 30

late_checkout_request:
  purpose: Arrange a late check-out, until 15:00 at the latest.
  parameters:
    reservation_code: string
    time: {type: string, description: "HH:MM, 24-hour"}
  sql: >-
    INSERT INTO late_checkouts SELECT code, %(time)s::time, CASE WHEN %(time)s::time <= '13:00' THEN 20 ELSE 45 END
    FROM reservations WHERE code = upper(trim(%(reservation_code)s)) AND %(time)s::time BETWEEN '11:00' AND '15:00' RETURNING fee
  confirm: "May I set the check-out for {reservation_code} to {time}?"
  say: "Check-out is now at {time}, for a fee of €{fee}."

reservation_cancel:
  purpose: Cancel a reservation that is on the flexible rate.
  parameters: {reservation_code: string}
  sql: INSERT INTO cancellations SELECT code, total FROM reservations WHERE code = upper(trim(%(reservation_code)s)) AND rate = 'flexible' RETURNING code, refund
  confirm: "Would you like me to cancel reservation {reservation_code}?"
  say: "Reservation {code} is cancelled, and €{refund} will be refunded."
