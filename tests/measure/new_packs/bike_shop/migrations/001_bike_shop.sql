CREATE TABLE bikes (
    name text PRIMARY KEY,
    category text NOT NULL,
    price integer NOT NULL,
    sizes text[] NOT NULL,
    weight_kg numeric NOT NULL,
    details text NOT NULL
);

INSERT INTO bikes VALUES
    ('Metro', 'city', 480, '{S,M,L}', 13.5, '7 gears and rim brakes'),
    ('Boulevard', 'city', 690, '{M,L}', 12.2, '8 gears, disc brakes, fenders and a rear rack'),
    ('Swift', 'road', 1150, '{S,M}', 9.4, '18 gears and a carbon fork'),
    ('Ridge', 'mountain', 820, '{M,L}', 14.1, 'front suspension and 29-inch wheels'),
    ('Summit', 'mountain', 1900, '{S,M}', 14.8, 'full suspension and a dropper post'),
    ('Volt', 'electric', 1750, '{S,M,L}', 21.5, 'a range of 70 km and a removable battery'),
    ('Hauler', 'electric', 2900, '{M}', 33.5, 'a range of 55 km and a cargo bench for two children'),
    ('Sprout', 'kids', 260, '{20-inch}', 8.6, '6 gears and a frame for ages 6 to 9');

CREATE TABLE jobs (name text PRIMARY KEY, price integer NOT NULL, takes text NOT NULL, includes text NOT NULL);

INSERT INTO jobs VALUES
    ('flat tire fix', 18, '30 minutes', 'a new inner tube'),
    ('brake adjustment', 25, '1 hour', 'front and rear brakes, but not new pads'),
    ('chain replacement', 42, '1 hour', 'the new chain'),
    ('basic tune-up', 70, '1 day', 'adjusting the gears and brakes, and oiling the chain'),
    ('full service', 150, '3 days', 'a tune-up, new cables, wheel truing and a deep clean');

CREATE SEQUENCE ticket_numbers START 801;

CREATE TABLE repairs (
    id text PRIMARY KEY DEFAULT ('R' || nextval('ticket_numbers')::text),
    customer text NOT NULL,
    bike text NOT NULL,
    job text NOT NULL,
    status text NOT NULL,
    price integer NOT NULL
);

INSERT INTO repairs VALUES
    ('R701', 'Dana Moss', 'blue city bike', 'basic tune-up', 'ready to pick up', 70),
    ('R702', 'Dana Moss', 'red kids bike', 'chain replacement', 'waiting for a chain, which is due on Thursday', 42),
    ('R703', 'Greg Hale', 'black road bike', 'rear wheel rebuild', 'waiting for a rim, with no delivery date yet', 135),
    ('R704', 'Liu Yang', 'green mountain bike', 'full service', 'ready to pick up', 150);

CREATE TABLE reservations (
    id serial PRIMARY KEY,
    bike text NOT NULL REFERENCES bikes,
    frame_size text NOT NULL,
    customer text NOT NULL
);
