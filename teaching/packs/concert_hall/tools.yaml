ListConcerts:
  purpose: Our weekly concerts. Give a date, a style, both or neither.
  parameters:
    date: {type: string, description: YYYY-MM-DD, required: false}
    style: {choices: [orchestral, chamber, jazz, family], required: false}
  sql: >-
    SELECT title, weekday, starts FROM concerts WHERE dow = coalesce(extract(isodow from %(date)s::date)::int, dow)
    AND genre = coalesce(%(style)s::text, genre) ORDER BY dow, starts LIMIT 5
  say: "{title} is on {weekday}s at {starts}."
  fresh_minutes: 30

ConcertDetails:
  purpose: Who performs at a concert, what they play, and how long it lasts.
  parameters: {concert: {type: string, description: Its title or part of it}}
  sql: >-
    SELECT title, performers, programme, running_time FROM concerts WHERE title ILIKE '%%' || trim(%(concert)s) || '%%' ORDER BY dow LIMIT 2
  fresh_minutes: 30

SeatPrices:
  purpose: The sections that have seats for a concert, and their prices. A sold-out concert has none.
  parameters: {concert: string}
  sql: SELECT title, area, price FROM seating WHERE title ILIKE '%%' || trim(%(concert)s) || '%%' ORDER BY price LIMIT 3
  say: "{title}, {area}: €{price} a seat."

FindOrder:
  purpose: What an order contains, and whether it may be returned.
  parameters: {order_ref: string}
  sql: SELECT concert, seats, '€' || paid::text AS paid, ticket_type FROM orders WHERE ref = upper(trim(%(order_ref)s))

ReserveSeats:
  purpose: Reserve up to six seats in one section for a concert on a date.
  parameters:
    concert: string
    date: {type: string, description: YYYY-MM-DD}
    section: {choices: [stalls, circle, gallery]}
    quantity: integer
    surname: string
  sql: >-
    INSERT INTO reservations SELECT title, %(date)s::date, area, %(surname)s::text, price * %(quantity)s::int FROM seating JOIN concerts USING (title)
    WHERE title ILIKE '%%' || trim(%(concert)s) || '%%' AND dow = extract(isodow from %(date)s::date)::int
    AND area = %(section)s AND %(quantity)s::int BETWEEN 1 AND 6 LIMIT 1 RETURNING title, total
  confirm: "May I reserve {quantity} in the {section} for {concert} on {date}, in the name of {surname}?"
  say: "Your seats for {title} on {date} are reserved under {surname}. The total is €{total}, payable on collection."

ReturnTickets:
  purpose: Return all the tickets of a returnable order, for a credit voucher or a refund.
  parameters:
    order_ref: string
    repayment: {choices: [voucher, refund]}
  sql: >-
    INSERT INTO ticket_returns SELECT ref, paid - CASE WHEN %(repayment)s::text = 'refund' THEN 5 ELSE 0 END FROM orders
    WHERE ref = upper(trim(%(order_ref)s)) AND ticket_type = 'returnable' RETURNING ref, amount
  confirm: "May I return the tickets of order {order_ref} for a {repayment}?"
  say: "Order {ref} is returned. You will receive a {repayment} of €{amount}."
