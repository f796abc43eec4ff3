CREATE TABLE dishes (name text PRIMARY KEY, course text, diet text, price numeric(5,2), allergens text);
INSERT INTO dishes VALUES
('tomato soup','starter','vegan',6.50,'celery'), ('burrata','starter','vegetarian',9.00,'milk, pine nuts'),
('fried squid','starter','fish',10.50,'molluscs, gluten, egg'), ('chickpea tagine','main','vegan',15.00,'almonds'),
('mushroom risotto','main','vegetarian',16.50,'milk'), ('roast chicken','main','meat',18.00,'mustard'),
('sea bass','main','fish',23.00,'fish, milk'), ('lamb shoulder','main','meat',26.50,'sulphites'),
('lemon sorbet','dessert','vegan',5.00,'none'), ('fig tart','dessert','vegetarian',7.50,'gluten, egg, walnuts'),
('chocolate mousse','dessert','vegetarian',8.00,'milk, egg, soya');
CREATE TABLE sittings (starts time, seats int, weekdays int[]);
INSERT INTO sittings VALUES ('13:00',6,'{5,6,7}'), ('18:00',4,'{2,3,4,5,6,7}'), ('19:30',6,'{2,3,4}'), ('20:30',8,'{2,3,4,5,6}');
CREATE TABLE reservations (day date, starts time, guests int, name text);
