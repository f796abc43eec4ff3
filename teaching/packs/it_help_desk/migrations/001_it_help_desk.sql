CREATE TABLE tickets (id text PRIMARY KEY, subject text, state text, owner text);
INSERT INTO tickets VALUES ('INC-204','Laptop battery drains','waiting for a part','Farah'), ('INC-317','Calendar does not sync','closed','Gus'),
('INC-452','Second monitor flickers','in progress','Ines'), ('INC-538','Shared drive access','waiting for manager approval','Gus'),
('INC-661','Headset has no sound','closed','Farah'), ('INC-790','Scanner will not pair','queued','Leon');
CREATE TABLE systems (name text, health text);
INSERT INTO systems VALUES ('email','working normally'), ('vpn','slow, so use the West gateway'), ('wifi','working normally'), ('printing','down on floor 3 only');
CREATE TABLE software (name text, rule text);
INSERT INTO software VALUES ('Zoom','allowed, install it from the Company Portal'), ('Photoshop','needs manager approval, 24 dollars a month'),
('Dropbox','not allowed, use OneDrive'), ('Firefox','already on every laptop'), ('Tableau','for the finance team only'), ('Python','allowed after a 30-minute security course');
CREATE TABLE targets (urgency text, hours int);
INSERT INTO targets VALUES ('low',24), ('normal',8), ('high',2);
CREATE TABLE requests (summary text, hours int);
CREATE TABLE reopenings (ticket text, owner text);
