CREATE TABLE products (name text, category text, material text, size text, price int, stock int);
INSERT INTO products VALUES ('Brume sofa','sofa','grey linen','180 x 88',649,5), ('Halden sofa','sofa','green velvet','224 x 95',1090,0),
('Corso sofa','sofa','tan leather','205 x 92',1480,2), ('Pico table','table','birch','80 x 80',159,14), ('Ardal table','table','solid oak','200 x 95',820,3),
('Nuvo bed','bed','pine','140 x 200',329,8), ('Selka bed','bed','walnut','180 x 200',940,1), ('Tolo chair','chair','beech','45 x 50',69,40), ('Wren chair','chair','rattan','68 x 74',215,6);
CREATE TABLE orders (ref text PRIMARY KEY, item text, status text, total int);
INSERT INTO orders VALUES ('PL-3108','Halden sofa','in the workshop',1090), ('PL-4471','4 Tolo chairs','with the carrier',315),
('PL-5290','Nuvo bed','delivered',368), ('PL-6634','Ardal table','in the workshop',820), ('PL-7015','Wren chair','held at the depot after a missed delivery',254), ('PL-8842','Pico table','in the workshop',198);
CREATE TABLE cancellations (ref text, refund int, reason text);
