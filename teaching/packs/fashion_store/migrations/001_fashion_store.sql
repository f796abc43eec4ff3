CREATE TABLE products (name text PRIMARY KEY, category text, colour text, price int, fabric text, care text, sizes text);
INSERT INTO products VALUES
('Harbour Raincoat', 'coats', 'yellow', 95, 'waxed cotton', 'sponge clean', 'S, M, L'),
('Moorland Overcoat', 'coats', 'charcoal', 180, 'wool', 'dry clean', 'M, XL'),
('Poppy Wrap Dress', 'dresses', 'red', 62, 'viscose', 'hand wash', 'S, L'),
('Meadow Sundress', 'dresses', 'sage', 48, 'linen', 'machine wash at 30', 'S, M, L, XL'),
('Vesper Slip Dress', 'dresses', 'black', 110, 'silk', 'dry clean', 'sold out'),
('Bracken Cardigan', 'knitwear', 'rust', 56, 'lambswool', 'hand wash', 'M, L'),
('Pebble Jumper', 'knitwear', 'cream', 39, 'cotton', 'machine wash at 40', 'S, M, XL'),
('Towpath Chinos', 'trousers', 'navy', 44, 'stretch cotton', 'machine wash at 40', 'M, L, XL');
CREATE TABLE size_chart (label text, low int, high int);
INSERT INTO size_chart VALUES ('S', 82, 89), ('M', 90, 97), ('L', 98, 105), ('XL', 106, 114);
CREATE TABLE order_lines (order_no text, item text, size text, paid int, status text);
INSERT INTO order_lines VALUES
('704118', 'Poppy Wrap Dress', 'S', 62, 'delivered'), ('704118', 'Pebble Jumper', 'M', 39, 'delivered'),
('705530', 'Moorland Overcoat', 'XL', 180, 'being packed'),
('706247', 'Harbour Raincoat', 'M', 95, 'with the courier'), ('706247', 'Towpath Chinos', 'L', 44, 'being packed'),
('708902', 'Bracken Cardigan', 'L', 56, 'delivered');
CREATE TABLE returns (order_no text, item text, refund int);
CREATE TABLE cancellations (order_no text, refund int);
