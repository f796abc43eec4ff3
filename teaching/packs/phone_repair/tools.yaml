price_check:
  purpose: repair prices for a phone model
  parameters:
    model: string
    fault: {choices: [screen, battery, charging port], required: false}
  sql: >-
    SELECT phone, part, usd, takes FROM repairs WHERE replace(phone, ' ', '') ILIKE '%%' || replace(%(model)s, ' ', '') || '%%'
    AND part = coalesce(%(fault)s::text, part) ORDER BY phone, usd LIMIT 3
  say: "{phone} {part}: ${usd}, takes {takes}."
ticket_status:
  purpose: how a repair is going
  parameters: {ticket: string}
  sql: SELECT phone, job, status, usd AS price_usd FROM tickets WHERE code = upper(trim(%(ticket)s))
free_slots:
  purpose: free drop-off times on a date
  parameters: {date: {type: string, description: YYYY-MM-DD}}
  sql: SELECT starts, tech FROM bench WHERE extract(isodow from %(date)s::date)::int = ANY(dows) ORDER BY starts
  say: "{starts} with {tech}"
take_slot:
  purpose: book one of the free drop-off times
  parameters:
    date: {type: string, description: YYYY-MM-DD}
    time: {type: string, description: "HH:MM"}
    name: string
  sql: >-
    INSERT INTO dropoffs SELECT %(date)s::date, starts, tech, %(name)s::text FROM bench
    WHERE extract(isodow from %(date)s::date)::int = ANY(dows) AND starts::time = %(time)s::time RETURNING tech
  confirm: "Put {name} down for {date} at {time}?"
  say: "You're in, {name}! {tech} will see you {date} at {time}."
answer_quote:
  purpose: approve or reject the quote on a ticket that is waiting for it
  parameters:
    ticket: string
    decision: {choices: [approve, reject]}
  sql: >-
    INSERT INTO decisions SELECT code, %(decision)s::text,
    CASE WHEN %(decision)s::text = 'approve' THEN 'repair goes ahead, $' || usd::text || ' at pickup' ELSE 'no repair, $15 diagnosis fee at pickup' END
    FROM tickets WHERE code = upper(trim(%(ticket)s)) AND status = 'waiting for your OK on the quote' RETURNING code, outcome
  confirm: "OK to {decision} the quote on {ticket}?"
