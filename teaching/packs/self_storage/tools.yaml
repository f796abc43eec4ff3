vacant_units:
  purpose: The cheapest vacant units, optionally by site, least size or heating.
  parameters:
    site: {choices: [Riverside, Airport, Old Town], required: false}
    min_sqm: {type: integer, required: false}
    heated: {type: boolean, required: false}
  sql: >-
    SELECT number, site AS place, sqm, CASE WHEN heated THEN 'heated' ELSE 'unheated' END AS heating, rent FROM units
    WHERE vacant AND site = coalesce(%(site)s::text, site) AND sqm >= coalesce(%(min_sqm)s::int, 0) AND heated = coalesce(%(heated)s::boolean, heated) ORDER BY rent LIMIT 3
  say: "Unit {number}, {place}: {sqm} m², {heating}, €{rent} a month."
site_hours:
  purpose: A site's address and gate hours.
  parameters: {site: string}
  sql: SELECT name, address, gate_hours FROM sites WHERE name ILIKE '%%' || %(site)s || '%%'
  fresh_minutes: 30
my_rental:
  purpose: The rent and amount owed on a rented unit.
  parameters: {unit_number: integer}
  sql: SELECT site, rent, owed FROM units WHERE number = %(unit_number)s AND NOT vacant
  say: Unit {unit_number} at {site} rents for €{rent} a month, with €{owed} outstanding.
  fresh_minutes: 30
hold_unit:
  purpose: Reserve a vacant unit.
  parameters:
    unit_number: integer
    move_in: {type: string, description: YYYY-MM-DD}
    phone: string
  sql: INSERT INTO holds SELECT number, %(move_in)s::date, %(phone)s::text FROM units WHERE number = %(unit_number)s AND vacant RETURNING unit
  confirm: Shall I hold unit {unit_number} from {move_in}, with the phone number {phone}?
  say: Unit {unit} is held for you from {move_in}. We will text the gate code to {phone}.
give_notice:
  purpose: End the rental of a unit on which nothing is owed.
  parameters: {unit_number: integer}
  sql: INSERT INTO notices SELECT number FROM units WHERE number = %(unit_number)s AND NOT vacant AND owed = 0 RETURNING unit
  confirm: Do you want to give 14 days' notice on unit {unit_number}?
  say: Notice is given. Please empty unit {unit} within 14 days.
