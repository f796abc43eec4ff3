CREATE TABLE concerts (title text PRIMARY KEY, genre text, dow int, weekday text, starts text, performers text, programme text, running_time text);
INSERT INTO concerts VALUES
('Candlelit Strings', 'chamber', 3, 'Wednesday', '19:00', 'the Sorrel Quartet', 'baroque string music', '70 minutes, no interval'),
('Blue Hour', 'jazz', 5, 'Friday', '21:00', 'the Ines Valdory Trio', 'swing and ballads', '100 minutes with an interval'),
('Great Symphonies', 'orchestral', 6, 'Saturday', '19:30', 'the Aldermere Philharmonic', 'an overture and a romantic symphony', '130 minutes with an interval'),
('Tiny Trumpets', 'family', 7, 'Sunday', '11:00', 'Aldermere Brass', 'sing-along tunes for ages 3 to 8', '45 minutes, no interval'),
('Piano at Dusk', 'chamber', 7, 'Sunday', '17:00', 'Teodor Halvik', 'nocturnes and waltzes', '80 minutes, no interval');
CREATE TABLE seating (title text, area text, price int);
INSERT INTO seating VALUES ('Candlelit Strings', 'stalls', 32), ('Candlelit Strings', 'gallery', 18), ('Blue Hour', 'stalls', 36), ('Blue Hour', 'circle', 27),
('Great Symphonies', 'stalls', 58), ('Great Symphonies', 'circle', 44), ('Great Symphonies', 'gallery', 21), ('Tiny Trumpets', 'stalls', 9);
CREATE TABLE orders (ref text PRIMARY KEY, concert text, seats text, paid int, ticket_type text);
INSERT INTO orders VALUES ('AH/204', 'Great Symphonies', 'circle B11 and B12', 88, 'returnable'), ('AH/377', 'Blue Hour', 'stalls F3 to F6', 144, 'returnable'),
('AH/519', 'Piano at Dusk', 'gallery A7', 14, 'final sale'), ('AH/862', 'Candlelit Strings', 'stalls C1 and C2', 64, 'returnable');
CREATE TABLE reservations (title text, day date, area text, surname text, total int);
CREATE TABLE ticket_returns (ref text, amount int);
