ticket_get:
  purpose: The state and owner of a ticket.
  parameters: {ticket_id: string}
  sql: SELECT id, subject, state, owner FROM tickets WHERE id = upper(trim(%(ticket_id)s))
  say: '{id}, "{subject}", is {state}. {owner} has it.'
systems_status:
  purpose: Whether the company's systems work, all or one.
  parameters:
    system: {choices: [email, vpn, wifi, printing], required: false}
  sql: SELECT name, health FROM systems WHERE name = coalesce(%(system)s::text, name) ORDER BY name
  say: "{name} is {health}."
software_lookup:
  purpose: Whether a program is allowed, and how to get it.
  parameters: {program: string}
  sql: SELECT name, rule FROM software WHERE name ILIKE '%%' || %(program)s || '%%' ORDER BY name LIMIT 3
  say: "{name}: {rule}."
  fresh_minutes: 30
ticket_create:
  purpose: Log a new problem.
  parameters:
    summary: {type: string, description: The problem in a few words}
    urgency: {choices: [low, normal, high], required: false}
  sql: >-
    INSERT INTO requests SELECT %(summary)s::text, hours FROM targets
    WHERE urgency = coalesce(%(urgency)s::text, 'normal') AND trim(%(summary)s::text) <> '' RETURNING hours
  confirm: Shall I log "{summary}"?
  say: It is logged. A technician will reply within {hours} working hours.
ticket_reopen:
  purpose: Reopen a closed ticket.
  parameters: {ticket_id: string}
  sql: INSERT INTO reopenings SELECT id, owner FROM tickets WHERE id = upper(%(ticket_id)s) AND state = 'closed' RETURNING owner
  confirm: Reopen {ticket_id}?
  say: "{ticket_id} is open again, and back with {owner}."
