getPolicy:
  purpose: A policy's plan, premium, deductible and state.
  parameters: {policy_number: string}
  sql: SELECT plan, monthly, deductible, state FROM policies WHERE id = upper(trim(%(policy_number)s))
  say: "{policy_number} is on the {plan} plan at {monthly} dollars a month, with a {deductible} dollar deductible. It is {state}."
  fresh_minutes: 30
listClaims:
  purpose: The claims on a policy, optionally only those with one status.
  parameters:
    policy_number: string
    status: {choices: [open, paid, denied], required: false}
  sql: SELECT cause, filed::text AS filed, amount, status AS stage FROM claims WHERE policy = upper(trim(%(policy_number)s)) AND (%(status)s::text IS NULL OR status = %(status)s::text) ORDER BY filed DESC LIMIT 3
  say: "The {cause} claim of {filed}, for {amount} dollars, is {stage}."
listAddOns:
  purpose: The optional extra covers and their prices.
  sql: SELECT name AS add_on, monthly AS dollars_a_month, cover AS limit_dollars FROM add_ons ORDER BY monthly
  fresh_minutes: 30
fileClaim:
  purpose: Report a new claim on an active policy.
  parameters:
    policy_number: string
    cause: {choices: [water, fire, theft, storm]}
    estimate: {type: integer, description: Estimated loss in dollars}
  sql: INSERT INTO new_claims SELECT id, %(cause)s, %(estimate)s::int FROM policies WHERE id = upper(trim(%(policy_number)s)) AND state = 'active' RETURNING policy
  confirm: Shall I file a {cause} claim of about {estimate} dollars on {policy_number}?
  say: Your {cause} claim on {policy} is filed. An adjuster will call within 2 business days.
addCover:
  purpose: Add an optional cover to an active policy.
  parameters:
    policy_number: string
    add_on: {choices: [bicycle, jewelry, flood]}
  sql: INSERT INTO added_covers SELECT p.id, a.name, a.monthly FROM policies p, add_ons a WHERE p.id = upper(trim(%(policy_number)s)) AND p.state = 'active' AND a.name = %(add_on)s RETURNING monthly
  confirm: Shall I add {add_on} cover to {policy_number}?
  say: "{policy_number} gets {add_on} cover for {monthly} dollars more a month."
