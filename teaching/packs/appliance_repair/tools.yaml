check_case:
  purpose: The state of a repair case.
  parameters: {case_code: string}
  sql: SELECT appliance, fault, technician, state FROM cases WHERE code = upper(trim(%(case_code)s))
  say: "{technician} has case {case_code} ({appliance}, {fault}): {state}."
explain_error:
  purpose: What an error code on an appliance's display means.
  parameters: {code: string}
  sql: SELECT appliance, meaning, advice FROM errors WHERE code = upper(replace(replace(%(code)s, ' ', ''), '-', ''))
  say: "On a {appliance}, {code} means {meaning}. {advice}."
  fresh_minutes: 30
get_rates:
  purpose: The call-out fee and usual repair cost for an appliance.
  parameters: {appliance: {choices: [washer, dryer, dishwasher, fridge, oven]}}
  sql: SELECT callout AS callout_euros, usual AS usual_repair_euros FROM rates WHERE appliance = %(appliance)s
  fresh_minutes: 30
visit_windows:
  purpose: When a technician can come on a date.
  parameters: {date: {type: string, description: YYYY-MM-DD}}
  sql: SELECT part, hours FROM visit_times WHERE weekday = extract(isodow from %(date)s::date) ORDER BY hours
  say: "The {part} is free, {hours}."
request_visit:
  purpose: Book a technician's visit.
  parameters:
    appliance: {choices: [washer, dryer, dishwasher, fridge, oven]}
    address: string
    date: {type: string, description: YYYY-MM-DD}
    window: {choices: [morning, afternoon, evening]}
  sql: INSERT INTO visits SELECT r.appliance, %(address)s, %(date)s::date, w.hours, r.callout FROM rates r, visit_times w WHERE r.appliance = %(appliance)s AND w.part = %(window)s AND w.weekday = extract(isodow from %(date)s::date) RETURNING hours, callout
  confirm: Shall I send a technician to {address} for your {appliance} on {date}, in the {window}?
  say: A technician will come on {date}, {hours}. The call-out fee is €{callout}.
withdraw_case:
  purpose: Cancel a repair that is not finished.
  parameters: {case_code: string}
  sql: INSERT INTO withdrawals SELECT code, appliance FROM cases WHERE code = upper(trim(%(case_code)s)) AND state <> 'repair finished' RETURNING appliance
  confirm: Shall I cancel repair {case_code}?
  say: The {appliance} repair {case_code} is cancelled.
