CREATE TABLE films (title text PRIMARY KEY, kind text, minutes int, age int, story text);
INSERT INTO films VALUES ('Otter Patrol', 'family', 84, 4, 'three otters saving their river'),
('Cold Ledger', 'thriller', 127, 15, 'an accountant on the run'), ('Plus One', 'comedy', 98, 12, 'a guest at the wrong wedding'),
('Orbit Nine', 'sci-fi', 149, 12, 'a crew stranded near Saturn'), ('The Night Ferry', 'thriller', 106, 18, 'a murder at sea'),
('Paper Dragon', 'family', 92, 6, 'a kite that comes alive');
CREATE TABLE shows (title text, starts text, dows int[]);
INSERT INTO shows VALUES ('Otter Patrol', '11:00', '{6,7}'), ('Paper Dragon', '16:15', '{1,3,5}'), ('Paper Dragon', '13:30', '{7}'),
('Plus One', '18:00', '{2,4,5,6}'), ('Orbit Nine', '19:30', '{1,3,7}'), ('Orbit Nine', '14:45', '{6}'),
('Cold Ledger', '20:30', '{2,4,6}'), ('The Night Ferry', '22:00', '{4,5}');
CREATE TABLE prices (position int, ticket text, price text);
INSERT INTO prices VALUES (1, 'adult', '£11.50'), (2, 'student or senior', '£8.50'), (3, 'child under 13', '£6');
CREATE TABLE holds (film text, day date, starts text, seats int);
