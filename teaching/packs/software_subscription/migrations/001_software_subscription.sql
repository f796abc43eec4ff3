CREATE TABLE plans (name text, price int, features text);
INSERT INTO plans VALUES ('Basic',5,'10 boards and 2 GB'),('Team',11,'unlimited boards, timelines and 50 GB'),('Scale',24,'single sign-on, audit logs and 1 TB');
CREATE TABLE workspaces (name text PRIMARY KEY, plan text, seats int, used int, cycle text);
INSERT INTO workspaces VALUES ('redfern','Team',12,9,'monthly'),('pixel-barn','Basic',4,4,'monthly'),('northloop','Scale',40,33,'yearly'),('kumo','Team',6,2,'monthly'),('solvia','Basic',8,7,'monthly'),('oakbridge','Team',20,20,'yearly');
CREATE TABLE invoices (number int PRIMARY KEY, workspace text, usd int, issued date, status text);
INSERT INTO invoices VALUES (7012,'redfern',110,'2025-07-01','paid'),(7188,'redfern',132,'2025-08-01','paid'),(7354,'redfern',132,'2025-09-01','overdue'),(7240,'pixel-barn',20,'2025-08-12','paid'),(6105,'northloop',11520,'2025-01-15','paid'),(7201,'kumo',66,'2025-08-05','refunded'),(7377,'kumo',66,'2025-09-05','paid'),(7399,'solvia',40,'2025-09-09','overdue'),(6630,'oakbridge',2640,'2025-04-20','paid');
CREATE TABLE changes (workspace text, plan text, seats int, monthly int);
CREATE TABLE cancellations (name text);
