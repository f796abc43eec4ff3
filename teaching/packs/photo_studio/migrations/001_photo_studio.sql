CREATE TABLE packages (name text PRIMARY KEY, kind text, price int, minutes int, photos int);
INSERT INTO packages VALUES ('标准证件照','证件照',49,15,1), ('精致证件照','证件照',139,40,2), ('轻写真','写真',399,60,6),
('汉服写真','写真',899,120,12), ('温馨全家福','全家福',699,90,8), ('宝宝周岁照','儿童照',569,90,10);
CREATE TABLE photographers (name text, skill text, years int);
INSERT INTO photographers VALUES ('老祁','全家福和证件照',16), ('阿棠','古风和写真',7), ('小满','儿童照',4);
CREATE TABLE openings (starts text, photographer text, weekdays int[]);
INSERT INTO openings VALUES ('10:00','小满','{1,3,5,6,7}'), ('14:00','老祁','{1,3,4,6,7}'), ('16:30','阿棠','{3,4,5,6}');
CREATE TABLE orders (id int PRIMARY KEY, mobile text, item text, status text, upcoming boolean);
INSERT INTO orders VALUES (6021,'13800132468','汉服写真','精修中，已修好8张，共12张',false), (6057,'13800132468','温馨全家福','待拍摄，约在2028年1月15日14:00',true),
(6088,'13800135790','精致证件照','已冲印，可到店领取',false), (6113,'13800131357','宝宝周岁照','待拍摄，约在2028年1月9日10:00',true),
(6140,'13800138642','轻写真','待拍摄，约在2028年1月7日16:30',true);
CREATE TABLE bookings (item text, shoot_date date, starts text, mobile text, photographer text);
CREATE TABLE changes (order_no int, shoot_date date, starts text, photographer text);
CREATE TABLE cancellations (order_no int, item text);
