show_our_spaces:
  purpose: Use this when someone asks what spaces we have, how many they seat or what they cost to hire. Give the number of guests to see only those that are big enough.
  parameters: {guests: {type: integer, required: false}}
  sql: SELECT name, setting, seats, hire FROM spaces WHERE seats >= coalesce(%(guests)s::int, 1) ORDER BY seats
  say: "The {name}, {setting}, seats {seats} and is £{hire} to hire."

show_our_menus:
  purpose: Use this for questions about the wedding meal and its price for each guest.
  sql: SELECT name, served, per_head FROM menus ORDER BY per_head
  say: "The {name} menu is {served}, at £{per_head} a guest."

work_out_an_estimate:
  purpose: Adds up hire and food for a space, a menu and a number of guests. It finds nothing if the space is too small for them.
  parameters:
    space: {choices: [Orangery, Lake Pavilion, Tithe Barn]}
    menu: {choices: [Picnic, Harvest, Banquet]}
    guests: integer
  sql: >-
    SELECT '£' || s.hire AS hire, '£' || (m.per_head * %(guests)s::int) AS food, '£' || (s.hire + m.per_head * %(guests)s::int) AS total
    FROM spaces s, menus m WHERE s.name = %(space)s AND m.name = %(menu)s AND %(guests)s::int BETWEEN 1 AND s.seats

check_a_wedding_date:
  purpose: Shows which of our spaces are still free for a wedding on a particular date.
  parameters: {wedding_date: {type: string, description: "The day of the wedding, as YYYY-MM-DD"}}
  sql: SELECT space FROM taken WHERE extract(day from %(wedding_date)s::date)::int <> ALL(days) ORDER BY space
  say: "The {space} is free on {wedding_date}."

find_tour_times:
  purpose: Shows the times at which a couple can come and look around on a given day.
  parameters: {tour_date: {type: string, description: "The day of the visit, as YYYY-MM-DD"}}
  sql: SELECT to_char(starts, 'HH24:MI') AS starts, host FROM tour_times WHERE extract(isodow from %(tour_date)s::date)::int = ANY(weekdays) ORDER BY 1
  say: "{host} can show you around at {starts}."

arrange_a_tour:
  purpose: Books a tour at one of the free times, once we know who is coming.
  parameters:
    your_name: string
    tour_date: {type: string, description: YYYY-MM-DD}
    start_time: {type: string, description: "HH:MM"}
  sql: >-
    INSERT INTO tours SELECT %(your_name)s::text, %(tour_date)s::date, starts, host FROM tour_times
    WHERE starts = %(start_time)s::time AND extract(isodow from %(tour_date)s::date)::int = ANY(weekdays) RETURNING host
  confirm: "Shall I arrange a tour for {your_name} on {tour_date} at {start_time}?"
  say: "Your tour is arranged. {host} will meet you on {tour_date} at {start_time}."

pencil_in_a_date:
  purpose: Holds a free space for a wedding date for 14 days, at no charge, while the couple decide.
  parameters:
    your_name: string
    space: {choices: [Orangery, Lake Pavilion, Tithe Barn]}
    wedding_date: {type: string, description: YYYY-MM-DD}
  sql: >-
    INSERT INTO holds SELECT space, %(wedding_date)s::date, %(your_name)s::text FROM taken
    WHERE space = %(space)s AND extract(day from %(wedding_date)s::date)::int <> ALL(days) RETURNING space, holder
  confirm: "Shall I pencil in the {space} on {wedding_date} for {your_name}?"
  say: "The {space} is pencilled in for {holder} on {wedding_date}. We will hold it for 14 days."
