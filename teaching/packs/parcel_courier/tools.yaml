track_parcel:
  purpose: Where a parcel is, by its tracking number.
  parameters: {tracking_no: string}
  sql: SELECT sender, status, place FROM parcels WHERE id = upper(trim(%(tracking_no)s))
  say: "Parcel {tracking_no} from {sender} is {status}, last scanned in {place}."

quote_price:
  purpose: The price of sending a parcel of a given weight.
  parameters:
    weight_kg: number
    speed: {choices: [standard, express], required: false}
  sql: >-
    SELECT speed AS service, base + per_kg * ceil(%(weight_kg)s::numeric) AS price, takes FROM rates
    WHERE %(weight_kg)s::numeric BETWEEN 0 AND 25 AND speed = coalesce(%(speed)s::text, speed) ORDER BY base
  say: "By {service}, {weight_kg} kg costs £{price} and takes {takes}."
  fresh_minutes: 30

find_dropoff:
  purpose: Drop-off points in a town, with their hours.
  parameters: {town: string}
  sql: SELECT shop, street, hours FROM dropoffs WHERE town ILIKE '%%' || trim(%(town)s) || '%%' ORDER BY shop LIMIT 3
  fresh_minutes: 30

book_redelivery:
  purpose: Deliver a parcel again after a missed delivery, Monday to Saturday.
  parameters:
    tracking_no: string
    day: {type: string, description: YYYY-MM-DD}
    window: {choices: [morning, afternoon]}
  sql: >-
    INSERT INTO redeliveries SELECT id, %(day)s::date, %(window)s::text FROM parcels
    WHERE id = upper(trim(%(tracking_no)s)) AND missed AND extract(isodow from %(day)s::date) < 7 RETURNING parcel
  confirm: "Shall I book a redelivery of {tracking_no} on {day}, in the {window}?"
  say: "Parcel {parcel} will come again on {day}, in the {window}."
