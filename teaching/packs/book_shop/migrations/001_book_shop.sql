CREATE TABLE books (title text, author text, genre text, price numeric(5,2), copies int, pick boolean);
INSERT INTO books VALUES
('The Salt Ledger', 'Odile Marrowby', 'crime', 9.99, 4, true), ('A Knife for Wednesday', 'Odile Marrowby', 'crime', 16.50, 0, false),
('Cold Pier', 'Tam Ruskell', 'crime', 8.25, 2, false), ('The Ninth Lamplighter', 'Isa Vantongeren', 'fantasy', 12.99, 6, true),
('Crown of Moths', 'Isa Vantongeren', 'fantasy', 20.00, 1, false), ('One Pan Winter', 'Bea Oduvale', 'cookery', 24.00, 3, false),
('Dumpling Sundays', 'Shen Ruolan', 'cookery', 18.75, 5, true), ('Otter Loses a Sock', 'Pim Hallowell', 'children', 6.99, 9, false),
('The Very Late Snail', 'Pim Hallowell', 'children', 7.50, 0, false), ('Canals and Kings', 'Emeric Dunstow', 'history', 27.00, 2, false);
CREATE TABLE orders (id int PRIMARY KEY, title text, status text, paid numeric(5,2));
INSERT INTO orders VALUES (5817, 'A Knife for Wednesday', 'waiting for the publisher', 16.50), (5824, 'Canals and Kings', 'ready to collect', 27.00),
(5839, 'One Pan Winter', 'posted', 27.20), (5846, 'The Very Late Snail', 'waiting for the publisher', 7.50);
CREATE TABLE events (name text, held text, ticket text);
INSERT INTO events VALUES ('Story time', 'Saturdays 10:30', 'free'), ('Crime book club', 'Tuesdays 19:00', '£4'), ('Poetry open mic', 'Thursdays 19:30', '£6');
CREATE TABLE holds (title text, customer text, price numeric(5,2));
CREATE TABLE cancelled (id int, refund numeric(5,2));
