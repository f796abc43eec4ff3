CREATE TABLE streets (name text, trash text, recycling text, yard text);
INSERT INTO streets VALUES ('Alder Street','Monday','Thursday','Friday'),('Quarry Road','Tuesday','Tuesday','Wednesday'),('Juniper Avenue','Wednesday','Monday','Thursday'),('Canal Walk','Thursday','Friday','Monday'),('Beacon Hill','Friday','Wednesday','Tuesday'),('Orchard Lane','Monday','Wednesday','Wednesday'),('Sycamore Drive','Tuesday','Friday','Thursday');
CREATE TABLE items (name text, advice text);
INSERT INTO items VALUES ('pizza box','recycling if clean, trash if greasy'),('battery','take it to a hazardous drop-off, never a bin'),('paint','take it to a hazardous drop-off, lid sealed'),('mattress','book a bulky pickup'),('sofa','book a bulky pickup'),('styrofoam','trash bin'),('glass bottle','rinse it and take it to a glass drop-off'),('television','take it to an electronics drop-off'),('laptop','wipe it and take it to an electronics drop-off'),('grass clippings','yard bin, without bags'),('milk carton','recycling bin, flattened');
CREATE TABLE sites (name text, hours text, takes text);
INSERT INTO sites VALUES ('Eastgate Depot','Mon-Sat 8:00-16:00','electronics, hazardous'),('Mill Yard','Wed-Sun 9:00-17:00','rubble, glass'),('Market Square','always open','glass');
CREATE TABLE missed (house_number int, street text, bin text);
CREATE TABLE bulky (address text, day date, fee int);
