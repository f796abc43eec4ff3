plans_list:
  purpose: Returns the plans with speeds and prices. With a town, returns only those available there, or none if it is not covered.
  parameters: {town: {type: string, required: false}}
  sql: >-
    SELECT name, down, up, monthly FROM plans WHERE %(town)s::text IS NULL
    OR down <= (SELECT max(top_speed) FROM towns WHERE towns.name ILIKE trim(%(town)s::text)) ORDER BY monthly
  say: "{name}: {down} Mbps down, {up} Mbps up, £{monthly} a month."
  fresh_minutes: 60

account_get:
  purpose: Returns an account's plan, town, balance, billing day and remaining contract.
  parameters: {account_number: string}
  sql: >-
    SELECT plan, town, '£' || owed AS balance_due, billing_day AS billing_day_of_month, months_left AS contract_months_left
    FROM accounts WHERE id = replace(%(account_number)s, ' ', '')

outages_check:
  purpose: Returns known network faults in a town. An empty result means that none is known.
  parameters: {town: string}
  sql: SELECT town AS place, fault, fix_hours FROM outages WHERE town ILIKE trim(%(town)s)
  say: "Service in {place} is down because of {fault}. We expect a fix within {fix_hours} hours."

engineer_slots:
  purpose: Returns the free engineer visit windows on a date.
  parameters: {visit_date: {type: string, description: YYYY-MM-DD}}
  sql: SELECT period, hours FROM visit_slots WHERE extract(isodow from %(visit_date)s::date)::int = ANY(weekdays) ORDER BY hours

engineer_book:
  purpose: Books an engineer visit in a free window.
  parameters:
    account_number: string
    visit_date: {type: string, description: YYYY-MM-DD}
    period: {choices: [morning, afternoon, evening]}
  sql: >-
    INSERT INTO visits SELECT a.id, %(visit_date)s::date, s.hours FROM accounts a, visit_slots s
    WHERE a.id = replace(%(account_number)s, ' ', '') AND s.period = %(period)s
    AND extract(isodow from %(visit_date)s::date)::int = ANY(s.weekdays) RETURNING hours
  confirm: "Would you like an engineer for account {account_number} on {visit_date}, in the {period}?"
  say: "An engineer is booked for {visit_date}, {hours}."

plan_change:
  purpose: Moves an account to another plan that is available in its town.
  parameters:
    account_number: string
    new_plan: {choices: [Spark, Beam, Blaze]}
  sql: >-
    INSERT INTO plan_changes SELECT a.id, p.name, p.monthly FROM accounts a JOIN towns t ON t.name = a.town JOIN plans p ON p.down <= t.top_speed
    WHERE a.id = replace(%(account_number)s, ' ', '') AND p.name = %(new_plan)s AND p.name <> a.plan RETURNING plan, monthly
  confirm: "Would you like to move account {account_number} to {new_plan}?"
  say: "You will be on {plan} from your next bill, at £{monthly} a month."
