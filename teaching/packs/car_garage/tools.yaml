job_status:
  purpose: How a repair job is going, and its quote.
  parameters: {job_id: string}
  sql: SELECT car, work, status, quote FROM jobs WHERE id = upper(trim(%(job_id)s))
  say: "Job {job_id}, {work} on the {car}, is {status}. The quote is £{quote}."
service_price:
  purpose: The price and duration of a service, by name.
  parameters: {service: {type: string, description: "In English, such as MOT or brake pads"}}
  sql: SELECT name, price, minutes FROM services WHERE name ILIKE '%%' || %(service)s || '%%' OR %(service)s ILIKE '%%' || name || '%%' ORDER BY price LIMIT 3
  say: "{name}: £{price}, about {minutes} minutes."
  fresh_minutes: 30
free_slots:
  purpose: Free drop-off times on a day.
  parameters: {day: {type: string, description: YYYY-MM-DD}}
  sql: SELECT string_agg(at_time, ', ' ORDER BY at_time) AS times FROM slots WHERE weekday = extract(isodow from %(day)s::date) HAVING count(*) > 0
  say: "On {day} you can drop off at {times}."
book_service:
  purpose: Book a car in for a service at a free time.
  parameters:
    plate: {type: string, description: Registration number}
    service: string
    day: {type: string, description: YYYY-MM-DD}
    time: {type: string, description: "HH:MM"}
  sql: INSERT INTO bookings SELECT upper(%(plate)s), s.name, %(day)s::date, t.at_time FROM services s, slots t WHERE (s.name ILIKE '%%' || %(service)s || '%%' OR %(service)s ILIKE '%%' || s.name || '%%') AND t.weekday = extract(isodow from %(day)s::date) AND t.at_time::time = %(time)s::time ORDER BY s.price LIMIT 1 RETURNING service AS booked
  confirm: Shall I book {plate} in for {service} on {day} at {time}?
  say: "{plate} is booked in for {booked} on {day} at {time}."
approve_quote:
  purpose: Approve the quote of a job that is waiting for approval.
  parameters: {job_id: string}
  sql: INSERT INTO approvals SELECT id, quote FROM jobs WHERE id = upper(trim(%(job_id)s)) AND status = 'waiting for your approval' RETURNING amount
  confirm: Shall I approve the quote for job {job_id}?
  say: The £{amount} quote for job {job_id} is approved.
