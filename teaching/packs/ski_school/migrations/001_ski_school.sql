CREATE TABLE courses (name text PRIMARY KEY, kind text, grade text, ages text, days text[], starts text, price int);
INSERT INTO courses VALUES ('Penguin Club', 'ski', 'beginner', '4-9', '{monday,wednesday,saturday}', '09:30', 55),
('First Turns', 'ski', 'beginner', '10+', '{monday,thursday,sunday}', '10:00', 68),
('Red Runs', 'ski', 'intermediate', '12+', '{tuesday,friday,saturday}', '13:00', 74),
('Powder Day', 'ski', 'advanced', '16+', '{wednesday,friday}', '08:45', 120),
('Board Basics', 'snowboard', 'beginner', '8+', '{tuesday,thursday,saturday}', '10:30', 70),
('Park Tricks', 'snowboard', 'advanced', '14+', '{friday,sunday}', '13:30', 88);
CREATE TABLE instructors (name text, teaches text, languages text, rate int, day_off text, off_dow int);
INSERT INTO instructors VALUES ('Anja Keller', 'ski racing', 'German, English', 110, 'Monday', 1),
('Mateo Ruiz', 'snowboarding', 'Spanish, English', 85, 'Wednesday', 3), ('Lily Wen', 'beginner skiing', 'Mandarin Chinese, English', 90, 'Tuesday', 2),
('Remy Favre', 'off-piste skiing', 'French, German', 125, 'Sunday', 7), ('Giulia Conti', 'skiing for children', 'Italian, Spanish, French', 80, 'Thursday', 4);
CREATE TABLE gear (item text, price int);
INSERT INTO gear VALUES ('a snowboard with boots', 42), ('skis with boots', 38), ('a child''s set', 21), ('a helmet', 7);
CREATE TABLE enrollments (lesson text, weekday text, student text, starts text);
CREATE TABLE private_lessons (teacher text, day date, starts time, price int);
