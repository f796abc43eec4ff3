CREATE TABLE plans (name text PRIMARY KEY, down int, up int, monthly int);
INSERT INTO plans VALUES ('Spark', 70, 20, 23), ('Beam', 300, 50, 32), ('Blaze', 900, 200, 47);
CREATE TABLE towns (name text PRIMARY KEY, top_speed int);
INSERT INTO towns VALUES ('Ashcombe', 900), ('Wrenfield', 900), ('Dunmarsh', 300), ('Pellow', 70);
CREATE TABLE outages (town text, fault text, fix_hours int);
INSERT INTO outages VALUES ('Dunmarsh', 'a cut fibre cable', 6), ('Pellow', 'a power fault at the street cabinet', 2);
CREATE TABLE accounts (id text PRIMARY KEY, town text, plan text, owed int, billing_day int, months_left int);
INSERT INTO accounts VALUES ('40218865', 'Ashcombe', 'Spark', 0, 5, 11), ('40337102', 'Dunmarsh', 'Beam', 32, 18, 4),
('40459921', 'Wrenfield', 'Blaze', 101, 12, 0), ('40570348', 'Pellow', 'Spark', 23, 27, 15), ('40684417', 'Wrenfield', 'Beam', 0, 9, 7);
CREATE TABLE visit_slots (period text, hours text, weekdays int[]);
INSERT INTO visit_slots VALUES ('morning', '08:00-12:00', '{1,2,4,5,6}'), ('afternoon', '12:00-17:00', '{1,2,3,4,5}'), ('evening', '17:00-20:00', '{2,4}');
CREATE TABLE visits (account text, on_date date, hours text);
CREATE TABLE plan_changes (account text, plan text, monthly int);
