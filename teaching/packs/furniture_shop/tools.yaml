search_catalog:
  purpose: Find furniture, cheapest first, optionally by category and budget in euros.
  parameters:
    category: {choices: [sofa, table, bed, chair], required: false}
    budget: {type: integer, required: false}
  sql: SELECT name, price FROM products WHERE category = coalesce(%(category)s::text, category) AND price <= coalesce(%(budget)s::int, price) ORDER BY price LIMIT 3
  say: The {name} is €{price}.
  fresh_minutes: 30
product_info:
  purpose: A product's material, size, price and stock.
  parameters:
    model: {type: string, description: The model's name}
  sql: SELECT name, material, size, price, stock FROM products WHERE name ILIKE '%%' || %(model)s || '%%' OR %(model)s ILIKE '%%' || split_part(name, ' ', 1) || '%%' ORDER BY price LIMIT 3
  say: "{name}: {material}, {size} cm, €{price}, {stock} in stock."
  fresh_minutes: 30
track_order:
  purpose: What an order holds and where it is.
  parameters: {order_ref: string}
  sql: SELECT ref, item, status FROM orders WHERE ref = upper(trim(%(order_ref)s))
  say: Order {ref} ({item}) is {status}.
cancel_purchase:
  purpose: Cancel an order that is still in the workshop.
  parameters:
    order_ref: string
    reason: {choices: [changed mind, too slow, wrong item], required: false}
  sql: INSERT INTO cancellations SELECT ref, total, %(reason)s::text FROM orders WHERE ref = upper(%(order_ref)s) AND status = 'in the workshop' RETURNING refund
  confirm: Should I cancel order {order_ref}?
  say: Order {order_ref} is cancelled, and €{refund} goes back to your card.
