CREATE TABLE sizes (bedrooms int PRIMARY KEY, base int, movers int, van text);
INSERT INTO sizes VALUES (1, 280, 2, 'small van'), (2, 420, 2, 'box van'), (3, 640, 3, 'lorry'), (4, 890, 4, 'two lorries');
CREATE TABLE addons (extra text, cost text);
INSERT INTO addons VALUES ('packing', '£70 a room'), ('upright piano', '£120'), ('dismantling', '£25 an item'), ('storage', '£32 a week');
CREATE TABLE crews (foreman text, starts text, max_bedrooms int, weekdays int[]);
INSERT INTO crews VALUES ('Dermot', '08:00', 4, '{1,2,4,5,6}'), ('Ines', '10:30', 3, '{1,3,4}'), ('Kofi', '13:00', 2, '{2,3,4,5,6}');
CREATE TABLE jobs (ref text PRIMARY KEY, surname text, route text, move_date date, foreman text, pounds_to_pay int);
INSERT INTO jobs VALUES
('31/B', 'Okonedo', 'Stroud to Exeter', '2028-01-14', 'Dermot', 760),
('47/A', 'Varga', 'within Gloucester', '2028-01-18', 'Kofi', 188),
('52/C', 'Liang', 'Cheltenham to Reading', '2028-02-03', 'Ines', 0),
('68/A', 'Pardo', 'Tetbury to Cardiff', '2028-01-21', 'Kofi', 450);
CREATE TABLE new_jobs (move_date date, starts text, surname text, foreman text);
CREATE TABLE date_changes (ref text, moved_to date);
