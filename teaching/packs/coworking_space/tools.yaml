plans_list:
  purpose: All plans and prices.
  sql: SELECT plan, price, access, room_hours AS free_room_hours FROM plans ORDER BY position
  fresh_minutes: 60

members_get:
  purpose: A member's plan, remaining room hours and waiting mail, by email.
  parameters: {email: string}
  sql: SELECT name, plan, hours_left, mail FROM members WHERE email = lower(trim(%(email)s))
  say: "{name} is on {plan} with {hours_left} free room hours left. Mail: {mail}."

rooms_free:
  purpose: Free one-hour meeting room slots on a day. Closed at weekends.
  parameters:
    day: {type: string, description: YYYY-MM-DD}
    people: {type: integer, required: false}
  sql: >-
    SELECT room, starts, seats, kit, hourly FROM openings JOIN rooms USING (room)
    WHERE extract(isodow from %(day)s::date)::int = ANY(dows) AND seats >= coalesce(%(people)s::int, 1) ORDER BY starts LIMIT 3
  say: "{room} at {starts} ({seats} seats, {kit}, ${hourly})."

bookings_list:
  purpose: A member's weekly repeating room bookings.
  parameters: {email: string}
  sql: SELECT id AS booking_id, room, repeats FROM weekly_bookings WHERE email = lower(trim(%(email)s)) ORDER BY id

rooms_book:
  purpose: Book a free slot for a member.
  parameters:
    email: string
    room: {choices: [Nook, Studio, Loft]}
    day: {type: string, description: YYYY-MM-DD}
    start: {type: string, description: "HH:MM, 24-hour"}
  sql: >-
    INSERT INTO single_bookings SELECT m.email, o.room, %(day)s::date, o.starts FROM members m, openings o
    WHERE m.email = lower(trim(%(email)s)) AND o.room = %(room)s AND o.starts::time = %(start)s::time
    AND extract(isodow from %(day)s::date)::int = ANY(o.dows) RETURNING starts
  confirm: "Grab the {room} on {day} at {start} for {email}?"
  say: "The {room} is yours on {day} at {starts}, for one hour."

bookings_cancel:
  purpose: End a weekly booking.
  parameters: {booking_id: {type: string, description: Like bk_1a2}}
  sql: INSERT INTO ended_bookings SELECT id, room, repeats FROM weekly_bookings WHERE id = lower(trim(%(booking_id)s)) RETURNING id AS ended, room, repeats
  confirm: "End weekly booking {booking_id} for good?"

plans_switch:
  purpose: Change a member's plan from their next invoice.
  parameters:
    email: string
    plan: {choices: [Lite, Roamer, Resident]}
  sql: >-
    INSERT INTO plan_switches SELECT m.email, p.plan, p.price FROM members m, plans p
    WHERE m.email = lower(trim(%(email)s)) AND p.plan = %(plan)s AND p.plan <> m.plan RETURNING price
  confirm: "Switch {email} to {plan}?"
  say: "You're on {plan} from your next invoice, at {price}."
