check_stock:
  purpose: The price and stock of a plant, by its English name.
  parameters: {plant: string}
  sql: SELECT name, price, stock FROM plants WHERE name ILIKE '%%' || rtrim(trim(%(plant)s), 's') || '%%' ORDER BY name LIMIT 3
  say: "We have {stock} of the {name}, at ${price} each."

suggest_plants:
  purpose: Plants in stock for a spot, cheapest first; every filter is optional.
  parameters:
    place: {choices: [indoor, outdoor], required: false}
    light: {choices: [sun, shade], required: false}
    pet_safe: {type: boolean, required: false}
  sql: >-
    SELECT name, price, spot, likes FROM plants WHERE stock > 0 AND spot = coalesce(%(place)s::text, spot)
    AND likes = coalesce(%(light)s::text, likes) AND (safe OR NOT coalesce(%(pet_safe)s::boolean, false)) ORDER BY price LIMIT 3
  say: "{name} (${price}) is an {spot} plant for {likes}."
  fresh_minutes: 30

care_guide:
  purpose: A plant's watering, light, height and pet safety, by its English name.
  parameters: {plant: string}
  sql: >-
    SELECT name, water, likes AS light, height_cm, CASE WHEN safe THEN 'safe' ELSE 'toxic' END AS for_pets
    FROM plants WHERE name ILIKE '%%' || rtrim(trim(%(plant)s), 's') || '%%' ORDER BY name LIMIT 2
  fresh_minutes: 30

set_aside:
  purpose: Put plants that are in stock aside for collection.
  parameters: {plant: string, quantity: integer, customer_name: string}
  sql: >-
    INSERT INTO holds SELECT name, %(quantity)s::int, %(customer_name)s::text, price * %(quantity)s::int FROM plants
    WHERE name ILIKE '%%' || rtrim(trim(%(plant)s), 's') || '%%' AND %(quantity)s::int BETWEEN 1 AND stock ORDER BY name LIMIT 1 RETURNING item, total
  confirm: "Shall I set aside {quantity} x {plant} for {customer_name}?"
  say: "I've put {quantity} x {item} aside for {customer_name}; that's ${total} on collection."
