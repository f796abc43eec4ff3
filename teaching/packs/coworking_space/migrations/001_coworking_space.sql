CREATE TABLE plans (position int, plan text, price text, access text, room_hours int);
INSERT INTO plans VALUES (1, 'Lite', '$95 a month', 'hot desk, 5 days a month', 1), (2, 'Roamer', '$230 a month', 'hot desk, every weekday', 4),
(3, 'Resident', '$390 a month', 'own desk, 24/7', 10);
CREATE TABLE members (email text PRIMARY KEY, name text, plan text, hours_left int, mail text);
INSERT INTO members VALUES ('dara@example.com', 'Dara Finlow', 'Roamer', 3, 'one parcel'), ('k.osei@example.org', 'Kwame Osei', 'Resident', 7, 'two letters'),
('meilin@example.net', 'Fang Meilin', 'Lite', 0, 'none'), ('rocio@example.com', 'Rocío Belmar', 'Roamer', 1, 'none');
CREATE TABLE rooms (room text PRIMARY KEY, seats int, kit text, hourly int);
INSERT INTO rooms VALUES ('Nook', 3, 'whiteboard', 15), ('Studio', 6, 'video screen', 28), ('Loft', 14, 'projector', 55);
CREATE TABLE openings (room text, starts text, dows int[]);
INSERT INTO openings VALUES ('Nook', '09:00', '{1,2,4}'), ('Studio', '11:00', '{1,3,4,5}'), ('Nook', '13:00', '{3,5}'), ('Studio', '15:00', '{2}'), ('Loft', '16:00', '{2,3,4}');
CREATE TABLE weekly_bookings (id text PRIMARY KEY, email text, room text, repeats text);
INSERT INTO weekly_bookings VALUES ('bk_3f8', 'k.osei@example.org', 'Studio', 'Mondays 09:00'), ('bk_7c1', 'k.osei@example.org', 'Nook', 'Thursdays 14:00'),
('bk_9d4', 'rocio@example.com', 'Nook', 'Fridays 10:00');
CREATE TABLE single_bookings (email text, room text, day date, starts text);
CREATE TABLE ended_bookings (id text, room text, repeats text);
CREATE TABLE plan_switches (email text, plan text, price text);
