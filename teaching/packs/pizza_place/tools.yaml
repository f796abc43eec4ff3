menu:
  purpose: Our pizzas and prices. Give a kind or a pizza's name to narrow it down.
  parameters:
    kind: {choices: [meat, veggie, vegan], required: false}
    pizza: {type: string, required: false, description: English name}
  sql: >-
    SELECT name, toppings, small, large FROM pizzas WHERE kind = coalesce(%(kind)s::text, kind)
    AND name ILIKE '%%' || coalesce(%(pizza)s::text, '') || '%%' ORDER BY large
  say: "{name} ({toppings}): ${small} small, ${large} large."
  fresh_minutes: 60

deals:
  purpose: Specials.
  sql: SELECT name, what FROM deals ORDER BY name
  say: "{name}, in the shop only: {what}."

do_we_deliver:
  purpose: Delivery fee and wait for a neighborhood. Nothing back means we don't go there.
  parameters: {area: string}
  sql: SELECT name, fee, minutes FROM zones WHERE name ILIKE '%%' || trim(%(area)s) || '%%'
  say: "{name} is ${fee} and about {minutes} minutes."

wheres_my_pizza:
  purpose: Track an order.
  parameters: {ticket: {type: integer, description: The number on the receipt}}
  sql: SELECT items, stage, minutes AS minutes_to_go, '$' || total AS total FROM tickets WHERE num = %(ticket)s::int

order_pizza:
  purpose: Order one sort of pizza for delivery, up to 8 of them.
  parameters:
    pizza: string
    size: {choices: [small, large]}
    qty: integer
    street: {type: string, description: House number and street}
    area: string
  sql: >-
    INSERT INTO new_orders SELECT p.name, %(size)s::text, %(qty)s::int, %(street)s::text || ', ' || z.name,
    %(qty)s::int * (CASE WHEN %(size)s::text = 'large' THEN p.large ELSE p.small END) + z.fee FROM pizzas p, zones z
    WHERE p.name ILIKE trim(%(pizza)s) AND z.name ILIKE trim(%(area)s) AND %(qty)s::int BETWEEN 1 AND 8 RETURNING total
  confirm: "That's {qty} {size} {pizza} to {street}, {area}. Send it?"
  say: "Order's in! Pay the driver ${total}, delivery included."

scrap_order:
  purpose: Cancel an order that's still in the queue.
  parameters: {ticket: integer}
  sql: INSERT INTO scrapped SELECT num, total FROM tickets WHERE num = %(ticket)s::int AND stage = 'in the queue' RETURNING refund
  confirm: "Cancel order {ticket}?"
  say: "Order {ticket} is canceled, and you get ${refund} back."
