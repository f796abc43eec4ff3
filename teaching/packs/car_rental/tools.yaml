cars:
  purpose: Cars for hire, cheapest first, with optional filters.
  parameters:
    category: {choices: [small, suv, van, electric], required: false}
    gearbox: {choices: [manual, automatic], required: false}
    min_seats: {type: integer, required: false}
  sql: >-
    SELECT model, gears, seats, daily FROM fleet WHERE kind = coalesce(%(category)s::text, kind)
    AND gears = coalesce(%(gearbox)s::text, gears) AND seats >= coalesce(%(min_seats)s::int, 1) ORDER BY daily LIMIT 3
  say: "{model}: {gears}, {seats} seats, ${daily} a day."
  fresh_minutes: 30

rental:
  purpose: The car, return branch and balance of a rental.
  parameters: {rental_id: string}
  sql: SELECT model, branch, days, owed FROM rentals WHERE id = upper(trim(%(rental_id)s))
  say: "{rental_id} is a {model} for {days} days, to be returned at {branch}, with ${owed} left to pay."

extras:
  purpose: Add-ons and their daily prices.
  sql: SELECT name, daily FROM addons ORDER BY daily
  say: "{name} adds ${daily} a day."
  fresh_minutes: 30

branch:
  purpose: The address and hours of a branch.
  parameters: {name: {choices: [Airport, Downtown, Harbor]}}
  sql: SELECT address, hours FROM branches WHERE name ILIKE %(name)s
  say: "Our {name} branch is at {address}, open {hours}."

reserve:
  purpose: Reserve a car model for 1 to 28 days.
  parameters:
    model: string
    pickup_day: {type: string, description: YYYY-MM-DD}
    days: integer
  sql: >-
    INSERT INTO bookings SELECT model, %(pickup_day)s::date, daily * %(days)s::int FROM fleet
    WHERE model ILIKE '%%' || trim(%(model)s) || '%%' AND %(days)s::int BETWEEN 1 AND 28 ORDER BY daily LIMIT 1 RETURNING car, total
  confirm: "Reserve the {model} from {pickup_day} for {days} day(s)?"
  say: "The {car} is reserved from {pickup_day}. The total is ${total}."

extend:
  purpose: Add up to 7 days to a current rental.
  parameters: {rental_id: string, extra_days: integer}
  sql: >-
    INSERT INTO extensions SELECT r.id, %(extra_days)s::int, f.daily * %(extra_days)s::int FROM rentals r JOIN fleet f USING (model)
    WHERE r.id = upper(trim(%(rental_id)s)) AND %(extra_days)s::int BETWEEN 1 AND 7 RETURNING cost
  confirm: "Add {extra_days} day(s) to rental {rental_id}?"
  say: "Rental {rental_id} is extended by {extra_days} day(s), for ${cost} more."
