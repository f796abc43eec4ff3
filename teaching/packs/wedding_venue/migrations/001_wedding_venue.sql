CREATE TABLE spaces (name text PRIMARY KEY, seats int, hire int, setting text);
INSERT INTO spaces VALUES ('Orangery', 50, 1900, 'a glass room beside the rose garden'), ('Lake Pavilion', 110, 3400, 'a covered deck over the water'),
('Tithe Barn', 180, 4800, 'an oak-beamed hall with a dance floor');
CREATE TABLE menus (name text PRIMARY KEY, per_head int, served text);
INSERT INTO menus VALUES ('Picnic', 38, 'a cold buffet with lemonade'), ('Harvest', 62, 'sharing roasts and dessert'), ('Banquet', 95, 'five courses with wine');
-- By day of the month, so that every month of any year has some dates taken.
CREATE TABLE taken (space text, days int[]);
INSERT INTO taken VALUES ('Orangery', '{3,8,14,21,27}'), ('Lake Pavilion', '{5,12,14,19,26}'), ('Tithe Barn', '{1,6,8,14,20,26}');
CREATE TABLE tour_times (weekdays int[], starts time, host text);
INSERT INTO tour_times VALUES ('{2,3,4,5}', '11:00', 'Philippa'), ('{2,4}', '17:30', 'Anselm'), ('{6,7}', '09:30', 'Anselm'), ('{3,5,7}', '14:00', 'Philippa');
CREATE TABLE tours (visitor text, on_date date, starts time, host text);
CREATE TABLE holds (space text, on_date date, holder text);
