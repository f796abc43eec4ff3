CREATE TABLE tours (title text PRIMARY KEY, land text, style text, nights int, price int, effort text, largest_group int, meals text);
INSERT INTO tours VALUES
('Douro Table', 'Portugal', 'food', 5, 980, 'easy', 12, 'all meals'),
('Madeira Levadas', 'Portugal', 'walking', 7, 1150, 'moderate, 12 km a day', 14, 'breakfasts and picnics'),
('Dolomite Huts', 'Italy', 'walking', 6, 1390, 'hard, 18 km a day', 10, 'breakfasts and dinners'),
('Sicilian Temples', 'Italy', 'history', 8, 1620, 'easy', 16, 'breakfasts'),
('Lapland Bears', 'Finland', 'wildlife', 4, 1740, 'easy', 8, 'all meals'),
('Kyushu Kitchens', 'Japan', 'food', 10, 3250, 'moderate', 10, 'breakfasts and dinners');
CREATE TABLE departures (tour text, leaves date, places int);
INSERT INTO departures VALUES
('Douro Table', '2028-05-08', 6), ('Douro Table', '2028-09-18', 2),
('Madeira Levadas', '2028-03-11', 4), ('Madeira Levadas', '2028-04-15', 1), ('Madeira Levadas', '2028-10-07', 9),
('Dolomite Huts', '2028-07-02', 3), ('Dolomite Huts', '2028-08-20', 7),
('Sicilian Temples', '2028-04-22', 8), ('Sicilian Temples', '2028-10-14', 5),
('Lapland Bears', '2028-06-12', 0), ('Kyushu Kitchens', '2028-11-05', 4);
CREATE TABLE bookings (code text PRIMARY KEY, tour text, leaves date, party int, paid int, owing int);
INSERT INTO bookings VALUES ('FJ4K7M', 'Sicilian Temples', '2028-04-22', 2, 400, 2840), ('FJ9T2B', 'Lapland Bears', '2028-06-12', 1, 1740, 0),
('FJ3W8R', 'Douro Table', '2028-09-18', 3, 600, 2340);
CREATE TABLE holds (tour text, leaves date, travellers text[], deposit int);
CREATE TABLE cancellations (code text, tour text, kept int);
