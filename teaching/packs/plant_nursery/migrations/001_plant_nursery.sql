CREATE TABLE plants (name text PRIMARY KEY, spot text, likes text, safe boolean, price int, stock int, water text, height_cm int);
INSERT INTO plants VALUES
('Lavender', 'outdoor', 'sun', false, 8, 46, 'every 2 weeks', 60), ('Rosemary', 'outdoor', 'sun', true, 6, 28, 'every 10 days', 100),
('Hosta', 'outdoor', 'shade', false, 12, 17, 'twice a week', 45), ('Coral Bells', 'outdoor', 'shade', true, 10, 22, 'weekly', 30),
('Japanese Maple', 'outdoor', 'shade', true, 68, 3, 'weekly', 350), ('Olive Tree', 'outdoor', 'sun', true, 85, 0, 'every 2 weeks', 400),
('Blueberry', 'outdoor', 'sun', true, 19, 11, 'twice a week', 150), ('Monstera', 'indoor', 'shade', false, 32, 7, 'weekly', 200),
('Boston Fern', 'indoor', 'shade', true, 15, 9, 'every 3 days', 70), ('Snake Plant', 'indoor', 'shade', false, 18, 14, 'every 3 weeks', 90),
('Spider Plant', 'indoor', 'shade', true, 9, 25, 'weekly', 35), ('Aloe Vera', 'indoor', 'sun', false, 11, 20, 'every 3 weeks', 50),
('Moth Orchid', 'indoor', 'shade', true, 24, 0, 'every 10 days', 55), ('Ponytail Palm', 'indoor', 'sun', true, 27, 5, 'every 2 weeks', 120);
CREATE TABLE holds (item text, quantity int, customer text, total int);
