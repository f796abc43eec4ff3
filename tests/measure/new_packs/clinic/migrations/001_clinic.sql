CREATE TABLE doctors (
    surname text PRIMARY KEY,
    full_name text NOT NULL,
    focus text NOT NULL,
    languages text NOT NULL,
    days text NOT NULL,
    new_patients text NOT NULL,
    room integer NOT NULL
);

INSERT INTO doctors VALUES
    ('Lin', 'Dr. Wei Lin', 'family medicine, diabetes and blood pressure', 'English and Mandarin', 'Monday, Wednesday and Friday', 'taking new patients', 2),
    ('Okafor', 'Dr. Helen Okafor', 'family medicine and women''s health', 'English', 'Monday, Tuesday and Thursday', 'not taking new patients', 1),
    ('Patel', 'Dr. Sam Patel', 'skin problems and sports injuries', 'English and Hindi', 'Wednesday and Friday', 'taking new patients', 4),
    ('Ruiz', 'Dr. Marta Ruiz', 'babies and children', 'English and Spanish', 'Tuesday, Thursday and Saturday', 'taking new patients', 3);

-- One week's diary, by weekday.
CREATE TABLE appointments (
    id text PRIMARY KEY,
    doctor text NOT NULL REFERENCES doctors,
    weekday text NOT NULL,
    starts text NOT NULL,
    status text NOT NULL,
    patient text
);

INSERT INTO appointments VALUES
    ('AP201', 'Okafor', 'Tuesday', '14:30', 'booked', 'Joan Whitfield'),
    ('AP202', 'Lin', 'Monday', '08:30', 'booked', 'Derek Olsen'),
    ('AP203', 'Patel', 'Wednesday', '11:00', 'booked', 'Priya Nair'),
    ('AP204', 'Ruiz', 'Thursday', '13:30', 'booked', 'Arjun Nair'),
    ('AP205', 'Lin', 'Friday', '15:30', 'booked', 'Chen Jing'),
    ('AP206', 'Okafor', 'Monday', '16:00', 'cancelled', 'Ray Dunn'),
    ('AP301', 'Okafor', 'Monday', '09:00', 'free', NULL),
    ('AP302', 'Lin', 'Monday', '11:00', 'free', NULL),
    ('AP303', 'Ruiz', 'Tuesday', '10:30', 'free', NULL),
    ('AP304', 'Ruiz', 'Tuesday', '16:00', 'free', NULL),
    ('AP305', 'Lin', 'Wednesday', '09:30', 'free', NULL),
    ('AP306', 'Lin', 'Wednesday', '14:00', 'free', NULL),
    ('AP307', 'Okafor', 'Thursday', '15:30', 'free', NULL),
    ('AP308', 'Patel', 'Friday', '13:00', 'free', NULL),
    ('AP309', 'Patel', 'Friday', '15:00', 'free', NULL),
    ('AP310', 'Ruiz', 'Saturday', '09:30', 'free', NULL),
    ('AP311', 'Ruiz', 'Saturday', '11:00', 'free', NULL);

CREATE TABLE services (name text PRIMARY KEY, price integer NOT NULL, note text NOT NULL, keywords text NOT NULL);

INSERT INTO services VALUES
    ('A standard visit', 95, 'It takes 20 minutes.', 'consultation appointment doctor regular'),
    ('An annual physical', 160, 'It takes 40 minutes.', 'checkup check-up exam yearly adult'),
    ('A school sports physical', 55, 'Bring the school''s form.', 'child kid exam'),
    ('A flu shot', 30, 'No appointment is needed.', 'influenza vaccine vaccination jab'),
    ('A tetanus booster', 65, 'It needs an appointment.', 'tdap vaccine vaccination shot jab'),
    ('A cholesterol blood test', 45, 'Fast for 10 hours before it; water is fine.', 'lipid panel lab bloodwork'),
    ('An A1C diabetes blood test', 38, 'No fasting is needed.', 'hba1c sugar glucose lab bloodwork');
