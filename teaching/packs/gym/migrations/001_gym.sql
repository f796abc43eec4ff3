CREATE TABLE plans (name text, price int, includes text);
INSERT INTO plans VALUES ('Off-Peak', 24, 'the gym floor before 16:00'), ('Core', 39, 'the gym floor and classes'), ('Summit', 62, 'the gym floor, classes, pool and sauna');
CREATE TABLE trainers (name text, specialty text, rate int);
INSERT INTO trainers VALUES ('Dana Okafor', 'powerlifting', 58), ('Luis Ferrer', 'boxing', 50), ('Mei Tanaka', 'mobility', 46), ('Greg Holt', 'endurance', 42);
CREATE TABLE classes (name text, dow int, starts text, coach text, level text, spots int);
INSERT INTO classes VALUES
('Spin', 1, '06:45', 'Greg', 'hard', 5), ('Yoga', 1, '18:30', 'Mei', 'gentle', 8),
('Pilates', 2, '12:15', 'Mei', 'gentle', 3), ('Boxing', 2, '19:00', 'Luis', 'hard', 0),
('Barbell', 3, '17:45', 'Dana', 'hard', 4), ('Stretch', 3, '09:30', 'Mei', 'gentle', 11),
('Boxing', 4, '18:00', 'Luis', 'hard', 6), ('Aqua Fit', 4, '10:00', 'Greg', 'gentle', 9),
('Spin', 5, '17:30', 'Greg', 'hard', 2), ('Bootcamp', 6, '08:30', 'Dana', 'hard', 7),
('Yoga', 6, '10:30', 'Mei', 'gentle', 2), ('Tai Chi', 7, '11:00', 'Mei', 'gentle', 12);
CREATE TABLE signups (lesson text, day date, starts text, member text);
