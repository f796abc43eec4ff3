catalog_find:
  purpose: Find items by title or author, with their branch and free copies.
  parameters: {text: {type: string, description: A title or an author}}
  sql: >-
    SELECT title, author, branch, copies FROM items
    WHERE title ILIKE '%%' || trim(%(text)s) || '%%' OR author ILIKE '%%' || trim(%(text)s) || '%%' ORDER BY title LIMIT 3
  say: "{title} by {author}: {copies} on the shelf at {branch}."
  fresh_minutes: 30

card_loans:
  purpose: What is on loan on a library card, with fines and renewals left.
  parameters: {card_number: string}
  sql: SELECT title, fine, renewals FROM loans WHERE card = upper(trim(%(card_number)s)) ORDER BY title LIMIT 3
  say: "{title} is on loan, with a fine of £{fine} and {renewals} renewal(s) left."

events_list:
  purpose: The free weekly events, optionally on one weekday or for one audience.
  parameters:
    weekday: {choices: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday], required: false}
    audience: {choices: [children, adults], required: false}
  sql: >-
    SELECT name, day, starts, branch FROM events WHERE day = coalesce(%(weekday)s::text, day)
    AND who = coalesce(%(audience)s::text, who) ORDER BY name LIMIT 4
  say: "{name} meets each {day} at {starts}, at {branch}."

loan_renew:
  purpose: Renew a loan that has renewals left.
  parameters: {card_number: string, title: string}
  sql: >-
    INSERT INTO renewed SELECT card, title FROM loans WHERE card = upper(trim(%(card_number)s))
    AND title ILIKE '%%' || trim(%(title)s) || '%%' AND renewals > 0 LIMIT 1 RETURNING item
  confirm: "Do you want to renew {title} on card {card_number}?"
  say: "{item} is renewed for another 21 days."

hold_place:
  purpose: Reserve a catalogue item for a card holder.
  parameters:
    card_number: string
    title: string
    pickup_branch: {choices: [Central, Northgate, Riverside]}
  sql: >-
    INSERT INTO holds SELECT upper(trim(%(card_number)s)), title, %(pickup_branch)s::text FROM items
    WHERE title ILIKE '%%' || trim(%(title)s) || '%%' AND EXISTS (SELECT 1 FROM loans WHERE card = upper(trim(%(card_number)s)))
    LIMIT 1 RETURNING item
  confirm: "Reserve {title} on card {card_number}, to collect at {pickup_branch}?"
  say: "{item} is reserved. We will email you when it is ready at {pickup_branch}."
