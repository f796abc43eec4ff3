CREATE TABLE routes (a text, b text, saloon int, minivan int, mins int);
INSERT INTO routes VALUES ('station', 'airport', 34, 48, 35), ('old town', 'airport', 38, 52, 40), ('university', 'airport', 29, 41, 25),
('station', 'hospital', 11, 16, 12), ('old town', 'hospital', 13, 19, 15), ('station', 'harbour', 14, 20, 18), ('station', 'old town', 7, 11, 8),
('old town', 'stadium', 16, 23, 20);
INSERT INTO routes SELECT b, a, saloon, minivan, mins FROM routes;
CREATE TABLE fleet (car text, passengers int, suitcases int, wheelchair_ramp text);
INSERT INTO fleet VALUES ('saloon', 4, 2, 'no'), ('minivan', 7, 6, 'yes');
CREATE TABLE jobs (id int PRIMARY KEY, trip text, pickup_time text, state text, driver text, vehicle text);
INSERT INTO jobs VALUES (5831, 'Old Town to airport', '05:45', 'booked', 'Bogdan', 'grey saloon'),
(5847, 'station to hospital', 'as soon as possible', 'driver on the way, 6 min', 'Maureen', 'white saloon'),
(5902, 'airport to university', '21:30', 'booked', 'Idris', 'black minivan'),
(5766, 'harbour to station', '11:10', 'completed', 'Keith', 'blue saloon'),
(5918, 'Old Town to stadium', '18:15', 'booked', 'not assigned yet', 'minivan');
CREATE TABLE lost_items (thing text, found_on text, tag text);
INSERT INTO lost_items VALUES ('a black phone with a cracked case', 'an airport run', 'L12'), ('a phone in a yellow case', 'a harbour run', 'L15'),
('a green umbrella', 'a hospital run', 'L16'), ('a brown wallet', 'a stadium run', 'L19'), ('keys on a fox keyring', 'a station run', 'L21');
CREATE TABLE new_jobs (pickup text, dropoff text, day date, pickup_time time, phone text, car text);
CREATE TABLE retimes (job int, pickup_time time);
CREATE TABLE cancels (job int, fee text);
