CREATE TABLE payments (payee text NOT NULL);
