getServicePrice:
  purpose: What a service costs and how long it takes.
  parameters:
    service: {type: string, description: "A word of its name, such as cut"}
  sql: SELECT name, price, minutes FROM services WHERE name ILIKE '%%' || %(service)s || '%%' ORDER BY price LIMIT 3
  say: "{name}: {price} dollars, about {minutes} minutes."
  fresh_minutes: 30
getStylist:
  purpose: A stylist's speciality, experience and working days.
  parameters: {stylist: string}
  sql: SELECT name, speciality, years_of_experience, (SELECT string_agg(weekday, ', ') FROM openings WHERE stylist = s.name) AS works FROM stylists s WHERE name ILIKE trim(%(stylist)s) || '%%' LIMIT 2
findOpenings:
  purpose: Free appointments on a weekday, optionally with one stylist.
  parameters:
    weekday: {choices: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]}
    stylist: {type: string, required: false}
  sql: SELECT stylist AS who, to_char(starts, 'HH24:MI') AS time FROM openings WHERE weekday = %(weekday)s AND stylist ILIKE coalesce(%(stylist)s::text, '%%') ORDER BY starts
  say: "{who} is free on {weekday} at {time}."
bookAppointment:
  purpose: Book a free appointment in the coming week.
  parameters:
    stylist: string
    weekday: {choices: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]}
    time: {type: string, description: "HH:MM"}
    client_name: string
  sql: >-
    INSERT INTO appointments SELECT stylist, weekday, starts, %(client_name)s::text FROM openings
    WHERE stylist ILIKE %(stylist)s AND weekday = %(weekday)s AND starts = %(time)s::time RETURNING client
  confirm: Book {client_name} in with {stylist} on {weekday} at {time}?
  say: "All set: {stylist} will see {client_name} on {weekday} at {time}."
