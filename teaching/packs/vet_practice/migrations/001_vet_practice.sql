CREATE TABLE pets (name text PRIMARY KEY, species text, kg numeric(4,1), booster text, vet text);
INSERT INTO pets VALUES ('Biscuit', 'dog', 12.4, 'March', 'Dr Amaro'), ('Mochi', 'cat', 4.1, 'October', 'Dr Penhale'),
('Clover', 'rabbit', 1.8, 'June', 'Dr Penhale'), ('Rufus', 'dog', 31.5, 'January', 'Dr Amaro'),
('Doudou', 'cat', 5.6, 'August', 'Dr Penhale'), ('Canela', 'dog', 8.2, 'November', 'Dr Amaro');
CREATE TABLE prices (treatment text, pounds int);
INSERT INTO prices VALUES ('consultation', 44), ('dog booster vaccination', 58), ('cat booster vaccination', 52), ('rabbit booster vaccination', 67),
('microchip', 21), ('dental cleaning', 240), ('cat neutering', 95), ('dog neutering', 265), ('nail clipping', 14), ('blood test', 86);
CREATE TABLE rota (weekdays int[], starts time, vet text);
INSERT INTO rota VALUES ('{1,2,3,4,5}', '09:20', 'Dr Amaro'), ('{1,3,5}', '11:40', 'Dr Penhale'), ('{2,4}', '14:00', 'Dr Penhale'),
('{1,2,4,5}', '17:20', 'Dr Amaro'), ('{6}', '10:00', 'Dr Penhale'), ('{6}', '11:20', 'Dr Penhale');
CREATE TABLE appointments (id int PRIMARY KEY, pet text, weekday text, starts text, reason text);
INSERT INTO appointments VALUES (412, 'Biscuit', 'Tuesday', '10:40', 'an ear check'), (437, 'Rufus', 'Monday', '15:00', 'a blood test'),
(438, 'Rufus', 'Friday', '08:40', 'dental cleaning'), (455, 'Doudou', 'Thursday', '16:20', 'a weight check');
CREATE TABLE bookings (pet text, on_date date, starts time, vet text);
CREATE TABLE cancellations (id int, pet text);
