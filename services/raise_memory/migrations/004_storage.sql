-- A row of the outbox is gone in a moment, so it is not worth compressing. Trajectories are, and LZ4 is far quicker.
ALTER TABLE outbox ALTER value SET STORAGE EXTERNAL, SET (toast_tuple_target = 8160);
DO $$ BEGIN
    ALTER TABLE replies ALTER trajectory SET COMPRESSION lz4;
EXCEPTION WHEN feature_not_supported THEN  -- a Postgres built without it
END $$;
