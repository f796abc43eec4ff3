CREATE TABLE rooms (name text, sleeps int, outlook text, price int);
INSERT INTO rooms VALUES ('Attic Single', 1, 'street', 74), ('Town Double', 2, 'street', 98), ('Orchard Twin', 2, 'garden', 115),
('Harbour King', 2, 'sea', 168), ('Family Loft', 4, 'garden', 189), ('Beacon Suite', 5, 'sea', 295);
CREATE TABLE reservations (code text PRIMARY KEY, guest text, room text, nights int, total int, rate text);
INSERT INTO reservations VALUES
('LK-2041', 'Nora Quill', 'Harbour King', 3, 504, 'flexible'), ('LK-3378', 'Tom Adeyemi', 'Town Double', 2, 176, 'saver'),
('LK-4915', 'Chen Yu', 'Family Loft', 4, 756, 'flexible'), ('LK-5602', 'Pilar Soto', 'Orchard Twin', 5, 575, 'flexible'),
('LK-6833', 'Ravi Menon', 'Attic Single', 2, 148, 'flexible'), ('LK-7190', 'Elke Brandt', 'Beacon Suite', 2, 531, 'saver');
CREATE TABLE facilities (name text, hours text, floor text);
INSERT INTO facilities VALUES ('breakfast room', '07:00-10:30', 'ground'), ('restaurant', '18:00-22:00', 'ground'),
('spa and sauna', '10:00-20:00', 'basement'), ('swimming pool', '06:30-21:00', 'basement'), ('rooftop bar', '16:00-00:30', 'sixth');
CREATE TABLE late_checkouts (code text, leaves time, fee int);
CREATE TABLE cancellations (code text, refund int);
