-- Real files lack many of the demo's facts. A null is answered as unknown.
ALTER TABLE catalog
    ALTER city DROP NOT NULL,
    ADD imported text[] NOT NULL DEFAULT '{}';      -- the kinds of file that it has taken
ALTER TABLE consultants
    ALTER phone DROP NOT NULL, ALTER email DROP NOT NULL, ALTER wechat_id DROP NOT NULL, ALTER years DROP NOT NULL,
    ALTER rating DROP NOT NULL, ALTER rating TYPE numeric;
ALTER TABLE communities
    ALTER district DROP NOT NULL, ALTER built DROP NOT NULL, ALTER buildings DROP NOT NULL, ALTER homes DROP NOT NULL,
    ALTER green_percent DROP NOT NULL, ALTER green_percent TYPE numeric, ALTER manager DROP NOT NULL,
    ALTER monthly_fee DROP NOT NULL, ALTER subway DROP NOT NULL, ALTER subway_metres DROP NOT NULL,
    ALTER school DROP NOT NULL, ALTER hospital DROP NOT NULL;
ALTER TABLE listings
    ALTER name DROP NOT NULL, ALTER community_id DROP NOT NULL, ALTER consultant_id DROP NOT NULL,
    ALTER listed_on DROP NOT NULL, ALTER area DROP NOT NULL, ALTER bedrooms DROP NOT NULL,
    ALTER bathrooms DROP NOT NULL, ALTER bathrooms TYPE numeric, ALTER floor DROP NOT NULL, ALTER floors DROP NOT NULL,
    ALTER facing DROP NOT NULL, ALTER renovation DROP NOT NULL, ALTER elevator DROP NOT NULL,
    ALTER balcony DROP NOT NULL, ALTER school_district DROP NOT NULL, ALTER for_sale SET DEFAULT true,
    ADD own_district text,                          -- where it is not its community's
    ADD retired boolean NOT NULL DEFAULT false;     -- it was missing from an import, and may come back with the next
CREATE INDEX ON listings (own_district) WHERE own_district IS NOT NULL;
ALTER TABLE transactions
    ALTER area DROP NOT NULL, ALTER bedrooms DROP NOT NULL,
    ADD key        text UNIQUE,                     -- of an imported sale, so that importing it again adds nothing
    ADD district   text,                            -- a street may run through two
    ADD month_only boolean NOT NULL DEFAULT false;  -- the day of sold_on is not known
