CREATE TABLE courses (code text PRIMARY KEY, language text, level text, meets text, fee int, weeks int, teacher text, places int);
INSERT INTO courses VALUES ('FR1','French','beginner','Mondays at 18:30',220,10,'Odile Marchand',4), ('FR2','French','intermediate','Wednesdays at 19:00',240,10,'Odile Marchand',0),
('FR3','French','advanced','Thursdays at 20:00',195,8,'Yann Perrot',6), ('DE1','German','beginner','Tuesdays at 18:00',260,12,'Katrin Vogel',2),
('DE2','German','intermediate','Saturdays at 10:00',275,12,'Jonas Reuter',7), ('JP1','Japanese','beginner','Thursdays at 18:30',310,14,'Emi Hayashi',1),
('IT1','Italian','beginner','Fridays at 17:45',180,8,'Paolo Ferri',9), ('IT2','Italian','intermediate','Mondays at 20:00',190,8,'Paolo Ferri',3),
('EN2','English','intermediate','Tuesdays at 19:30',205,10,'Ruth Adeyemi',5), ('EN3','English','advanced','Wednesdays at 18:00',330,12,'Colm Farrell',0);
CREATE TABLE enrolments (code text, student text, fee int);
CREATE TABLE tests (day date, starts text, email text);
