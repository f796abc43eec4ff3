workspace_get:
  purpose: A workspace's plan, seats and billing cycle.
  parameters: {workspace: {type: string, description: The workspace's name}}
  sql: SELECT name, plan, seats, used, cycle FROM workspaces WHERE name = lower(replace(trim(%(workspace)s), ' ', '-'))
  say: "{name} is on {plan}, billed {cycle}, and uses {used} of {seats} seats."
  fresh_minutes: 30
plans_list:
  purpose: The plans, with prices and features.
  sql: SELECT name, price, features FROM plans ORDER BY price
  say: "{name} is {price} USD per seat a month, with {features}."
  fresh_minutes: 30
invoice_get:
  purpose: One invoice, by its number.
  parameters: {number: integer}
  sql: SELECT workspace, usd, issued::text AS issued, status FROM invoices WHERE number = %(number)s
invoices_search:
  purpose: A workspace's latest invoices, optionally by status.
  parameters:
    workspace: string
    status: {choices: [paid, overdue, refunded], required: false}
  sql: SELECT number, usd, status AS state FROM invoices WHERE workspace = lower(replace(trim(%(workspace)s), ' ', '-')) AND (%(status)s::text IS NULL OR status = %(status)s::text) ORDER BY issued DESC LIMIT 3
  say: "Invoice {number}: {usd} USD, {state}."
subscription_change:
  purpose: Set a workspace's plan and seats, no fewer than those in use.
  parameters:
    workspace: string
    plan: {choices: [Basic, Team, Scale]}
    seats: integer
  sql: INSERT INTO changes SELECT w.name, p.name, %(seats)s::int, p.price * %(seats)s::int FROM workspaces w, plans p WHERE w.name = lower(replace(trim(%(workspace)s), ' ', '-')) AND p.name = %(plan)s AND %(seats)s::int >= w.used RETURNING monthly
  confirm: Shall I put {workspace} on {plan} with {seats} seats?
  say: "From the next bill, {workspace} has {seats} {plan} seats, at {monthly} USD a month."
subscription_cancel:
  purpose: Cancel a workspace's subscription.
  parameters: {workspace: string}
  sql: INSERT INTO cancellations SELECT name FROM workspaces WHERE name = lower(replace(trim(%(workspace)s), ' ', '-')) RETURNING name
  confirm: Shall I cancel the subscription of {workspace}?
  say: The subscription of {name} is cancelled, and ends with the paid period.
