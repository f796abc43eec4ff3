search_products:
  purpose: Find products by name, cheapest first, with price, stock and allergens.
  parameters: {keyword: {type: string, description: "One English word, singular"}}
  sql: SELECT name, '£' || price::text AS price, stock, allergens FROM products WHERE name ILIKE '%%' || trim(%(keyword)s) || '%%' ORDER BY products.price LIMIT 3
  fresh_minutes: 5

track_order:
  purpose: An order's status and delivery window.
  parameters: {order_id: string}
  sql: SELECT id, status, delivery FROM orders WHERE id = upper(trim(%(order_id)s))
  say: "Order {id} is {status} ({delivery})."

order_items:
  purpose: What is in an order, with any substitutions.
  parameters: {order_id: string}
  sql: SELECT item, qty, '£' || cost::text AS line_total, note FROM order_lines WHERE order_no = upper(trim(%(order_id)s)) ORDER BY item

delivery_slots:
  purpose: The two-hour delivery windows still free on a date.
  parameters: {date: {type: string, description: YYYY-MM-DD}}
  sql: SELECT starts, ends, fee FROM van_slots WHERE extract(isodow from %(date)s::date)::int = ANY(dows) ORDER BY starts
  say: "{starts} to {ends}, for {fee}."

reschedule_delivery:
  purpose: Move an order that is still open to a free window.
  parameters:
    order_id: string
    date: {type: string, description: YYYY-MM-DD}
    window_start: {choices: ["08:00", "12:00", "18:00", "20:00"]}
  sql: >-
    INSERT INTO moves SELECT o.id, %(date)s::date, v.starts, v.ends, v.fee FROM orders o, van_slots v
    WHERE o.id = upper(trim(%(order_id)s)) AND o.status = 'open for changes' AND v.starts = %(window_start)s
    AND extract(isodow from %(date)s::date)::int = ANY(v.dows) RETURNING starts, ends, fee
  confirm: "Shall I move {order_id} to {date}, in the window from {window_start}?"
  say: "It now comes on {date} between {starts} and {ends}. Delivery is {fee}."

add_item:
  purpose: Add a product that is in stock to an order that is still open.
  parameters:
    order_id: string
    product: {type: string, description: Its name in the shop}
    quantity: integer
  sql: >-
    INSERT INTO additions SELECT o.id, p.name, (p.price * %(quantity)s::int)::text FROM orders o, products p
    WHERE o.id = upper(trim(%(order_id)s)) AND o.status = 'open for changes' AND p.name ILIKE '%%' || trim(%(product)s) || '%%'
    AND p.stock = 'in stock' AND %(quantity)s::int BETWEEN 1 AND 12 ORDER BY p.price LIMIT 1 RETURNING item, cost
  confirm: "Shall I add {quantity} x {product} to {order_id}?"
  say: "Added {quantity} x {item}, for £{cost}."

refund_item:
  purpose: Refund one line of a delivered order.
  parameters:
    order_id: string
    item: {type: string, description: Its name in the order}
    reason: {choices: [missing, damaged, unwanted substitute]}
  sql: >-
    INSERT INTO refunds SELECT o.id, l.item, %(reason)s::text, l.cost::text FROM orders o JOIN order_lines l ON l.order_no = o.id
    WHERE o.id = upper(trim(%(order_id)s)) AND o.status = 'delivered' AND l.item ILIKE '%%' || trim(%(item)s) || '%%'
    ORDER BY l.item LIMIT 1 RETURNING amount
  confirm: "Shall I refund the {item} in {order_id} ({reason})?"
  say: "£{amount} for the {item} is on its way back to your card."
