CREATE TABLE plans (name text PRIMARY KEY, fee int, gb int, minutes int);
INSERT INTO plans VALUES ('轻享卡', 19, 5, 60), ('畅聊卡', 49, 15, 800), ('青春卡', 69, 60, 200), ('尊享卡', 139, 150, 1500);
CREATE TABLE accounts (phone text PRIMARY KEY, plan text, balance numeric, data_left numeric, status text);
INSERT INTO accounts VALUES ('13800132046', '青春卡', 42.5, 0.8, '正常'), ('13800135571', '轻享卡', 86, 3.2, '正常'),
('13800137719', '畅聊卡', -23.6, 6, '欠费停机'), ('13800138864', '尊享卡', 210, 118, '正常'),
('13800130932', '畅聊卡', 15.3, 1.5, '正常'), ('13800134408', '青春卡', 57, 34, '已挂失'), ('13800136125', '轻享卡', 31.8, 0, '正常');
CREATE TABLE roaming (name text, english text, yuan_per_day int, gb_per_day int);
INSERT INTO roaming VALUES ('日本', 'Japan', 25, 2), ('泰国', 'Thailand', 18, 3), ('韩国', 'South Korea', 22, 2),
('新加坡', 'Singapore', 20, 3), ('法国', 'France', 35, 1), ('澳大利亚', 'Australia', 38, 2);
CREATE TABLE plan_changes (phone text, plan text, fee int);
CREATE TABLE data_orders (phone text, gb int, cost int);
