CREATE TABLE teas (name text, kind text, origin text, taste text, price int);
INSERT INTO teas VALUES ('西湖龙井','绿茶','杭州','鲜爽带豆香',128), ('碧螺春','绿茶','苏州','清香带果味',98), ('铁观音','乌龙茶','安溪','有兰花香',88),
('大红袍','乌龙茶','武夷山','醇厚带焙火香',168), ('金骏眉','红茶','武夷山','甜润带蜜香',188), ('滇红','红茶','凤庆','浓郁回甘',68),
('十年熟普洱','普洱','勐海','顺滑带陈香',148), ('茉莉花茶','花茶','福州','清甜芬芳',48), ('菊花茶','花茶','桐乡','清淡，不含咖啡因',38);
CREATE TABLE members (id text PRIMARY KEY, tier text, balance int, points int);
INSERT INTO members VALUES ('V1086','金卡',1260,3400), ('V2315','银卡',85,620), ('V3702','银卡',430,1150), ('V4859','金卡',0,5080), ('V5521','普通卡',200,90);
CREATE TABLE rooms (name text, seats int, hourly int, weekdays int[]);
INSERT INTO rooms VALUES ('竹影',4,60,'{2,3,4,5,7}'), ('松风',8,100,'{2,3,4,5,6,7}'), ('望湖',14,180,'{3,5,6}');
CREATE TABLE bookings (room text, day date, hour int, surname text);
