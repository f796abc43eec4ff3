CREATE TABLE exhibits (title text, era text, room text, theme text, children boolean, on_show text);
INSERT INTO exhibits VALUES
('Blue Whale Skeleton','1891','the Great Hall','nature',true,'on display'),
('Giant Squid','1964','Room 4','nature',true,'on display'),
('Amber Collection','40 million years old','Room 6','nature',false,'on display'),
('Viking Longboat','about 920','the Boat Shed','ships',true,'on display'),
('Brass Astrolabe','1575','Room 9','ships',false,'on loan in Lisbon'),
('Diving Bell','1788','Room 2','ships',true,'on display'),
('Storm Tapestry','1640','Room 12','art',false,'being restored'),
('Mermaid Figurehead','1822','Room 11','art',true,'on display'),
('Harbour Mosaic','2nd century','Room 14','art',false,'on display');
CREATE TABLE tickets (ticket text, euros int);
INSERT INTO tickets VALUES ('family of four',34),('adult',14),('student or over 65',9),('child under 16',5);
CREATE TABLE tours (name text, weekday text, starts text, price int, places int);
INSERT INTO tours VALUES ('Shipwrecks','Tuesday','11:00',6,12),('Deep Sea','Wednesday','14:00',7,9),('Behind the Scenes','Thursday','15:30',12,3),('Shipwrecks','Friday','11:00',6,8),('Torchlight','Friday','19:00',15,5),('Little Pirates','Saturday','10:30',4,10),('Deep Sea','Saturday','14:00',7,2),('Little Pirates','Sunday','11:00',4,6),('Painted Oceans','Sunday','15:00',8,14);
CREATE TABLE reservations (name text, weekday text, starts text, people int, total int);
