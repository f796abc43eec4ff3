dish_details:
  purpose: The price and allergens of one dish, by name.
  parameters: {dish: string}
  sql: SELECT name, price, allergens FROM dishes WHERE name ILIKE '%%' || %(dish)s || '%%' ORDER BY name LIMIT 3
  say: "The {name} costs £{price}. Allergens: {allergens}."
  fresh_minutes: 30
browse_menu:
  purpose: The three cheapest dishes, optionally by course, diet or highest price.
  parameters:
    course: {choices: [starter, main, dessert], required: false}
    diet: {choices: [vegetarian, vegan], required: false}
    max_price: {type: integer, required: false}
  sql: >-
    SELECT name, course, price FROM dishes WHERE course = coalesce(%(course)s::text, course)
    AND (%(diet)s::text IS NULL OR diet IN (%(diet)s::text, 'vegan')) AND price <= coalesce(%(max_price)s::int, price) ORDER BY price LIMIT 3
  say: "{name} ({course}), £{price}."
  fresh_minutes: 30
free_tables:
  purpose: The times at which a table is free on a day.
  parameters:
    day: {type: string, description: YYYY-MM-DD}
  sql: SELECT to_char(starts, 'HH24:MI') AS time, seats FROM sittings WHERE extract(isodow from %(day)s::date)::int = ANY(weekdays) ORDER BY starts
  say: At {time} there is a table for up to {seats}.
reserve_table:
  purpose: Reserve a table.
  parameters:
    day: {type: string, description: YYYY-MM-DD}
    time: {type: string, description: "HH:MM, 24-hour"}
    guests: integer
    name: {type: string, description: The guest's name}
  sql: >-
    INSERT INTO reservations SELECT %(day)s::date, starts, %(guests)s::int, %(name)s::text FROM sittings
    WHERE extract(isodow from %(day)s::date)::int = ANY(weekdays) AND starts = %(time)s::time AND %(guests)s::int BETWEEN 1 AND seats RETURNING guests
  confirm: Shall I reserve a table for {guests} on {day} at {time}, under {name}?
  say: Your table for {guests} is reserved on {day} at {time}, under {name}.
