list_doctors:
  purpose: The clinic's doctors, with what they treat, their languages, their working days and whether they take new patients.
  sql: SELECT full_name, focus, languages, days, new_patients FROM doctors ORDER BY surname
  say: "{full_name} ({focus}) speaks {languages}, works on {days}, and is {new_patients}."

free_times:
  purpose: Free appointment times in the coming week, for a doctor, a weekday or both.
  parameters:
    doctor: {type: string, choices: [Lin, Okafor, Patel, Ruiz], required: false}
    day: {type: string, choices: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday], required: false}
  sql: |
    SELECT d.full_name, a.weekday, a.starts
    FROM appointments a JOIN doctors d ON d.surname = a.doctor
    WHERE a.status = 'free'
      AND a.doctor = coalesce(%(doctor)s::text, a.doctor)
      AND a.weekday = coalesce(%(day)s::text, a.weekday)
    ORDER BY a.id
  say: "{full_name} is free on {weekday} at {starts}."

appointment_details:
  purpose: When an existing appointment is, and with which doctor.
  parameters: {appointment_id: string}
  sql: |
    SELECT a.id, d.full_name, a.weekday, a.starts, d.room, a.status
    FROM appointments a JOIN doctors d ON d.surname = a.doctor
    WHERE a.id = upper(%(appointment_id)s) AND a.status <> 'free'
  say: "Appointment {id}, with {full_name} on {weekday} at {starts} in room {room}, is {status}."

search_services:
  purpose: Search the clinic's visits, tests and vaccines, for the price without insurance and how to prepare.
  parameters:
    words: {type: string, description: "A few English words, such as: flu shot"}
  sql: |
    SELECT name, price, note
    FROM services,
      to_tsvector('english', name || ' ' || keywords) AS body,
      CAST(replace(plainto_tsquery('english', %(words)s::text)::text, '&', '|') AS tsquery) AS wanted
    WHERE body @@ wanted
    ORDER BY ts_rank(body, wanted) DESC, name
    LIMIT 3
  say: "{name} costs ${price} without insurance. {note}"

book_appointment:
  purpose: Book a free time with a doctor.
  parameters:
    doctor: {type: string, choices: [Lin, Okafor, Patel, Ruiz]}
    day: {type: string, choices: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday]}
    time: {type: string, description: "24-hour HH:MM, such as 14:00"}
    patient_name: {type: string, description: "The patient's full name"}
  sql: |
    UPDATE appointments SET status = 'booked', patient = %(patient_name)s
    WHERE status = 'free' AND doctor = %(doctor)s AND weekday = %(day)s AND starts = lpad(%(time)s::text, 5, '0')
    RETURNING id
  confirm: "Shall I book {patient_name} with Dr. {doctor} on {day} at {time}?"
  say: "{patient_name} is booked with Dr. {doctor} on {day} at {time}. The reference is {id}."

cancel_appointment:
  purpose: Cancel a booked appointment.
  parameters: {appointment_id: string}
  sql: |
    UPDATE appointments SET status = 'cancelled'
    WHERE id = upper(%(appointment_id)s) AND status = 'booked'
    RETURNING id, weekday, starts
  confirm: "Shall I cancel appointment {appointment_id}?"
  say: "Appointment {id}, on {weekday} at {starts}, is cancelled."
