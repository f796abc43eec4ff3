CREATE TABLE orders (id text PRIMARY KEY, title text NOT NULL, status text NOT NULL);

INSERT INTO orders VALUES ('A101', 'Middlemarch', 'on its way'), ('A102', 'Moby-Dick', 'being packed');
