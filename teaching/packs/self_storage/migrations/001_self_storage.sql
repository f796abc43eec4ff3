CREATE TABLE sites (name text, address text, gate_hours text);
INSERT INTO sites VALUES ('Riverside','7 Barge Lane','06:00 to 22:00 daily'), ('Airport','120 Cargo Way','always open'), ('Old Town','3 Cooper Yard','08:00 to 19:00, closed Sundays');
CREATE TABLE units (number int PRIMARY KEY, site text, sqm int, heated boolean, rent int, vacant boolean, owed int);
INSERT INTO units VALUES (104,'Riverside',2,false,34,true,0), (118,'Riverside',6,true,89,true,0), (131,'Riverside',12,false,128,true,0),
(205,'Airport',5,false,55,true,0), (222,'Airport',10,true,119,true,0), (240,'Airport',20,false,185,true,0), (303,'Old Town',3,true,62,true,0),
(112,'Riverside',4,false,58,false,0), (126,'Riverside',9,true,122,false,137), (217,'Airport',15,false,149,false,0),
(309,'Old Town',2,true,47,false,47), (315,'Old Town',7,true,110,false,0);
CREATE TABLE holds (unit int, move_in date, phone text);
CREATE TABLE notices (unit int);
