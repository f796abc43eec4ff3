search_bikes:
  purpose: Search the bikes for sale by kind, highest price or model name, for their prices, sizes in stock and details.
  parameters:
    kind: {type: string, choices: [city, road, mountain, electric, kids], required: false}
    max_price: {type: number, description: "In dollars", required: false}
    model: {type: string, description: "A model's name, such as Metro", required: false}
  sql: |
    SELECT name, category, price, array_to_string(sizes, ', ') AS sizes_in_stock, weight_kg, details
    FROM bikes
    WHERE category = coalesce(%(kind)s::text, category)
      AND price <= coalesce(%(max_price)s::numeric, price)
      AND name ILIKE '%%' || coalesce(%(model)s::text, '') || '%%'
    ORDER BY price
  say: "The {name} ({category}) costs ${price}, weighs {weight_kg} kg and has {details}. Sizes in stock: {sizes_in_stock}."

repair_prices:
  purpose: What the workshop's repairs and services cost, and how long they take.
  sql: SELECT name, price, takes, includes FROM jobs ORDER BY price
  say: "A {name} costs ${price} and takes {takes}. It includes {includes}."

repair_status:
  purpose: How a repair is going, and what it costs, by its ticket number.
  parameters: {ticket_id: string}
  sql: SELECT id, bike, job, status, price FROM repairs WHERE id = upper(%(ticket_id)s)
  say: "Repair {id} ({bike}, {job}) is {status}. It costs ${price}."

book_repair:
  purpose: Book a repair or a service, for a day on which the customer drops the bike off.
  parameters:
    job: {type: string, choices: [flat tire fix, brake adjustment, chain replacement, basic tune-up, full service]}
    day: {type: string, choices: [Tuesday, Wednesday, Thursday, Friday, Saturday]}
    customer_name: string
  sql: |
    INSERT INTO repairs (customer, bike, job, status, price)
    SELECT %(customer_name)s::text, 'bike', name, 'booked for ' || %(day)s::text, price FROM jobs WHERE name = %(job)s
    RETURNING id, price
  confirm: "Shall I book a {job} on {day} for {customer_name}?"
  say: "Your {job} is booked for {day}, at ${price}. The ticket is {id}."

reserve_bike:
  purpose: Hold a bike in a size that is in stock, for a customer to try or buy.
  parameters:
    model: {type: string, choices: [Metro, Boulevard, Swift, Ridge, Summit, Volt, Hauler, Sprout]}
    size: {type: string, choices: [S, M, L, 20-inch]}
    customer_name: string
  sql: |
    INSERT INTO reservations (bike, frame_size, customer)
    SELECT name, %(size)s::text, %(customer_name)s::text FROM bikes WHERE name = %(model)s AND %(size)s::text = ANY(sizes)
    RETURNING bike
  confirm: "Shall I reserve the {model} in size {size} for {customer_name}?"
  say: "The {bike} in size {size} is reserved for {customer_name}, for 3 days."
