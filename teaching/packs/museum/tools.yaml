find_exhibit:
  purpose: Where an exhibit is, by its name.
  parameters: {name: {type: string, description: A word or two of its English name}}
  sql: SELECT title, era, room, on_show FROM exhibits WHERE title ILIKE '%%' || %(name)s || '%%' OR %(name)s ILIKE '%%' || title || '%%' ORDER BY title LIMIT 3
  say: "The {title} ({era}) belongs in {room} and is {on_show}."
  fresh_minutes: 30
browse_highlights:
  purpose: Highlights on display, optionally by theme or only those good for children.
  parameters:
    theme: {choices: [nature, ships, art], required: false}
    for_children: {type: boolean, required: false}
  sql: SELECT title, room FROM exhibits WHERE on_show = 'on display' AND (%(theme)s::text IS NULL OR theme = %(theme)s::text) AND (%(for_children)s::boolean IS NOT TRUE OR children) ORDER BY title LIMIT 3
  say: "See the {title} in {room}."
admission:
  purpose: Entry ticket prices.
  sql: SELECT ticket, euros FROM tickets ORDER BY euros DESC
  fresh_minutes: 30
tours_on:
  purpose: The guided tours on a day of the week.
  parameters: {weekday: {choices: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]}}
  sql: SELECT name, starts, price, places FROM tours WHERE weekday = %(weekday)s ORDER BY starts
  say: "{name} starts at {starts}, costs €{price} each and has {places} places left."
reserve_tour:
  purpose: Reserve places on a guided tour.
  parameters:
    tour: string
    weekday: {choices: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]}
    people: integer
  sql: INSERT INTO reservations SELECT name, weekday, starts, %(people)s::int, price * %(people)s::int FROM tours WHERE (name ILIKE '%%' || %(tour)s || '%%' OR %(tour)s ILIKE '%%' || name || '%%') AND weekday = %(weekday)s AND %(people)s::int BETWEEN 1 AND places LIMIT 1 RETURNING name, starts, total
  confirm: Shall I reserve {tour} on {weekday} for {people}?
  say: "{name} is reserved for {people} on {weekday} at {starts}. Pay €{total} at the desk."
