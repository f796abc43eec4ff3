-- One row, which says what the rest is.
CREATE TABLE catalog (
    one_row   boolean PRIMARY KEY DEFAULT true CHECK (one_row),
    city      text NOT NULL,
    currency  text NOT NULL,
    area_unit text NOT NULL,
    fictional boolean NOT NULL
);

CREATE TABLE consultants (
    id        text PRIMARY KEY,
    name      text NOT NULL,
    phone     text NOT NULL,
    email     text NOT NULL,
    wechat_id text NOT NULL,
    years     int NOT NULL,
    rating    numeric(2, 1) NOT NULL
);

CREATE TABLE communities (
    id            text PRIMARY KEY,
    name          text NOT NULL,
    district      text NOT NULL,
    built         int NOT NULL,
    buildings     int NOT NULL,
    homes         int NOT NULL,
    green_percent int NOT NULL,
    manager       text NOT NULL,
    monthly_fee   numeric NOT NULL,
    subway        text NOT NULL,
    subway_metres int NOT NULL,
    school        text NOT NULL,
    hospital      text NOT NULL
);
CREATE UNIQUE INDEX ON communities (lower(name));

CREATE TABLE listings (
    id              text PRIMARY KEY,
    name            text NOT NULL,
    community_id    text NOT NULL REFERENCES communities,
    consultant_id   text NOT NULL REFERENCES consultants,
    for_sale        boolean NOT NULL,
    listed_on       date NOT NULL,
    price           numeric NOT NULL,
    area            numeric NOT NULL,
    bedrooms        int NOT NULL,
    bathrooms       int NOT NULL,
    floor           int NOT NULL,
    floors          int NOT NULL,
    facing          text NOT NULL,
    renovation      text NOT NULL,
    elevator        boolean NOT NULL,
    balcony         boolean NOT NULL,
    school_district boolean NOT NULL
);
CREATE INDEX ON listings (lower(name));
CREATE INDEX ON listings (community_id);

-- Every asking price that a listing has had, the first included.
CREATE TABLE price_changes (
    listing_id text NOT NULL REFERENCES listings,
    changed_on date NOT NULL,
    price      numeric NOT NULL,
    PRIMARY KEY (listing_id, changed_on)
);

CREATE TABLE transactions (
    id            bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    community_id  text NOT NULL REFERENCES communities,
    consultant_id text REFERENCES consultants,
    sold_on       date NOT NULL,
    price         numeric NOT NULL,
    area          numeric NOT NULL,
    bedrooms      int NOT NULL
);
CREATE INDEX ON transactions (community_id, sold_on);
CREATE INDEX ON transactions (sold_on);

-- A tax is the sum of its bands: `percent` of the part of the price between `above` and `up_to`, plus `fixed`.
-- In both kinds of rule, a null `first_home` applies to every buyer.
CREATE TABLE tax_rules (
    tax        text NOT NULL,
    first_home boolean,
    above      numeric NOT NULL,
    up_to      numeric,
    percent    numeric NOT NULL,
    fixed      numeric NOT NULL
);

CREATE TABLE loan_rules (
    first_home               boolean,
    min_down_payment_percent numeric NOT NULL,
    interest_percent         numeric NOT NULL,
    max_years                int NOT NULL
);

CREATE TABLE viewings (
    id              bigint GENERATED ALWAYS AS IDENTITY (START WITH 5001) PRIMARY KEY,
    proposal_id     text NOT NULL UNIQUE,
    listing_id      text NOT NULL REFERENCES listings,
    starts_at       timestamptz NOT NULL,
    conversation_id text NOT NULL,
    user_id         text NOT NULL,
    UNIQUE (listing_id, starts_at)
);
