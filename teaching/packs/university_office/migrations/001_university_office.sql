CREATE TABLE students (id text PRIMARY KEY, name text, programme text, year_of_study int, tutor text, fees_owed text);
INSERT INTO students VALUES
('7014482', 'Imani Thorley', 'BSc Computing', 2, 'Dr Pellow', '£0'), ('7029915', 'Luo Wenqi', 'BA Economics', 2, 'Dr Askwith', '£1,450'),
('7033076', 'Mateo Arrieta', 'BA History', 3, 'Prof Danvers', '£0'), ('7048821', 'Freya Oddie', 'BSc Biology', 1, 'Dr Nwosu', '£320'),
('7056340', 'Tang Shuyi', 'BSc Computing', 1, 'Dr Pellow', '£0');
CREATE TABLE modules (code text PRIMARY KEY, title text, dept text, term int, credits int, places int, lecturer text, weekly_class text, assessment text);
INSERT INTO modules VALUES
('BIO110', 'Cell Biology', 'biology', 1, 20, 14, 'Dr Nwosu', 'Monday 09:00', 'exam'),
('BIO240', 'Marine Ecology', 'biology', 2, 15, 0, 'Dr Tarrant', 'Friday 13:00', 'field report'),
('CMP120', 'Databases', 'computing', 1, 20, 6, 'Dr Pellow', 'Tuesday 11:00', 'exam and project'),
('CMP260', 'Robotics', 'computing', 2, 15, 2, 'Dr Ishida', 'Thursday 14:00', 'group project'),
('ECO205', 'Game Theory', 'economics', 2, 10, 21, 'Dr Askwith', 'Wednesday 10:00', 'exam'),
('ECO130', 'Money and Banking', 'economics', 1, 20, 9, 'Prof Merridew', 'Monday 15:00', 'exam and essay'),
('HIS215', 'Medieval Cities', 'history', 2, 15, 11, 'Prof Danvers', 'Thursday 14:00', 'two essays');
CREATE TABLE enrolments (student text, code text, mark text);
INSERT INTO enrolments VALUES ('7014482', 'CMP120', '68%'), ('7014482', 'ECO205', 'not marked yet'), ('7029915', 'ECO130', '72%'),
('7029915', 'CMP120', '37%'), ('7029915', 'HIS215', 'not marked yet'), ('7033076', 'HIS215', '64%'), ('7033076', 'ECO205', 'not marked yet'),
('7048821', 'BIO110', '55%'), ('7048821', 'BIO240', 'not marked yet');
CREATE TABLE module_changes (student text, code text, kind text);
CREATE TABLE transcript_orders (student text, format text, cost text);
