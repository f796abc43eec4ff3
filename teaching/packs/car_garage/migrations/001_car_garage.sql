CREATE TABLE jobs (id text PRIMARY KEY, car text, work text, status text, quote int);
INSERT INTO jobs VALUES
('J4101','Ford Fiesta','clutch replacement','waiting for your approval',620),
('J4117','Toyota Yaris','exhaust repair','ready to collect',145),
('J4123','Skoda Octavia','timing belt change','in the workshop',480),
('J4138','Nissan Leaf','wheel bearing replacement','waiting for parts',210),
('J4152','Honda Jazz','alternator replacement','waiting for your approval',355),
('J4166','Mini Cooper','radiator repair','on its road test',290),
('J4179','Kia Sportage','suspension repair','waiting for your approval',410);
CREATE TABLE services (name text PRIMARY KEY, price int, minutes int);
INSERT INTO services VALUES ('MOT',49,60),('oil change',75,40),('full service',219,180),('interim service',129,90),('brake pads',110,75),('wheel alignment',58,45),('air con recharge',69,50),('diagnostic check',45,30);
CREATE TABLE slots (weekday int, at_time text);
INSERT INTO slots VALUES (1,'08:30'),(1,'14:00'),(2,'09:00'),(2,'11:30'),(2,'15:00'),(3,'10:00'),(4,'08:30'),(4,'13:00'),(5,'09:00'),(5,'16:00'),(6,'09:30');
CREATE TABLE bookings (plate text, service text, day date, at_time text);
CREATE TABLE approvals (job_id text, amount int);
