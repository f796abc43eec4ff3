CREATE TABLE sailings (code text PRIMARY KEY, origin text, destination text, departs text, minutes int, cars boolean, weekdays int[]);
INSERT INTO sailings VALUES
('H1', 'Port Ellery', 'Harra', '07:45', 55, true, '{1,2,3,4,5,6}'), ('H3', 'Port Ellery', 'Harra', '12:30', 35, false, '{1,2,3,4,5,6,7}'),
('H5', 'Port Ellery', 'Harra', '17:15', 55, true, '{1,2,3,4,5,6,7}'), ('H2', 'Harra', 'Port Ellery', '09:10', 55, true, '{1,2,3,4,5,6}'),
('H4', 'Harra', 'Port Ellery', '18:40', 55, true, '{1,2,3,4,5,6,7}'), ('M1', 'Port Ellery', 'Little Mune', '10:00', 80, false, '{3,6,7}'),
('M2', 'Little Mune', 'Port Ellery', '16:00', 80, false, '{3,6,7}');
CREATE TABLE fares (island text, adult int, child int, car int);
INSERT INTO fares VALUES ('Harra', 9, 4, 32), ('Little Mune', 15, 7, NULL);
CREATE TABLE notices (place text, notice text);
INSERT INTO notices VALUES ('Harra', 'The pier lift is out of order; use the ramp'), ('Little Mune', 'Landings may be 20 minutes late at low tide');
CREATE TABLE tickets (id text PRIMARY KEY, holder text, sailing text, adults int, car boolean, paid int);
INSERT INTO tickets VALUES ('204-KT', 'Morag Tulley', 'H1', 2, true, 50), ('377-BW', 'Dev Ashgrove', 'M1', 4, false, 60),
('518-RN', 'Gao Wenxi', 'H3', 3, false, 27), ('691-DL', 'Nuria Calvet', 'H4', 1, true, 41);
CREATE TABLE reservations (sailing text, on_date date, adults int, children int, car boolean, total int);
CREATE TABLE amendments (id text, on_date date, departs text);
