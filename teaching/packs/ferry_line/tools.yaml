Sailings:
  purpose: Departures between two ports on a date, each with its sailing code.
  parameters:
    from_port: {choices: [Port Ellery, Harra, Little Mune]}
    to_port: {choices: [Port Ellery, Harra, Little Mune]}
    day: {type: string, description: YYYY-MM-DD}
  sql: >-
    SELECT code, departs, minutes, CASE WHEN cars THEN 'takes cars' ELSE 'foot passengers only' END AS carries FROM sailings
    WHERE origin = %(from_port)s AND destination = %(to_port)s AND extract(isodow from %(day)s::date)::int = ANY(weekdays) ORDER BY departs
  say: "Sailing {code} leaves at {departs} ({minutes} minutes, {carries})."

Fares:
  purpose: Single fares to or from an island.
  parameters: {island: {choices: [Harra, Little Mune]}}
  sql: >-
    SELECT island, '£' || adult AS adult, '£' || child AS child, coalesce('£' || car, 'not carried') AS car
    FROM fares WHERE island = %(island)s
  fresh_minutes: 120

ServiceNotices:
  purpose: Disruptions and pier notices.
  sql: SELECT place, notice FROM notices ORDER BY place
  say: "{place}: {notice}."

TicketDetails:
  purpose: What a ticket covers.
  parameters: {ticket_no: string}
  sql: >-
    SELECT t.holder, s.origin, s.destination, s.departs, t.adults, t.car AS with_car, '£' || t.paid AS paid
    FROM tickets t JOIN sailings s ON s.code = t.sailing WHERE t.id = upper(trim(%(ticket_no)s))

Reserve:
  purpose: Reserve places on a sailing, by its code from Sailings.
  parameters:
    sailing: string
    day: {type: string, description: YYYY-MM-DD}
    adults: integer
    children: {type: integer, required: false}
    car: {type: boolean, required: false}
  sql: >-
    INSERT INTO reservations SELECT s.code, %(day)s::date, %(adults)s::int, coalesce(%(children)s::int, 0), coalesce(%(car)s::boolean, false),
    f.adult * %(adults)s::int + f.child * coalesce(%(children)s::int, 0) + CASE WHEN %(car)s::boolean THEN f.car ELSE 0 END
    FROM sailings s JOIN fares f ON f.island IN (s.origin, s.destination)
    WHERE s.code = upper(trim(%(sailing)s)) AND extract(isodow from %(day)s::date)::int = ANY(s.weekdays)
    AND %(adults)s::int > 0 AND (s.cars OR NOT coalesce(%(car)s::boolean, false)) RETURNING total
  confirm: "Reserve sailing {sailing} on {day} for {adults} adult(s)?"
  say: "Reserved on sailing {sailing} on {day}. Please pay £{total} at the pier."

MoveTicket:
  purpose: Move a ticket to another day or departure on the same route.
  parameters:
    ticket_no: string
    day: {type: string, description: YYYY-MM-DD}
    departs: {type: string, description: "HH:MM"}
  sql: >-
    INSERT INTO amendments SELECT t.id, %(day)s::date, n.departs FROM tickets t JOIN sailings o ON o.code = t.sailing
    JOIN sailings n ON n.origin = o.origin AND n.destination = o.destination
    WHERE t.id = upper(trim(%(ticket_no)s)) AND n.departs::time = %(departs)s::time
    AND extract(isodow from %(day)s::date)::int = ANY(n.weekdays) AND (n.cars OR NOT t.car) RETURNING id, departs
  confirm: "Move ticket {ticket_no} to the {departs} on {day}?"
  say: "Ticket {id} is now for the {departs} on {day}."
