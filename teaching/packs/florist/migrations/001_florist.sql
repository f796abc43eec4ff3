CREATE TABLE bouquets (name text, flowers text, occasion text, price int, lasts int, cat_safe boolean, stock text);
INSERT INTO bouquets VALUES ('Sunny Side','sunflowers','birthday',36,7,true,'in stock'),('Confetti','gerberas and snapdragons','birthday',44,8,true,'in stock'),('Dutch Morning','tulips','birthday',29,5,false,'in stock'),('Velvet Dozen','red roses','romance',68,7,true,'in stock'),('Blush Cloud','peonies','romance',82,5,false,'sold out'),('Moonlight','white orchids','romance',57,14,true,'in stock'),('Still Water','white lilies','sympathy',54,10,false,'in stock'),('Gentle Hour','lisianthus','sympathy',47,9,true,'in stock'),('Little Cheer','freesias','thanks',24,6,true,'in stock'),('Blue Porch','hydrangeas','thanks',39,6,false,'in stock');
CREATE TABLE rounds (weekday int, hours text, fee int);
INSERT INTO rounds VALUES (1,'12:00 to 17:00',7),(2,'9:00 to 17:00',7),(3,'9:00 to 17:00',7),(4,'9:00 to 19:00',8),(5,'8:00 to 19:00',9),(6,'9:00 to 13:00',12);
CREATE TABLE orders (id int PRIMARY KEY, bouquet text, recipient text, status text);
INSERT INTO orders VALUES (5803,'Velvet Dozen','Dana Whitlock','out for delivery'),(5817,'Confetti','Grandma Jo','being arranged'),(5822,'Still Water','the Moreno family','delivered'),(5839,'Moonlight','Lin Yue','being arranged'),(5846,'Little Cheer','Mr Abara','left with a neighbor'),(5851,'Sunny Side','Pilar Ruiz','being arranged');
CREATE TABLE new_orders (name text, address text, day date, total int);
CREATE TABLE cards (order_id int, recipient text, message text);
