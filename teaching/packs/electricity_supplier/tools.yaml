account_summary:
  purpose: An account's tariff, balance and last meter reading.
  parameters: {account_no: string}
  sql: SELECT id, tariff, balance, reading FROM accounts WHERE id = upper(trim(%(account_no)s))
  say: Account {id} is on {tariff} and is {balance}. Its last reading was {reading}.
tariffs:
  purpose: The tariffs on offer, with their rates.
  sql: SELECT name, unit_pence, daily_pence, term FROM tariffs ORDER BY unit_pence
  say: "{name}: {unit_pence}p per kWh plus {daily_pence}p a day, {term}."
  fresh_minutes: 30
outage_check:
  purpose: Whether a town has a power cut.
  parameters: {town: string}
  sql: SELECT name, supply FROM towns WHERE name ILIKE '%%' || %(town)s || '%%' LIMIT 2
reading_submit:
  purpose: Record a meter reading, which must not be below the last one.
  parameters: {account_no: string, kwh: integer}
  sql: INSERT INTO readings SELECT id, %(kwh)s::int FROM accounts WHERE id = upper(%(account_no)s) AND reading <= %(kwh)s::int RETURNING kwh
  confirm: Shall I record a reading of {kwh} for account {account_no}?
  say: The reading of {kwh} is recorded, and your next bill will use it.
tariff_switch:
  purpose: Move an account to another tariff.
  parameters:
    account_no: string
    new_tariff: {choices: [Flex, Steady, Green]}
  sql: INSERT INTO switches SELECT id, %(new_tariff)s::text FROM accounts WHERE id = upper(%(account_no)s) AND tariff <> %(new_tariff)s::text RETURNING account
  confirm: Do you want account {account_no} moved to {new_tariff}?
  say: Account {account} moves to {new_tariff} from its next bill.
