CREATE TABLE parcels (id text PRIMARY KEY, sender text, status text, place text, missed boolean);
INSERT INTO parcels VALUES
('SW40218', 'Fernhill Shoes', 'out for delivery', 'Leeds', false),
('SW51977', 'Oakley Audio', 'held after a missed delivery', 'York', true),
('SW63054', 'Pippin Toys', 'in transit', 'Derby', false),
('SW27731', 'Marlow Coffee', 'delivered to a neighbour at number 14', 'Bath', false),
('SW88402', 'Tidal Sports', 'held after a missed delivery', 'Hull', true),
('SW19566', 'Kyoto Ceramics', 'waiting for customs', 'Dover', false),
('SW72140', 'Brightside Lamps', 'held after a missed delivery', 'Leeds', true),
('SW35689', 'Nettle Knitwear', 'on its way back to the sender', 'Crewe', false);
CREATE TABLE rates (speed text PRIMARY KEY, base numeric(5,2), per_kg numeric(5,2), takes text);
INSERT INTO rates VALUES ('standard', 3.20, 0.65, '3 working days'), ('express', 6.90, 1.10, '1 working day');
CREATE TABLE dropoffs (shop text, town text, street text, hours text);
INSERT INTO dropoffs VALUES
('Patel News', 'Leeds', '8 Kirkgate', '07:00-21:00'), ('Corner Pantry', 'Leeds', '112 Otley Road', '08:00-18:00'),
('Minster Print', 'York', '31 Gillygate', '09:00-17:30'), ('Dockside Mart', 'Hull', '5 Humber Street', '06:30-22:00'),
('Avon Stationers', 'Bath', '47 Walcot Street', '09:30-17:00'), ('Ram Fuels', 'Derby', '220 London Road', '24 hours');
CREATE TABLE redeliveries (parcel text, day date, part text);
