CREATE TABLE fleet (model text PRIMARY KEY, kind text, gears text, seats int, daily int);
INSERT INTO fleet VALUES ('Fiat Panda', 'small', 'manual', 4, 27), ('Toyota Yaris', 'small', 'automatic', 5, 36),
('Dacia Duster', 'suv', 'manual', 5, 48), ('Kia Sorento', 'suv', 'automatic', 7, 79), ('Ford Transit', 'van', 'manual', 3, 66),
('Mercedes Vito', 'van', 'automatic', 9, 104), ('Nissan Leaf', 'electric', 'automatic', 5, 44), ('Polestar 2', 'electric', 'automatic', 5, 88);
CREATE TABLE rentals (id text PRIMARY KEY, model text, branch text, days int, owed int);
INSERT INTO rentals VALUES ('R3107', 'Toyota Yaris', 'Airport', 4, 0), ('R4582', 'Kia Sorento', 'Harbor', 7, 253),
('R6620', 'Ford Transit', 'Downtown', 2, 132), ('R7845', 'Nissan Leaf', 'Airport', 5, 70), ('R9013', 'Fiat Panda', 'Downtown', 10, 95);
CREATE TABLE addons (name text, daily int);
INSERT INTO addons VALUES ('A child seat', 7), ('A second driver', 9), ('Full insurance', 18);
CREATE TABLE branches (name text, address text, hours text);
INSERT INTO branches VALUES ('Airport', 'Terminal 2, level 0', '24 hours'), ('Downtown', '90 Alder Street', '8:00-18:00'), ('Harbor', '3 Ferry Road', '7:00-15:00');
CREATE TABLE bookings (car text, pickup date, total int);
CREATE TABLE extensions (rental text, days int, cost int);
