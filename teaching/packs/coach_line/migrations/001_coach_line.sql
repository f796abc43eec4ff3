CREATE TABLE trips (origin text, destination text, leaves time, arrives time, fare int, weekdays int[]);
INSERT INTO trips VALUES ('Leeds','London','07:15','11:40',24,'{1,2,3,4,5,6}'), ('Leeds','London','13:00','17:35',18,'{1,2,3,4,5,6,7}'),
('Leeds','London','18:30','22:45',29,'{5,7}'), ('London','Leeds','09:30','13:55',21,'{1,2,3,4,5,6,7}'), ('London','Leeds','17:00','21:30',27,'{1,2,3,4,5,7}'),
('Bristol','London','08:00','10:45',14,'{1,2,3,4,5,6,7}'), ('London','Bristol','19:15','21:55',16,'{1,2,3,4,5,6,7}'),
('Leeds','York','10:20','11:10',7,'{1,2,3,4,5,6}'), ('York','Leeds','16:45','17:35',7,'{1,2,3,4,5,6}');
CREATE TABLE stops (town text, location text);
INSERT INTO stops VALUES ('Leeds','Wharf Street, bay 4'), ('London','Eastgate Terminal, gate 12'), ('Bristol','Quay Road, opposite the cinema'), ('York','the railway station forecourt');
CREATE TABLE tickets (id text PRIMARY KEY, journey text, seat text, type text, paid int);
INSERT INTO tickets VALUES ('HC2041','Leeds to London, Friday 07:15','9A','Flexi',32), ('HC3378','Bristol to London, Monday 08:00','14C','Saver',14),
('HC5526','London to Leeds, Sunday 17:00','2B','Flexi',35), ('HC6190','Leeds to York, Saturday 10:20','11D','Saver',7), ('HC7753','London to Bristol, Tuesday 19:15','6A','Flexi',24);
CREATE TABLE bookings (origin text, destination text, day date, leaves time, total int);
CREATE TABLE refunds (ticket text, amount int);
