CREATE TABLE flights (code text PRIMARY KEY, origin text, destination text, departs text, arrives text, weekdays int[], fare int, status text, gate text);
INSERT INTO flights VALUES
('PQ101', 'Avermont', 'Solvara', '07:10', '08:55', '{1,2,3,4,5,6}', 89, 'on time', 'A4'),
('PQ105', 'Avermont', 'Solvara', '18:30', '20:15', '{1,2,3,4,5,7}', 64, 'delayed by 40 minutes', 'A7'),
('PQ102', 'Solvara', 'Avermont', '09:40', '11:25', '{1,2,3,4,5,6,7}', 78, 'on time', '2'),
('PQ220', 'Avermont', 'Norhaven', '12:05', '14:35', '{1,3,5}', 132, 'boarding', 'B1'),
('PQ221', 'Norhaven', 'Avermont', '15:20', '17:50', '{1,3,5}', 119, 'on time', '6'),
('PQ340', 'Solvara', 'Tessaly', '13:15', '14:05', '{2,4,6,7}', 47, 'delayed by 2 hours', '5');
CREATE TABLE bookings (ref text PRIMARY KEY, passenger text, flight text, seat text, bags int, fare_type text, paid int);
INSERT INTO bookings VALUES ('Q7KD2M', 'Imogen Tarr', 'PQ101', '14B', 0, 'Light', 89), ('Q3XB8R', 'Kofi Brandell', 'PQ220', '9E', 1, 'Flex', 187),
('Q9LT4W', 'Lin Qiaoyu', 'PQ105', '21B', 1, 'Flex', 119), ('Q5NV6H', 'Marta Olmedo', 'PQ340', '17E', 0, 'Light', 47),
('Q2FG7C', 'Anders Pell', 'PQ102', '6C', 2, 'Flex', 161);
CREATE TABLE seats (seat text, kind text, fee int);
INSERT INTO seats VALUES ('3A', 'window', 18), ('19F', 'window', 7), ('4C', 'aisle', 16), ('22D', 'aisle', 6), ('12A', 'legroom', 25);
CREATE TABLE seat_changes (ref text, seat text, fee int);
CREATE TABLE bag_orders (ref text, bags int, charge int);
CREATE TABLE refunds (ref text, refund int);
