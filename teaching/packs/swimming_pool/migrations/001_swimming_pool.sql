CREATE TABLE pools (name text, metres int, depth text, celsius int, state text);
INSERT INTO pools VALUES ('main pool', 25, '1 to 2 m', 28, 'open'), ('teaching pool', 12, '0.8 m', 31, 'open'), ('diving pit', 10, '3.8 m', 27, 'closed for retiling');
CREATE TABLE prices (who text, swim numeric(4,2), monthly int);
INSERT INTO prices VALUES ('adult', 5.80, 34), ('senior', 3.90, 22), ('child', 2.70, 16);
CREATE TABLE sessions (starts text, activity text, places int, weekdays int[]);
INSERT INTO sessions VALUES ('07:00', 'lanes', 9, '{1,2,3,4,5}'), ('09:00', 'lanes', 5, '{6,7}'), ('10:30', 'family', 14, '{6,7}'),
('12:15', 'aquafit', 3, '{2,4}'), ('16:00', 'family', 8, '{1,3,5,6}'), ('19:30', 'lanes', 2, '{1,2,3,4}');
CREATE TABLE lessons (course text, youngest int, oldest int, held text, pounds_per_term int, spaces int);
INSERT INTO lessons VALUES ('Tadpoles', 1, 3, 'Fridays 10:00', 60, 4), ('Minnows', 4, 7, 'Tuesdays 16:30', 72, 0),
('Pikes', 7, 13, 'Thursdays 17:15', 78, 6), ('Adult Beginners', 18, 110, 'Wednesdays 20:30', 90, 2);
CREATE TABLE reservations (code text PRIMARY KEY, holder text, activity text);
INSERT INTO reservations VALUES ('SEAL42', 'Maud Ferriby', 'aquafit'), ('CRAB17', 'Tomas Brell', 'lanes'), ('ORCA85', 'Lin Qiao', 'family');
CREATE TABLE new_reservations (swim_date date, activity text, swimmers int, holder text);
CREATE TABLE cancellations (code text, holder text, activity text);
