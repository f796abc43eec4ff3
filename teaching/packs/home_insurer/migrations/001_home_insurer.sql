CREATE TABLE policies (id text PRIMARY KEY, plan text, monthly int, deductible int, state text);
INSERT INTO policies VALUES ('HP-20418','Standard',84,1000,'active'),('HP-31577','Premier',142,500,'active'),('HP-44902','Renter',19,250,'active'),('HP-50263','Standard',91,1500,'lapsed'),('HP-67740','Condo',47,750,'active'),('HP-78115','Premier',168,2000,'active');
CREATE TABLE claims (policy text, cause text, filed date, amount int, status text);
INSERT INTO claims VALUES ('HP-20418','water','2025-02-11',3400,'paid'),('HP-20418','storm','2025-09-03',5200,'open'),('HP-31577','theft','2025-06-19',1850,'denied'),('HP-31577','fire','2024-11-27',12600,'paid'),('HP-67740','water','2025-08-22',2750,'open'),('HP-50263','storm','2023-04-05',980,'paid'),('HP-78115','theft','2025-07-14',4100,'open');
CREATE TABLE add_ons (name text, monthly int, cover int);
INSERT INTO add_ons VALUES ('bicycle',6,3000),('jewelry',11,10000),('flood',28,50000);
CREATE TABLE new_claims (policy text, cause text, estimate int);
CREATE TABLE added_covers (policy text, add_on text, monthly int);
