CREATE TABLE pizzas (name text, kind text, toppings text, small int, large int);
INSERT INTO pizzas VALUES ('Margherita', 'veggie', 'mozzarella and basil', 10, 15), ('Funghi', 'veggie', 'mushrooms, garlic and mozzarella', 12, 17),
('Pepperoni', 'meat', 'pepperoni and mozzarella', 12, 18), ('Firecracker', 'meat', 'hot sausage, chili and honey', 14, 21),
('Hawaiian', 'meat', 'ham and pineapple', 13, 19), ('Garden Party', 'vegan', 'peppers, olives and cashew cream', 13, 20);
CREATE TABLE zones (name text, fee int, minutes int);
INSERT INTO zones VALUES ('Old Town', 2, 25), ('Millbank', 3, 35), ('Foxglove Hill', 5, 50), ('Campus', 1, 20);
CREATE TABLE deals (name text, what text);
INSERT INTO deals VALUES ('Slice Hour', 'two slices and a soda for $7, weekdays 2 to 4 pm'), ('Tuesday Twins', 'a second large pizza at half price on Tuesdays');
CREATE TABLE tickets (num int PRIMARY KEY, items text, stage text, minutes int, total int);
INSERT INTO tickets VALUES (61, '2 large Pepperoni', 'with the driver', 8, 39), (64, '1 small Funghi', 'in the oven', 22, 14),
(68, '1 large Firecracker', 'in the queue', 45, 26), (73, '3 large Margherita', 'in the queue', 40, 46);
CREATE TABLE new_orders (pizza text, size text, qty int, address text, total int);
CREATE TABLE scrapped (num int, refund int);
