fare:
  purpose: Fixed fare between two places.
  parameters:
    pickup: {type: string, description: English place name}
    dropoff: {type: string, description: English place name}
  sql: >-
    SELECT saloon, minivan, mins FROM routes WHERE %(pickup)s::text ILIKE '%%' || a || '%%'
    AND %(dropoff)s::text ILIKE '%%' || b || '%%' LIMIT 1
  say: "{pickup} to {dropoff}: £{saloon} by saloon, £{minivan} by minivan, about {mins} min."
cars:
  purpose: Car types.
  sql: SELECT car, passengers, suitcases, wheelchair_ramp FROM fleet ORDER BY passengers
job:
  purpose: Booking status.
  parameters: {job_no: integer}
  sql: SELECT trip, pickup_time, state, driver, vehicle FROM jobs WHERE id = %(job_no)s::bigint
lost:
  purpose: Search lost property.
  parameters: {item: {type: string, description: One English word}}
  sql: SELECT thing, found_on, tag FROM lost_items WHERE thing ILIKE '%%' || trim(%(item)s) || '%%' ORDER BY tag LIMIT 3
  say: "We have {thing}, found on {found_on} (tag {tag})."
book:
  purpose: Book a cab.
  parameters:
    pickup: string
    dropoff: string
    date: {type: string, description: YYYY-MM-DD}
    time: {type: string, description: "HH:MM"}
    phone: string
    car: {choices: [saloon, minivan], required: false}
  sql: >-
    INSERT INTO new_jobs VALUES (%(pickup)s::text, %(dropoff)s::text, %(date)s::date, %(time)s::time, %(phone)s::text,
    coalesce(%(car)s::text, 'saloon')) RETURNING car AS sent
  confirm: "Cab from {pickup} to {dropoff}, {date} at {time}, phone {phone}. Book it?"
  say: "Booked: a {sent} on {date} at {time}. The job number goes by text to {phone}."
retime:
  purpose: Change pickup time. Not once the driver has left.
  parameters: {job_no: integer, time: {type: string, description: "HH:MM"}}
  sql: INSERT INTO retimes SELECT id, %(time)s::time FROM jobs WHERE id = %(job_no)s::bigint AND state = 'booked' RETURNING job
  confirm: "Move job {job_no} to {time}?"
  say: "Job {job} now picks up at {time}."
cancel:
  purpose: Cancel a booking.
  parameters: {job_no: integer}
  sql: >-
    INSERT INTO cancels SELECT id, CASE WHEN state = 'booked' THEN '£0' ELSE '£5' END FROM jobs
    WHERE id = %(job_no)s::bigint AND state <> 'completed' RETURNING job AS cancelled_job, fee
  confirm: "Cancel job {job_no}?"
