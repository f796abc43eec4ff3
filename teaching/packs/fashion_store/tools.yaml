browseCatalog:
  purpose: Browse clothes by category or budget, cheapest first.
  parameters:
    category: {choices: [coats, dresses, knitwear, trousers], required: false}
    maxPrice: {type: number, required: false}
  sql: >-
    SELECT name, colour, price FROM products WHERE category = coalesce(%(category)s::text, category)
    AND price <= coalesce(%(maxPrice)s::numeric, price) ORDER BY price LIMIT 3
  say: "{name} in {colour}, £{price}."
  fresh_minutes: 15

getProduct:
  purpose: One item's fabric, care, price and sizes in stock.
  parameters:
    productName: {type: string, description: "Its name or the first word of it, e.g. Harbour"}
  sql: >-
    SELECT name, price, fabric, care, sizes AS sizes_in_stock FROM products
    WHERE name ILIKE '%%' || trim(%(productName)s::text) || '%%' ORDER BY name LIMIT 2

suggestSize:
  purpose: Which size fits a chest measurement.
  parameters: {chestCm: number}
  sql: SELECT label, low, high FROM size_chart WHERE round(%(chestCm)s::numeric) BETWEEN low AND high
  say: "Size {label} fits a chest of {low} to {high} cm."

getOrder:
  purpose: What is in an order and where each item is.
  parameters: {orderNumber: string}
  sql: SELECT item, size, paid, status FROM order_lines WHERE order_no = trim(both '# ' from %(orderNumber)s::text) ORDER BY item
  say: "{item}, size {size}, £{paid}: {status}."

startReturn:
  purpose: Return one delivered item for a refund.
  parameters:
    orderNumber: string
    productName: string
    reason: {choices: [too small, too big, faulty, changed mind]}
  sql: >-
    INSERT INTO returns SELECT order_no, item, paid - CASE WHEN %(reason)s::text = 'faulty' THEN 0 ELSE 3 END FROM order_lines
    WHERE order_no = trim(both '# ' from %(orderNumber)s::text) AND status = 'delivered'
    AND item ILIKE '%%' || trim(%(productName)s::text) || '%%' ORDER BY item LIMIT 1 RETURNING item, refund
  confirm: "Start a return of {productName} from order {orderNumber} ({reason})?"
  say: "Your return label is on its way by email. You'll get £{refund} back once the {item} reaches us."

cancelOrder:
  purpose: Cancel a whole order that is still being packed.
  parameters: {orderNumber: string}
  sql: >-
    INSERT INTO cancellations SELECT order_no, sum(paid) FROM order_lines WHERE order_no = trim(both '# ' from %(orderNumber)s::text)
    GROUP BY order_no HAVING bool_and(status = 'being packed') RETURNING refund
  confirm: "Cancel everything in order {orderNumber}?"
  say: "Order {orderNumber} is cancelled, with £{refund} going back to your card."
