CREATE TABLE streets (road text, zone_letter text, controlled text);
INSERT INTO streets VALUES ('Tanners Row', 'A', 'every day, 08:00 to 22:00'), ('Quay Street', 'A', 'every day, 08:00 to 22:00'),
('Alder Road', 'B', 'Monday to Saturday, 08:30 to 18:30'), ('Chapel Lane', 'B', 'Monday to Saturday, 08:30 to 18:30'),
('Alder Crescent', 'C', 'Monday to Friday, 10:00 to 14:00'), ('Windmill Rise', 'C', 'Monday to Friday, 10:00 to 14:00');
CREATE TABLE fees (fuel text, half_year int, full_year int);
INSERT INTO fees VALUES ('electric', 20, 35), ('petrol or hybrid', 65, 115), ('diesel', 95, 170);
CREATE TABLE permits (id text PRIMARY KEY, plate text, zone_letter text, status text, expires date, visitor_passes_left int);
INSERT INTO permits VALUES ('RP-14-208', 'KQ19ZTB', 'A', 'active', '2028-01-31', 22), ('RP-27-553', 'MQ68RWD', 'B', 'active', '2028-01-02', 3),
('RP-31-076', 'BQ21HNX', 'C', 'active', '2028-01-15', 0), ('RP-45-910', 'LQ15PFA', 'B', 'suspended until proof of address is received', '2028-01-09', 30);
CREATE TABLE penalties (id text PRIMARY KEY, plate text, offence text, road text, amount int);
INSERT INTO penalties VALUES ('BH60412', 'LQ15PFA', 'parking without a valid permit', 'Chapel Lane', 70),
('BH60877', 'LQ15PFA', 'parking on double yellow lines', 'Quay Street', 110), ('BH61290', 'BQ21HNX', 'parking in the wrong zone', 'Alder Road', 70);
CREATE TABLE transfers (permit text, old_plate text, new_plate text);
CREATE TABLE visitor_passes (permit text, plate text, visit_date date, zone_letter text);
