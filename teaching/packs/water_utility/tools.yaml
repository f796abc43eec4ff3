getAccountBalance:
  purpose: Use this when the customer asks what they owe, how they pay, or on which day of the month payment is taken.
  parameters: {accountNumber: string}
  sql: SELECT address, owed AS "amountOwed", method AS "paymentMethod", pay_day AS "paymentDay" FROM accounts WHERE id = trim(%(accountNumber)s)

getUsageHistory:
  purpose: Use this to see the water used and the amount billed in each recent quarter. Homes without a meter have no history.
  parameters: {accountNumber: string}
  sql: SELECT period, cubic_metres, billed FROM bills WHERE account = trim(%(accountNumber)s) ORDER BY position
  say: "In the {period} you used {cubic_metres} m³ and were billed £{billed}."

listSupplyIncidents:
  purpose: Use this when the customer has no water, low pressure or discoloured water. It lists every known problem in our region.
  sql: SELECT area, problem, outlook FROM incidents ORDER BY area

getWaterQuality:
  purpose: Use this for the hardness, source and fluoride of the water in one area.
  parameters: {area: string}
  sql: SELECT name, hardness, source, fluoride FROM areas WHERE name ILIKE '%%' || trim(%(area)s) || '%%' LIMIT 2
  say: "Water in {name} is {hardness}, comes from {source}, and has {fluoride}."
  fresh_minutes: 60

reportLeak:
  purpose: Use this to report a leak outdoors, once the customer has said where it is and how fast it flows.
  parameters:
    location: {type: string, description: The street and a house number or landmark}
    flow: {choices: [trickle, steady, gushing]}
  sql: >-
    INSERT INTO leak_reports VALUES (%(location)s::text, %(flow)s::text,
    CASE %(flow)s::text WHEN 'gushing' THEN '2 hours' WHEN 'steady' THEN '2 days' ELSE '7 days' END) RETURNING target
  confirm: "Would you like me to report a leak ({flow}) at {location}?"
  say: "Thank you, the leak at {location} is reported. A crew will attend within {target}."

changePaymentDay:
  purpose: Use this to move a direct debit to another day of the month, from 1 to 28.
  parameters: {accountNumber: string, dayOfMonth: integer}
  sql: >-
    INSERT INTO day_changes SELECT id, %(dayOfMonth)s::int FROM accounts WHERE id = trim(%(accountNumber)s)
    AND method = 'direct debit' AND %(dayOfMonth)s::int BETWEEN 1 AND 28 RETURNING account
  confirm: "Would you like the direct debit for {accountNumber} taken on day {dayOfMonth} of each month?"
  say: "From your next bill, the direct debit for {account} will be taken on day {dayOfMonth}."
