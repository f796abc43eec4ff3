CREATE TABLE repairs (phone text, part text, usd int, takes text);
INSERT INTO repairs VALUES ('Velmo 12', 'screen', 129, '1 hour'), ('Velmo 12', 'battery', 59, '40 minutes'), ('Velmo 12', 'charging port', 69, '2 hours'),
('Velmo 14', 'screen', 199, '1 hour'), ('Velmo 14', 'battery', 79, '40 minutes'), ('Quorra S5', 'screen', 95, '90 minutes'),
('Quorra S5', 'battery', 45, '30 minutes'), ('Quorra S5', 'charging port', 39, '1 hour'), ('Zentri Fold', 'screen', 420, '4 days');
CREATE TABLE tickets (code text PRIMARY KEY, phone text, job text, status text, usd int);
INSERT INTO tickets VALUES ('R27KD', 'Velmo 14', 'screen', 'ready for pickup', 199),
('R41MX', 'Quorra S5', 'water damage, board repair', 'waiting for your OK on the quote', 140),
('R58TB', 'Zentri Fold', 'screen', 'part on order, about 3 days', 420),
('R63WP', 'Velmo 12', 'rear camera', 'waiting for your OK on the quote', 88), ('R79HN', 'Velmo 12', 'battery', 'being tested', 59);
CREATE TABLE bench (starts text, tech text, dows int[]);
INSERT INTO bench VALUES ('10:00', 'Odile', '{1,2,4,6}'), ('11:30', 'Jun', '{3,5,6}'), ('14:00', 'Odile', '{1,3,4}'), ('17:30', 'Jun', '{1,2,4,5}');
CREATE TABLE dropoffs (day date, starts text, tech text, customer text);
CREATE TABLE decisions (code text, decision text, outcome text);
