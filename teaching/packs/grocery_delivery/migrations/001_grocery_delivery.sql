CREATE TABLE products (name text, price numeric(5,2), stock text, allergens text);
INSERT INTO products VALUES ('whole milk 2 l', 1.65, 'in stock', 'milk'), ('oat milk 1 l', 1.90, 'in stock', 'oats'), ('almond milk 1 l', 2.20, 'sold out', 'nuts'),
('white bread', 1.25, 'in stock', 'wheat, soya'), ('sourdough bread', 3.40, 'in stock', 'wheat'), ('eggs, box of 12', 3.15, 'in stock', 'egg'),
('jasmine rice 2 kg', 4.50, 'in stock', 'none listed'), ('firm tofu', 2.10, 'in stock', 'soya'), ('strawberry punnet', 2.95, 'sold out', 'none listed'),
('ground coffee', 4.80, 'in stock', 'none listed'), ('olive oil 500 ml', 6.25, 'in stock', 'none listed');
CREATE TABLE orders (id text PRIMARY KEY, status text, delivery text);
INSERT INTO orders VALUES ('G310482', 'open for changes', 'Thursday 18:00-20:00'), ('G327719', 'on the van', 'three stops away'),
('G298054', 'delivered', 'left in the porch at 12:40'), ('G335906', 'open for changes', 'Saturday 08:00-10:00'), ('G284461', 'delivered', 'handed over at 19:05');
CREATE TABLE order_lines (order_no text, item text, qty int, cost numeric(6,2), note text);
INSERT INTO order_lines VALUES ('G310482', 'ground coffee', 2, 9.60, 'as ordered'), ('G310482', 'olive oil 500 ml', 3, 18.75, 'as ordered'),
('G327719', 'jasmine rice 2 kg', 5, 22.50, 'as ordered'), ('G327719', 'white bread', 2, 2.50, 'in place of sourdough'),
('G298054', 'eggs, box of 12', 1, 3.15, 'as ordered'), ('G298054', 'oat milk 1 l', 2, 3.80, 'in place of almond milk'), ('G298054', 'ground coffee', 4, 19.20, 'as ordered'),
('G335906', 'jasmine rice 2 kg', 4, 18.00, 'as ordered'), ('G335906', 'eggs, box of 12', 3, 9.45, 'as ordered'),
('G284461', 'olive oil 500 ml', 4, 25.00, 'as ordered'), ('G284461', 'firm tofu', 2, 4.20, 'as ordered');
CREATE TABLE van_slots (starts text, ends text, fee text, dows int[]);
INSERT INTO van_slots VALUES ('08:00', '10:00', '£3.50', '{1,3,5,6}'), ('12:00', '14:00', '£2', '{1,2,3,4}'), ('18:00', '20:00', '£4.50', '{2,4,5}'), ('20:00', '22:00', '£1.50', '{1,5,6}');
CREATE TABLE moves (order_no text, day date, starts text, ends text, fee text);
CREATE TABLE additions (order_no text, item text, cost text);
CREATE TABLE refunds (order_no text, item text, reason text, amount text);
