searchBouquets:
  purpose: Bouquets in stock, optionally by occasion, budget or safety for cats.
  parameters:
    occasion: {choices: [birthday, romance, sympathy, thanks], required: false}
    budget: {type: integer, description: Highest price in dollars, required: false}
    catSafe: {type: boolean, required: false}
  sql: SELECT name, flowers, price FROM bouquets WHERE stock = 'in stock' AND (%(occasion)s::text IS NULL OR occasion = %(occasion)s::text) AND (%(budget)s::int IS NULL OR price <= %(budget)s::int) AND (%(catSafe)s::boolean IS NOT TRUE OR cat_safe) ORDER BY price LIMIT 3
  say: "{name}, with {flowers}, is {price} dollars."
bouquetDetails:
  purpose: One bouquet's price, vase life and stock, by its name or a flower in it.
  parameters: {name: string}
  sql: SELECT name AS bouquet, flowers, price, lasts, stock, CASE WHEN cat_safe THEN 'safe' ELSE 'not safe' END AS safety FROM bouquets WHERE name ILIKE '%%' || %(name)s || '%%' OR flowers ILIKE '%%' || %(name)s || '%%' ORDER BY price LIMIT 2
  say: "{bouquet} ({flowers}): {price} dollars, lasts {lasts} days, {safety} for cats, {stock}."
  fresh_minutes: 30
deliveryOn:
  purpose: The delivery hours and fee on a day.
  parameters: {day: {type: string, description: YYYY-MM-DD}}
  sql: SELECT hours, fee FROM rounds WHERE weekday = extract(isodow from %(day)s::date)
  say: "On {day} we deliver from {hours}, for {fee} dollars."
  fresh_minutes: 30
trackOrder:
  purpose: Where an order is.
  parameters: {orderNumber: integer}
  sql: SELECT bouquet, recipient, status FROM orders WHERE id = %(orderNumber)s
sendBouquet:
  purpose: Order a bouquet for delivery.
  parameters:
    bouquet: string
    address: string
    day: {type: string, description: YYYY-MM-DD}
  sql: INSERT INTO new_orders SELECT b.name, %(address)s, %(day)s::date, b.price + r.fee FROM bouquets b, rounds r WHERE (b.name ILIKE '%%' || %(bouquet)s || '%%' OR %(bouquet)s ILIKE '%%' || b.name || '%%') AND b.stock = 'in stock' AND r.weekday = extract(isodow from %(day)s::date) LIMIT 1 RETURNING name, total
  confirm: Shall I send {bouquet} to {address} on {day}?
  say: "{name} will go to {address} on {day}. With delivery it comes to {total} dollars."
setCardMessage:
  purpose: Set the card's message on an order that is still being arranged.
  parameters: {orderNumber: integer, message: string}
  sql: INSERT INTO cards SELECT id, recipient, %(message)s FROM orders WHERE id = %(orderNumber)s AND status = 'being arranged' RETURNING recipient
  confirm: Shall I put "{message}" on the card of order {orderNumber}?
  say: The card for {recipient} will read "{message}".
