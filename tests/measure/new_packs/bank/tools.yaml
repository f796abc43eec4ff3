account_balance:
  purpose: The balance of an account.
  parameters: {account_id: string}
  sql: SELECT id, kind, balance FROM accounts WHERE id = upper(%(account_id)s)
  say: "The {kind} account {id} has a balance of ${balance}."

recent_transactions:
  purpose: The latest payments into and out of an account, newest first.
  parameters: {account_id: string}
  sql: |
    SELECT id, weekday, direction, party, amount, status FROM transactions
    WHERE account = upper(%(account_id)s) ORDER BY id DESC LIMIT 5
  say: "{id}, on {weekday}: ${amount} {direction} {party} ({status})."

search_products:
  purpose: Search the bank's savings accounts, certificates of deposit, credit cards and loans, for rates and conditions.
  parameters:
    words: {type: string, description: "A few English words, such as: car loan"}
  sql: |
    SELECT name, rate, conditions
    FROM products,
      to_tsvector('english', name || ' ' || keywords) AS body,
      CAST(replace(plainto_tsquery('english', %(words)s::text)::text, '&', '|') AS tsquery) AS wanted
    WHERE body @@ wanted
    ORDER BY ts_rank(body, wanted) DESC, name
    LIMIT 3
  say: "{name} has a rate of {rate}. {conditions}"

list_branches:
  purpose: The bank's branches, with their addresses, opening hours and services.
  sql: SELECT name, address, hours, services FROM branches ORDER BY name
  say: "The {name} branch, at {address}, is open {hours}. It has {services}."

freeze_card:
  purpose: Freeze a card that is lost or stolen, so that nobody can use it.
  parameters:
    last_four: {type: string, description: "The last four digits of the card"}
  sql: UPDATE cards SET status = 'frozen' WHERE last_four = %(last_four)s AND status = 'active' RETURNING kind
  confirm: "Shall I freeze the card ending in {last_four}?"
  say: "Your {kind} card ending in {last_four} is frozen."

dispute_transaction:
  purpose: Open a dispute about a posted payment that is wrong or was not made by the customer.
  parameters:
    transaction_id: {type: string, description: "Such as T500"}
  sql: |
    UPDATE transactions SET status = 'disputed'
    WHERE id = upper(%(transaction_id)s) AND status = 'posted' AND direction = 'paid to'
    RETURNING id, party, amount
  confirm: "Shall I open a dispute about transaction {transaction_id}?"
  say: "A dispute is open about {id}, ${amount} paid to {party}."
