CREATE TABLE employees (id text PRIMARY KEY, days_left int, days_used int, approver text);
INSERT INTO employees VALUES ('E104', 14, 6, 'Rhea Dunmore'), ('E227', 2, 18, 'Anselm Okoro'), ('E358', 9, 11, 'Rhea Dunmore'),
('E491', 20, 0, 'Piet Lindqvist'), ('E612', 6, 14, 'Anselm Okoro');
CREATE TABLE requests (id int PRIMARY KEY, employee text, first_day date, last_day date, status text);
INSERT INTO requests VALUES (5101, 'E358', '2028-01-10', '2028-01-12', 'approved'), (5144, 'E358', '2028-02-14', '2028-02-18', 'pending'),
(5120, 'E227', '2028-01-24', '2028-01-28', 'declined'), (5163, 'E612', '2028-03-06', '2028-03-07', 'pending');
CREATE TABLE contacts (area text, person text, extension int, in_office text);
INSERT INTO contacts VALUES ('payroll', 'Odile Marsh', 2210, 'Monday to Thursday'), ('benefits', 'Farid Welland', 2235, 'Tuesday to Friday'),
('training', 'Suki Brandt', 2248, 'on Wednesdays'), ('recruiting', 'Cormac Adeyo', 2261, 'every weekday');
CREATE TABLE vacancies (title text, team text, grade int, is_remote boolean);
INSERT INTO vacancies VALUES ('Firmware Engineer', 'engineering', 6, true), ('Calibration Technician', 'engineering', 4, false), ('Account Manager', 'sales', 5, true);
CREATE TABLE submissions (employee text, first_day date, workdays int, approver text);
CREATE TABLE withdrawals (request_no int);
CREATE TABLE letter_orders (employee text, letter text, emailed_within_working_days int);
