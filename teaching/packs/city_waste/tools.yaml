lookup_collection_days:
  purpose: The days on which a street's bins are collected.
  parameters: {street: {type: string, description: Street name without the house number}}
  sql: SELECT name, trash, recycling, yard FROM streets WHERE name ILIKE '%%' || %(street)s || '%%' OR %(street)s ILIKE '%%' || split_part(name, ' ', 1) || '%%' ORDER BY name LIMIT 2
  say: "{name}: trash on {trash}, recycling on {recycling}, yard waste on {yard}."
  fresh_minutes: 30
how_to_dispose:
  purpose: Where an item should be thrown away.
  parameters: {item: {type: string, description: "In English, singular"}}
  sql: SELECT name, advice FROM items WHERE name ILIKE '%%' || %(item)s || '%%' OR %(item)s ILIKE '%%' || name || '%%' ORDER BY name LIMIT 2
  say: "{name}: {advice}."
  fresh_minutes: 30
dropoff_sites:
  purpose: Drop-off sites and their hours, optionally those that take a material.
  parameters: {material: {choices: [electronics, hazardous, glass, rubble], required: false}}
  sql: SELECT name AS site, hours, takes FROM sites WHERE %(material)s::text IS NULL OR takes LIKE '%%' || %(material)s::text || '%%' ORDER BY name
report_missed_bin:
  purpose: Report a bin that was not emptied.
  parameters:
    house_number: integer
    street: string
    bin: {choices: [trash, recycling, yard]}
  sql: INSERT INTO missed SELECT %(house_number)s::int, name, %(bin)s FROM streets WHERE %(street)s ILIKE '%%' || split_part(name, ' ', 1) || '%%' LIMIT 1 RETURNING street AS road
  confirm: Shall I report a missed {bin} bin at {house_number} {street}?
  say: Reported. A truck will return to {house_number} {road} within 2 working days.
schedule_bulky_pickup:
  purpose: Book a pickup of large items, Monday to Friday, at most 4 items.
  parameters:
    address: {type: string, description: House number and street}
    date: {type: string, description: YYYY-MM-DD}
    item_count: integer
  sql: INSERT INTO bulky SELECT %(address)s, %(date)s::date, 18 * %(item_count)s::int FROM streets WHERE %(address)s ILIKE '%%' || split_part(name, ' ', 1) || '%%' AND extract(isodow from %(date)s::date) <= 5 AND %(item_count)s::int BETWEEN 1 AND 4 LIMIT 1 RETURNING fee
  confirm: Shall I book a pickup of {item_count} large item(s) at {address} on {date}?
  say: The pickup at {address} is booked for {date}. The fee is {fee} dollars.
