CREATE TABLE services (name text, price int, minutes int);
INSERT INTO services VALUES ('Haircut and style',58,50), ('Clipper cut',26,20), ('Kids haircut',19,25), ('Blow-dry',35,30),
('Root color',74,80), ('Balayage',165,150), ('Keratin smoothing',210,120);
CREATE TABLE stylists (name text, speciality text, years_of_experience int);
INSERT INTO stylists VALUES ('Noor','color and balayage',11), ('Mateo','fades and beards',4), ('Tess','curly hair',8);
CREATE TABLE openings (stylist text, weekday text, starts time);
INSERT INTO openings VALUES ('Noor','Tuesday','10:00'), ('Mateo','Tuesday','16:30'), ('Tess','Wednesday','11:15'), ('Noor','Thursday','14:00'),
('Tess','Thursday','18:00'), ('Mateo','Friday','12:30'), ('Tess','Saturday','09:00'), ('Mateo','Saturday','11:00'), ('Noor','Saturday','15:00');
CREATE TABLE appointments (stylist text, weekday text, starts time, client text);
