get_zone_by_street:
  purpose: Returns the parking zone of a street and its controlled hours.
  parameters:
    street: {type: string, description: Without the house number}
  sql: SELECT road, zone_letter, controlled FROM streets WHERE road ILIKE '%%' || trim(%(street)s::text) || '%%' ORDER BY road LIMIT 3
  say: "{road} is in Zone {zone_letter}. A permit is needed {controlled}."
  fresh_minutes: 60

get_permit_fees:
  purpose: Returns the fees for a resident permit, by fuel type.
  sql: SELECT fuel, half_year, full_year FROM fees ORDER BY full_year
  say: "A permit for one {fuel} vehicle is £{half_year} for 6 months or £{full_year} for 12."
  fresh_minutes: 60

get_permit:
  purpose: Returns a permit's vehicle, zone, status, expiry and remaining visitor passes.
  parameters: {permit_number: string}
  sql: SELECT plate, zone_letter, status, expires::text AS expires, visitor_passes_left FROM permits WHERE id = upper(trim(%(permit_number)s::text))

get_penalties_by_plate:
  purpose: Returns the unpaid penalty notices for a vehicle, if there are any.
  parameters: {registration: string}
  sql: SELECT id, offence, road, amount FROM penalties WHERE plate = upper(replace(%(registration)s::text, ' ', '')) ORDER BY id
  say: "Notice {id}: £{amount} for {offence} in {road}."

update_permit_vehicle:
  purpose: Transfers an active permit to a different vehicle.
  parameters: {permit_number: string, new_registration: string}
  sql: >-
    INSERT INTO transfers SELECT id, plate, upper(replace(%(new_registration)s::text, ' ', '')) FROM permits
    WHERE id = upper(trim(%(permit_number)s::text)) AND status = 'active' RETURNING old_plate, new_plate
  confirm: "Do you wish to transfer permit {permit_number} to {new_registration}?"
  say: "The permit now covers {new_plate}. {old_plate} is no longer covered."

create_visitor_pass:
  purpose: Issues a one-day pass for a visitor's vehicle, against an active permit that has passes left.
  parameters:
    permit_number: string
    visitor_registration: string
    visit_date: {type: string, description: YYYY-MM-DD}
  sql: >-
    INSERT INTO visitor_passes SELECT id, upper(%(visitor_registration)s::text), %(visit_date)s::date, zone_letter FROM permits
    WHERE id = upper(trim(%(permit_number)s::text)) AND status = 'active' AND visitor_passes_left > 0 RETURNING zone_letter
  confirm: "Do you wish to issue a £3 visitor pass for {visitor_registration} on {visit_date}, against permit {permit_number}?"
  say: "{visitor_registration} may park in Zone {zone_letter} on {visit_date}."
