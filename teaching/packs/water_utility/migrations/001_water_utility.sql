CREATE TABLE accounts (id text PRIMARY KEY, address text, owed text, method text, pay_day int);
INSERT INTO accounts VALUES ('41-2087-3', '8 Sedge Close, Millhope', '£142', 'direct debit', 1),
('41-5530-9', '27 Kiln Road, Chalkden', '£0', 'direct debit', 15), ('52-1164-0', 'Flat 2, Weir House, Otterby', '£218', 'card', 20),
('63-7712-5', '90 Larch Way, Highcombe', '£64', 'direct debit', 5);
CREATE TABLE bills (account text, position int, period text, cubic_metres int, billed int);
INSERT INTO bills VALUES ('41-2087-3', 1, 'latest quarter', 41, 142), ('41-2087-3', 2, 'quarter before', 24, 91),
('41-5530-9', 1, 'latest quarter', 18, 73), ('41-5530-9', 2, 'quarter before', 22, 85),
('63-7712-5', 1, 'latest quarter', 15, 64), ('63-7712-5', 2, 'quarter before', 14, 61);
CREATE TABLE incidents (area text, problem text, outlook text);
INSERT INTO incidents VALUES ('Highcombe', 'low pressure from a pump fault', 'fix expected within 12 hours'),
('Otterby', 'no water after a burst main', 'fix expected within 4 hours; bottled water at the village hall');
CREATE TABLE areas (name text, hardness text, source text, fluoride text);
INSERT INTO areas VALUES ('Millhope', 'moderately hard (170 mg/l)', 'the river', 'no added fluoride'),
('Chalkden', 'very hard (320 mg/l)', 'boreholes', 'no added fluoride'), ('Otterby', 'soft (45 mg/l)', 'Tarn reservoir', 'added fluoride'),
('Highcombe', 'soft (60 mg/l)', 'Tarn reservoir', 'added fluoride');
CREATE TABLE leak_reports (location text, flow text, target text);
CREATE TABLE day_changes (account text, pay_day int);
