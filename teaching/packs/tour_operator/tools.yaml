search_guided_tours:
  purpose: >-
    Use this when the traveller has not yet chosen a tour. Returns up to three tours, the least expensive first.
    Every filter is optional.
  parameters:
    theme: {choices: [walking, food, history, wildlife], required: false}
    country: {type: string, description: The country's name in English, required: false}
    maximum_price: {type: integer, description: Euros per person, required: false}
  sql: >-
    SELECT title, land, nights, price FROM tours WHERE style = coalesce(%(theme)s::text, style)
    AND land ILIKE coalesce(trim(%(country)s::text), land) AND price <= coalesce(%(maximum_price)s::int, price) ORDER BY price LIMIT 3
  say: "{title} ({land}) is {nights} nights at €{price} per person."
  fresh_minutes: 30

describe_tour:
  purpose: Use this for questions about one tour, such as its price, how demanding it is, the group size or the meals.
  parameters:
    tour_name: {type: string, description: The tour's English title or a part of it}
  sql: >-
    SELECT title, nights, price AS euros_per_person, effort, largest_group, meals FROM tours
    WHERE title ILIKE '%%' || trim(%(tour_name)s::text) || '%%' ORDER BY title LIMIT 2
  fresh_minutes: 30

list_open_departures:
  purpose: Lists the dates on which a tour leaves and still has places. A tour that is sold out has none.
  parameters: {tour_name: string}
  sql: >-
    SELECT tour, leaves::text AS leaves, places FROM departures
    WHERE tour ILIKE '%%' || trim(%(tour_name)s::text) || '%%' AND places > 0 ORDER BY leaves LIMIT 3
  say: "{tour} leaves on {leaves}, with {places} places open."

retrieve_booking:
  purpose: Shows an existing booking, with its tour, date, party size and what remains to be paid.
  parameters: {booking_reference: string}
  sql: SELECT tour, leaves::text AS leaves, party, paid, owing FROM bookings WHERE code = upper(trim(%(booking_reference)s::text))
  say: "That booking is for {party} on {tour}, leaving {leaves}. €{paid} is paid and €{owing} remains."

hold_places_on_departure:
  purpose: Holds places on one of the listed departures. It needs the name of everyone who is travelling.
  parameters:
    tour_name: string
    departure_date: {type: string, description: YYYY-MM-DD}
    traveller_names: {items: string}
  sql: >-
    INSERT INTO holds SELECT tour, leaves, %(traveller_names)s::text[], 200 * cardinality(%(traveller_names)s::text[]) FROM departures
    WHERE tour ILIKE '%%' || trim(%(tour_name)s::text) || '%%' AND leaves = %(departure_date)s::date
    AND cardinality(%(traveller_names)s::text[]) BETWEEN 1 AND places LIMIT 1 RETURNING tour, deposit
  confirm: "Would you like me to hold places on {tour_name}, leaving {departure_date}, for {traveller_names}?"
  say: "Your places on {tour} are held for 72 hours. A deposit of €{deposit} secures them."

cancel_existing_booking:
  purpose: Cancels a booking for the whole party. The deposit is not refunded.
  parameters: {booking_reference: string}
  sql: INSERT INTO cancellations SELECT code, tour, 200 * party FROM bookings WHERE code = upper(trim(%(booking_reference)s::text)) RETURNING tour, kept
  confirm: "Cancelling {booking_reference} means losing the deposit. Would you like me to go ahead?"
  say: "Your booking on {tour} is cancelled. The deposit of €{kept} is not refunded."
