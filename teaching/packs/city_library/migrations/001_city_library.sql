CREATE TABLE items (title text PRIMARY KEY, author text, branch text, copies int);
INSERT INTO items VALUES ('The Salt Orchard', 'Ines Varga', 'Central', 2), ('Winter Bees', 'Ines Varga', 'Riverside', 0),
('Bread at Home', 'Colm Reddy', 'Northgate', 1), ('Tiny Tractor', 'Bea Lowell', 'Riverside', 4),
('A Map of Rust', 'Omar Sayle', 'Central', 0), ('Glass Harbour', 'Omar Sayle', 'Northgate', 3),
('Easy Statistics', 'Hana Cho', 'Central', 5), ('Old Eastmere', 'Peter Dunn', 'Central', 1);
CREATE TABLE loans (card text, title text, fine numeric(4,2), renewals int);
INSERT INTO loans VALUES ('EC1842', 'Winter Bees', 0, 2), ('EC1842', 'Bread at Home', 1.40, 0), ('EC2965', 'Easy Statistics', 0, 1),
('EC3407', 'Tiny Tractor', 0.60, 1), ('EC5120', 'A Map of Rust', 3.20, 0), ('EC5120', 'Old Eastmere', 0.80, 1), ('EC7753', 'Glass Harbour', 0, 2);
CREATE TABLE events (name text, day text, starts text, branch text, who text);
INSERT INTO events VALUES ('Rhyme Time', 'Tuesday', '10:15', 'Riverside', 'children'), ('Lego Club', 'Saturday', '14:00', 'Northgate', 'children'),
('English Conversation', 'Wednesday', '18:00', 'Central', 'adults'), ('Computer Help', 'Saturday', '10:30', 'Central', 'adults');
CREATE TABLE renewed (card text, item text);
CREATE TABLE holds (card text, item text, branch text);
