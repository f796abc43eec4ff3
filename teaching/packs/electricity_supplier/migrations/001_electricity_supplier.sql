CREATE TABLE accounts (id text PRIMARY KEY, tariff text, balance text, reading int);
INSERT INTO accounts VALUES ('EL40217','Flex','£86.40 in debt',18342), ('EL51983','Steady','£132.10 in credit',7205),
('EL60734','Green','fully paid',44910), ('EL28856','Flex','£412.75 in debt',30118), ('EL73309','Steady','£18.00 in credit',951),
('EL19462','Flex','£57.20 in debt',12660), ('EL84025','Green','£240.55 in credit',26073);
CREATE TABLE tariffs (name text, unit_pence numeric, daily_pence int, term text);
INSERT INTO tariffs VALUES ('Flex',27.4,49,'variable'), ('Steady',24.9,55,'fixed for 12 months'), ('Green',28.6,44,'all wind power, fixed for 24 months');
CREATE TABLE towns (name text, supply text);
INSERT INTO towns VALUES ('Harlby','off after a cable fault, repair takes about 4 hours'), ('Oxmere','normal'),
('Dunwick','off on Mill Lane only, engineers are on site'), ('Selthorpe','normal'), ('Kirkfell','off after a storm, no estimate yet');
CREATE TABLE readings (account text, kwh int);
CREATE TABLE switches (account text, tariff text);
