CREATE TABLE accounts (id text PRIMARY KEY, kind text NOT NULL, balance numeric(12, 2) NOT NULL);

INSERT INTO accounts VALUES
    ('AC1001', 'checking', 1284.56),
    ('AC1002', 'savings', 7450.00),
    ('AC2001', 'checking', 612.35),
    ('AC3001', 'checking', 41.18),
    ('AC4001', 'checking', 3920.75),
    ('AC5001', 'checking', 856.42);

CREATE TABLE transactions (
    id text PRIMARY KEY,
    account text NOT NULL REFERENCES accounts,
    weekday text NOT NULL,
    direction text NOT NULL,
    party text NOT NULL,
    amount numeric(12, 2) NOT NULL,
    status text NOT NULL
);

INSERT INTO transactions VALUES
    ('T501', 'AC1001', 'Monday', 'received from', 'Norwood Logistics payroll', 2150.00, 'posted'),
    ('T502', 'AC1001', 'Tuesday', 'paid to', 'Elm Court Rentals', 1300.00, 'posted'),
    ('T503', 'AC1001', 'Thursday', 'paid to', 'Greenway Grocers', 86.24, 'pending'),
    ('T511', 'AC2001', 'Monday', 'paid to', 'Corner Cafe', 6.75, 'posted'),
    ('T512', 'AC2001', 'Tuesday', 'paid to', 'Quickfill Gas', 48.12, 'posted'),
    ('T513', 'AC2001', 'Wednesday', 'paid to', 'ZXP Digital', 149.99, 'posted'),
    ('T521', 'AC3001', 'Monday', 'paid to', 'City Power', 132.47, 'posted'),
    ('T522', 'AC3001', 'Tuesday', 'paid to', 'Harborline Bank, overdraft fee', 28.00, 'posted'),
    ('T523', 'AC3001', 'Wednesday', 'received from', 'M. Doyle', 100.00, 'posted'),
    ('T531', 'AC4001', 'Tuesday', 'paid to', 'Lotus Market', 63.85, 'posted'),
    ('T532', 'AC4001', 'Wednesday', 'paid to', 'Metro Transit', 25.00, 'posted'),
    ('T541', 'AC5001', 'Monday', 'paid to', 'FitZone Gym', 39.99, 'posted'),
    ('T542', 'AC5001', 'Tuesday', 'paid to', 'FitZone Gym', 39.99, 'posted'),
    ('T543', 'AC5001', 'Wednesday', 'paid to', 'Sol Pharmacy', 17.45, 'posted');

CREATE TABLE cards (last_four text PRIMARY KEY, kind text NOT NULL, status text NOT NULL);

INSERT INTO cards VALUES
    ('4417', 'debit', 'active'),
    ('8820', 'debit', 'active'),
    ('3056', 'credit', 'active'),
    ('6691', 'debit', 'active'),
    ('7138', 'credit', 'active');

CREATE TABLE products (name text PRIMARY KEY, rate text NOT NULL, conditions text NOT NULL, keywords text NOT NULL);

INSERT INTO products VALUES
    ('Easy Saver', '2.1% APY', 'There is no minimum deposit, and you can withdraw at any time.', 'savings account deposit'),
    ('High Yield Saver', '3.8% APY', 'It needs a balance of at least $5,000, and allows 3 withdrawals a month.', 'savings account deposit'),
    ('The 12-month CD', '4.3% APY', 'The minimum deposit is $1,000. Withdrawing early costs 90 days of interest.', 'certificate fixed term time deposit one year'),
    ('The Everyday credit card', '21.9% APR', 'It has no annual fee, and gives 1% cash back.', 'cashback'),
    ('The Voyager credit card', '23.9% APR', 'It costs $95 a year, and has no foreign transaction fee.', 'travel abroad'),
    ('The auto loan', '6.4% APR', 'It is for $5,000 to $60,000, over up to 72 months.', 'car vehicle borrow');

CREATE TABLE branches (name text PRIMARY KEY, address text NOT NULL, hours text NOT NULL, services text NOT NULL);

INSERT INTO branches VALUES
    ('Downtown', '10 Market Street', 'Monday to Friday 9:00 to 17:00', 'a notary and safe deposit boxes'),
    ('Riverside', '220 Mill Road', 'Monday to Friday 9:00 to 18:00, and Saturday 9:00 to 13:00', 'a drive-through and Mandarin-speaking staff');
